// How stock moves. Arithmetic on null gives null, so stock that never had a figure needs no case of its own.
// Every transaction locks items' rows before shared ones, each in the order of their ids, so no two wait on each other.
import type { Variant } from "@tillgate/product-files";
import { type RawBuilder, sql, type UpdateQueryBuilder, type UpdateResult } from "kysely";
import type { ShopDatabase, Tables } from "./tables.ts";

export interface Hold {
  itemId: string;
  quantity: number;
}

/** What can still be reserved: null if not counted, and negative if the file lists less than is owed. */
export const FREE_STOCK: RawBuilder<number | null> = sql`(case when is_counted = 1 then on_hand - held end)`;

/** The row of `shop_stock` that a variant is sold from. */
export const COUNT_ID: RawBuilder<string> = sql`coalesce(shop_variants.stock_id, shop_variants.id)`;

/** The row of a count that variations share. No item's id begins with a space. */
export const sharedIdOf = ({ stockId }: Pick<Variant, "stockId">): string | null =>
  stockId === undefined ? null : ` ${stockId}`;

/** What a buyer can order of it: a rest that is less than one increment is not for sale. */
export function availableOf({ unit }: Variant, free: number | null): number {
  if (free === null) return Number.POSITIVE_INFINITY;
  return free > 0 ? free - (free % (unit?.increment ?? 1)) : 0;
}

/** One hold for each item, in the order of their ids. */
export function holdsFor(lines: readonly Hold[]): Hold[] {
  const quantities = new Map<string, number>();
  for (const { itemId, quantity } of lines) quantities.set(itemId, (quantities.get(itemId) ?? 0) + quantity);
  return [...quantities]
    .map(([itemId, quantity]) => ({ itemId, quantity }))
    .sort((a, b) => (a.itemId < b.itemId ? -1 : 1));
}

const COLUMNS = ["held", "on_hand", "owed", "shelf"] as const;

/** What is added to a row's columns. */
export type Shift = Partial<Record<(typeof COLUMNS)[number], number>>;

export function addShift(shifts: Map<string, Shift>, id: string, shift: Shift): void {
  const total = shifts.get(id) ?? {};
  for (const column of COLUMNS) if (column in shift) total[column] = (total[column] ?? 0) + (shift[column] ?? 0);
  shifts.set(id, total);
}

export function shifting(
  database: ShopDatabase,
  id: string,
  shift: Shift,
): UpdateQueryBuilder<Tables, "shop_stock", "shop_stock", UpdateResult> {
  const sums = Object.entries(shift).map(([column, amount]) => [column, sql`${sql.ref(column)} + ${amount}`]);
  return database.updateTable("shop_stock").set(Object.fromEntries(sums)).where("item_id", "=", id);
}

/** Gives the shared count that the row draws on, which no import can change until this transaction ends. */
async function shiftRow(transaction: ShopDatabase, id: string, shift: Shift): Promise<string | undefined> {
  const row = await shifting(transaction, id, shift).returning("shared_id").executeTakeFirst();
  return row?.shared_id ?? undefined;
}

/** Shifts each item's row, and the count that it shares. Gives the ids of all those rows. */
export async function shiftStock(transaction: ShopDatabase, shifts: ReadonlyMap<string, Shift>): Promise<string[]> {
  const inOrder = (rows: ReadonlyMap<string, Shift>): [string, Shift][] =>
    [...rows].sort(([a], [b]) => (a < b ? -1 : 1));
  const shared = new Map<string, Shift>();
  for (const [itemId, shift] of inOrder(shifts)) {
    const sharedId = await shiftRow(transaction, itemId, shift);
    if (sharedId) addShift(shared, sharedId, shift);
  }
  for (const [sharedId, shift] of inOrder(shared)) await shiftRow(transaction, sharedId, shift);
  return [...shifts.keys(), ...shared.keys()];
}
