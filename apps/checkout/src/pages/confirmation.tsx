// The checkout's page once it has been bought.
import type { JSX } from "preact";
import type { Basket } from "../boot.ts";
import { ExternalLink, Outcome, Section } from "../components/frame.tsx";
import { type Handover, Handovers } from "../components/handover.tsx";
import { Memberships } from "../components/memberships.tsx";
import { Receipt } from "../components/receipt.tsx";
import { Invoice } from "../components/terms.tsx";
import { chargedGiftCards } from "../payment/gift-cards.ts";
import { listOf } from "../quantities.ts";
import { destinationOf, linesOf, methodsOf, optionOf } from "../session/reading.ts";
import { isPaidLater, termOf, whenDue } from "../session/terms.ts";
import { say } from "../words.ts";

function handoversOf(basket: Basket): Handover[] {
  return methodsOf(basket).flatMap((method) => {
    const place = destinationOf(method);
    return (method.groups ?? []).map((group) => {
      const option = optionOf(group);
      return {
        id: group.id,
        type: method.type,
        address: place?.address ?? place,
        description: [place?.name ?? option?.title, option?.description?.plain].filter(Boolean).join(": "),
        lines: linesOf(basket, group),
      };
    });
  });
}

export function Confirmation({ basket }: { basket: Basket }): JSX.Element {
  const { order, buyer, line_items, totals, currency } = basket;
  const carried = methodsOf(basket).flatMap((method) => method.line_item_ids);
  const term = termOf(basket);
  const downloads = line_items.filter(({ id }) => !carried.includes(id));
  return (
    <main class="columns settled">
      <div class="steps">
        <span class="tick" aria-hidden="true" />
        <Outcome>{say("page.thanks.title")}</Outcome>
        <p>{say("page.thanks.text", { label: order?.label ?? "" })}</p>
        {term && isPaidLater(basket) && <Invoice lines={[whenDue(term), term.description?.plain]} />}
        <Section title={say("page.contact.title")}>
          <p>{buyer?.email}</p>
        </Section>
        {order && downloads.length > 0 && (
          <Section title={say("page.downloads")}>
            <div class="downloads">
              <p class="hint">{listOf(downloads)}</p>
              <ExternalLink url={order.permalink_url} class="button">
                {say("page.download.lead")}
              </ExternalLink>
            </div>
          </Section>
        )}
        <Handovers all={handoversOf(basket)} />
        <Memberships basket={basket} />
        {order && (
          <ExternalLink url={order.permalink_url} class="button primary">
            {say("page.thanks.follow")}
          </ExternalLink>
        )}
      </div>
      <div class="aside">
        <Receipt
          of={basket}
          lines={line_items}
          totals={totals}
          currency={currency}
          giftCards={chargedGiftCards(basket)}
        />
      </div>
    </main>
  );
}
