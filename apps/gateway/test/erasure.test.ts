// Personal data leaves the database: on request for one buyer, and by age for everyone.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { connect } from "./support/clients.ts";
import { tillgate } from "./support/command.ts";
import { eventually } from "./support/eventually.ts";
import { startPlatform } from "./support/platform.ts";
import { ADDRESS, BUYER, fullRequest, line, payment, problems, shipTo, TRACKING } from "./support/purchase.ts";
import { ADMIN_TOKEN, startShop } from "./support/shop.ts";
import { tablesOf } from "./support/tables.ts";

const DAY_MS = 86_400_000;
const ERIKA = {
  email: "Erika.M@example.org",
  first_name: "Erika",
  last_name: "Mustermann",
  phone_number: "+15550001111",
};
const HOME = { ...ADDRESS, street_address: "7 Heidestrasse", address_locality: "Carmel Valley", first_name: "Erika" };
const HERS = { line_items: [line("lamp")], buyer: ERIKA, fulfillment: shipTo(HOME) };
const TRACES = [...Object.values(ERIKA), HOME.street_address, HOME.address_locality];

const tracesIn = (text) => TRACES.filter((trace) => text.toLowerCase().includes(trace.toLowerCase()));

const rowsOf = (shop) => JSON.stringify(tablesOf(shop));

async function trading() {
  const [shop, platform] = await Promise.all([startShop(), startPlatform()]);
  const receiver = { status: 200 };
  const webhook_url = platform.host((response) => response.writeHead(receiver.status).end());
  const agent = await platform.agent({ webhook_url });
  const client = await connect(shop, "rest", agent);
  const act = ({ id }, action, body = {}) => shop.admin(`/orders/${id}/${action}`, body, { "idempotency-key": action });
  const view = async ({ id }) => (await shop.admin(`/orders/${id}`)).json;
  const delivered = (order) =>
    eventually(async () =>
      expect((await view(order)).deliveries.filter(({ state }) => state !== "delivered")).toEqual([]),
    );

  async function buy(body) {
    const { id } = await client.ask("create_checkout", { body });
    return (await client.ask("complete_checkout", { id, body: payment() })).order;
  }

  /** A shipped order, a cart, and an open checkout. */
  async function history(body) {
    const order = await buy(body);
    await act(order, "ship", TRACKING);
    await delivered(order);
    const cart = await client.ask("create_cart", { body });
    return { order, cart, checkout: await client.ask("create_checkout", { body }) };
  }

  const erase = (email = ERIKA.email) => shop.admin("/buyers/erase", { email });
  const webhooks = () => platform.requestsTo(webhook_url).map(({ body }) => body.toString());
  return { shop, agent, client, receiver, act, view, delivered, buy, history, erase, webhooks };
}

