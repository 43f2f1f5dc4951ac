// What the merchant does with goods that are collected, and with orders that go to several places.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { RELEASES } from "@tillgate/protocol";
import PostalMime from "postal-mime";
import { expect, it } from "vitest";
import { STUDIO, startExample } from "./shops/http-example.ts";
import { connect } from "./support/clients.ts";
import { tillgate } from "./support/command.ts";
import { buying, EUROPE, HAMBURG, pickUpAt, setUpEurope, VIENNA } from "./support/europe.ts";
import { eventually } from "./support/eventually.ts";
import { expectConforming } from "./support/published-schemas.ts";
import { BUYER, line, payment, setUp, TRACKING } from "./support/purchase.ts";
import { ADMIN_TOKEN } from "./support/shop.ts";

const [EMDEN, ...OTHERS] = EUROPE.locations;
const locations = [{ ...EMDEN, timezone: "Europe/Berlin", hours: { "mon-sat": "09:00-18:00" } }, ...OTHERS];
const PRODUCTS = `id,title,price,stock,requires_shipping,quantity_unit,quantity_increment,tax_class
kanne,Teekanne,59.50,100,true,,,
sieb,Teesieb,9.99,100,true,,,
lose,Loser Tee,40.00,100,true,kg,0.05,reduced
fibel,Teefibel,5.35,,false,,,reduced
probe,Probe,0.00,100,true,,,
`;

const lineOf = (id, itemId, quantity = 1) => ({ id, ...line(itemId, quantity) });
const shipping = (address, ...line_item_ids) => ({ type: "shipping", line_item_ids, destinations: [address] });
const pickup = (id, ...line_item_ids) => pickUpAt(id, { line_item_ids }).methods[0];
const AT_EMDEN = buying(pickUpAt("emden"), line("kanne", 3));

async function withOrder(request = AT_EMDEN, { version = undefined, settings = {} } = {}) {
  const context = await setUpEurope("rest", {
    settings: { locations, ...settings },
    files: { "products.csv": PRODUCTS },
  });
  const { shop, platform } = context;
  const webhook_url = platform.host((response) => response.end());
  const client = await connect(shop, "rest", await platform.agent({ version, webhook_url }));
  const { id } = await client.ask("create_checkout", { body: request });
  const { order, messages } = await client.ask("complete_checkout", { id, body: payment() });
  expect(order, JSON.stringify(messages)).toBeDefined();
  const path = `/orders/${order.id}`;
  /** The order's status, or why the change was refused. */
  async function act(action, body = {}, key = undefined) {
    const { status, json } = await shop.admin(`${path}/${action}`, body, key && { "idempotency-key": key });
    return status === 200 ? json.status : `${status} ${json.content}`;
  }
  const shown = async () => (await shop.admin(path)).json;
  const settled = () =>
    eventually(async () => expect((await shown()).deliveries.filter(({ state }) => state === "pending")).toEqual([]));
  const folder = join(shop.folder, "data", "mail");
  const emails = () =>
    Promise.all(
      (existsSync(folder) ? readdirSync(folder) : []).map((name) => PostalMime.parse(readFileSync(join(folder, name)))),
    );
  const webhooks = () => platform.requestsTo(webhook_url).map(({ body }) => JSON.parse(body));
  return { shop, order, act, shown, settled, emails, webhooks };
}

const only = (id, quantity = undefined) => ({ line_items: [{ id, quantity }] });

it.each(RELEASES.map(({ version }) => version))("tells a platform of %s of both steps, each once", async (version) => {
  const { shop, order, act, settled, webhooks } = await withOrder(AT_EMDEN, { version });
  for (const _ of [1, 2]) expect(await act("ready", {}, "one")).toBe("ready_for_pickup");
  for (const _ of [1, 2]) expect(await act("collect", {}, "two")).toBe("collected");
  await settled();
  for (const body of webhooks()) expectConforming("order", body);
  expect(webhooks().map(({ line_items: [{ status }] }) => status)).toEqual(["processing", "processing", "fulfilled"]);
  const common = {
    line_items: [{ id: "li_1", quantity: 3 }],
    tracking_number: "#1001",
    tracking_url: order.permalink_url,
  };
  expect(webhooks()[2].fulfillment.events).toMatchObject([
    { type: "ready_for_pickup", ...common },
    { type: "collected", ...common },
  ]);
  const { entries } = (await shop.admin("/audit")).json;
  expect(entries.map(({ action, outcome }) => `${action} ${outcome}`).sort()).toEqual([
    "order.collect done",
    "order.collect repeated",
    "order.ready done",
    "order.ready repeated",
  ]);
});

