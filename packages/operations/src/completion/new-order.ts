// The order that a completion ends in.
import { newOwned } from "../kernel/identity/caller.ts";
import type { Completing } from "../ports/records/checkout.ts";
import type { OrderRecord } from "../ports/records/order.ts";
import { numberOf } from "../sale/order/number.ts";

export function newOrder({ id, completion, contents, basket, quote, policies }: Completing, now: number): OrderRecord {
  const { owner, placed, payments, transport } = completion;
  if (!placed) throw new Error(`Checkout ${id} has no order in the shop.`);
  return {
    ...newOwned("ord", owner, now),
    group: numberOf(placed.label),
    checkoutId: id,
    shopOrderId: placed.id,
    label: placed.label,
    transport,
    context: basket.context,
    quote,
    buyer: contents.buyer,
    customer: contents.customer,
    attribution: contents.attribution,
    payments,
    policies,
    events: [],
    adjustments: [],
    extensions: contents.extensions,
    webhooksSent: 0,
    requests: {},
  };
}
