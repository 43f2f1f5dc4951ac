// What the console's benchmark asks. Each case has as many answers in either shop, so only the finding can differ.
import { hash } from "node:crypto";

const DAY_MS = 86_400_000;
const FIRST_NUMBER = 500_001;
/** How many orders have a rare status, product or name, whatever the shop's size. */
const RARE = 60;

export const dayOf = (daysAgo) => new Date(Date.now() - daysAgo * DAY_MS).toISOString().slice(0, 10);

const digitsOf = (text, count) =>
  BigInt(`0x${hash("sha256", text)}`)
    .toString()
    .slice(-count);
const trackingOf = (index) => `1Z999AA1${digitsOf(`parcel ${index}`, 10)}`;
const phoneOf = (index) => `831${digitsOf(`phone ${index}`, 7)}`;

/** Gives a seeded order a phone and a tracking number of the usual length, and makes a few of every age rare. */
export function varied(order, size) {
  const index = Number(order.group) - FIRST_NUMBER;
  const place = index % Math.floor(size / RARE);
  const events = order.events.map((event) => ({ ...event, tracking_number: trackingOf(index) }));
  const buyer = { ...order.buyer, phone_number: `+1${phoneOf(index)}` };
  const occurred_at = new Date(order.createdAt).toISOString();
  const line_items = order.quote.lines.map(({ id, quantity }) => ({ id, quantity }));
  const parcel = { id: `ship_${index}`, type: "shipped", occurred_at, line_items, tracking_number: trackingOf(index) };
  const lines = order.quote.lines.map((line) => ({ ...line, title: "Porcelain teapot", sku: "TP-100" }));
  const rare = {
    1: { events: [], adjustments: [{ id: `dispute_${index}`, type: "dispute", status: "pending", occurred_at }] },
    2: { buyer: { ...buyer, first_name: "太郎", last_name: "山田" }, quote: { ...order.quote, lines } },
    3: { events: [parcel], adjustments: [] },
  };
  return { ...order, events, buyer, ...rare[place] };
}

/** A page as the console asks for it. */
const PAGE = 25;
const list = (query, fewest = PAGE, most = PAGE) => ({
  paths: [`/orders?${new URLSearchParams({ ...query, limit: PAGE })}`],
  isRight: ([{ orders }]) => orders.length >= fewest && orders.length <= most,
});
const OLD = { from: dayOf(80), to: dayOf(60) };
const DEEP = { cursor: `${Date.now() - 70 * DAY_MS}.a` };

export const CASES = {
  "First page, five calls at once": {
    paths: ["/shop", "/overview?days=30", "/attention", "/orders", "/orders?status=to_ship&limit=25"],
    isRight: ([, { sales }, , { orders }]) => sales.length >= 30 && orders.length === 50,
  },
  "All orders": list({}),
  "All orders, a deep page": list(DEEP),
  "To ship": list({ status: "to_ship" }),
  "A common status": list({ status: "delivered" }),
  "A common status, a deep page": list({ status: "delivered", ...DEEP }),
  "A rare status": list({ status: "on_hold" }),
  "A status that no order has": list({ status: "collected" }, 0, 0),
  "An old period": list(OLD),
  "An old period and a status": list({ ...OLD, status: "canceled" }),
  "An old period with nothing to ship": list({ ...OLD, status: "to_ship" }, 0, 0),
  "An order's number": list({ q: "500017" }, 1, 3),
  "An email address": list({ q: "buyer-17@example.com" }, 3, 3),
  "A word that every order has": list({ q: "buyer" }),
  "That word, a deep page": list({ q: "buyer", ...DEEP }),
  "Two common words": list({ q: "buy demo" }),
  "A common and a rare word": list({ q: "buyer 500017" }, 1, 3),
  "A common word and a rare status": list({ q: "buyer", status: "on_hold" }),
  "A common word, a status and an old period": list({ q: "lamp", status: "delivered", ...OLD }),
  "A whole tracking number": list({ q: trackingOf(3) }, 1, 1),
  "Its last six digits": list({ q: trackingOf(3).slice(-6) }, 1, 4),
  "A part that every tracking number has": list({ q: "999AA" }),
  "A phone number": list({ q: phoneOf(17).replace(/(...)(...)/, "($1) $2-") }, 1, 2),
  "A common product": list({ q: "desk lamp" }),
  "A rare SKU": list({ q: "tp-100" }),
  "A Japanese name": list({ q: "山田太郎" }),
};
