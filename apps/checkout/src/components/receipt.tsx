// Lines and totals, as every page shows them.
import type { GiftCardShare, LineItem, OrderView, PolicyMembers, Total } from "@tillgate/protocol";
import { findTotal } from "@tillgate/protocol/money";
import type { ComponentChildren, JSX } from "preact";
import { priceOf, quantityOf, unitPriceOf } from "../quantities.ts";
import { money, say, spelledOut } from "../words.ts";
import { paidRows } from "./gift-cards.tsx";
import { Policies } from "./policies.tsx";

interface LineProps {
  line: LineItem;
  currency: string;
  policies?: ComponentChildren;
  /** Takes the place of the quantity. */
  children?: ComponentChildren;
}

export function Line({ line, currency, policies, children }: LineProps): JSX.Element {
  const { item, totals } = line;
  const price = priceOf(item, currency);
  const reckoning = children ? item.quantity_unit && price : `${quantityOf(line)} × ${price}`;
  const prices = [...new Set([reckoning, unitPriceOf(item)])].filter(Boolean);
  return (
    <li>
      {item.image_url ? (
        <img class="thumb" src={item.image_url} alt="" loading="lazy" />
      ) : (
        <span class="thumb" aria-hidden="true">
          {[...item.title][0]}
        </span>
      )}
      <div>
        <span class="title">{item.title}</span>
        {prices.map((each) => (
          <small key={each}>{each}</small>
        ))}
      </div>
      <b>{money(totals.find(({ type }) => type === "subtotal")?.amount ?? 0, currency)}</b>
      {policies}
      {children && <div class="controls">{children}</div>}
    </li>
  );
}

interface Row {
  name: string;
  amount: number;
  style?: "grand" | "included" | "net";
}

/** A tax has a row for each rate. The total's own lines are the amount before tax, and then each rate that it holds. */
function rowsOf({ type, display_text = spelledOut(type), amount, lines }: Total, totalLabel?: string): Row[] {
  if (type !== "total")
    return (lines ?? [{ display_text, amount }]).map((line) => ({ name: line.display_text, amount: line.amount }));
  const included = lines?.slice(1).map(
    (rate): Row => ({
      name: say("page.tax_included", { tax: rate.display_text }),
      amount: rate.amount,
      style: "included",
    }),
  );
  return [
    { name: totalLabel ?? (included ? say("page.total") : display_text), amount, style: "grand" },
    ...(included ?? []),
  ];
}

type Refunds = Pick<OrderView, "refunded" | "refunding">;

/** A refund that is pending may yet fail, so it is not taken off what was paid. */
function refundRows({ refunded, refunding }: Refunds, total: number): Row[] {
  const done: Row[] = [
    { name: say("page.refunded"), amount: -refunded },
    { name: say("page.net_paid"), amount: total - refunded, style: "net" },
  ];
  const pending: Row[] = [{ name: say("page.refunding"), amount: refunding, style: "included" }];
  return [...(refunded > 0 ? done : []), ...(refunding > 0 ? pending : [])];
}

interface Sums {
  totals: Total[];
  currency: string;
  refunds?: Refunds;
  giftCards?: GiftCardShare[];
}

export function Totals({ totals, currency, refunds, giftCards, label }: Sums & { label?: string }): JSX.Element {
  const rows = totals.flatMap((total) => rowsOf(total, label));
  if (giftCards) rows.push(...paidRows(findTotal(totals) ?? 0, giftCards));
  if (refunds) rows.push(...refundRows(refunds, findTotal(totals) ?? 0));
  return (
    <dl class="totals" aria-live="polite" aria-atomic="true">
      {rows.map(({ name, amount, style }) => (
        <div key={name} class={style}>
          <dt>{name}</dt>
          <dd>{money(amount, currency)}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Receipt({
  lines,
  totals,
  currency,
  refunds,
  giftCards,
  of,
}: Sums & { lines: LineItem[]; of: PolicyMembers }): JSX.Element {
  return (
    <section class="summary" aria-label={say("page.summary")}>
      <ul class="lines">
        {lines.map((line, index) => (
          <Line key={line.id} line={line} currency={currency} policies={<Policies of={of} line={index} />} />
        ))}
      </ul>
      <Totals totals={totals} currency={currency} refunds={refunds} giftCards={giftCards} />
      <Policies of={of} />
    </section>
  );
}
