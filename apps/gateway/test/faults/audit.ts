// Holds the database against the processor's ledger and against what the platform was told.
import { auditLedgers } from "./ledgers.ts";

const duplicates = (values) => [...new Set(values.filter((value, index) => values.indexOf(value) !== index))];

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Lists, under the name of each rule, what breaks it. */
export function audit({ query, ledger, acknowledged, webhooks, stock, cards, members }) {
  const records = (table) => query(`select body from ${table}`).map(({ body }) => JSON.parse(body));
  const buyerOf = new Map(records("checkouts").map(({ id, contents }) => [id, contents.buyer.email]));
  const orders = records("orders");
  const orderById = new Map(orders.map((order) => [order.id, order]));
  const orderByPayment = new Map(orders.flatMap((order) => order.payments.map(({ reference }) => [reference, order])));
  const captures = ledger.filter(({ status }) => status === "succeeded");
  const captureById = new Map(captures.map((capture) => [capture.id, capture]));
  const orderedInShop = new Set(orders.map(({ shopOrderId }) => shopOrderId));
  const sales = query("select id, paid_at, body from shop_orders where cancelled_at is null");
  const paidSales = new Set(sales.filter(({ paid_at }) => paid_at).map(({ id }) => id));
  const soldLines = sales.flatMap(({ body }) => JSON.parse(body).lines);
  const sold = (item) => sum(soldLines.filter(({ itemId }) => itemId === item).map(({ quantity }) => quantity));
  const counted = query("select item_id, on_hand, held from shop_stock");
  const deliveryOf = new Map(records("outbox").map(({ id, payload }) => [payload.eventId, id]));
  const delivered = new Set(webhooks.map(({ id }) => deliveryOf.get(id)));
  // What gift cards have paid and got back is held against their own ledger, in ledgers.ts.
  const paidBy = ({ giftCard, amount, reference }) => (giftCard ? amount : captureById.get(reference)?.amount_received);
  const refundsOf = ({ payments = [], adjustments } = {}) =>
    payments.flatMap(({ giftCard, key, reference }) =>
      giftCard
        ? adjustments.filter(({ paymentKey }) => paymentKey === key).map(({ totals }) => -totals[0].amount)
        : (captureById.get(reference)?.refunds ?? []).map(({ amount }) => amount),
    );
  const ids = (found) => found.map(({ id, item_id }) => id ?? item_id);

  return {
    "charged twice": duplicates(captures.map(({ metadata }) => buyerOf.get(metadata.tillgate_key.split(".")[0]))),
    "captured without an order": ids(captures.filter(({ id }) => !paidSales.has(orderByPayment.get(id)?.shopOrderId))),
    "live order without a capture": ids([
      ...orders.filter(({ payments, quote }) => sum(payments.map(paidBy)) !== quote.total),
      ...sales.filter(({ id }) => !orderedInShop.has(id) || !paidSales.has(id)),
    ]),
    "acknowledged order missing": ids(acknowledged.filter(({ id, email }) => orderById.get(id)?.buyer.email !== email)),
    "authorization left open": ids(ledger.filter(({ status }) => status === "requires_capture")),
    "refunded other than once": ids(
      acknowledged.filter((order) => sum(refundsOf(orderById.get(order.id))) !== order.refunded),
    ),
    "refund not recorded as paid": ids(
      orders.filter(({ adjustments }) => adjustments.some(({ status }) => status !== "completed")),
    ),
    ...auditLedgers({ orders, notes: records("notes"), acknowledged, cards, members }),
    "stock below zero": ids(counted.filter(({ on_hand }) => on_hand < 0)),
    "stock held or miscounted": ids(
      counted.filter(({ item_id, on_hand, held }) => held !== 0 || on_hand !== stock[item_id] - sold(item_id)),
    ),
    "webhook not delivered": ids(
      orders.filter(({ id, webhooksSent, adjustments }) => {
        const expected = Math.max(webhooksSent, 1 + adjustments.length);
        return Array.from({ length: expected }).some((_, index) => !delivered.has(`evt_${id}_${index + 1}`));
      }),
    ),
  };
}
