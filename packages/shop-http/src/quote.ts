// Translates a basket to the wire, and the answer to a quote.
import { type Basket, flawIn, type Quote, type QuotedDiscount, type QuotedLine, type Tax } from "@tillgate/operations";
import { priceOfQuantity } from "@tillgate/protocol";
import { partsPerMillionOf } from "@tillgate/shop-remote";
import { badAnswer } from "./client.ts";
import { groupsOf, wireGroups } from "./groups.ts";
import { measuresOf } from "./units.ts";
import type { AnswerOf, RequestOf } from "./wire/endpoints.ts";

type Answer = AnswerOf<"quote">;

export function wireBasket(basket: Basket): RequestOf<"quote"> {
  const { context, lines, buyer, location, discountCodes = [], memberships, fees } = basket;
  return {
    currency: context.currency,
    language: context.language,
    lines: lines.map(({ id, itemId, quantity, unit }) => ({ id, item_id: itemId, quantity, unit })),
    buyer,
    ...wireGroups(basket),
    location,
    discount_codes: discountCodes,
    memberships: memberships?.map(({ claim, memberId, tierId, discount }) => ({
      claim,
      member_id: memberId,
      tier_id: tierId,
      discount: discount && { title: discount.title, percent: discount.partsPerMillion / 10_000 },
    })),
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
        sku: line.sku ?? undefined,
        imageUrl: line.image_url ?? undefined,
        unitPrice: line.unit_price,
        subtotal: line.subtotal ?? priceOfQuantity(line.unit_price, quantity, line.unit?.scale),
        ...measuresOf(line),
        requiresShipping: line.requires_shipping,
        available: left < quantity ? left : undefined,
      },
    ];
  });
  if (lines.length < answered.length)
    throw badAnswer("quote", "has a line whose id is repeated, or is not the id of a line in the request.");
  return lines;
}

function discountOf(told: NonNullable<Answer["discounts"]>[number]): QuotedDiscount {
  const { code, title, amount, allocations, eligibility } = told;
  const parts = allocations?.map((part) => [part.line_id, part.amount]) ?? [];
  return {
    code: code || undefined,
    title,
    amount,
    allocations: parts.length > 0 ? Object.fromEntries(parts) : undefined,
    eligibility: eligibility ?? undefined,
  };
}

function taxesOf({ taxes, tax, included_tax }: Answer): Tax[] {
  if (taxes?.length) {
    return taxes.map(({ amount, included, title, percent, country, region }) => ({
      amount,
      included,
      title: title || undefined,
      partsPerMillion: typeof percent === "number" ? partsPerMillionOf(percent) : undefined,
      country: country ?? undefined,
      region: region || undefined,
    }));
  }
  return [
    ...(typeof tax === "number" ? [{ amount: tax, included: false }] : []),
    ...(typeof included_tax === "number" ? [{ amount: included_tax, included: true }] : []),
  ];
}

export function quoteOf(basket: Basket, answer: Answer): Quote {
  const { currency } = basket.context;
  if (answer.currency !== currency)
    throw badAnswer("quote", `is in ${answer.currency}, and the request in ${currency}.`);
  if (answer.rejected_codes?.some(({ index }) => index >= (basket.discountCodes?.length ?? 0)))
    throw badAnswer("quote", "has an index in rejected_codes that is past the end of discount_codes.");
  const lines = linesOf(basket, answer.lines ?? []);
  const quote: Quote = {
    currency,
    lines,
    ...groupsOf(basket, answer, lines),
    discounts: answer.discounts?.map(discountOf),
    rejectedCodes: answer.rejected_codes?.map(({ index, reason, message }) => ({ index, reason, content: message })),
    earnings: answer.earnings ?? undefined,
    fees: basket.fees,
    taxes: taxesOf(answer),
    total: answer.total,
  };
  const flaw = flawIn(quote);
  if (flaw) throw badAnswer("quote", `${flaw}.`);
  return quote;
}
