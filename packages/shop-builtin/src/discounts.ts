// Decides which discounts a basket gets, and how much each takes off which line or shipment.
import {
  type Basket,
  type Customer,
  digestOf,
  type QuotedDiscount,
  type QuotedGroup,
  type QuotedLine,
  type RejectedCode,
} from "@tillgate/operations";
import { allocate, shareOf, sum } from "@tillgate/protocol";
import type { Wording } from "@tillgate/texts";
import { type DiscountIndex, foldCode, type Offer, offerFor } from "./discount-index.ts";
import { amountsOf, type Discount } from "./discount-settings.ts";

interface Circumstances {
  lines: readonly QuotedLine[];
  currency: string;
  wording: Wording;
  now: number;
  customer?: Customer;
  /** How often each discount has been used, by its id. */
  uses: ReadonlyMap<string, number>;
}

export interface Granted {
  offer: Offer;
  quoted: QuotedDiscount;
}

type Objection = Omit<RejectedCode, "index">;
type Judge = (offer: Offer) => Objection | undefined;

export function discountId({ code, title }: Discount): string {
  return code === undefined ? `automatic ${title}` : `code ${foldCode(code)}`;
}

/** What one customer's uses of a discount are counted under. It is a digest, since it outlasts their erasure. */
export function customersUseId(discount: Discount, { id }: Customer): string {
  return `customer ${digestOf(id, discount.codesFile === undefined ? discountId(discount) : `file ${discount.title}`)}`;
}

/** The ids of the only counts that can bear on this basket. */
export function limitedIds({ discountCodes = [], customer }: Basket, discounts: DiscountIndex): string[] {
  const offers = [...discounts.automatic, ...discountCodes.flatMap((typed) => offerFor(discounts, typed) ?? [])];
  return offers.flatMap((offer) => [
    ...(offer.usageLimit === undefined ? [] : [discountId(offer)]),
    ...(offer.oncePerCustomer && customer ? [customersUseId(offer, customer)] : []),
  ]);
}

/** `isShort` says that the other discounts have been found to leave less than its minimum. */
function objectionTo(offer: Offer, isShort: boolean, circumstances: Circumstances): Objection | undefined {
  const { lines, currency, wording, now, uses, customer } = circumstances;
  const { code = "", startsAt = now, endsAt = Infinity, usageLimit = Infinity } = offer;
  if (now < startsAt) return { reason: "invalid", content: wording.say("shop.code_early", { code }) };
  if (now >= endsAt) return { reason: "expired", content: wording.say("shop.code_expired", { code }) };
  if ((uses.get(discountId(offer)) ?? 0) >= usageLimit) {
    return { reason: "expired", content: wording.say("shop.code_used_up", { code }) };
  }
  if (offer.oncePerCustomer) {
    if (!customer)
      return { reason: "user_not_logged_in", content: wording.say("discount.rejected_user_not_logged_in", { code }) };
    if (uses.get(customersUseId(offer, customer)))
      return { reason: "user_ineligible", content: wording.say("shop.code_used_by_you", { code }) };
  }
  if (amountsOf(offer).some((amounts) => amounts[currency] === undefined)) {
    return { reason: "user_ineligible", content: wording.say("shop.code_currency", { code, currency }) };
  }
  const minimum = offer.minimumSpend?.[currency] ?? 0;
  if (isShort || sum(lines.map(({ subtotal }) => subtotal)) < minimum) {
    const key = offer.countsDiscounts ? "shop.code_minimum_after_discounts" : "shop.code_minimum";
    return { reason: "user_ineligible", content: wording.say(key, { code, amount: wording.money(minimum, currency) }) };
  }
  if ("freeShipping" in offer && !lines.some(({ requiresShipping }) => requiresShipping)) {
    return { reason: "user_ineligible", content: wording.say("shop.code_nothing_ships", { code }) };
  }
  return undefined;
}

