// Invoices as a terminal shows them.
import type { InvoiceList, InvoiceView } from "@tillgate/admin-api";
import { formatAmount } from "@tillgate/protocol";
import { type Row, table } from "./output.ts";

function invoiceRow({ order_label, due_on, status, due, to_repay, currency, customer }: InvoiceView): Row {
  const balance =
    to_repay > 0 ? `${formatAmount(to_repay, currency)} for you to send back` : `${formatAmount(due, currency)} to pay`;
  return [order_label, `due ${due_on}`, status, balance, customer];
}

export function invoiceRows(invoice: InvoiceView | undefined): Row[] {
  if (!invoice) return [];
  const transfers = invoice.transfers.map(({ date, reference, amount }) => [
    "",
    date,
    amount > 0 ? "received" : "sent back",
    formatAmount(Math.abs(amount), invoice.currency),
    reference,
  ]);
  return [invoiceRow(invoice), ...transfers];
}

export function invoiceListLines({ invoices, totals, cursor }: InvoiceList): string[] {
  const sums = totals.map(({ currency, due, overdue, to_repay }) => [
    currency,
    `${formatAmount(due, currency)} owed`,
    `${formatAmount(overdue, currency)} overdue`,
    `${formatAmount(to_repay, currency)} to repay`,
  ]);
  return [
    ...(invoices.length > 0 ? table(invoices.map(invoiceRow)) : ["No invoices."]),
    ...(cursor ? [`More: --cursor ${cursor}`] : []),
    ...(sums.length > 0 ? ["", ...table(sums)] : []),
  ];
}
