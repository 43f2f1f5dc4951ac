// The forms that take goods back, or give money back.
import type { MerchantOrder, Refundable } from "@tillgate/admin-api";
import type { LineQuantity } from "@tillgate/protocol";
import { sum, toDecimal } from "@tillgate/protocol/money";
import { readAmount } from "@tillgate/protocol/written-numbers";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Confirm, type Fields, fieldsOf } from "../components/confirm.tsx";
import { Time } from "../components/values.tsx";
import { money, totalIn } from "../format.ts";
import type { FormProps } from "./form.ts";
import { chosenLines, Goods, typedLines } from "./goods.tsx";
import { leftToRefund, toRefund, toReturn } from "./lines.ts";

function Reason(): JSX.Element {
  return (
    <label>
      Reason (optional, shown to the platform and the buyer) <input name="reason" />
    </label>
  );
}

function Check({ name, children }: { name: string; children: string }): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" name={name} /> {children}
    </label>
  );
}

export function ReturnForm({ order, change, onClose }: FormProps): JSX.Element {
  const places = toReturn(order);
  const record = ({ reason, restock, ...quantities }: Fields, key: string): Promise<void> =>
    change({ line_items: chosenLines(places, quantities), restock: Boolean(restock), reason }, key);
  return (
    <Confirm
      title={`Record a return for order ${order.label}`}
      verb="Record return"
      onConfirm={record}
      onClose={onClose}
    >
      <p>Say what has come back. No money moves until these goods are refunded.</p>
      <Goods places={places} placeLabel="" leftLabel="with the buyer" />
      {order.can_restock && <Check name="restock">Put these goods back on sale</Check>}
      <Reason />
    </Confirm>
  );
}

/** What was paid for these goods, and for shipping if that goes back too. */
function priceOf(order: MerchantOrder, lines: readonly LineQuantity[], hasShipping: boolean): Refundable {
  const parts = order.refundable.map(({ id, quantity, amount, tax }) => {
    const share = Math.min(1, (lines.find((line) => line.id === id)?.quantity ?? 0) / quantity);
    return { amount: Math.round(amount * share), tax: Math.round(tax * share) };
  });
  if (hasShipping && order.refundable_shipping) parts.push(order.refundable_shipping);
  return { amount: sum(parts.map(({ amount }) => amount)), tax: sum(parts.map(({ tax }) => tax)) };
}

/** Has the merchant confirm an amount that has gone back once already. */
function Repeat({ order, amount }: { order: MerchantOrder; amount: number | undefined }): JSX.Element | null {
  const twin = order.adjustments?.findLast(
    ({ type, status, totals }) =>
      ["refund", "credit"].includes(type) && status !== "failed" && -totalIn(totals) === amount,
  );
  if (!twin || !amount) return null;
  return (
    <label key={amount} class="check notice waiting">
      <input type="checkbox" required />
      <span>
        {money(amount, order.currency)} was refunded on <Time at={twin.occurred_at} />. Refund that much again.
      </span>
    </label>
  );
}

/** Where the money goes, if that is not simply back to one card. */
function Destination({ order: { invoice, payments, currency } }: { order: MerchantOrder }): JSX.Element | null {
  if (invoice) {
    const text =
      invoice.due > 0
        ? `It comes off the ${money(invoice.due, currency)} that is unpaid. Any more is yours to send back.`
        : "The invoice is paid, so the money is yours to send back.";
    return <p>{text}</p>;
  }
  const owed = sum(payments.map(({ amount, gift_card }) => (gift_card ? amount - gift_card.refunded : 0)));
  return owed > 0 ? <p>Up to {money(owed, currency)} goes back to their gift cards first.</p> : null;
}

