// What an order from the merchant's own checkout makes of the checkout that led to it. No I/O.
import type { Buyer } from "@tillgate/protocol";
import { newOwned } from "../../kernel/identity/caller.ts";
import { revise } from "../../kernel/revisions.ts";
import type { OwnOrder } from "../../ports/handoff.ts";
import type { CheckoutRecord } from "../../ports/records/checkout.ts";
import type { OrderRecord } from "../../ports/records/order.ts";
import type { Contents } from "../../ports/records/session.ts";
import type { Basket, Quote } from "../../ports/sale.ts";
import { keptWhenCompleted } from "../../sale/checkout/lifecycle.ts";
import { numberOf } from "../../sale/order/number.ts";

/** Who it is for and where it goes, however that was typed. */
function addresseeOf(buyer: Buyer | undefined, { groups }: Pick<Basket, "groups">): string {
  const { street_address, postal_code } = groups.find(({ destination }) => destination)?.destination ?? {};
  return [buyer?.email, street_address, postal_code]
    .map((part = "") => part.toLowerCase().replace(/\s/g, ""))
    .join(" ");
}

/** Anyone can be a platform and mail a link around, which must not tell them where its reader lives. */
function knowsBuyer({ owner, basket }: CheckoutRecord, { buyer, quote }: OwnOrder): boolean {
  if (owner.proof === "registered") return true;
  return buyer?.email !== undefined && addresseeOf(basket.buyer, basket) === addresseeOf(buyer, quote);
}

/** A line keeps the id that its item had in the checkout, and any other gets one that has not been used. */
function withKnownLineIds(quote: Quote, { lines, linesIssued }: Contents): Quote {
  const unclaimed = [...lines];
  const ids = new Map(
    quote.lines.map(({ id, itemId }, index) => {
      const place = unclaimed.findIndex((line) => line.itemId === itemId);
      return [id, place < 0 ? `li_${linesIssued + index + 1}` : unclaimed.splice(place, 1)[0]?.id];
    }),
  );
  const known = (id: string): string => ids.get(id) ?? id;
  return {
    ...quote,
    lines: quote.lines.map((line) => ({ ...line, id: known(line.id) })),
    groups: quote.groups.map((group) => ({ ...group, lineIds: group.lineIds.map(known) })),
    discounts: quote.discounts?.map(({ allocations, ...discount }) => ({
      ...discount,
      allocations:
        allocations && Object.fromEntries(Object.entries(allocations).map(([id, part]) => [known(id), part])),
    })),
  };
}

export function orderOf(checkout: CheckoutRecord, own: OwnOrder, now: number): OrderRecord {
  const { id, owner, basket, contents } = checkout;
  const { label, quote, buyer } = own;
  return {
    ...newOwned("ord", owner, now),
    group: numberOf(label),
    checkoutId: id,
    shopOrderId: own.id,
    label,
    transport: "handoff",
    handoff: {
      hidesBuyer: !knowsBuyer(checkout, own),
      itemIds: Object.fromEntries(quote.lines.map((line) => [line.id, line.itemId])),
    },
    context: { currency: quote.currency, language: basket.context.language },
    quote: withKnownLineIds(quote, contents),
    buyer,
    attribution: contents.attribution,
    payments: [],
    policies: checkout.policies,
    events: [],
    adjustments: [],
    // None of what they collected has reached the shop.
    extensions: {},
    webhooksSent: 0,
    requests: {},
  };
}

/** It shows what was bought. It gains nothing about the buyer, since reading a checkout may need no proof. */
export function completedBy(checkout: CheckoutRecord, order: OrderRecord, cartTtlMs: number): CheckoutRecord {
  const { id, label, secret, quote, createdAt } = order;
  const lines = quote.lines.map(({ id, itemId, quantity, unit }) => ({ id, itemId, quantity, unit }));
  return revise(checkout, {
    phase: "completed",
    order: { id, label, secret },
    contents: { ...checkout.contents, lines, extensions: {} },
    quote: { ...quote, groups: quote.groups.map((group) => ({ ...group, destination: undefined })) },
    handoff: undefined,
    failure: undefined,
    purgeAt: createdAt + keptWhenCompleted(checkout, cartTtlMs),
  });
}
