// Holds the database against the processor's ledger and against what the platform was told.
import { sum } from "@tillgate/protocol";
import { STOCK } from "./goods.ts";
import { refundedTo } from "./ledgers.ts";
import { duplicates, grouped, ids } from "./lists.ts";

/** Lists, under the name of each rule, what breaks it. */
export function auditMoney({ query, rows, orders, ledger, acknowledged, webhooks }) {
  const buyerOf = new Map(
    Array.from(rows("checkouts", "body"), ({ id, body }) => [id, JSON.parse(body).contents.buyer.email]),
  );
  const orderById = new Map(orders.map((order) => [order.id, order]));
  const orderByPayment = new Map(orders.flatMap((order) => order.payments.map(({ reference }) => [reference, order])));
  const captures = ledger.filter(({ status }) => status === "succeeded");
  const captureById = new Map(captures.map((capture) => [capture.id, capture]));
  const orderBySale = new Map(orders.map((order) => [order.shopOrderId, order]));
  const sales = Array.from(rows("shop_orders", "paid_at, body", "cancelled_at is null"), ({ body, ...sale }) => ({
    ...sale,
    lines: JSON.parse(body).lines,
  }));
  const paidSales = new Set(ids(sales.filter(({ paid_at }) => paid_at)));
  const linesOf = grouped(
    sales.flatMap(({ lines }) => lines),
    ({ itemId }) => itemId,
  );
  const left = (item) => STOCK[item] - sum(linesOf(item).map(({ quantity }) => quantity));
  const counted = query("select item_id as id, on_hand, held from shop_stock").filter(({ id }) => id in STOCK);
  const webhooksOf = grouped(webhooks.values(), (orderId) => orderId);
  // Gift cards are held against their own ledger, in ledgers.ts, and invoices against their transfers, in kinds.ts.
  const isByCard = ({ giftCard, dueAt }) => !giftCard && !dueAt;
  const paidBy = (payment) =>
    isByCard(payment) ? captureById.get(payment.reference)?.amount_received : payment.amount;
  const refundsOf = (order) =>
    (order?.payments ?? []).flatMap((payment) =>
      isByCard(payment)
        ? (captureById.get(payment.reference)?.refunds ?? []).map(({ amount }) => amount)
        : refundedTo(order, payment.key),
    );
  const isOnInvoice = (order) => order.payments.some(({ dueAt }) => dueAt);

  return {
    "charged twice": [
      ...new Set([
        ...duplicates(captures.map(({ metadata }) => buyerOf.get(metadata.tillgate_key.split(".")[0]))),
        ...duplicates(orders.map(({ buyer }) => buyer.email)),
      ]),
    ],
    "captured without an order": ids(captures.filter(({ id }) => !paidSales.has(orderByPayment.get(id)?.shopOrderId))),
    "live order without a capture": ids([
      ...orders.filter(({ payments, quote }) => sum(payments.map(paidBy)) !== quote.total),
      ...sales.filter(({ id }) => !orderBySale.has(id) || !(paidSales.has(id) || isOnInvoice(orderBySale.get(id)))),
    ]),
    "captured in another currency": ids(
      captures.filter(
        ({ id, currency }) =>
          orderByPayment.has(id) && orderByPayment.get(id).quote.currency !== currency.toUpperCase(),
      ),
    ),
    "acknowledged order missing": ids(acknowledged.filter(({ id, email }) => orderById.get(id)?.buyer.email !== email)),
    "authorization left open": ids(ledger.filter(({ status }) => status === "requires_capture")),
    "refunded other than once": ids(
      acknowledged.filter((order) => sum(refundsOf(orderById.get(order.id))) !== order.refunded),
    ),
    "refund not recorded as paid": ids(
      orders.filter(({ adjustments }) => adjustments.some(({ status }) => status !== "completed")),
    ),
    "stock below zero": ids(counted.filter(({ on_hand }) => on_hand < 0)),
    "stock held or miscounted": ids(counted.filter(({ id, on_hand, held }) => held !== 0 || on_hand !== left(id))),
    "webhook not delivered": ids(
      orders.filter(
        ({ id, webhooksSent, adjustments }) => webhooksOf(id).length < Math.max(webhooksSent, 1 + adjustments.length),
      ),
    ),
  };
}