function acceptCodes(
  codes: readonly string[],
  discounts: DiscountIndex,
  judge: Judge,
  wording: Wording,
): [Offer[], RejectedCode[]] {
  const accepted: Offer[] = [];
  const objectionToCode: Judge = (offer) => {
    const { code = "" } = offer;
    if (accepted.some((other) => other.code === code)) {
      return { reason: "already_applied", content: wording.say("shop.code_repeated", { code }) };
    }
    // Two codes of one file are one discount, which an order gets once.
    const other = accepted.find(({ place, exclusive }) => exclusive || offer.exclusive || place === offer.place)?.code;
    if (other === undefined) return judge(offer);
    return (
      judge(offer) ?? { reason: "combination_disallowed", content: wording.say("shop.code_clash", { code, other }) }
    );
  };
  const rejected = codes.flatMap((typed, index): RejectedCode[] => {
    const offer = offerFor(discounts, typed);
    if (!offer) return [{ index, reason: "invalid", content: wording.say("shop.code_unknown", { code: typed }) }];
    const objection = objectionToCode(offer);
    if (!objection) accepted.push(offer);
    return objection ? [{ index, ...objection }] : [];
  });
  return [accepted, rejected];
}

/**
 * Discounts apply in the merchant's order, each to what the ones before it have left, so nothing goes below zero. `nets`
 * is what is left of each line. Those on shipping are granted at zero, since shipping's price depends on the nets.
 */
export function discountGoods(
  codes: readonly string[],
  discounts: DiscountIndex,
  circumstances: Circumstances,
  shortPlaces: readonly number[] = [],
): { granted: Granted[]; rejected: RejectedCode[]; nets: number[] } {
  const { lines, currency, wording } = circumstances;
  const judge: Judge = (offer) => objectionTo(offer, shortPlaces.includes(offer.place), circumstances);
  const [accepted, rejected] = acceptCodes(codes, discounts, judge, wording);
  const applying = [...discounts.automatic.filter((offer) => !judge(offer)), ...accepted];

  let nets = lines.map(({ subtotal }) => subtotal);
  let short: Offer | undefined;
  const isShort = ({ countsDiscounts = false, minimumSpend }: Offer): boolean =>
    countsDiscounts && sum(nets) < (minimumSpend?.[currency] ?? 0);
  const granted = applying
    .sort((a, b) => a.place - b.place)
    .map((offer): Granted => {
      const { code, title } = offer;
      if ("freeShipping" in offer) return { offer, quoted: { code, title, amount: 0 } };
      if (isShort(offer)) short ??= offer;
      const left = sum(nets);
      const amount =
        "amount" in offer ? Math.min(offer.amount[currency] ?? 0, left) : shareOf(left, offer.partsPerMillion);
      const parts = allocate(amount, nets);
      nets = nets.map((before, index) => before - (parts[index] ?? 0));
      const allocations = Object.fromEntries(lines.map(({ id }, index) => [id, parts[index] ?? 0]));
      return { offer, quoted: { code, title, amount, allocations } };
    });
  short ??= applying.find((offer) => "freeShipping" in offer && isShort(offer));
  // Without it, a code that it shut out may apply after all.
  if (short) return discountGoods(codes, discounts, circumstances, [...shortPlaces, short.place]);
  return { granted, rejected, nets };
}

/** Sets the amounts of the discounts on shipping, and gives what is left of each group's price. */
export function discountShipping(
  granted: readonly Granted[],
  groups: readonly QuotedGroup[],
  currency: string,
): number[] {
  let left = groups.map(({ option }) => option?.price ?? 0);
  for (const { offer, quoted } of granted) {
    if (!("freeShipping" in offer)) continue;
    const covered = groups.map(({ option }, index) =>
      option && (offer.optionIds?.includes(option.id) ?? true) ? (left[index] ?? 0) : 0,
    );
    quoted.amount = Math.min(sum(covered), offer.cap?.[currency] ?? Infinity);
    const parts = allocate(quoted.amount, covered);
    left = left.map((before, index) => before - (parts[index] ?? 0));
  }
  return left;
}
