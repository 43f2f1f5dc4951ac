// The discount extension: codes go to the shop, which decides; its verdict comes back as members and warnings.
import { CART, CHECKOUT, DISCOUNT, DiscountMembers, DiscountRequest, warningMessage } from "@tillgate/protocol";
import type { CapabilityModule } from "../../kernel/module.ts";
import { saleExtension } from "../../sale/extension.ts";
import { whyRejected } from "../../sale/prose.ts";

const discountCodes = saleExtension({
  request: DiscountRequest,
  response: DiscountMembers,
  accept: ({ discounts }) => discounts?.codes,
  basket: (codes: string[]) => ({ discountCodes: codes }),
  present(codes, { lines, discounts = [], rejectedCodes = [] }, view) {
    const applied = discounts.map(({ code, title, amount, allocations, eligibility, provisional }, index) => ({
      code,
      title,
      amount,
      automatic: code === undefined || undefined,
      method: allocations && (eligibility ? ("each" as const) : ("across" as const)),
      priority: index + 1,
      eligibility,
      provisional,
      allocations:
        allocations &&
        lines
          .map(({ id }, position) => ({ path: `$.line_items[${position}]`, amount: allocations[id] ?? 0 }))
          .filter((allocation) => allocation.amount > 0),
    }));
    return {
      members: codes || applied.length > 0 ? { discounts: { codes, applied } } : {},
      messages: rejectedCodes.map((rejected) => {
        const { index, reason } = rejected;
        const content = whyRejected(rejected, codes?.[index] ?? "", view);
        return warningMessage(`discount_code_${reason}`, content, `$.discounts.codes[${index}]`);
      }),
    };
  },
});

export const discount: CapabilityModule = {
  name: DISCOUNT,
  extensions: { [CHECKOUT]: discountCodes, [CART]: discountCodes },
};
