// An order of the store's: reading it, marking it paid, and taking it back.
import type { PaymentReceipt } from "@tillgate/operations";
import { type Api, type Query, rejectionIn } from "./api.ts";

export const DRAFT = "checkout-draft";
/** Its stock is taken, and its payment awaited. The store cancels no such order by itself. */
export const HELD = "on-hold";
/** The order's line ids, each with its item id, which `shop.item_ids` might write otherwise later. */
export const ITEM_IDS = "_tillgate_item_ids";

const FIELDS = "id,number,status,date_modified_gmt,date_paid_gmt,needs_processing";

export interface Order {
  id: number;
  number: string;
  status: string;
  date_modified_gmt: string;
  date_paid_gmt: string | null;
  needs_processing: boolean;
}

/** Without its `Z`: WordPress would move such a time into the store's zone, and still compare it with GMT. */
export const modifiedAfter = (time: number): Query => ({
  modified_after: new Date(time).toISOString().slice(0, 19),
  dates_are_gmt: true,
});

const isGone = (error: unknown): boolean => /_invalid_id$|_already_trashed$/.test(rejectionIn(error)?.code ?? "");

export function readOrder(rest: Api, id: number | string): Promise<Order | undefined> {
  return rest
    .get<Order>(`/orders/${id}`, { _fields: FIELDS })
    .catch((error: unknown) => (isGone(error) ? undefined : Promise.reject(error)));
}

export const changeOrder = (rest: Api, id: number, changes: object): Promise<Order> =>
  rest.post(`/orders/${id}`, changes, { _fields: FIELDS });

/** Without `force`, it goes to the trash. */
export async function deleteOrder(rest: Api, id: number, force: boolean): Promise<void> {
  await rest
    .send({ method: "POST", path: `/orders/${id}`, query: { _method: "DELETE", force, _fields: "id" } })
    .catch((error: unknown) => isGone(error) || Promise.reject(error));
}

export const isEnded = ({ status }: Order): boolean => ["cancelled", "refunded", "trash"].includes(status);

export const isUnpaid = ({ status, date_paid_gmt }: Order): boolean =>
  !date_paid_gmt && [DRAFT, HELD, "pending"].includes(status);

/** Gives back its stock and its coupons' uses. The store mails nobody about a draft, so it goes by way of one. */
export async function withdraw(rest: Api, { id, status }: Order): Promise<void> {
  if (status !== DRAFT) await changeOrder(rest, id, { status: DRAFT });
  await changeOrder(rest, id, { status: "cancelled" });
}

export async function cancelOrder(rest: Api, id: string): Promise<void> {
  const order = await readOrder(rest, id);
  if (!order) return;
  if (isUnpaid(order)) await withdraw(rest, order);
  else if (!isEnded(order)) await changeOrder(rest, order.id, { status: "cancelled" });
  // One that was never paid was no order to the buyer. In the trash it no longer counts as a sale.
  if (!order.date_paid_gmt && order.status !== "trash") await deleteOrder(rest, order.id, false);
}

/** Whether the order is still there. */
export async function markPaid(rest: Api, id: string, receipts: readonly PaymentReceipt[]): Promise<boolean> {
  const order = await readOrder(rest, id);
  if (!order) return false;
  const transaction_id = receipts.map(({ reference }) => reference).join(", ");
  if (!isUnpaid(order)) {
    // This is a repeat, or staff have been quicker, and their status stands.
    // One that they threw out unpaid is canceled, so that the buyer is paid back.
    const isThrownOut = !order.date_paid_gmt && ["trash", "failed"].includes(order.status);
    await changeOrder(rest, order.id, { transaction_id, status: isThrownOut ? "cancelled" : undefined });
    return true;
  }
  // Only from `pending` does the store do all that it does for a payment, its emails too. It would put the stock back
  // for that moment, unless it is told that none was taken. Each line knows better, so none is taken twice.
  const meta_data = [{ key: "_order_stock_reduced", value: "no" }];
  const paid = await changeOrder(rest, order.id, { status: "pending", set_paid: true, transaction_id, meta_data });
  // A total of zero needs no payment, so the store has ignored it.
  if (paid.status === "pending")
    await changeOrder(rest, order.id, { status: paid.needs_processing ? "processing" : "completed" });
  return true;
}
