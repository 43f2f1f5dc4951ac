// The files of orders, lines and refunds. What lessens the takings is negative, so a row or a column is simply added up.
import { quantityToDecimal, sum, unitLabel } from "@tillgate/protocol";
import type { Runtime } from "../../kernel/runtime.ts";
import { paymentOf } from "../../payments/pay-back.ts";
import { receiptsOf } from "../../payments/receipts.ts";
import type { OrderRecord } from "../../ports/records/order.ts";
import type { PaymentRecord } from "../../ports/records/payment.ts";
import type { Quote } from "../../ports/sale.ts";
import { bookedAt } from "../../sale/order/filing.ts";
import { paidByGiftCards, totalOfShares } from "../../sale/order/gift-cards.ts";
import { invoiceOf } from "../../sale/order/invoice.ts";
import { statusOf } from "../../sale/order/status.ts";
import { taxIn } from "../../sale/totals.ts";
import { wallClock } from "../../sale/wall-clock.ts";
import type { Period } from "../period.ts";
import { type Book, book, type Columns } from "./book.ts";
import { type Charge, chargesOf, taxOf, tellsShares } from "./charges.ts";
import { type Cell, money } from "./csv.ts";
import { ordersIn, type Refund, refundsIn } from "./entries.ts";
import { percentOf } from "./tax.ts";

type OfOrder = { order: OrderRecord };
type Line = OfOrder & Charge;

/** A form that spreadsheets read as a date. */
const localTime = (time: number, timezone: string): string =>
  wallClock(timezone, time).toISOString().slice(0, 19).replace("T", " ");

const listed = (texts: (string | undefined)[]): string => [...new Set(texts.filter(Boolean))].join(" | ");

const amount =
  <Entry extends OfOrder>(amountOf: (quote: Quote, entry: Entry) => number | undefined) =>
  (entry: Entry): Cell =>
    money(amountOf(entry.order.quote, entry), entry.order.quote.currency);

const destinations = ({ order }: OfOrder, member: "address_country" | "address_region"): string =>
  listed(order.quote.groups.map(({ destination }) => destination?.[member]));

const paymentColumns = <Entry extends OfOrder>(
  paymentsOf: (entry: Entry) => (PaymentRecord | undefined)[],
): Columns<Entry> => ({
  paid_through: ({ order }) => (order.handoff ? "handoff" : invoiceOf(order) ? "invoice" : "gateway"),
  processor: (entry) => listed(paymentsOf(entry).map((payment) => payment?.handlerId)),
  payment_reference: (entry) =>
    listed(receiptsOf(paymentsOf(entry).flatMap((payment) => payment ?? [])).map(({ reference }) => reference)),
  payment_key: (entry) => listed(paymentsOf(entry).map((payment) => payment?.key)),
});

const entriesOf = <Entry>(ofOrder: (order: OrderRecord) => Entry | Entry[]) =>
  async function* (runtime: Runtime, period: Period): AsyncGenerator<Entry[]> {
    for await (const orders of ordersIn(runtime, period)) yield orders.flatMap(ofOrder);
  };

const PLACED: Columns<OfOrder> = {
  date: ({ order }, timezone) => localTime(order.createdAt, timezone),
  order: ({ order }) => order.label,
  currency: ({ order }) => order.quote.currency,
};

