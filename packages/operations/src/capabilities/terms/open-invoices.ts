// The invoices that are not settled. Each is noted in its order's own commit, so that listing them reads no order.
import type { Collection } from "../../kernel/collection.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import type { OrderRecord } from "../../ports/records/order.ts";
import type { Write } from "../../ports/store.ts";
import { balanceOf, type Invoice } from "../../sale/order/invoice.ts";

/** The topic that a whole collection is listed under. */
export const EVERY = "every";
export const WITHOUT_LIMIT = 2 ** 31 - 1;

export interface OpenInvoice {
  orderId: string;
  checkoutId: string;
  dueAt: number;
  currency: string;
  due: number;
  toRepay: number;
  /** The merchant has been told that it is overdue. */
  flagged?: true;
}

type Records = Pick<Runtime, "collection">;

const openIn = ({ collection }: Records): Collection<OpenInvoice | undefined> => collection("invoices.open");
/** The same again, under their customer. */
const owedIn = ({ collection }: Records): Collection<OpenInvoice> => collection("invoices.owed");

export const openInvoice = (records: Records, orderId: string): Promise<OpenInvoice | undefined> =>
  openIn(records).read(orderId);

export async function openInvoices(records: Records, limit = WITHOUT_LIMIT): Promise<OpenInvoice[]> {
  return (await openIn(records).about(EVERY, limit)).filter((invoice) => invoice !== undefined);
}

export const openInvoicesOf = (records: Records, customerId: string): Promise<OpenInvoice[]> =>
  owedIn(records).about(customerId, WITHOUT_LIMIT);

export async function noteFlagged(records: Records, orderId: string): Promise<void> {
  await openIn(records).update(orderId, (invoice) => invoice && { ...invoice, flagged: true });
}

/** To commit with this revision of the order. */
export async function noteBalance(records: Records, order: OrderRecord, invoice: Invoice): Promise<Write[]> {
  const { id: orderId, checkoutId, customer } = order;
  const { due, toRepay } = balanceOf(order, invoice);
  const [open, owed] = [openIn(records), owedIn(records)];
  const noted = { orderId, checkoutId, dueAt: invoice.dueAt, currency: invoice.currency, due, toRepay };
  return [
    ...(due + toRepay > 0
      ? [await open.prepare(orderId, (before) => ({ ...before, ...noted }), EVERY)]
      : await open.prepareRemoval(orderId, { isErasure: false })),
    ...(due > 0 && customer
      ? [await owed.prepare(orderId, () => noted, customer.id)]
      : await owed.prepareRemoval(orderId, { isErasure: false })),
  ];
}
