// A shop that reports the orders of its own checkout: which complete a checkout, and what the platform learns.
import { once } from "node:events";
import { serve } from "@hono/node-server";
import { pino } from "pino";
import { expect, it, onTestFinished } from "vitest";
import { createGateway, groupLines, openSqliteStore } from "../src/library/index.ts";
import { connect } from "./support/clients.ts";
import { eventually } from "./support/eventually.ts";
import { startPlatform } from "./support/platform.ts";
import { expectConforming } from "./support/published-schemas.ts";
import { ADDRESS, BUYER, line, shipTo, totals } from "./support/purchase.ts";
import { ADMIN_TOKEN } from "./support/shop.ts";

const HOUR_MS = 3_600_000;

function quoteOf(asked, groups) {
  const lines = asked.map((each) => ({
    ...each,
    title: each.itemId,
    unitPrice: 1000,
    subtotal: 1000 * each.quantity,
    requiresShipping: true,
  }));
  const total = lines.reduce((sum, { subtotal }) => sum + subtotal, 0);
  const grouped = groupLines(groups, lines).map((group) => ({ ...group, options: [] }));
  return { currency: "USD", lines, groups: grouped, fees: [], taxes: [], total };
}

/** It has one order on a page, and fails the test if the gateway asks it to hold or change anything. */
function ownShop(now) {
  const [orders, reports, calls] = [[], [], []];
  const forbidden = async () => void calls.push("write");
  onTestFinished(() => expect(calls).not.toContain("write"));
  const port = {
    portVersion: 2,
    ...Object.fromEntries(
      ["reserve", "release", "placeOrder", "markPaid", "cancelOrder"].map((name) => [name, forbidden]),
    ),
    quote: async ({ lines, groups }) => quoteOf(lines, groups),
    orders: { read: async () => reports, changedSince: async () => reports.map(({ id }) => id) },
    ownCheckout: {
      linkTo: async ({ reference }) => ({ url: `https://store.example/pay?tie=${reference}` }),
      async ordersSince(time, page) {
        calls.push(page);
        const changed = orders.filter(({ placedAt }) => placedAt >= time);
        return { orders: changed.slice(page - 1, page), hasMore: page < changed.length };
      },
    },
  };
  function buy({ continue_url }, changes = {}, items = { mug: 1 }) {
    const id = String(orders.length + 1);
    const lines = Object.entries(items).map(([itemId, quantity]) => ({ id: `own-${itemId}`, itemId, quantity }));
    const quote = quoteOf(lines, [{ id: "shipping", method: "shipping", destination: ADDRESS }]);
    const reference = new URL(continue_url).searchParams.get("tie");
    orders.push({ id, label: `#${id}`, reference, placedAt: now(), buyer: BUYER, quote, ...changes });
    return orders.at(-1);
  }
  return { port, buy, reports, calls };
}

async function setUp(settings = {}) {
  const clock = { offset: 0 };
  const now = () => Date.now() + clock.offset;
  const [platform, store, own, mails] = [await startPlatform(), await openSqliteStore(":memory:"), ownShop(now), []];
  let gateways = [];
  const server = serve({
    fetch: (...request) => gateways[0].fetch(...request),
    hostname: "127.0.0.1",
    port: 0,
    overrideGlobalObjects: false,
  });
  await once(server, "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  const options = {
    business: { name: "Own Shop", currency: "USD" },
    publicUrl: url,
    shop: own.port,
    store,
    handoff: {},
    poll: "1s",
    mailer: { send: async (_, mail) => void mails.push(mail) },
    adminToken: ADMIN_TOKEN,
    log: pino({ level: "silent" }),
    now,
    ...settings,
  };
  const stop = () => Promise.all(gateways.splice(0).map((gateway) => gateway.close()));
  async function start(replicas = 1) {
    gateways = await Promise.all(Array.from({ length: replicas }, () => createGateway(options)));
  }
  onTestFinished(async () => {
    server.close().closeAllConnections();
    await stop();
    await store.close();
  });
  await start();

  const hook = platform.host((response) => response.end());
  const client = await connect({ url, publicUrl: url, now }, "rest", await platform.agent({ webhook_url: hook }));
  const read = ({ id }) => client.ask("get_checkout", { id });
  return {
    ...{ own, clock, client, mails, start, stop, read },
    create: (members = {}) => client.ask("create_checkout", { body: { line_items: [line("mug")], ...members } }),
    completed: (checkout) =>
      eventually(async () => {
        const latest = await read(checkout);
        expect(latest.status).toBe("completed");
        return latest;
      }),
    webhooks: () => platform.requestsTo(hook).map(({ body }) => JSON.parse(body)),
    async admin(path, body = undefined) {
      const headers = {
        authorization: `Bearer ${ADMIN_TOKEN}`,
        "content-type": "application/json",
        "idempotency-key": "k",
      };
      return (
        await fetch(`${url}/admin${path}`, { method: body && "POST", headers, body: JSON.stringify(body) })
      ).json();
    },
  };
}

