// Orders: placed from a reservation, then paid or cancelled.
import { createHash, randomBytes } from "node:crypto";
import type { NewOrder, PaymentReceipt, PlacedOrder, Refusal } from "@tillgate/operations";
import { Fault } from "@tillgate/protocol";
import type { Wording } from "@tillgate/texts";
import type { OrderBody } from "./order-body.ts";
import { returnUses } from "./redemptions.ts";
import { recordedRefusal, reserve, settle } from "./reservations.ts";
import { owedIn } from "./stock/sent.ts";
import { keepWithinShelf } from "./stock/shelf.ts";
import { addShift, type Hold, type Shift, shiftStock } from "./stock.ts";
import type { ShopDatabase } from "./tables.ts";

/** The same for an address in any letter case, and short enough for an index however long the address is. */
export function buyerKey(email: string): string {
  return createHash("sha256").update(email.trim().toLowerCase()).digest("base64url");
}

function bodyOf({ basket, quote, extensions }: NewOrder): OrderBody {
  const lines = quote.lines.map(({ available: _available, ...line }) => line);
  const { buyer, location } = basket;
  const { currency, groups, discounts, fees, taxes, total } = quote;
  return { currency, lines, groups, buyer, location, discounts, fees, taxes, total, extensions };
}

async function insertOrder(transaction: ShopDatabase, order: NewOrder, unsent: string): Promise<void> {
  const { value: number } = await transaction
    .updateTable("shop_counters")
    .set((row) => ({ value: row("value", "+", 1) }))
    .where("name", "=", "orders")
    .returning("value")
    .executeTakeFirstOrThrow();
  const id = `sale_${randomBytes(16).toString("hex")}`;
  const body = JSON.stringify(bodyOf(order));
  const email = order.basket.buyer?.email;
  const buyer_key = email ? buyerKey(email) : null;
  await transaction
    .insertInto("shop_orders")
    .values({ id, number, reservation_key: order.key, buyer_key, body, created_at: Date.now(), unsent })
    .execute();
}

export async function placeOrder(
  transaction: ShopDatabase,
  order: NewOrder,
  now: number,
  wording: Wording,
): Promise<PlacedOrder | Refusal> {
  // Does nothing for a key that has been seen, and keeps one that has not from skipping the stock check.
  await reserve(transaction, order, now, wording);
  const holds = await settle(transaction, order.key, "ordered");
  if (holds !== undefined) await insertOrder(transaction, order, holds);

  const refusal = await recordedRefusal(transaction, order.key, wording);
  if (refusal) return refusal;
  const { id, number } = await transaction
    .selectFrom("shop_orders")
    .select(["id", "number"])
    .where("reservation_key", "=", order.key)
    .executeTakeFirstOrThrow();
  return { id, label: `#${number}` };
}

/** Throws if there is no such order. That is the caller's bug, and no retry will cure it. */
async function findOrder(transaction: ShopDatabase, orderId: string): Promise<{ holds: string; redemptions: string }> {
  const order = await transaction
    .selectFrom("shop_orders")
    .innerJoin("shop_reservations", "key", "reservation_key")
    .select(["holds", "redemptions"])
    .where("id", "=", orderId)
    .executeTakeFirst();
  if (order === undefined) throw Fault.from(new Error(`The shop has no order ${orderId}.`));
  return order;
}

/** A cancelled order stays cancelled, but keeps the receipts: that money has to be refunded. */
export async function markPaid(
  transaction: ShopDatabase,
  orderId: string,
  receipts: readonly PaymentReceipt[],
): Promise<void> {
  await findOrder(transaction, orderId);
  await transaction
    .updateTable("shop_orders")
    .set({ paid_at: Date.now(), receipt: receipts.length > 0 ? JSON.stringify(receipts) : null })
    .where("id", "=", orderId)
    .where("paid_at", "is", null)
    .execute();
}

export async function cancelOrder(transaction: ShopDatabase, orderId: string): Promise<void> {
  const debt = await transaction
    .updateTable("shop_orders")
    .set({ cancelled_at: Date.now() })
    .where("id", "=", orderId)
    .where("cancelled_at", "is", null)
    .returning(["unsent", "is_refunded"])
    .executeTakeFirst();
  // Only now that its row is locked, since a restock takes goods out of its holds.
  const { holds, redemptions } = await findOrder(transaction, orderId);
  if (!debt) return;
  const shifts = new Map<string, Shift>();
  for (const { itemId, quantity } of JSON.parse(holds) as Hold[]) addShift(shifts, itemId, { on_hand: quantity });
  for (const { itemId, quantity } of owedIn(debt)) addShift(shifts, itemId, { owed: -quantity });
  // If it had been refunded, a count since then has put its goods on sale already.
  await keepWithinShelf(transaction, await shiftStock(transaction, shifts));
  await returnUses(transaction, JSON.parse(redemptions));
}
