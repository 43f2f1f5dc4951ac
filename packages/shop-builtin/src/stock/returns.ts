// Puts goods of an order back on sale, or undoes that.
import type { Restock } from "@tillgate/operations";
import { type Hold, holdsFor, type Shift, shiftStock } from "../stock.ts";
import type { ShopDatabase } from "../tables.ts";
import { countsShelf, keepWithinShelf } from "./shelf.ts";

export async function putBack(transaction: ShopDatabase, { orderId, isReturn, items }: Restock): Promise<void> {
  // It changes nothing, but locks the row against a cancellation.
  const order = await transaction
    .updateTable("shop_orders")
    .set({ cancelled_at: null })
    .where("id", "=", orderId)
    .where("cancelled_at", "is", null)
    .returning("reservation_key as key")
    .executeTakeFirst();
  if (!order) return;

  // A cancellation returns the order's holds, so these goods leave them.
  const reservation = transaction.selectFrom("shop_reservations").select("holds").where("key", "=", order.key);
  const holds: Hold[] = JSON.parse((await reservation.executeTakeFirstOrThrow()).holds);
  const left = holdsFor([...holds, ...items.map(({ itemId, quantity }) => ({ itemId, quantity: -quantity }))]);
  await transaction
    .updateTable("shop_reservations")
    .set({ holds: JSON.stringify(left) })
    .where("key", "=", order.key)
    .execute();

  // Where the shelf is counted, goods have gone off sale already by being owed again.
  const moved = (await countsShelf(transaction)) ? items.filter(({ quantity }) => quantity > 0) : items;
  const shifts = holdsFor(moved).map(({ itemId, quantity }): [string, Shift] => [
    itemId,
    { on_hand: quantity, shelf: isReturn ? quantity : 0 },
  ]);
  await keepWithinShelf(transaction, await shiftStock(transaction, new Map(shifts)));
}
