// Holds the sales figures and the order search, as the admin API gives them, against the orders.
import { sum } from "@tillgate/protocol";
import { refundedTo } from "./ledgers.ts";
import { grouped, ids } from "./lists.ts";

/** A search for every order would take as long as the run. */
const SEARCHES = 300;

function statusOf({ plan, events }) {
  if (events.length === 0) return "unfulfilled";
  return plan.kind === "download" ? "delivered" : "partial";
}

async function auditFigures(shop, orders) {
  const ordered = orders.map((order) => ({
    day: new Date(order.createdAt).toISOString().slice(0, 10),
    platform: order.owner.platform,
    transport: order.transport,
    currency: order.quote.currency,
    orders: 1,
    revenue: order.quote.total,
    refunded: refundedTo(order),
  }));
  const { sales } = (await shop.admin("/overview?days=2")).json;
  const keyOf = ({ day, platform, transport, currency }) => `${day} ${platform} ${transport} ${currency}`;
  const [expected, shown] = [grouped(ordered, keyOf), grouped(sales, keyOf)];
  const figures = (rows) => ["orders", "revenue", "refunded"].map((name) => sum(rows.map((row) => row[name]))).join();
  return [...new Set([...ordered, ...sales].map(keyOf))].filter(
    (key) => figures(expected(key)) !== figures(shown(key)),
  );
}

async function auditSearch(shop, orders) {
  async function found(filter) {
    const all = [];
    for (let cursor = ""; cursor !== undefined; ) {
      const { json } = await shop.admin(`/orders?${filter}&limit=200${cursor && `&cursor=${cursor}`}`);
      all.push(...ids(json.orders));
      cursor = json.cursor;
    }
    return all;
  }
  const listed = [];
  for (const status of new Set(orders.map(statusOf)))
    for (const id of await found(`status=${status}`)) listed.push({ id, status });
  const listingsOf = grouped(listed, ({ id }) => id);
  const wrong = orders.filter((order) => String(listingsOf(order.id).map(({ status }) => status)) !== statusOf(order));

  // Ids are random, so the first are a fair sample. A transfer's reference is a term that an order gains later.
  for (const order of orders.slice(0, SEARCHES)) {
    const words = order.payments[0].transfers?.at(-1).reference ?? order.buyer.email;
    if (String(await found(`q=${words}`)) !== order.id) wrong.push(order);
  }
  return [...new Set(ids(wrong))];
}

/** Lists, under the name of each rule, what breaks it. */
export const auditReports = async ({ shop, orders }) => ({
  "sales figures are not the orders'": await auditFigures(shop, orders),
  "search does not find an order as it is": await auditSearch(shop, orders),
});
