// One gift card: its balance, its entries, and disabling it.
import type { GiftCardDetails, GiftCardEntry, GiftCardView } from "@tillgate/admin-api";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { send, withQuery } from "../api.ts";
import { Confirm } from "../components/confirm.tsx";
import { Heading, type PageProps } from "../components/heading.tsx";
import { Loaded } from "../components/states.tsx";
import { type Column, PAGE_SIZE, Pager, Table } from "../components/table.tsx";
import { Badge, OrderLink, Time } from "../components/values.tsx";
import { money, sentence } from "../format.ts";
import { useReading } from "../requests.ts";
import { may } from "../rights.ts";

export function CardState({ state }: GiftCardView): JSX.Element {
  return <Badge state={state === "active" ? "available" : "unavailable"} text={sentence(state)} />;
}

const entryColumns = (currency: string): Column<GiftCardEntry>[] => [
  ["Time", ({ at }) => <Time at={at} />],
  ["Entry", ({ type }) => sentence(type)],
  ["Order", ({ order }) => order && <OrderLink id={order}>{order}</OrderLink>],
  ["Change", ({ amount }) => amount !== 0 && money(amount, currency), "figure"],
  ["Balance", ({ balance }) => money(balance, currency), "figure"],
];

function Standing({ card }: { card: GiftCardView }): JSX.Element {
  const { balance, amount, held, currency, expires_at, note } = card;
  return (
    <>
      <CardState {...card} /> {money(balance, currency)} of {money(amount, currency)} is left.{" "}
      {held > 0 && `${money(held, currency)} more is held for a payment. `}
      {expires_at && (
        <>
          Valid until <Time at={expires_at} />.{" "}
        </>
      )}
      {note}
    </>
  );
}

export function CardPage({ shop, query }: PageProps): JSX.Element {
  const path = `gift-cards/${encodeURIComponent(query.id ?? "")}`;
  const reading = useReading<GiftCardDetails>(withQuery(path, { limit: PAGE_SIZE, cursor: query.cursor }));
  const [isAsking, setAsking] = useState(false);
  const card = reading.value;
  return (
    <>
      <Heading
        title={card ? `Gift card ending in ${card.last_digits}` : "Gift card"}
        about={card && <Standing card={card} />}
      >
        {card && card.state !== "disabled" && may(shop, "manage") && (
          <button type="button" onClick={() => setAsking(true)}>
            Disable…
          </button>
        )}
      </Heading>
      <Loaded from={reading}>
        {({ entries, currency, cursor }) => (
          <>
            <Table name="Entries" rows={entries} columns={entryColumns(currency)} />
            <Pager page="gift-cards" query={query} next={cursor} />
          </>
        )}
      </Loaded>
      {isAsking && (
        <Confirm
          title="Disable this gift card"
          verb="Disable card"
          isDangerous
          onConfirm={() => send("POST", `${path}/disable`, {}).then(reading.reload)}
          onClose={() => setAsking(false)}
        >
          <p>It stops paying at once. This cannot be undone, but you can issue a new card for its balance.</p>
        </Confirm>
      )}
    </>
  );
}
