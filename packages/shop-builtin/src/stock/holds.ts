// The statements that take a purchase's holds and sell them, in the order in which stock is locked. Each has its check in
// it, so nothing oversells.
import { prepared, preparedFor, readRows } from "@tillgate/store";
import { type CompiledQuery, type RawBuilder, sql } from "kysely";
import { LIVE } from "../catalog/live.ts";
import { FREE_STOCK, type Hold, holdsFor, shifting } from "../stock.ts";
import type { ShopDatabase } from "../tables.ts";

/** What a purchase needs of one row of `shop_stock`. */
export interface Draw {
  rowId: string;
  quantity: number;
  /** The count that the row shared when it was read. An import that changes it makes the statement change no row. */
  sharedId: string | null;
  /** The row's own item, or the first that shares it. */
  itemId: string;
}

const selectShared = prepared((database: ShopDatabase, ...ids: string[]) =>
  database.selectFrom("shop_stock").select(["item_id", "shared_id"]).where("item_id", "in", ids),
);

export async function drawsFor(database: ShopDatabase, holds: readonly Hold[]): Promise<Draw[]> {
  if (holds.length === 0) return [];
  const rows = await readRows(database, selectShared(database, ...holds.map(({ itemId }) => itemId)));
  const sharedIds = new Map(rows.map((row) => [row.item_id, row.shared_id]));
  const own = holds.map(({ itemId, quantity }): Draw => {
    return { rowId: itemId, quantity, sharedId: sharedIds.get(itemId) ?? null, itemId };
  });
  const shares = own.flatMap(({ sharedId, quantity }) => (sharedId === null ? [] : { itemId: sharedId, quantity }));
  const shared = holdsFor(shares).map(({ itemId: rowId, quantity }): Draw => {
    return { rowId, quantity, sharedId: null, itemId: own.find(({ sharedId }) => sharedId === rowId)?.itemId ?? rowId };
  });
  return [...own, ...shared];
}

const sharesAsRead = (sharedId: string | null): RawBuilder<boolean> => sql`shared_id is not distinct from ${sharedId}`;

/** It changes no row if the count is short, or the item no longer sold. An item that shares a count is checked there. */
export const take = preparedFor((database: ShopDatabase, { rowId, quantity, sharedId, itemId }: Draw) =>
  shifting(database, rowId, { held: quantity })
    .where(sharesAsRead(sharedId))
    .where(sql<boolean>`(is_counted = 0 or shared_id is not null or ${FREE_STOCK} >= ${quantity})`)
    .where(sql<boolean>`exists (select 1 from shop_variants where generation = ${LIVE} and id = ${itemId})`),
);

const selling = prepared((database: ShopDatabase, id: string, sharedId: string | null, less: number, more: number) =>
  shifting(database, id, { held: less, on_hand: less, owed: more }).where(sharesAsRead(sharedId)),
);

export function sell(database: ShopDatabase, { rowId, sharedId, quantity }: Draw): CompiledQuery {
  return selling(database, rowId, sharedId, -quantity, quantity);
}
