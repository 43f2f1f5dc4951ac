// A whole back end for `shop.type: http`. It keeps everything in memory, so a restart forgets orders, keys and stock.
// No handler awaits, which makes each atomic. With a database, each must be one transaction.
import { createHmac, randomUUID, timingSafeEqual } from "node:crypto";
import { createServer } from "node:http";

const { SHOP_TOKEN, STAFF_TOKEN, PORT = 8790 } = process.env;
if (!SHOP_TOKEN) throw new Error("Set SHOP_TOKEN to the gateway's shop.token.");

const items = [
  { id: "mug", title: "Stoneware mug", category: "Kitchen", price: 1800, stock: 500 },
  { id: "teapot", title: "Cast iron teapot", category: "Kitchen", price: 6400, stock: 12 },
];
const SHIPPING = [
  { id: "ground", title: "Ground", price: 500 },
  { id: "air", title: "Air", price: 1500 },
];
const [orders, answersByKey] = [new Map(), new Map()];

const itemOf = (id) => items.find((item) => item.id === id);
const sum = (amounts) => amounts.reduce((a, b) => a + b, 0);
const percent = (amount, rate) => Math.round((amount * rate) / 100);
const refused = (code, message) => ({ status: "refused", code, message });

function productOf({ id, title, category, price, stock }) {
  return { id, title, categories: [category], variants: [{ id, price, available: stock > 0 }] };
}

function quote({ lines: asked, destination, shipping_option_id, discount_codes, fees }) {
  const sold = asked.filter((line) => itemOf(line.item_id));
  const lines = sold.map(({ id, item_id }) => {
    const { title, price, stock } = itemOf(item_id);
    return { id, title, unit_price: price, stock, requires_shipping: true };
  });
  const goods = sum(sold.map((line) => itemOf(line.item_id).price * line.quantity));
  const shipping_options = destination?.address_country === "US" && lines.length > 0 ? SHIPPING : [];
  const shipping = shipping_options.find(({ id }) => id === (shipping_option_id ?? "ground"));
  const used = discount_codes.findIndex((code) => code.toUpperCase() === "WELCOME");
  const off = used < 0 ? 0 : percent(goods, 10);
  const discounts = used < 0 ? [] : [{ code: discount_codes[used], title: "10% off", amount: off }];
  const rejected_codes = discount_codes.flatMap((_, index) =>
    index === used ? [] : { index, reason: "invalid", message: "This code cannot be used." },
  );
  const tax = destination && percent(goods - off, destination.address_region === "NY" ? 4 : 0);
  const total = goods - off + (shipping?.price ?? 0) + sum(fees.map((fee) => fee.amount)) + (tax ?? 0);
  const delivery = { shipping_options, shipping_option_id: shipping?.id };
  return { currency: "USD", lines, ...delivery, discounts, rejected_codes, tax, total };
}

function place(sale) {
  const wanted = (id) => sum(sale.lines.map((line) => (line.item_id === id ? line.quantity : 0)));
  if (sale.lines.some(({ item_id }) => wanted(item_id) > (itemOf(item_id)?.stock ?? 0)))
    return refused("out_of_stock", "An item has sold out.");
  if (quote(sale).total !== sale.total) return refused("total_changed", "The total has changed.");
  for (const line of sale.lines) itemOf(line.item_id).stock -= line.quantity;
  const order = { ...sale, id: randomUUID(), label: `#${1001 + orders.size}` };
  orders.set(order.id, { ...order, canceled: false, shipments: [], refunds: [] });
  return { status: "placed", order_id: order.id, label: order.label };
}

/** Makes a handler that changes the order which the request names. */
const onOrder = (change) => (request) => {
  const order = orders.get(request.order_id);
  if (!order) return undefined;
  change(order, request);
  order.changed_at = Date.now() / 1000;
  return { ok: true };
};

const cancel = onOrder((order) => {
  if (!order.canceled) for (const line of order.lines) itemOf(line.item_id).stock += line.quantity;
  order.canceled = true;
});

