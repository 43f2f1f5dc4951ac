// Orders on invoice, and the customers who may place them.

/** Money that has moved between the buyer and the merchant, outside the gateway. */
export interface TransferView {
  /** YYYY-MM-DD. */
  date: string;
  reference: string;
  /** Negative if the merchant has sent it back. */
  amount: number;
}

export interface InvoiceView {
  order_id: string;
  order_label: string;
  /** The approved customer's email. */
  customer?: string;
  /** `to_repay` waits for the merchant to send money back. `void` was canceled or refunded whole. */
  status: "open" | "overdue" | "to_repay" | "paid" | "void";
  /** The last day to pay, in the shop's time zone. */
  due_on: string;
  currency: string;
  amount: number;
  /** What refunds and a cancellation have taken off. */
  credited: number;
  /** What the buyer has yet to pay. */
  due: number;
  /** What they have paid beyond the lowered amount. The gateway cannot send it back. */
  to_repay: number;
  transfers: TransferView[];
}

export interface InvoiceTotal {
  currency: string;
  due: number;
  /** The part of `due` that is late. */
  overdue: number;
  to_repay: number;
}

export interface InvoiceList {
  /** The first to be due first. */
  invoices: InvoiceView[];
  /** Of all that are not settled, whatever the page or the filter. */
  totals: InvoiceTotal[];
  cursor?: string;
}

export interface ApprovalView {
  /** What the audit log calls it. */
  id: string;
  email: string;
  /** Absent if the shop's own number applies. */
  days?: number;
  /** By currency. With any, there is no invoice in a currency that has none. */
  credit_limits?: Record<string, number>;
  /** By currency. */
  owed: Record<string, number>;
  approved_at: string;
}