it("the platform learns what was really bought, and what becomes of it, while the gateway moves nothing", async () => {
  const { own, create, completed, webhooks, admin, mails } = await setUp();
  const checkout = await create({
    line_items: [line("lamp"), line("mug")],
    buyer: { email: "BUYER@example.com" },
    fulfillment: shipTo({ ...ADDRESS, street_address: ADDRESS.street_address.toUpperCase() }),
  });
  expect(checkout.continue_url).not.toContain(checkout.id.slice(4));
  own.buy(checkout, {}, { mug: 3, tray: 1 });
  const done = await completed(checkout);
  expect(done.line_items.map(({ id, item, quantity }) => [id, item.id, quantity])).toEqual([
    ["li_2", "mug", 3],
    ["li_4", "tray", 1],
  ]);
  expect([totals(done).total, done.order.label, done.continue_url, done.messages]).toEqual([
    4000,
    "#1",
    undefined,
    undefined,
  ]);
  expect(JSON.stringify(done)).not.toContain("Harbor");

  const refusal = await admin(`/orders/${done.order.id}/refund`, { all: true });
  expect(refusal.content).toContain("in the shop's own admin");
  const parcel = { id: "a", lines: [{ itemId: "own-mug", quantity: 3 }], delivered: false, trackingNumber: "1Z" };
  own.reports.push({ id: "1", shipments: [parcel], refunds: [{ id: "r", amount: 700 }], canceled: false });
  await eventually(() => expect(webhooks().at(-1).adjustments).toMatchObject([{ status: "completed" }]));
  const [first, last] = [webhooks()[0], webhooks().at(-1)];
  expectConforming("order", first);
  expect(first).toMatchObject({ checkout_id: checkout.id, fulfillment: { expectations: [{ destination: ADDRESS }] } });
  expect(last.fulfillment.events).toMatchObject([{ tracking_number: "1Z", line_items: [{ id: "li_2", quantity: 3 }] }]);
  expect(await admin("/orders/1")).toMatchObject({ handed_off: true, payments: [], refunded: 700, buyer: BUYER });
  expect(mails).toEqual([]);
});

it.each([
  ["nothing", {}],
  ["only the email", { buyer: { email: BUYER.email } }],
  [
    "only the address",
    { buyer: { email: "stranger@example.com" }, fulfillment: shipTo({ ...ADDRESS, address_locality: "Town" }) },
  ],
])("a platform that knew %s of the buyer learns neither where they live nor their tracking", async (_, known) => {
  const { own, client, create, completed, webhooks, admin } = await setUp();
  const checkout = await create(known);
  own.buy(checkout);
  const parcel = { id: "a", lines: [{ itemId: "mug", quantity: 1 }], delivered: false, trackingNumber: "1Z999" };
  own.reports.push({ id: "1", shipments: [parcel], refunds: [], canceled: false });
  const done = await completed(checkout);
  await eventually(() => expect(webhooks().at(-1)?.fulfillment.events).toHaveLength(1));
  const order = await client.ask("get_order", { id: done.order.id });
  expect(order.fulfillment.expectations[0].destination).toEqual({ address_country: "US", address_region: "CA" });
  const seen = JSON.stringify([order, webhooks(), await (await fetch(order.permalink_url)).text()]);
  expect(seen).not.toMatch(/Harbor|Monterey|1Z999|buyer@example/);
  expect(JSON.stringify(done)).not.toMatch(/Monterey|1Z999/);
  expect(done.buyer).toEqual(checkout.buyer);
  expect(JSON.stringify(await admin("/orders/1"))).toMatch(/Harbor.*1Z999.*buyer@example/);
});

it("a cart that was bought in the merchant's checkout leads to the order", async () => {
  const { own, client, create, completed } = await setUp();
  const cart = await client.ask("create_cart", { body: { line_items: [line("mug")] } });
  const checkout = await create({ cart_id: cart.id });
  own.buy(checkout);
  const { order } = await completed(checkout);
  expect((await fetch(cart.continue_url)).url).toBe(order.permalink_url);
});

it("after a pause, replicas take each checkout's first order once, and none that came too late", async () => {
  const { own, clock, client, create, read, completed, webhooks, admin, start, stop } = await setUp();
  const [twice, canceled, late, flawed, untouched, last] = await Promise.all(Array.from({ length: 6 }, () => create()));
  await client.ask("cancel_checkout", { id: canceled.id });
  await stop();
  for (const checkout of [twice, twice, canceled]) own.buy(checkout);
  own.buy(flawed).quote.total += 1;
  own.buy(untouched, { reference: untouched.id });
  own.buy(late, { placedAt: Date.now() + 7 * HOUR_MS });
  own.buy(last);
  own.reports.push({ id: "1", shipments: [], refunds: [], canceled: true });
  clock.offset = 48 * HOUR_MS;
  await start(2);

  await completed(last);
  expect((await read(twice)).order.label).toBe("#1");
  for (const checkout of [canceled, late, flawed, untouched]) expect((await read(checkout)).status).toBe("canceled");
  expect((await admin("/orders")).orders.map(({ label }) => label).sort()).toEqual(["#1", "#7"]);
  expect((await admin("/attention")).flags).toMatchObject([{ type: "order_not_understood", checkout_id: flawed.id }]);
  // Whether any money went back is for the shop to say.
  await eventually(() => expect(webhooks()).toHaveLength(3));
  expect(await admin("/orders/1")).toMatchObject({ status: "canceled", refunded: 0 });
});

it("the merchant hears of such an order, once among replicas, and the buyer is left to the shop", async () => {
  const { own, create, completed, mails, start, stop, admin } = await setUp({
    notices: { email: "owner@shop.example" },
  });
  await stop();
  await start(2);
  const checkout = await create();
  own.buy(checkout);
  await completed(checkout);
  await eventually(async () => expect((await admin("/deliveries?state=delivered")).deliveries).toHaveLength(2));
  expect(mails).toMatchObject([
    { to: "owner@shop.example", text: expect.stringContaining("paid in your own checkout") },
  ]);
});
