// The invoices that are not settled, by their due date.
import type { InvoiceList, InvoiceTotal } from "@tillgate/admin-api";
import { Fault } from "@tillgate/protocol";
import { z } from "zod";
import { type OpenInvoice, openInvoices } from "../../capabilities/terms/open-invoices.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import { viewInvoice } from "../../sale/order/invoice.ts";
import type { PageRequest } from "../paging.ts";

export const InvoiceFilter = z.strictObject({ status: z.enum(["open", "overdue", "to_repay"]).optional() });
export type InvoiceFilter = z.infer<typeof InvoiceFilter>;

const CURSOR = /^\d{15}\.[\w-]+$/;

/** These sort as the list does. */
const cursorOf = ({ dueAt, orderId }: OpenInvoice): string => `${String(dueAt).padStart(15, "0")}.${orderId}`;

function totalsOf(invoices: readonly OpenInvoice[], now: number): InvoiceTotal[] {
  const totals = new Map<string, InvoiceTotal>();
  for (const { currency, due, dueAt, toRepay } of invoices) {
    const total = totals.get(currency) ?? { currency, due: 0, overdue: 0, to_repay: 0 };
    total.due += due;
    total.overdue += now > dueAt ? due : 0;
    total.to_repay += toRepay;
    totals.set(currency, total);
  }
  return [...totals.values()].sort((a, b) => a.currency.localeCompare(b.currency));
}

/** `open` includes those that are overdue. */
export async function listInvoices(
  runtime: Runtime,
  { status, limit, cursor = "" }: PageRequest & InvoiceFilter,
): Promise<InvoiceList> {
  if (cursor && !CURSOR.test(cursor)) throw new Fault("invalid_request", "The cursor is not one that we gave.");
  const [all, now] = [await openInvoices(runtime), runtime.now()];
  const fits = ({ due, dueAt, toRepay }: OpenInvoice): boolean =>
    !status || { open: due > 0, overdue: due > 0 && now > dueAt, to_repay: toRepay > 0 }[status];
  const rest = all
    .filter((each) => fits(each) && cursorOf(each) >= cursor)
    .sort((a, b) => (cursorOf(a) < cursorOf(b) ? -1 : 1));
  const orders = await Promise.all(rest.slice(0, limit).map(({ orderId }) => runtime.store.get("orders", orderId)));
  const next = rest[limit];
  return {
    invoices: orders.flatMap((order) => (order && viewInvoice(runtime.business, order, now)) ?? []),
    totals: totalsOf(all, now),
    cursor: next && cursorOf(next),
  };
}
