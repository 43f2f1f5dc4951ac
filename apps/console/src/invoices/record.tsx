// The buttons and the forms that record money which has moved for an invoice, and reverse such a record.
import type { InvoiceView, TransferView } from "@tillgate/admin-api";
import { toDecimal } from "@tillgate/protocol/money";
import { readAmount } from "@tillgate/protocol/written-numbers";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { send } from "../api.ts";
import { Confirm, type Fields } from "../components/confirm.tsx";
import { money } from "../format.ts";

interface Props {
  invoice: InvoiceView;
  onChanged(): void;
}

function TransferForm({ invoice, onChanged, onClose }: Props & { onClose(): void }): JSX.Element {
  const { order_id, order_label, currency, due, to_repay } = invoice;
  const isPayment = due > 0;
  async function record({ amount: text = "", reference, date }: Fields): Promise<void> {
    const typed = isPayment ? readAmount(text, currency) : { amount: to_repay };
    if ("problem" in typed) throw new Error(typed.problem);
    await send("POST", `invoices/${order_id}/${isPayment ? "pay" : "repay"}`, {
      amount: typed.amount,
      reference,
      date,
    });
    onChanged();
  }
  const what = isPayment ? "payment" : "repayment";
  return (
    <Confirm
      title={`Record a ${what} for order ${order_label}`}
      verb={`Record ${what}`}
      onConfirm={record}
      onClose={onClose}
    >
      <p>
        {isPayment
          ? `${money(due, currency)} is left to pay. Record only what has reached you.`
          : `Send the buyer ${money(to_repay, currency)} yourself first: the gateway moves no money.`}
      </p>
      {isPayment && (
        <label>
          Amount in {currency}
          <input name="amount" inputMode="decimal" required defaultValue={toDecimal(due, currency)} />
        </label>
      )}
      <label>
        Reference, as on your bank statement
        <input name="reference" maxLength={140} autocomplete="off" required />
      </label>
      <label>
        Date (by default today)
        <input name="date" type="date" />
      </label>
    </Confirm>
  );
}

export function RecordTransfer({ invoice, onChanged }: Props): JSX.Element {
  const [seen, setSeen] = useState<InvoiceView>();
  const title = invoice.due > 0 ? "Record payment" : "Record repayment";
  return (
    <>
      {invoice.due + invoice.to_repay > 0 && (
        <button
          type="button"
          class="small"
          aria-label={`${title} for ${invoice.order_label}…`}
          onClick={() => setSeen(invoice)}
        >
          {title}…
        </button>
      )}
      {seen && <TransferForm invoice={seen} onChanged={onChanged} onClose={() => setSeen(undefined)} />}
    </>
  );
}

export function ReverseTransfer({ invoice, transfer, onChanged }: Props & { transfer: TransferView }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const [{ order_id, currency }, { reference, amount }] = [invoice, transfer];
  async function reverse({ keep: text }: Fields): Promise<void> {
    const typed = text === undefined ? { amount: 0 } : readAmount(text, currency);
    if ("problem" in typed) throw new Error(typed.problem);
    await send("POST", `invoices/${order_id}/reverse`, { reference, repayment: amount < 0, keep: typed.amount });
    onChanged();
  }
  return (
    <>
      <button type="button" class="small" aria-label={`Reverse ${reference}…`} onClick={() => setAsking(true)}>
        Reverse…
      </button>
      {isAsking && (
        <Confirm
          title={`Reverse the record of ${money(Math.abs(amount), currency)}`}
          verb="Reverse record"
          isDangerous
          onConfirm={reverse}
          onClose={() => setAsking(false)}
        >
          <p>This moves no money. A shop that has been told that the order is paid still has it as paid.</p>
          <label>
            If only the amount was too high, what did move, in {currency}
            <input name="keep" inputMode="decimal" autocomplete="off" />
          </label>
        </Confirm>
      )}
    </>
  );
}
