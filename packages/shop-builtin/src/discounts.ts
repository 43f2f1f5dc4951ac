// Which discounts apply to a basket, and what each takes off. No I/O.
import type { QuotedDiscount, QuotedLine, RejectedCode } from "@tillgate/operations";
import { allocate, formatAmount, shareOf, sum } from "@tillgate/protocol";
import type { Discount } from "./discount-settings.ts";

export interface Circumstances {
  lines: readonly QuotedLine[];
  shippingPrice: number;
  currency: string;
  now: number;
  /** How often each discount has been used, by its id. */
  uses: ReadonlyMap<string, number>;
}

export interface Granted {
  discount: Discount;
  quoted: QuotedDiscount;
}

type Objection = Omit<RejectedCode, "index">;

/** Codes are typed by people, in any case and on any keyboard. */
export function foldCode(code: string): string {
  return code.normalize("NFKC").trim().toUpperCase();
}

export function discountId({ code, title }: Discount): string {
  return code === undefined ? `automatic ${title}` : `code ${foldCode(code)}`;
}

function objectionTo(discount: Discount, { lines, currency, now, uses }: Circumstances): Objection | undefined {
  const { code, startsAt = now, endsAt = Number.POSITIVE_INFINITY, minimumSpend = 0, usageLimit } = discount;
  if (now < startsAt) return { reason: "invalid", content: `The code ${code} is not valid yet.` };
  if (now >= endsAt) return { reason: "expired", content: `The code ${code} has expired.` };
  if (usageLimit !== undefined && (uses.get(discountId(discount)) ?? 0) >= usageLimit) {
    return { reason: "expired", content: `The code ${code} has been used up.` };
  }
  if (sum(lines.map(({ subtotal }) => subtotal)) < minimumSpend) {
    const content = `The code ${code} needs a subtotal of at least ${formatAmount(minimumSpend, currency)}.`;
    return { reason: "user_ineligible", content };
  }
  if ("freeShipping" in discount && !lines.some(({ requiresShipping }) => requiresShipping)) {
    return { reason: "user_ineligible", content: `The code ${code} is for shipping, and nothing here ships.` };
  }
  return undefined;
}

function acceptCodes(
  codes: readonly string[],
  discounts: readonly Discount[],
  circumstances: Circumstances,
): [Set<Discount>, RejectedCode[]] {
  const accepted = new Set<Discount>();
  const objectionToCode = (discount: Discount): Objection | undefined => {
    if (accepted.has(discount))
      return { reason: "already_applied", content: `The code ${discount.code} is already applied.` };
    const [first] = accepted;
    const clash = first && (first.exclusive || discount.exclusive);
    const content = `The code ${discount.code} cannot be combined with ${first?.code}.`;
    return objectionTo(discount, circumstances) ?? (clash ? { reason: "combination_disallowed", content } : undefined);
  };
  const rejected = codes.flatMap((typed, index): RejectedCode[] => {
    const discount = discounts.find(({ code }) => code !== undefined && foldCode(code) === foldCode(typed));
    if (!discount) return [{ index, reason: "invalid", content: `There is no code "${typed}".` }];
    const objection = objectionToCode(discount);
    if (!objection) accepted.add(discount);
    return objection ? [{ index, ...objection }] : [];
  });
  return [accepted, rejected];
}

/** Discounts apply in the merchant's order, each to what the ones before it have left, so nothing goes below zero. */
export function applyDiscounts(
  codes: readonly string[],
  discounts: readonly Discount[],
  circumstances: Circumstances,
): { granted: Granted[]; rejected: RejectedCode[] } {
  const [accepted, rejected] = acceptCodes(codes, discounts, circumstances);
  const applying = discounts.filter((discount) =>
    discount.code === undefined ? !objectionTo(discount, circumstances) : accepted.has(discount),
  );

  const { lines } = circumstances;
  let linesLeft = lines.map(({ subtotal }) => subtotal);
  let shippingLeft = circumstances.shippingPrice;
  const granted = applying.map((discount): Granted => {
    const { code, title } = discount;
    if ("freeShipping" in discount) {
      const amount = shippingLeft;
      shippingLeft = 0;
      return { discount, quoted: { code, title, amount } };
    }
    const left = sum(linesLeft);
    const amount = "amount" in discount ? Math.min(discount.amount, left) : shareOf(left, discount.partsPerMillion);
    const parts = allocate(amount, linesLeft);
    linesLeft = linesLeft.map((before, index) => before - (parts[index] ?? 0));
    const allocations = Object.fromEntries(lines.map(({ id }, index) => [id, parts[index] ?? 0]));
    return { discount, quoted: { code, title, amount, allocations } };
  });
  // A code that takes nothing off yet, such as free shipping before there is an address, is still confirmed.
  return { granted: granted.filter(({ quoted }) => quoted.amount > 0 || quoted.code !== undefined), rejected };
}
