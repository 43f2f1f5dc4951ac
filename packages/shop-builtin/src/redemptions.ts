// Counts the uses of discounts. A use is held with the stock, so a limit holds however many buy at once.
import type { Quote } from "@tillgate/operations";
import { prepared } from "@tillgate/store";
import type { CompiledQuery } from "kysely";
import type { ShopDatabase } from "./tables.ts";

/** Travels in the quote's state, from the quote to the reservation. */
export type Redemption = { id: string; title: string; limit?: number };

export function redemptionsIn(quote: Quote): Redemption[] {
  return (quote.state?.redemptions as Redemption[] | undefined) ?? [];
}

export async function countUses(database: ShopDatabase, ids: readonly string[]): Promise<Map<string, number>> {
  if (ids.length === 0) return new Map();
  const rows = await database.selectFrom("shop_discount_uses").selectAll().where("id", "in", ids).execute();
  return new Map(rows.map(({ id, uses }) => [id, uses]));
}

const counting = prepared((database: ShopDatabase, id: string, limit: number) =>
  database
    .insertInto("shop_discount_uses")
    .values({ id, uses: 1 })
    .onConflict((conflict) =>
      conflict
        .column("id")
        .doUpdateSet((row) => ({ uses: row("shop_discount_uses.uses", "+", 1) }))
        .where("shop_discount_uses.uses", "<", limit),
    ),
);

/** It changes no row if the limit has been reached. */
export function takeUse(database: ShopDatabase, { id, limit = Number.MAX_SAFE_INTEGER }: Redemption): CompiledQuery {
  return counting(database, id, limit);
}

export async function returnUses(transaction: ShopDatabase, redemptions: readonly Redemption[]): Promise<void> {
  for (const { id } of redemptions) {
    await transaction
      .updateTable("shop_discount_uses")
      .set((row) => ({ uses: row("uses", "-", 1) }))
      .where("id", "=", id)
      .execute();
  }
}