describe("erasing a buyer", () => {
  it("leaves no trace of them, and another buyer as they were", async () => {
    const { shop, client, view, history } = await trading();
    const [hers, others] = [await history(HERS), await history(fullRequest())];
    const readOthers = async () => [
      await view(others.order),
      await client.ask("get_cart", { id: others.cart.id }),
      await client.ask("get_checkout", { id: others.checkout.id }),
    ];
    const before = await readOthers();
    expect(tracesIn(rowsOf(shop))).toEqual(TRACES);

    const args = ["erase", ERIKA.email.toUpperCase(), "--url", shop.url];
    expect(await tillgate(args, { TILLGATE_ADMIN_TOKEN: ADMIN_TOKEN })).toMatchObject({
      status: 0,
      stdout: "Orders made anonymous: 1. Checkouts deleted: 2. Carts deleted: 1.\n",
    });
    expect(tracesIn(rowsOf(shop))).toEqual([]);
    expect(tracesIn(shop.dump() + shop.logLines.join())).toEqual([]);
    const kept = before[0].deliveries.filter(({ type }) => type === "email").map(({ id }) => `${id}.eml`);
    expect([kept.length, readdirSync(join(shop.folder, "data/mail")).sort()]).toEqual([2, kept.sort()]);
    expect(problems(await client.ask("get_checkout", { id: hers.checkout.id }))).toEqual(["not_found"]);
    expect((await fetch(hers.order.permalink_url)).status).toBe(404);
    expect(await readOthers()).toEqual(before);
    expect(JSON.stringify(shop.query("select body from shop_orders"))).toContain(BUYER.email);
  });

  it("leaves no trace of them when only their order is left", async () => {
    const { shop, history, erase } = await trading();
    await history(HERS);
    for (const table of ["outbox", "checkouts", "carts", "idempotency_keys"]) shop.query(`delete from ${table}`);
    expect((await erase()).json).toEqual({ orders: 1, checkouts: 0, carts: 0 });
    expect(tracesIn(shop.dump())).toEqual([]);
  });

  it("keeps the order's amounts, and it can still be refunded", async () => {
    const { shop, client, act, delivered, history, erase, webhooks } = await trading();
    const { order } = await history(HERS);
    const { totals, line_items } = await client.ask("get_order", { id: order.id });
    expect((await erase()).json).toEqual({ orders: 1, checkouts: 2, carts: 1 });
    expect(await client.ask("get_order", { id: order.id })).toMatchObject({ totals, line_items });

    expect((await act(order, "refund", { amount: 4250 })).status).toBe(200);
    await delivered(order);
    expect(Object.values(shop.ledger()[0].refunds)).toEqual([4250]);
    expect(JSON.parse(webhooks().at(-1)).adjustments).toMatchObject([{ type: "refund", status: "completed" }]);
    expect(tracesIn(webhooks().at(-1))).toEqual([]);
    expect((await erase()).json).toEqual({ orders: 0, checkouts: 0, carts: 0 });
  });

  it.each(["rest", "a2a"])("finds what they gave over %s before their email", async (transport) => {
    const { shop, agent, erase } = await trading();
    const client = await connect(shop, transport, agent);
    const unnamed = { ...HERS, buyer: { ...ERIKA, email: undefined } };
    const cart = await client.ask("create_cart", { body: unnamed });
    const { id } = await client.ask("create_checkout", { body: { ...unnamed, cart_id: cart.id } });
    await client.ask("update_checkout", { id, body: HERS });
    expect((await erase()).json).toEqual({ orders: 0, checkouts: 1, carts: 1 });
    expect(tracesIn(rowsOf(shop))).toEqual([]);
  });

  it("waits until their order has shipped and its webhook has arrived", async () => {
    const { shop, receiver, act, delivered, buy, erase } = await trading();
    const order = await buy(HERS);
    const refusal = async () => (await erase()).json.content;
    expect(await refusal()).toBe("Order #1001 has yet to be shipped or canceled. Nothing was erased.");
    receiver.status = 503;
    await act(order, "ship", TRACKING);
    expect(await refusal()).toContain("is still being delivered");
    expect(tracesIn(JSON.stringify(shop.query("select body from shop_orders")))).toEqual(TRACES);

    receiver.status = 200;
    await delivered(order);
    expect((await erase()).json.orders).toBe(1);
  });

  it("waits for a completion that is under way", async () => {
    const { shop, buy, erase } = await trading();
    vi.spyOn(shop.parts.shop, "markPaid").mockRejectedValue(new Error("the shop is down"));
    await buy(HERS);
    expect((await erase()).json.content).toContain("is being completed");
    expect(shop.count("checkouts")).toBe(1);
  });

  it("takes a whole address, and never a part or a pattern", async () => {
    const { shop, client, erase } = await trading();
    await client.ask("create_cart", { body: HERS });
    for (const email of ["M@example.org", "%@example.org", "Erika_M@example.org"]) {
      expect((await erase(email)).json).toEqual({ orders: 0, checkouts: 0, carts: 0 });
    }
    expect([(await erase("")).status, shop.count("carts")]).toEqual([400, 1]);
  });

  it.each(["Émile@example.org", "émile@example.org"])("finds an address beyond ASCII as %s", async (email) => {
    const { shop, history, erase } = await trading();
    await history({ ...HERS, buyer: { ...ERIKA, email: "Émile@example.org" } });
    expect((await erase(email)).json).toEqual({ orders: 1, checkouts: 2, carts: 1 });
    expect(tracesIn(rowsOf(shop))).toEqual([]);
  });
});

it("purges answers, checkouts, carts and deliveries as they age, and never an order", async () => {
  const { shop, client, history } = await trading();
  const { order } = await history(HERS);
  const TABLES = ["idempotency_keys", "checkouts", "carts", "orders"];
  // Polling with `shop.count` would block the process that the purge runs in.
  const count = async (kind) => (await shop.parts.store.list(kind, { limit: 100 })).length;
  const counts = () => Promise.all(TABLES.map(count));
  expect(await counts()).toEqual([4, 2, 1, 1]);

  for (const [days, expected] of [
    [3, [0, 2, 1, 1]],
    [5, [0, 1, 1, 1]],
    [23, [0, 1, 0, 1]],
    [60, [0, 0, 0, 1]],
  ]) {
    shop.advanceClock(days * DAY_MS);
    await shop.restart();
    await eventually(async () => expect(await counts()).toEqual(expected));
  }
  await eventually(async () => expect(await count("outbox")).toBe(0));
  expect((await client.ask("get_order", { id: order.id })).totals.at(-1).amount).toBe(4250);
});
