// Learns what has left the shelf from the gateway's own records of the orders, which are in the same database. Sending
// goods changes nothing that is for sale, so this is needed only before a count is taken or shown. Nothing has to be
// reported to the shop, and so no crash can lose a report.
import { type OrderRecord, unsentOf } from "@tillgate/operations";
import { isPostgres, ORDER_RECORDS } from "@tillgate/store";
import { type Selectable, sql } from "kysely";
import { addShift, type Hold, type Shift, shiftStock } from "../stock.ts";
import { MAY_OWE, type ShopDatabase, type Tables, type Writer } from "../tables.ts";
import { countsShelf, keepWithinShelf } from "./shelf.ts";

type Debt = Pick<Selectable<Tables["shop_orders"]>, "unsent" | "is_refunded">;

const ORDERS_AT_ONCE = 200;

const unsentIn = ({ unsent }: Debt): (Hold & { refunded?: number })[] => JSON.parse(unsent ?? "[]");

/** Goods that were refunded, by their line or with the whole order, stay on the shelf and are nobody's. */
export function owedIn(debt: Debt): Hold[] {
  const unsent = debt.is_refunded ? [] : unsentIn(debt);
  return unsent.map(({ itemId, quantity, refunded = 0 }) => ({ itemId, quantity: quantity - refunded }));
}

function debtOf(record: OrderRecord): Debt {
  const { lines, isRefunded } = unsentOf(record);
  return { unsent: lines.length > 0 ? JSON.stringify(lines) : null, is_refunded: Number(isRefunded) };
}

/** Gives the last number that it has read, if there may be more. */
async function readSome(transaction: ShopDatabase, after: number): Promise<number | undefined> {
  const changed = transaction
    .selectFrom("shop_orders")
    .innerJoin(ORDER_RECORDS.as("record"), (join) =>
      join.on("record.number", "=", sql<string>`cast(shop_orders.number as text)`),
    )
    .select(["id", "shop_orders.number", "unsent", "is_refunded", "record.revision", "record.body"])
    .where(MAY_OWE)
    .where("shop_orders.number", ">", after)
    .whereRef("record.revision", ">", "revision_read")
    .orderBy("shop_orders.number")
    .limit(ORDERS_AT_ONCE);
  const orders = await (isPostgres(transaction) ? changed.forUpdate("shop_orders") : changed).execute();
  if (orders.length === 0) return undefined;

  const isShelfCounted = await countsShelf(transaction);
  const shifts = new Map<string, Shift>();
  function count(debt: Debt, sign: number): void {
    for (const { itemId, quantity } of owedIn(debt)) addShift(shifts, itemId, { owed: sign * quantity });
    if (!isShelfCounted) return;
    for (const { itemId, quantity } of unsentIn(debt)) addShift(shifts, itemId, { shelf: sign * quantity });
  }
  for (const order of orders) {
    const record: OrderRecord = JSON.parse(order.body);
    // An outside shop that sold through this gateway before may have used the same number.
    if (record.shopOrderId !== order.id) continue;
    const debt = debtOf(record);
    count(order, -1);
    count(debt, 1);
    await transaction
      .updateTable("shop_orders")
      .set({ ...debt, revision_read: order.revision })
      .where("id", "=", order.id)
      .execute();
  }
  // A refund that fails after all makes its goods owed again.
  await keepWithinShelf(transaction, await shiftStock(transaction, shifts));
  return orders[ORDERS_AT_ONCE - 1]?.number;
}

export async function learnWhatWasSent(write: Writer): Promise<void> {
  for (let after: number | undefined = 0; after !== undefined; ) {
    const from: number = after;
    after = await write((transaction) => readSome(transaction, from));
  }
}

/** Only a figure that counts the shelf depends on what is owed. */
export async function beforeRestock(write: Writer): Promise<void> {
  if (await write(countsShelf)) await learnWhatWasSent(write);
}