export function RefundForm({ order, change, onClose }: FormProps): JSX.Element {
  const { currency, label, refundable_shipping } = order;
  const [left, places] = [leftToRefund(order), toRefund(order)];
  const returned = order.refundable.map(({ id, returned }) => ({ id, quantity: returned }));
  const written = ({ amount }: Refundable): string => (amount > 0 ? toDecimal(Math.min(left, amount), currency) : "");
  const [price, setPrice] = useState(() => priceOf(order, returned, false));
  const [text, setText] = useState(written(price));
  const typed = readAmount(text, currency);
  const amount = "amount" in typed ? typed.amount : undefined;

  function suggest({ currentTarget: { form } }: { currentTarget: HTMLFieldSetElement }): void {
    if (!form) return;
    const fields = fieldsOf(form);
    const chosen = priceOf(order, typedLines(places, fields, { isLenient: true }), Boolean(fields.shipping));
    setPrice(chosen);
    setText(written(chosen));
  }
  function refund({ reason, shipping, restock, ...quantities }: Fields, key: string): Promise<void> {
    if ("problem" in typed) throw new Error(typed.problem);
    if (typed.amount > left) throw new Error(`Only ${money(left, currency)} is left to refund.`);
    const lines = typedLines(places, quantities);
    if (restock && lines.length === 0) throw new Error("Choose the goods that go back on sale.");
    const line_items = lines.length > 0 ? lines : undefined;
    return change({ amount, line_items, shipping: Boolean(shipping), restock: Boolean(restock), reason }, key);
  }
  const verb = amount ? `Refund ${money(amount, currency)}` : "Refund";
  return (
    <Confirm title={`Refund order ${label}`} verb={verb} isDangerous onConfirm={refund} onClose={onClose}>
      <p>
        {order.refunded > 0 && <b>{money(order.refunded, currency)} has been refunded already. </b>}A refund cannot be
        undone. Items that you choose are no longer sent, and cannot be downloaded.
      </p>
      <Destination order={order} />
      <fieldset class="stack" aria-label="What is refunded" onInput={suggest}>
        <Goods places={places} placeLabel="" leftLabel="left to refund" />
        {refundable_shipping && (
          <Check name="shipping">{`Shipping, ${money(refundable_shipping.amount, currency)}`}</Check>
        )}
      </fieldset>
      {order.can_restock && order.refundable.some(({ quantity, returned }) => quantity > returned) && (
        <Check name="restock">{`Put these goods back on sale${returned.some(({ quantity }) => quantity) ? ", except those already returned" : ""}`}</Check>
      )}
      <label>
        Amount in {currency}
        <input inputMode="decimal" required value={text} onInput={(event) => setText(event.currentTarget.value)} />
      </label>
      <div class="row between">
        <button type="button" class="small" onClick={() => setText(toDecimal(left, currency))}>
          All that is left: {money(left, currency)}
        </button>
        {amount === price.amount && price.tax > 0 && <small>With {money(price.tax, currency)} of tax</small>}
      </div>
      <Reason />
      <Repeat order={order} amount={amount} />
    </Confirm>
  );
}

export function CreditForm({ order, change, onClose }: FormProps): JSX.Element {
  const { currency, label } = order;
  const left = leftToRefund(order);
  const [text, setText] = useState("");
  const typed = readAmount(text, currency);
  const amount = "amount" in typed ? typed.amount : undefined;

  function credit({ reason }: Fields, key: string): Promise<void> {
    if ("problem" in typed) throw new Error(typed.problem);
    if (typed.amount >= left) throw new Error(`A credit must be less than the ${money(left, currency)} that is left.`);
    return change({ amount, reason }, key);
  }
  const verb = amount ? `Credit ${money(amount, currency)}` : "Credit";
  return (
    <Confirm title={`Credit on order ${label}`} verb={verb} isDangerous onConfirm={credit} onClose={onClose}>
      <p>The amount includes tax. The buyer keeps, and still gets, all that they ordered. This cannot be undone.</p>
      <Destination order={order} />
      <label>
        Amount in {currency}
        <input inputMode="decimal" required value={text} onInput={(event) => setText(event.currentTarget.value)} />
      </label>
      <Reason />
      <Repeat order={order} amount={amount} />
    </Confirm>
  );
}

export function CancelForm({ order, change, onClose }: FormProps): JSX.Element {
  return (
    <Confirm title={`Cancel order ${order.label}`} verb="Cancel order" isDangerous onConfirm={change} onClose={onClose}>
      <p>
        {order.invoice
          ? "The invoice is void, and what has been paid is yours to send back"
          : `The buyer gets ${money(leftToRefund(order), order.currency)} back`}
        , and the goods return to stock. This cannot be undone.
      </p>
      {!order.invoice && <Destination order={order} />}
      <Reason />
    </Confirm>
  );
}
