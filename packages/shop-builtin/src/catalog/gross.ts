// Net prices with a country's tax on top, as a feed must show them.
import type { CatalogProduct } from "@tillgate/operations";
import type { Variant } from "@tillgate/product-files";
import { sum } from "@tillgate/protocol";
import type { Place } from "../place.ts";
import { levyTaxes } from "../tax.ts";
import { type TaxTable, taxClassOf } from "../tax-table.ts";
import { batches } from "./batches.ts";
import type { View } from "./products.ts";

/** Each price becomes what a checkout of that one item costs, at the place's rates. */
export async function addTax(
  { database, generation }: View,
  products: readonly CatalogProduct[],
  table: TaxTable,
  place: Place,
): Promise<void> {
  for (const batch of batches(products.flatMap(({ variants }) => variants))) {
    const shownById = new Map(batch.map((variant) => [variant.id, variant]));
    const rows = await database
      .selectFrom("shop_variants")
      .select("body")
      .where("generation", "=", generation)
      .where("id", "in", [...shownById.keys()])
      .execute();
    for (const { body } of rows) {
      const { id, taxable, taxClass }: Variant = JSON.parse(body);
      const shown = shownById.get(id);
      if (!shown || !taxable) continue;
      const gross = (amount: number): number => {
        const taxes = levyTaxes([{ owner: {}, amount, place, taxClass: taxClassOf(taxClass) }], table, false);
        return amount + sum(taxes.map((tax) => tax.amount));
      };
      shown.price = gross(shown.price);
      shown.listPrice &&= gross(shown.listPrice);
    }
  }
}
