// Turns a file's regular, reduced and former prices into a variant's `price`, `listPrice` and `sale`.

import { priceIn } from "./cells.ts";
import { parseMoment } from "./dates.ts";
import type { Variant } from "./product.ts";
import type { Row } from "./row.ts";

type Pricing = Pick<Variant, "price" | "listPrice" | "sale">;

export type SalePeriod = Omit<NonNullable<Variant["sale"]>, "price">;

/** `text` is the cell, or the part of it that holds this edge. */
export function momentIn<Field extends string>(
  row: Row<Field>,
  field: Field,
  edge: "start" | "end",
  text: string | undefined = row.text(field),
): number | undefined {
  if (text === undefined) return undefined;
  const moment = parseMoment(text, edge);
  if (typeof moment === "number") return moment;
  const problem = moment === "ambiguous" ? "is ambiguous: the day or the month could come first" : "is not a date";
  return row.fail(field, `${problem}. Write the year first, like 2026-03-31 or 2026-03-31T18:00+01:00.`);
}

/** For files whose price is what the buyer pays, beside what it used to be. */
export function pricingWithListPrice<Field extends string>(row: Row<Field>, current: Field, former: Field): Pricing {
  const price = priceIn(row, current);
  const listPrice = row.text(former) === undefined ? 0 : priceIn(row, former);
  return listPrice > price ? { price, listPrice } : { price };
}

/** For files whose price is the regular one, beside a reduced one. The dates count only where there is a reduction. */
export function pricingWithSale<Field extends string>(
  row: Row<Field>,
  regular: Field,
  reduced: Field,
  periodIn: (row: Row<Field>) => SalePeriod,
): Pricing {
  const price = priceIn(row, regular);
  const salePrice = row.text(reduced) === undefined ? price : priceIn(row, reduced);
  if (salePrice > price) row.skip("the sale price is above the regular price, which is charged instead");
  if (salePrice >= price) return { price };

  const { startsAt, endsAt } = periodIn(row);
  if (startsAt === undefined && endsAt === undefined) return { price: salePrice, listPrice: price };
  if (startsAt !== undefined && endsAt !== undefined && endsAt <= startsAt) {
    row.skip("the sale ends before it starts, so the regular price is charged");
    return { price };
  }
  return { price, sale: { price: salePrice, startsAt, endsAt } };
}
