// Gift cards: what is outstanding, the list, and finding one by its code.
import type { GiftCardView, NewGiftCard, OutstandingGiftCards } from "@tillgate/admin-api";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { send, withQuery } from "../api.ts";
import { Confirm, type Fields } from "../components/confirm.tsx";
import { Heading, type PageProps } from "../components/heading.tsx";
import { Loaded } from "../components/states.tsx";
import { type Column, PAGE_SIZE, Pager, Table } from "../components/table.tsx";
import { Time } from "../components/values.tsx";
import { count, money } from "../format.ts";
import { CardPage, CardState } from "../gift-cards/card.tsx";
import { IssueForm, NewCode } from "../gift-cards/issuing.tsx";
import { useReading } from "../requests.ts";
import { may } from "../rights.ts";
import { go, linkTo } from "../route.ts";

const SUMS: Column<OutstandingGiftCards>[] = [
  ["Currency", ({ currency }) => currency],
  ["Cards", ({ cards }) => count(cards), "figure"],
  ["On active cards", ({ active, currency }) => money(active, currency), "figure"],
  ["Held", ({ held, currency }) => money(held, currency), "figure"],
  ["Expired", ({ expired, currency }) => money(expired, currency), "figure"],
  ["Disabled", ({ disabled, currency }) => money(disabled, currency), "figure"],
];

const CARDS: Column<GiftCardView>[] = [
  ["Card", ({ id, last_digits }) => <a href={linkTo("gift-cards", { id })}>Ending in {last_digits}</a>],
  ["State", (card) => <CardState {...card} />],
  ["Balance", ({ balance, currency }) => money(balance, currency), "figure"],
  ["Issued with", ({ amount, currency }) => money(amount, currency), "figure"],
  ["Issued", ({ created_at }) => <Time at={created_at} />],
  ["Expires", ({ expires_at }) => (expires_at ? <Time at={expires_at} /> : "Never")],
  ["Note", ({ note }) => note, "prose"],
];

async function find({ code }: Fields): Promise<void> {
  const { id }: GiftCardView = await (await send("POST", "gift-cards/find", { code })).json();
  go("gift-cards", { id });
}

function CardList({ shop, query }: PageProps): JSX.Element {
  const sums = useReading<{ outstanding: OutstandingGiftCards[] }>("gift-cards/outstanding");
  const list = useReading<{ gift_cards: GiftCardView[]; cursor?: string }>(
    withQuery("gift-cards", { limit: PAGE_SIZE, cursor: query.cursor }),
  );
  const [form, setForm] = useState<"issue" | "find">();
  const [issued, setIssued] = useState<NewGiftCard>();
  const currencies = shop.gift_card_currencies;
  function close(): void {
    setForm(undefined);
    // Also after a failure, since a card whose answer was lost must show, to be disabled.
    for (const reading of [sums, list]) reading.reload();
  }
  return (
    <>
      <Heading title="Gift cards" about="What is left on them is owed to their holders. Refunds go back to them first.">
        <button type="button" onClick={() => setForm("find")}>
          Find by code…
        </button>
        {currencies && may(shop, "manage") && (
          <button type="button" class="primary" onClick={() => setForm("issue")}>
            Issue…
          </button>
        )}
      </Heading>
      {issued && !form && <NewCode key={issued.id} card={issued} onDone={() => setIssued(undefined)} />}
      <Loaded from={sums}>
        {({ outstanding }) => outstanding.length > 0 && <Table name="Outstanding" rows={outstanding} columns={SUMS} />}
      </Loaded>
      <Loaded from={list}>
        {({ gift_cards, cursor }) => (
          <>
            <Table
              name="Gift cards"
              rows={gift_cards}
              columns={CARDS}
              keyOf={({ id }) => id}
              empty={
                currencies ? "None has been issued yet." : "To issue some, add gift_cards: {} to the configuration."
              }
            />
            <Pager page="gift-cards" query={query} next={cursor} />
          </>
        )}
      </Loaded>
      {form === "issue" && currencies && <IssueForm currencies={currencies} onIssued={setIssued} onClose={close} />}
      {form === "find" && (
        <Confirm title="Find a gift card" verb="Find" onConfirm={find} onClose={() => setForm(undefined)}>
          <label>
            Code
            <input name="code" maxLength={100} autocomplete="off" spellcheck={false} required />
          </label>
        </Confirm>
      )}
    </>
  );
}

export function GiftCards(props: PageProps): JSX.Element {
  return props.query.id ? <CardPage {...props} /> : <CardList {...props} />;
}
