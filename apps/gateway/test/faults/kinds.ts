// Holds each order against what its purchase asked for, and each kind of sale to its own rule.
import { FIRST_TRANSFER } from "./buyer.ts";
import { CODES, PRICES, USES_PER_CODE } from "./goods.ts";
import { refundedTo } from "./ledgers.ts";
import { grouped, ids } from "./lists.ts";

const codeIn = ({ quote }) => quote.discounts?.find(({ code }) => code)?.code;
const eventsOf = ({ events }, wanted) => events.filter(({ type }) => type === wanted);

/** What shows that an order is of its plan's kind, so that none can quietly become a plain one. */
const SIGNS = {
  plain: () => true,
  invoice: ({ payments }) => payments[0].transfers?.length > 0,
  challenge: ({ payments }) => payments.some(({ giftCard }) => !giftCard),
  market: ({ quote }) => quote.currency === "CHF",
  split: (order) => eventsOf(order, "ready_for_pickup").length > 0,
  measure: ({ quote }) => quote.lines.some(({ unit }) => unit),
  download: ({ files }) => files?.length > 0,
  code: codeIn,
};

export function countKinds({ orders, canceled }) {
  const ofKind = grouped(orders, ({ plan }) => plan.kind);
  const counts = Object.entries(SIGNS).map(([kind, shows]) => [kind, ofKind(kind).filter(shows).length]);
  return { ...Object.fromEntries(counts), canceled: canceled.size };
}

function isAsAsked({ plan, quote }) {
  const price = PRICES[plan.kind === "market" ? "CHF" : "USD"];
  const cost = (id, quantity) => Math.round((price * quantity) / (id === "rope" ? 1000 : 1));
  const asked = plan.checkout.line_items.map(({ item: { id }, quantity }) => [id, quantity, cost(id, quantity)]);
  return String(asked) === String(quote.lines.map(({ itemId, quantity, subtotal }) => [itemId, quantity, subtotal]));
}

/** Lists, under the name of each rule, what breaks it. */
export function auditKinds({ query, rows, orders, acknowledged, canceled }) {
  const ofKind = grouped(orders, ({ plan }) => plan.kind);
  // The merchant acts only on an order that the platform was told of.
  const isHandled = Set.prototype.has.bind(new Set(ids(acknowledged)));
  const paidSales = new Set(ids([...rows("shop_orders", "paid_at", "paid_at is not null")]));
  const ordersWith = grouped(orders, codeIn);
  const uses = new Map(query("select id, uses from shop_discount_uses").map(({ id, uses }) => [id, uses]));

  function isPaidOnce(order) {
    const { id, quote, payments, shopOrderId } = order;
    const owed = isHandled(id) ? [FIRST_TRANSFER, quote.total - refundedTo(order) - FIRST_TRANSFER] : [];
    const received = (payments[0].transfers ?? []).map(({ amount }) => amount);
    return String(received) === String(owed) && paidSales.has(shopOrderId) === isHandled(id);
  }
  function isSplit(order) {
    const [sent, fetched] = ids(order.quote.lines);
    const groups = order.quote.groups.map(({ method, lineIds }) => `${method} ${lineIds}`);
    const ready = eventsOf(order, "ready_for_pickup").flatMap(({ line_items }) => ids(line_items));
    return (
      String(groups) === `shipping ${sent},pickup ${fetched}` && String(ready) === (isHandled(order.id) ? fetched : "")
    );
  }

  return {
    "other goods or prices than asked": ids(orders.filter((order) => !isAsAsked(order))),
    "invoice paid other than once": ids(ofKind("invoice").filter((order) => !isPaidOnce(order))),
    "canceled and yet ordered": ids(orders.filter(({ buyer }) => canceled.has(buyer.email))),
    "pickup not made ready once": ids(ofKind("split").filter((order) => !isSplit(order))),
    "download not delivered once": ids(ofKind("download").filter((order) => eventsOf(order, "delivered").length !== 1)),
    "code used past its limit": CODES.filter((code) => ordersWith(code).length > USES_PER_CODE),
    "code's uses are not its orders": CODES.filter(
      (code) => (uses.get(`code ${code}`) ?? 0) !== ordersWith(code).length,
    ),
  };
}
