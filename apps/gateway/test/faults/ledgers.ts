// Holds the gift cards' and the members' ledgers against the orders, by arithmetic of its own.
import { sum } from "@tillgate/protocol";
import { MULTIPLIERS } from "./customers.ts";
import { grouped, ids } from "./lists.ts";

export const refundedTo = ({ adjustments }, key = undefined) =>
  -sum(
    adjustments
      .filter(({ paymentKey }) => key === undefined || paymentKey === key)
      .map(({ totals }) => totals[0].amount),
  );

function pointsOf(order) {
  const { lines, discounts = [], total } = order.quote;
  const goods = sum(lines.map(({ subtotal }) => subtotal)) - sum(discounts.map(({ amount }) => amount));
  const [{ tier }] = order.extensions["dev.ucp.common.loyalty"].memberships;
  const earned = Math.floor(goods * MULTIPLIERS[tier?.id]);
  return { earned, kept: Math.round((earned * (total - refundedTo(order))) / total) };
}

/** Lists, under the name of each rule, what breaks it. */
export function auditLedgers({ rows, orders, acknowledged, cards, members }) {
  const values = (prefix) =>
    Array.from(rows("notes", "body", `id like '${prefix}%'`), ({ body }) => JSON.parse(body).value);
  const paymentsWith = grouped(
    orders.flatMap((order) => order.payments.map((each) => ({ ...each, refunded: refundedTo(order, each.key) }))),
    ({ giftCard }) => giftCard?.id,
  );
  const books = cards.map(({ id, amount }) => {
    const payments = paymentsWith(id);
    const spent = sum(payments.map((payment) => payment.amount - payment.refunded));
    return {
      id,
      expected: amount - spent,
      payments,
      card: values(`gift-card:${id}`)[0],
      entries: values(`gift-card-entry:${id}.`),
    };
  });
  const isUnbroken = (entries) =>
    entries.every(
      ({ number, amount, balance }, index) =>
        number === index + 1 && balance >= 0 && balance === (entries[index - 1]?.balance ?? 0) + amount,
    );
  const references = (list) =>
    list
      .map(({ reference }) => reference)
      .sort()
      .join();

  const earning = orders.filter(({ customer }) => customer);
  const entries = new Map(values("personal.loyalty-entries:").map((entry) => [entry.orderId, entry]));
  const earningIds = new Set(ids(earning));
  const ordersOf = grouped(earning, ({ customer }) => customer.email);
  const keptBy = ({ id }) => sum(ordersOf(id).map((order) => pointsOf(order).kept));

  return {
    "gift card's balance is off": ids(
      books.filter(({ card, expected }) => card.balance !== expected || card.held !== 0),
    ),
    "gift card's entries do not add up": ids(
      books.filter(({ card, entries }) => !isUnbroken(entries) || entries.at(-1).balance !== card.balance),
    ),
    "gift card's captures are not its orders'": ids(
      books.filter(
        ({ entries, payments }) =>
          references(entries.filter(({ type }) => type === "capture")) !== references(payments),
      ),
    ),
    "order's points are off": ids(
      earning.filter((order) => {
        const [{ earned, kept }, entry] = [pointsOf(order), entries.get(order.id)];
        return entry?.earned !== earned || entry.points !== kept;
      }),
    ),
    "points without an order": [...entries.keys()].filter((id) => !earningIds.has(id)),
    "points other than forecast": ids(acknowledged.filter(({ id, forecast }) => forecast !== entries.get(id)?.earned)),
    "member's balance is off": ids(members.filter((member) => member.balance !== keptBy(member))),
  };
}
