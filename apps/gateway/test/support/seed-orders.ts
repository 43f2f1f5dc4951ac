// Fills a store with orders from the last 90 days, the same ones every time. Nothing was charged or reserved for them.
import { hash } from "node:crypto";

const DAY_MS = 86_400_000;
const ORDERS_A_COMMIT = 1000;
const FIRST_NUMBER = 500_001;

const profile = (host) => `https://${host}.example/.well-known/ucp`;
// What is repeated comes up more often.
const PLATFORMS = [...["assistant", "assistant", "assistant", "search", "search", "errands"].map(profile), undefined];
const TRANSPORTS = ["rest", "rest", "rest", "mcp", "mcp", "mcp", "a2a", "page"];
const OLD_STATUSES = [...Array(12).fill("delivered"), "shipped", "refunded", "canceled", "partly refunded"];
const NEW_STATUSES = ["unfulfilled", "unfulfilled", "unfulfilled", "partial", "shipped", "shipped", "canceled"];
const KINDS_OF_BUYER = ["Sample", "Test", "Trial", "Démo"];
const ITEMS = [
  { itemId: "lamp", title: "Desk lamp", unitPrice: 3500 },
  { itemId: "bulb", title: "Filament bulb", unitPrice: 499 },
  { itemId: "print", title: "Signed print", unitPrice: 8000 },
];
const SHIPPING = { id: "ground", title: "Ground", description: "Five days", price: 400 };
const ADDRESS = {
  street_address: "12 Harbor Road",
  address_locality: "Monterey",
  address_region: "CA",
  postal_code: "93940",
  address_country: "US",
};

function historyOf(status, { lines, total }, number, occurred_at) {
  const line_items = lines.map(({ id, quantity }) => ({ id, quantity: status === "partial" ? 1 : quantity }));
  const tracking_number = `1Z${number}`;
  const parcel = { carrier: "UPS", tracking_number, tracking_url: `https://carrier.example/${tracking_number}` };
  const shipped = { id: `ship_${number}`, type: "shipped", occurred_at, line_items, ...parcel };
  const delivered = { ...shipped, id: `${shipped.id}_delivered`, type: "delivered" };
  const paidBack = (type, amount) => [
    { id: `adj_${number}`, type, status: "completed", occurred_at, totals: [{ type: "total", amount: -amount }] },
  ];
  return {
    partial: { events: [shipped] },
    shipped: { events: [shipped] },
    delivered: { events: [shipped, delivered] },
    "partly refunded": { events: [shipped, delivered], adjustments: paidBack("refund", SHIPPING.price) },
    refunded: { adjustments: paidBack("refund", total) },
    canceled: { adjustments: paidBack("cancellation", total) },
  }[status];
}

function seededOrder(index, count, now) {
  const dice = hash("sha512", `order ${index}`, "buffer");
  const pick = (choices, die) => choices[dice[die] % choices.length];
  const name = dice.toString("base64url", 16, 32);
  const number = FIRST_NUMBER + index;
  // Trade grows, so recent days have more orders.
  const age = Math.ceil(90 * DAY_MS * (1 - ((index + dice[0] / 256) / count) ** 0.75));
  const status = pick(age < 4 * DAY_MS ? NEW_STATUSES : OLD_STATUSES, 1);
  const item = pick(ITEMS, 2);
  const quantity = status === "partial" ? 2 : pick([1, 1, 2, 3], 3);
  const subtotal = item.unitPrice * quantity;
  const tax = Math.round(subtotal / 10);
  const quote = {
    currency: "USD",
    lines: [{ id: "line_1", ...item, quantity, subtotal, requiresShipping: true }],
    groups: [
      {
        id: "shipping",
        method: "shipping",
        lineIds: ["line_1"],
        destination: ADDRESS,
        options: [SHIPPING],
        option: SHIPPING,
      },
    ],
    fees: [],
    taxes: [{ amount: tax, included: false }],
    total: subtotal + SHIPPING.price + tax,
  };
  // Each buyer has three orders.
  const buyer = index % Math.ceil(count / 3);
  const platform = pick(PLATFORMS, 4);
  return {
    id: `ord_${name}`,
    revision: 1,
    createdAt: now - age,
    group: String(number),
    owner: { platform, proof: platform ? "signed" : "none", release: "2026-04-08", capabilities: [] },
    secret: dice.toString("base64url", 32, 48),
    checkoutId: `chk_${name}`,
    shopOrderId: `seeded_${number}`,
    label: `#${number}`,
    transport: pick(TRANSPORTS, 5),
    quote,
    buyer: { email: `buyer-${buyer}@example.com`, first_name: KINDS_OF_BUYER[buyer % 4], last_name: `Buyer ${buyer}` },
    context: { currency: "USD" },
    payments: [
      {
        handlerId: "sandbox",
        key: `pay_${name}`,
        reference: `sandbox_${name}`,
        amount: quote.total,
        currency: "USD",
        captured: true,
      },
    ],
    events: [],
    adjustments: [],
    extensions: {},
    webhooksSent: 0,
    requests: {},
    ...historyOf(status, quote, number, new Date(now - age + Math.min(age, DAY_MS)).toISOString()),
  };
}

/** Their numbers run from #500001, clear of the built-in shop's. Call it once for a store. */
export async function seedOrders(store, count, { now = Date.now() } = {}) {
  for (let start = 0; start < count; start += ORDERS_A_COMMIT) {
    const length = Math.min(ORDERS_A_COMMIT, count - start);
    await store.commit(
      Array.from({ length }, (_, offset) => ({ kind: "orders", record: seededOrder(start + offset, count, now) })),
    );
  }
}