it("emails the buyer what is ready, where and when, in their language, and shows the merchant English", async () => {
  const { act, settled, emails, shown } = await withOrder({ ...AT_EMDEN, context: { language: "fr" } });
  await act("ready", only("li_1", 2));
  await settled();
  const notices = (await emails()).filter(({ subject }) => subject.includes("prête"));
  expect(notices).toMatchObject([
    { to: [{ address: BUYER.email }], subject: "Votre commande #1001 chez Teehaus est prête à être retirée" },
  ]);
  for (const part of [
    "2 × Teekanne",
    "Teehaus Emden\nDeichweg 2\n26721 Emden\nAllemagne",
    "lundi – samedi",
    "09:00 – 18:00",
    "Teehaus GmbH",
  ])
    expect(notices[0].text).toContain(part);
  const { language, totals, deliveries, groups } = await shown();
  expect([language, totals[0].display_text, deliveries.filter(({ type }) => type === "email").length]).toEqual([
    "fr",
    "Subtotal",
    2,
  ]);
  expect(groups).toMatchObject([
    { method: "pickup", line_items: [{ id: "li_1", ready: 2 }], location: { id: "emden", name: "Teehaus Emden" } },
  ]);
});

it("holds the email of a free order back once its mailbox has had enough", async () => {
  const settings = { rate_limit: undefined, budgets: { emails_per_recipient: 1 } };
  const { act, shown } = await withOrder(buying(pickUpAt("emden"), line("probe")), { settings });
  await act("ready");
  const { deliveries } = await shown();
  expect(deliveries.filter(({ state }) => state === "failed")).toMatchObject([
    { id: expect.stringContaining("ready"), last_error: "Held back by budgets.emails_per_recipient." },
  ]);
});

it("hands over what waits, and more only by name", async () => {
  const { act, shown } = await withOrder();
  expect(await act("ready", only("li_1", 4))).toBe('409 Line "li_1" of order #1001 has 3 left to make ready.');
  expect(await act("ready", only("li_1", 1))).toBe("partial");
  expect(await act("collect")).toBe("partial");
  expect(await act("collect")).toMatch(/^409 None of that is ready yet/);
  expect(await act("collect", only("li_1", 1))).toBe("partial");
  expect(await act("ready")).toBe("ready_for_pickup");
  expect((await shown()).fulfillment.events.map(({ line_items }) => line_items[0].quantity)).toEqual([1, 1, 1, 1]);
  expect(await act("ready")).toBe("409 Order #1001 has nothing left to make ready.");
  expect(await act("collect", { line_item: [] })).toMatch(/^400/);
  expect(await act("collect")).toBe("collected");
});

it("cancels what is ready, but not what has been collected", async () => {
  const waiting = await withOrder();
  await waiting.act("ready");
  expect(await waiting.act("cancel")).toBe("canceled");
  const { refunded, groups } = await waiting.shown();
  expect([refunded, groups[0].line_items]).toEqual([17_850, [{ id: "li_1" }]]);
  expect(await waiting.act("collect")).toBe("409 Order #1001 has been canceled.");

  const gone = await withOrder();
  expect(await gone.act("ship", TRACKING)).toBe('409 Order #1001 has nothing left to ship. Line "li_1" is for pickup.');
  expect(await gone.act("deliver")).toMatch(/^409 /);
  expect(await gone.act("collect")).toBe("collected");
  expect(await gone.act("cancel")).toBe("409 Some of order #1001 has been collected. Refund it instead.");
  expect(await gone.act("refund", { all: true }, "key")).toBe("refunded");
});

