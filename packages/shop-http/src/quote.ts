// Translates a basket to the wire, and the answer to a quote.

import type { Basket, Quote, QuotedLine } from "@tillgate/compat";
import { flawIn } from "@tillgate/compat";
import type { QuotedDiscount } from "@tillgate/operations";
import { badAnswer } from "./client.ts";
import type { AnswerOf, RequestOf } from "./wire/endpoints.ts";

type Answer = AnswerOf<"quote">;

export function wireBasket(basket: Basket, currency: string): RequestOf<"quote"> {
  const { lines, buyer, destination, location, shippingOptionId, discountCodes = [], fees } = basket;
  return {
    currency,
    lines: lines.map(({ id, itemId, quantity }) => ({ id, item_id: itemId, quantity })),
    buyer,
    destination,
    location,
    shipping_option_id: shippingOptionId,
    discount_codes: discountCodes,
    fees,
  };
}

/** The back end tells only its stock. Sharing that among the lines of one item is done here. */
function linesOf(basket: Basket, answered: NonNullable<Answer["lines"]>): QuotedLine[] {
  const taken = new Map<string, number>();
  const lines = basket.lines.flatMap(({ id, itemId, quantity }): QuotedLine[] => {
    const line = answered.find((each) => each.id === id);
    if (!line) return [];
    const before = taken.get(itemId) ?? 0;
    taken.set(itemId, before + quantity);
    const left = Math.max(0, (line.stock ?? Number.POSITIVE_INFINITY) - before);
    return [
      {
        id,
        itemId,
        quantity,
        title: line.title,
        imageUrl: line.image_url ?? undefined,
        unitPrice: line.unit_price,
        subtotal: line.subtotal ?? line.unit_price * quantity,
        requiresShipping: line.requires_shipping,
        available: left < quantity ? left : undefined,
      },
    ];
  });
  if (lines.length < answered.length)
    throw badAnswer("quote", "has a line whose id is repeated, or is not the id of a line in the request.");
  return lines;
}

function discountOf({ code, title, amount, allocations }: NonNullable<Answer["discounts"]>[number]): QuotedDiscount {
  const parts = allocations?.map((part) => [part.line_id, part.amount]) ?? [];
  return {
    code: code || undefined,
    title,
    amount,
    allocations: parts.length > 0 ? Object.fromEntries(parts) : undefined,
  };
}

export function quoteOf(basket: Basket, answer: Answer, currency: string): Quote {
  if (answer.currency !== currency)
    throw badAnswer("quote", `is in ${answer.currency}, and business.currency is ${currency}.`);
  const shippingOptions = (answer.shipping_options ?? []).map(({ description, carrier, ...option }) => ({
    ...option,
    description: description ?? undefined,
    carrier: carrier ?? undefined,
  }));
  const shipping = shippingOptions.find(({ id }) => id === answer.shipping_option_id);
  if (answer.shipping_option_id && !shipping)
    throw badAnswer("quote", "has a shipping_option_id that is not among its shipping_options.");
  if (shipping && shipping.id !== (basket.shippingOptionId ?? shipping.id))
    throw badAnswer("quote", "has another shipping_option_id than the request. Leave it out if that is not on offer.");
  if (answer.rejected_codes?.some(({ index }) => index >= (basket.discountCodes?.length ?? 0)))
    throw badAnswer("quote", "has an index in rejected_codes that is past the end of discount_codes.");
  const problem = answer.address_problem;
  const quote: Quote = {
    currency,
    lines: linesOf(basket, answer.lines ?? []),
    shippingOptions,
    shipping,
    addressProblem: problem ? { member: problem.member, content: problem.message } : undefined,
    discounts: answer.discounts?.map(discountOf),
    rejectedCodes: answer.rejected_codes?.map(({ index, reason, message }) => ({ index, reason, content: message })),
    fees: basket.fees,
    tax: answer.tax ?? undefined,
    includedTax: answer.included_tax ?? undefined,
    total: answer.total,
  };
  const flaw = flawIn(quote);
  if (flaw) throw badAnswer("quote", `${flaw}.`);
  return quote;
}