function search({ query = "", categories, min_price = 0, max_price = Infinity, limit, cursor }) {
  const words = query.toLowerCase().split(/\s+/);
  const found = items
    .filter(({ title }) => words.every((word) => title.toLowerCase().includes(word)))
    .filter(({ category }) => categories?.includes(category.toLowerCase()) ?? true)
    .filter(({ price }) => price >= min_price && price <= max_price);
  const start = Number(cursor) || 0;
  const next_cursor = start + limit < found.length ? String(start + limit) : null;
  return { products: found.slice(start, start + limit).map(productOf), next_cursor };
}

const routes = {
  "/v1/describe": () => ({
    currency: "USD",
    features: ["catalog", "discounts", "fees", "order_feed", "order_changes"],
  }),
  "/v1/quote": quote,
  "/v1/place_order": (sale) => {
    if (!answersByKey.has(sale.key)) answersByKey.set(sale.key, place(sale));
    return answersByKey.get(sale.key);
  },
  "/v1/mark_paid": onOrder((order, { payment }) => Object.assign(order, { paid: true, payment })),
  "/v1/cancel_order": cancel,
  "/v1/search_products": search,
  "/v1/find_products": ({ ids }) => ({ products: items.filter(({ id }) => ids.includes(id)).map(productOf) }),
  "/v1/read_orders": ({ order_ids }) => ({ orders: order_ids.flatMap((id) => orders.get(id) ?? []) }),
  "/v1/changed_orders": ({ since }) => ({
    order_ids: [...orders.keys()].filter((id) => orders.get(id).changed_at >= since),
  }),
  // These stand in for your own admin, and are no part of the contract.
  "/staff/orders": () => [...orders.values()],
  "/staff/ship": onOrder(({ shipments, lines }, { tracking_number }) => {
    shipments[0] ??= { id: randomUUID(), lines, tracking_number, delivered: false };
  }),
  "/staff/deliver": onOrder(({ shipments }) => Object.assign(shipments[0], { delivered: true })),
  "/staff/refund": onOrder(({ refunds }, { amount }) => refunds.push({ id: randomUUID(), amount: cents(amount) })),
  "/staff/cancel": cancel,
  "/staff/price": ({ item_id, price }) => Object.assign(itemOf(item_id), { price: cents(price) }),
};

function cents(amount) {
  if (Number.isSafeInteger(amount) && amount >= 0) return amount;
  throw new Error("An amount must be a whole number of cents.");
}

function same(given, expected) {
  const [a, b] = [Buffer.from(given ?? ""), Buffer.from(expected)];
  return a.length === b.length && timingSafeEqual(a, b);
}

function isAllowed({ url, headers }, body) {
  if (url.startsWith("/staff/")) return STAFF_TOKEN && same(headers.authorization, `Bearer ${STAFF_TOKEN}`);
  const timestamp = headers["tillgate-timestamp"];
  const expected = createHmac("sha256", SHOP_TOKEN).update(`${url}\n${timestamp}\n`).update(body).digest("hex");
  return same(headers["tillgate-signature"], expected) && Math.abs(Date.now() / 1000 - timestamp) <= 300;
}

const server = createServer(async (request, response) => {
  const send = (status, answer) => response.writeHead(status, { "content-type": "application/json" }).end(answer);
  try {
    if (!(request.headers["content-length"] <= 4_000_000)) return send(413, '{"error": "Send at most 4 MB."}');
    const body = Buffer.concat(await request.toArray());
    if (!isAllowed(request, body)) return send(401, '{"error": "Not signed, or too old."}');
    const answer = routes[request.url]?.(JSON.parse(body));
    send(answer ? 200 : 404, JSON.stringify(answer ?? { error: "Not found." }));
  } catch (error) {
    send(500, JSON.stringify({ error: error.message }));
  }
});
server.listen(PORT, "127.0.0.1", () => console.log(`The shop is at http://127.0.0.1:${server.address().port}`));
