// Member prices. They come off each unit's price as the catalog shows it, and other discounts apply to what is left.
import { type Basket, memberPrice, type QuotedDiscount, type QuotedLine } from "@tillgate/operations";
import { priceOfQuantity, sum } from "@tillgate/protocol";

export function atMemberPrices(
  { memberships = [] }: Basket,
  regular: readonly QuotedLine[],
): { lines: readonly QuotedLine[]; discounts: QuotedDiscount[] } {
  let lines = regular;
  const discounts = memberships.flatMap(({ claim, discount }): QuotedDiscount | [] => {
    if (!discount) return [];
    const allocations: Record<string, number> = {};
    lines = lines.map((line) => {
      const unitPrice = memberPrice(line.unitPrice, discount);
      // Or many lines of a gram each would come free.
      const subtotal = Math.max(priceOfQuantity(unitPrice, line.quantity, line.unit?.scale), Math.sign(unitPrice));
      allocations[line.id] = line.subtotal - subtotal;
      return { ...line, unitPrice, subtotal };
    });
    const amount = sum(Object.values(allocations));
    return amount > 0 ? { title: discount.title, amount, allocations, eligibility: claim } : [];
  });
  return { lines, discounts };
}