export const ORDERS: Book = book<OfOrder>(
  entriesOf((order) => ({ order })),
  {
    ...PLACED,
    items: amount(({ lines }) => sum(lines.map(({ subtotal }) => subtotal))),
    discounts: amount(({ discounts = [] }) => -sum(discounts.map((discount) => discount.amount))),
    shipping: amount(({ groups }) => sum(groups.map(({ option }) => option?.price ?? 0))),
    fees: amount(({ fees }) => sum(fees.map((fee) => fee.amount))),
    tax_added: amount((quote) => taxIn(quote, "on top") ?? 0),
    total: amount(({ total }) => total),
    tax_included: amount((quote) => taxIn(quote, "included") ?? 0),
    status: ({ order }) => statusOf(order),
    ...paymentColumns(({ order }) => order.payments),
    buyer_name: ({ order: { buyer } }) => [buyer?.first_name, buyer?.last_name].filter(Boolean).join(" "),
    buyer_email: ({ order }) => order.buyer?.email,
    country: (entry) => destinations(entry, "address_country"),
    region: (entry) => destinations(entry, "address_region"),
    discount_codes: ({ order }) => listed(order.quote.discounts?.map(({ code }) => code) ?? []),
    platform: ({ order }) => order.owner.platform,
    order_id: ({ order }) => order.id,
    gift_cards: amount((_, { order }) => totalOfShares(paidByGiftCards(order))),
  },
);

function ratesOf({ order: { quote }, taxShares }: Line): string | undefined {
  if (!tellsShares(quote)) return undefined;
  const rates = quote.taxes.flatMap(({ partsPerMillion }, index) => (taxShares[index] ? (partsPerMillion ?? []) : []));
  return (sum(taxShares) === 0 ? [0] : rates).map((rate) => `${percentOf(rate)}%`).join(" | ");
}

export const LINES: Book = book<Line>(
  entriesOf((order) => chargesOf(order.quote).map((charge) => ({ ...charge, order }))),
  {
    ...PLACED,
    kind: ({ kind }) => kind,
    item_id: ({ line }) => line?.itemId,
    sku: ({ line }) => line?.sku,
    title: ({ title }) => title,
    quantity: ({ line }) => line && { decimal: quantityToDecimal(line.quantity, line.unit?.scale) },
    unit: ({ line }) => line?.unit && unitLabel(line.unit),
    unit_price: amount((_, { line }) => line?.unitPrice),
    subtotal: amount((_, { price }) => price),
    discounts: amount((_, { price, net }) => net - price),
    tax_added: amount((quote, { taxShares }) => taxOf(quote, taxShares, "on top")),
    total: amount((quote, { net, taxShares }) => net + taxOf(quote, taxShares, "on top")),
    tax_included: amount((quote, { taxShares }) => taxOf(quote, taxShares, "included")),
    tax_rates: ratesOf,
    line_id: ({ line }) => line?.id,
    order_id: ({ order }) => order.id,
  },
);

function refundedItems({ order, lines, adjustment }: Refund): string {
  const items = lines
    .filter(({ quantity }) => quantity > 0)
    .map(({ id, quantity }) => {
      const line = order.quote.lines.find((each) => each.id === id);
      return `${quantityToDecimal(quantity, line?.unit?.scale)} × ${line?.sku ?? line?.itemId}`;
    });
  return [...items, ...(adjustment.shipping ? ["shipping"] : [])].join(" | ");
}

export const REFUNDS: Book = book<Refund>(refundsIn, {
  ...PLACED,
  date: ({ adjustment }, timezone) => localTime(bookedAt(adjustment), timezone),
  net: amount((_, refund) => sum(refund.taxShares) - refund.amount),
  tax: amount((_, { taxShares }) => -sum(taxShares)),
  total: amount((_, refund) => -refund.amount),
  type: ({ adjustment }) => adjustment.type,
  status: ({ adjustment }) => adjustment.status,
  ...paymentColumns<Refund>(({ order, adjustment }) => [paymentOf(order, adjustment)]),
  refund_id: ({ adjustment }) => adjustment.id,
  items: refundedItems,
  reason: ({ adjustment }) => adjustment.description,
  country: (entry) => destinations(entry, "address_country"),
  region: (entry) => destinations(entry, "address_region"),
  order_date: ({ order }, timezone) => localTime(order.createdAt, timezone),
  order_id: ({ order }) => order.id,
  gift_cards: amount((_, refund) => (paymentOf(refund.order, refund.adjustment)?.giftCard ? -refund.amount : 0)),
});