it("hands nothing over while the payment is disputed, or once it has been refunded", async () => {
  const { shop, order, act, shown } = await withOrder();
  await act("ready", only("li_1", 1));
  const record = await shop.parts.store.get("orders", order.id);
  const dispute = { id: "dp_1", type: "dispute", status: "pending", occurred_at: new Date().toISOString() };
  await shop.parts.store.commit([
    { kind: "orders", record: { ...record, revision: record.revision + 1, adjustments: [dispute] } },
  ]);
  expect((await shown()).status).toBe("on_hold");
  for (const action of ["ready", "collect"]) expect(await act(action)).toMatch(/^409 Order #1001 is on hold/);
  await act("release", { outcome: "won" });
  expect(await act("ready")).toBe("ready_for_pickup");
  expect(await act("refund", { all: true }, "key")).toBe("refunded");
  expect(await act("collect")).toBe("409 Order #1001 has been refunded in full.");
});

const EVERYWHERE = buying(
  { methods: [shipping(HAMBURG, "a"), shipping(VIENNA, "b"), pickup("emden", "c"), pickup("graz", "d")] },
  lineOf("a", "kanne"),
  lineOf("b", "sieb"),
  lineOf("c", "kanne"),
  lineOf("d", "sieb"),
  lineOf("e", "fibel"),
);

it("works through an order for two addresses and two locations, one place at a time", async () => {
  const { act, shown } = await withOrder(EVERYWHERE);
  const { groups } = await shown();
  const [a, b, c, d] = groups.map(({ line_items }) => line_items[0].id);
  for (const [action, body] of [["ship", TRACKING], ["ready"], ["collect"]])
    expect(await act(action, body)).toMatch(/^409 These goods of order #1001 are for different places/);
  expect(await act("ship", { ...TRACKING, ...only(c) })).toMatch(/^409 .* is for pickup\.$/);
  expect(await act("collect", only(a))).toMatch(/^409 .* is to be shipped\.$/);
  expect(await act("ready", { group: "nowhere" })).toBe('409 Order #1001 has no group "nowhere".');

  expect(await act("ship", { ...TRACKING, group: groups[0].id })).toBe("partial");
  expect(await act("ready", only(c))).toBe("partial");
  expect(await act("ready")).toBe("partial");
  expect(await act("ship", { untracked: true })).toBe("ready_for_pickup");
  expect(await act("collect", { group: groups[3].id })).toBe("ready_for_pickup");
  expect(await act("collect")).toBe("shipped");
  expect(await act("deliver")).toBe("delivered");
  const { events } = (await shown()).fulfillment;
  expect(events.slice(0, 6).map(({ line_items }) => line_items.map(({ id }) => id))).toEqual([
    [a],
    [c],
    [d],
    [b],
    [d],
    [c],
  ]);
});

it("erases the buyer's address and emails once all is collected, and keeps the location's address", async () => {
  const request = buying(
    { methods: [shipping(HAMBURG, "a"), pickup("emden", "b")] },
    lineOf("a", "kanne"),
    lineOf("b", "sieb"),
  );
  const { shop, act, settled, shown, emails } = await withOrder(request);
  const erase = async () => (await shop.admin("/buyers/erase", { email: BUYER.email })).json;
  await act("ship", TRACKING);
  await act("ready");
  await settled();
  expect((await erase()).content).toBe("Order #1001 has yet to be collected or canceled. Nothing was erased.");
  await act("collect");
  await settled();
  expect((await erase()).orders).toBe(1);
  expect((await shown()).groups.map(({ address }) => address)).toEqual([
    ["Germany"],
    ["Deichweg 2", "26721 Emden", "Germany"],
  ]);
  const kept = ["orders", "shop_orders", "outbox"].map((table) => shop.query(`select body from ${table}`));
  expect(JSON.stringify(kept)).not.toMatch(/Hafen|Hamburg|buyer@|Buyer|tracking/);
  expect(await emails()).toEqual([]);
});

it("makes an outside shop's order ready, and hears from the shop that it was collected", async ({ onTestFinished }) => {
  const example = await startExample();
  onTestFinished(example.stop);
  const settings = { locations: [STUDIO], shop: { ...example.settings, poll: "1s" } };
  const { shop, create, complete } = await setUp("rest", { settings });
  const { order } = await complete(await create(buying(pickUpAt(STUDIO.id), line("mug"))));
  const path = `/orders/${order.id}`;
  expect((await shop.admin(`${path}/ready`, {})).json.status).toBe("ready_for_pickup");
  expect((await shop.admin(`${path}/collect`, {})).json.content).toContain("in the shop's own admin");
  const [{ id }] = await example.staff("orders");
  await example.staff("ship", { order_id: id });
  await eventually(async () => expect((await shop.admin(path)).json.status).toBe("collected"));
});

it("shows groups, rates and units on the command line, and takes part of a weighed line", async () => {
  const request = buying(
    { methods: [shipping(HAMBURG, "a"), pickup("emden", "b")] },
    lineOf("a", "lose", 1500),
    lineOf("b", "kanne"),
  );
  const { shop, shown } = await withOrder(request);
  const [tea] = (await shown()).line_items;
  const orders = async (...args) => {
    const { stdout, stderr } = await tillgate(["orders", ...args, "--url", shop.url], {
      TILLGATE_ADMIN_TOKEN: ADMIN_TOKEN,
    });
    return (stdout + stderr).replace(/ +/g, " ");
  };
  const ship = (quantity) => orders("ship", "1001", "--untracked", "--line", `${tea.id}=${quantity}`);
  expect(await ship("0.0001")).toContain("in steps of 0.001 kg");
  expect(await ship("2")).toContain("has 1.5 kg left to ship");
  await ship("0.25");
  const text = await orders("ready", "1001");
  for (const part of [
    "1.5 kg × €40.00/kg €60.00 partial 0.25 kg fulfilled lose Loser Tee",
    "processing 1 ready",
    "· VAT 19% €9.50",
    "Ship to Am Hafen 4, 20457 Hamburg, Germany",
    "Pickup at Teehaus Emden, Deichweg 2",
    `shipped ${tea.id}=0.25`,
  ])
    expect(text).toContain(part);
  expect(await orders("collect", "1001")).toContain("fulfilled 1 fulfilled");
});
