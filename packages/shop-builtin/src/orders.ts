// Orders: placed from a reservation, then paid or cancelled.
import { createHash, randomBytes } from "node:crypto";
import {
  Conflict,
  type NewOrder,
  type PaymentReceipt,
  type PlacedOrder,
  type Refusal,
  retryingConflicts,
} from "@tillgate/operations";
import { Fault } from "@tillgate/protocol";
import { changeRows, prepared, preparedFor } from "@tillgate/store";
import type { Wording } from "@tillgate/texts";
import type { OrderBody } from "./order-body.ts";
import { returnUses } from "./redemptions.ts";
import { findReservation, refusalIn, reserve } from "./reservations.ts";
import { drawsFor, sell } from "./stock/holds.ts";
import { owedIn } from "./stock/sent.ts";
import { keepWithinShelf } from "./stock/shelf.ts";
import { addShift, type Hold, type Shift, shiftStock } from "./stock.ts";
import type { ShopDatabase, Tables } from "./tables.ts";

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

const markOrdered = prepared((database: ShopDatabase, key: string) =>
  database
    .updateTable("shop_reservations")
    .set({ state: "ordered" })
    .where("key", "=", key)
    .where("state", "=", "held"),
);

const countOrder = prepared((database: ShopDatabase) =>
  database
    .updateTable("shop_counters")
    .set((row) => ({ value: row("value", "+", 1) }))
    .where("name", "=", "orders"),
);

type NewRow = Pick<Tables["shop_orders"], "id" | "reservation_key" | "buyer_key" | "body" | "created_at" | "unsent">;

const insertOrder = preparedFor((database: ShopDatabase, row: NewRow) => {
  const number = database.selectFrom("shop_counters").select("value").where("name", "=", "orders");
  return database.insertInto("shop_orders").values({ number, ...row });
});

/** Throws `Conflict` if the reservation is no longer held. */
async function sellHolds(database: ShopDatabase, order: NewOrder, holds: string): Promise<void> {
  const email = order.basket.buyer?.email;
  await changeRows(database, [
    markOrdered(database, order.key),
    ...(await drawsFor(database, JSON.parse(holds))).map((draw) => sell(database, draw)),
    countOrder(database),
    insertOrder(database, {
      id: `sale_${randomBytes(16).toString("hex")}`,
      reservation_key: order.key,
      buyer_key: email ? buyerKey(email) : null,
      body: JSON.stringify(bodyOf(order)),
      created_at: Date.now(),
      unsent: holds,
    }),
  ]);
}

export function placeOrder(
  database: ShopDatabase,
  order: NewOrder,
  now: number,
  wording: Wording,
): Promise<PlacedOrder | Refusal> {
  return retryingConflicts(async () => {
    for (;;) {
      const found = await findReservation(database, order.key);
      // A key that has not been seen must not skip the stock check.
      if (!found) await reserve(database, order, now, wording);
      else if (found.state === "held") await sellHolds(database, order, found.holds);
      else return refusalIn(found, wording) ?? { id: String(found.id), label: `#${found.number}` };
    }
  });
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

const setPaid = prepared((database: ShopDatabase, id: string, paid_at: number, receipt: string | null) =>
  database.updateTable("shop_orders").set({ paid_at, receipt }).where("id", "=", id).where("paid_at", "is", null),
);

/** A cancelled order stays cancelled, but keeps the receipts: that money has to be refunded. */
export async function markPaid(
  database: ShopDatabase,
  orderId: string,
  receipts: readonly PaymentReceipt[],
): Promise<void> {
  const receipt = receipts.length > 0 ? JSON.stringify(receipts) : null;
  try {
    await changeRows(database, [setPaid(database, orderId, Date.now(), receipt)]);
  } catch (error) {
    if (!(error instanceof Conflict)) throw error;
    // It is paid already, if it exists.
    await findOrder(database, orderId);
  }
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
