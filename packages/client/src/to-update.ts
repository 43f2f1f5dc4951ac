// An update replaces the whole checkout, so a change starts from the request that would change nothing.
import type { Cart, Checkout, CheckoutRequest } from "./types.ts";

/** The request that keeps a checkout or cart as it is. Spread it, and add your change. */
export function toUpdate(resource: Checkout | Cart): CheckoutRequest {
  const { line_items, buyer, context, discounts, fulfillment, payment, attribution } = resource as Checkout;
  const methods = fulfillment?.methods?.map((method) => ({
    id: method.id,
    type: method.type,
    line_item_ids: method.line_item_ids,
    // A place to pick up from is the business's to list. It is only ever chosen by id.
    destinations: method.type === "shipping" ? method.destinations : undefined,
    selected_destination_id: method.selected_destination_id,
    groups: method.groups?.map(({ id, selected_option_id }) => ({ id, selected_option_id })),
  }));
  return {
    line_items: line_items.map(({ id, item, quantity }) => ({ id, item: { id: item.id }, quantity })),
    buyer,
    context,
    attribution: attribution as CheckoutRequest["attribution"],
    discounts: discounts?.codes && { codes: discounts.codes },
    fulfillment: methods && { methods },
    payment: payment && { instruments: payment.instruments, selected_term_id: payment.selected_term_id },
  };
}
