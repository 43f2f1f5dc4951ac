// How an invoice stands, in a list and on its order's page.
import type { InvoiceView } from "@tillgate/admin-api";
import type { JSX } from "preact";
import { Badge } from "../components/values.tsx";
import { money, sentence } from "../format.ts";
import { RecordTransfer, ReverseTransfer } from "./record.tsx";

/** The states whose colors they borrow. */
const LIKE = { open: "open", overdue: "failed", to_repay: "pending", paid: "done", void: "canceled" };

export const dayInFull = (day: string): string =>
  new Date(day).toLocaleDateString(undefined, { dateStyle: "medium", timeZone: "UTC" });

export function InvoiceBadge({ invoice: { status } }: { invoice: InvoiceView }): JSX.Element {
  return <Badge state={LIKE[status]} text={sentence(status)} />;
}

export function InvoiceCard({ invoice, onChanged }: { invoice: InvoiceView; onChanged?(): void }): JSX.Element {
  const { currency, due, due_on, credited, to_repay, transfers } = invoice;
  return (
    <section class="card stack" aria-label="Invoice">
      <div class="row between">
        <h2>
          Invoice <InvoiceBadge invoice={invoice} />
        </h2>
        {onChanged && <RecordTransfer invoice={invoice} onChanged={onChanged} />}
      </div>
      {due > 0 && (
        <p>
          {money(due, currency)} is due by {dayInFull(due_on)}.
        </p>
      )}
      {to_repay > 0 && <p>Send the buyer {money(to_repay, currency)} yourself. The gateway has moved no money.</p>}
      {credited > 0 && <p>{money(credited, currency)} has been taken off.</p>}
      {transfers.map((transfer) => (
        <div key={`${transfer.amount > 0} ${transfer.reference}`} class="row between">
          <p>
            {transfer.amount > 0 ? "Received" : "Sent back"} {money(Math.abs(transfer.amount), currency)} on{" "}
            {dayInFull(transfer.date)}: {transfer.reference}
          </p>
          {onChanged && <ReverseTransfer invoice={invoice} transfer={transfer} onChanged={onChanged} />}
        </div>
      ))}
    </section>
  );
}
