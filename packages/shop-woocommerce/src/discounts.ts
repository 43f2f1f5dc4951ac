// The store tells each line's discount and each coupon's, and not which coupon took what off which line.
import type { QuotedDiscount } from "@tillgate/operations";
import { allocate, sum } from "@tillgate/protocol";
import type { Wording } from "@tillgate/texts";
import { textOf } from "./api.ts";
import type { Cart } from "./cart.ts";

export interface DiscountedLine {
  id: string;
  subtotal: number;
  discount: number;
}

/** Each line's shares add up to its discount, and each coupon's to its amount. */
export function discountsOf({ coupons }: Cart, lines: readonly DiscountedLine[], wording: Wording): QuotedDiscount[] {
  let left = lines.map(({ discount }) => discount);
  const givers = coupons
    .map(({ code, discount_type, totals }) => ({
      code: textOf(code) as string | undefined,
      isPercentage: discount_type === "percent",
      weight: Math.max(0, Number(totals.total_discount) + Number(totals.total_discount_tax)),
    }))
    .sort((a, b) => Number(b.isPercentage) - Number(a.isPercentage));
  // A plug-in's, without a coupon.
  if (sum(left) > 0 && givers.every(({ weight }) => weight === 0))
    givers.push({ code: undefined, isPercentage: false, weight: 1 });
  const amounts = allocate(
    sum(left),
    givers.map(({ weight }) => weight),
  );

  return givers.map(({ code, isPercentage }, index) => {
    const amount = amounts[index] ?? 0;
    const byPrice = allocate(
      amount,
      lines.map(({ subtotal, discount }) => (discount > 0 ? subtotal : 0)),
    );
    const fits = isPercentage && byPrice.every((share, line) => share <= (left[line] ?? 0));
    const shares = fits ? byPrice : allocate(amount, left);
    left = left.map((rest, line) => rest - (shares[line] ?? 0));
    const allocations = Object.fromEntries(lines.flatMap(({ id }, line) => (shares[line] ? [[id, shares[line]]] : [])));
    return { code, title: code?.toUpperCase() ?? wording.say("connector.discount"), amount, allocations };
  });
}
