// What a merchant's module can add to the gateway.
import { readFileSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { connect, TRANSPORTS } from "./support/clients.ts";
import { ALL_CAPABILITIES, startPlatform } from "./support/platform.ts";
import { fullRequest, line, payment, problems, TRACKING, totals } from "./support/purchase.ts";
import { startShop } from "./support/shop.ts";

const CARE = "com.example.care";
const VERSION = [{ version: "2026-12-01" }];
const SOURCE = readFileSync(new URL("./support/care-module.js", import.meta.url), "utf8");
const addNote = {
  name: "add_care_note",
  resource: "care_note",
  effect: "update",
  route: { method: "PUT", path: "/care/{id}" },
};

const install = (source, entry = "care.mjs") => startShop({ extensions: [entry] }, { files: { "care.mjs": source } });
const moduleWith = (
  members,
) => `export default ({ z, sessionExtension, saleExtension, answerExtension, warningMessage }) =>
  ({ name: "${CARE}", version: "2026-12-01", schema: "https://example.com/care.json", ${members} });`;

async function platformOf(shop, transport, capabilities = [...ALL_CAPABILITIES, [CARE, VERSION]]) {
  const platform = await startPlatform();
  const webhook_url = platform.host((response) => response.end());
  const client = await connect(shop, transport, await platform.agent({ capabilities, webhook_url }));
  async function buy(body) {
    const checkout = await client.ask("create_checkout", { body });
    const { order } = await client.ask("complete_checkout", { id: checkout.id, body: payment() });
    await vi.waitFor(() => expect(platform.requestsTo(webhook_url)).toHaveLength(1), 20_000);
    const webhook = JSON.parse(platform.requestsTo(webhook_url)[0].body);
    return { checkout, order: await client.ask("get_order", { id: order.id }), webhook };
  }
  return { ...client, buy };
}

describe.each(TRANSPORTS)("one file, over %s", (transport) => {
  it("adds a member to catalog, cart, checkout and order, and a route", async () => {
    const shop = await install(SOURCE, { file: "care.mjs", settings: { advice: "Polish" } });
    const { ask, call, buy } = await platformOf(shop, transport);

    const found = await ask("search_catalog", { body: { query: "lamp", care_level: "full" } });
    expect(found.products).toMatchObject([{ title: "Desk lamp", care: "full: Polish" }]);
    expect(found.ucp.capabilities[CARE]).toEqual(VERSION);
    const { fault } = await call("search_catalog", { body: { query: "lamp", care_level: "none" } });
    expect(fault).toMatchObject({ code: "invalid_request", path: "$.care_level" });

    expect((await fetch(`${shop.url}/care/lamp`)).status).toBe(404);
    await ask(addNote, { id: "lamp", body: { care: "Keep dry" } });
    expect(await (await fetch(`${shop.url}/care/lamp`)).text()).toBe("Keep dry");
    expect((await ask("get_product", { body: { id: "lamp" } })).product.care).toBe("basic: Keep dry");
    await vi.waitFor(async () => expect(await (await fetch(`${shop.url}/care/bulb`)).text()).toBe("Let it cool"));

    const care_plan = { years: 2, covers: 1 };
    const cart = await ask("create_cart", { body: { line_items: [line("lamp")], care_plan: { years: 2 } } });
    expect([cart.care_plan, totals(cart).fee]).toEqual([care_plan, 200]);
    const { checkout, order, webhook } = await buy({ ...fullRequest(), cart_id: cart.id });
    expect([checkout.care_plan, order.care_plan, order.ucp.capabilities[CARE]]).toEqual([
      care_plan,
      care_plan,
      VERSION,
    ]);
    expect(webhook).toEqual(order);
  });

  it("adds nothing for a platform that has not negotiated it", async () => {
    const { ask, buy } = await platformOf(await install(SOURCE), transport, ALL_CAPABILITIES);
    const found = await ask("search_catalog", { body: { query: "lamp", care_level: "none" } });
    expect(JSON.stringify([found, await buy({ ...fullRequest(), care_plan: { years: 2 } })])).not.toMatch(
      /"(com.example.)?care/,
    );
  });
});

it("runs the hooks of a `session` on order, catalog and another extension", async () => {
  const source = (parents) =>
    moduleWith(`extends: ${JSON.stringify(parents.map((name) => `dev.ucp.shopping.${name}`))},
    session: sessionExtension({
      request: z.object({ note: z.string().optional() }),
      response: z.object({ noted: z.string() }),
      accept: ({ note }) => note,
      present: (note, { shipping }) => ({ members: { noted: note + " " + shipping?.id }, messages: [warningMessage("noted", "So.")] }),
    })`);
  const { ask, buy } = await platformOf(await install(source(["fulfillment", "order", "catalog.search"])), "rest");
  const found = await ask("search_catalog", { body: { query: "lamp", note: "find" } });
  expect([found.noted, problems(found)]).toEqual(["find undefined", ["noted"]]);
  const { checkout, order, webhook } = await buy({ ...fullRequest(), note: "buy" });
  expect([checkout.noted, order.noted, problems(order), webhook]).toEqual([
    "buy ground",
    "buy ground",
    ["noted"],
    order,
  ]);
});

it("records an order and its shipment although a module fails on the webhook", async () => {
  const shop = await install(
    moduleWith(`extensions: { "dev.ucp.shopping.order": answerExtension({
    response: z.object({ asked_by: z.string() }),
    addTo: (order, { caller }) => ({ members: { asked_by: caller.proof } }),
  }) }`),
  );
  const { order, webhook } = await (await platformOf(shop, "rest")).buy(fullRequest());
  expect([order.asked_by, webhook.id, webhook.asked_by]).toEqual(["signed", order.id, undefined]);
  expect((await shop.admin(`/orders/${order.id}/ship`, TRACKING)).json.status).toBe("shipped");
  expect(shop.logLines.join()).toContain("an extension failed");
});

it("completes a checkout and answers a search although a module's hooks fail or never end", async () => {
  const shop = await install(
    moduleWith(`extensions: {
    "dev.ucp.shopping.checkout": answerExtension({ response: z.object({}), addTo: ({ order }) => order.none.such }),
    "dev.ucp.shopping.catalog.search": answerExtension({ response: z.object({}), addTo: () => new Promise(() => {}) }),
    "dev.ucp.shopping.order": saleExtension({ request: z.object({}), response: z.object({}), accept() {}, present: (none) => none.such }),
  }`),
  );
  const { ask, buy } = await platformOf(shop, "rest");
  const { order, webhook } = await buy(fullRequest());
  expect([order.label, webhook.label, shop.charges()]).toEqual(["#1001", "#1001", [4250]]);
  expect((await ask("search_catalog", { body: { query: "lamp" } })).products).toHaveLength(1);
});

const SALE = "saleExtension({ request: z.object({}), response: z.object({}), accept() {}, present: () => ({}) })";

it.each([
  [SOURCE, { advice: ["a"] }, /tillgate.yaml:\d+: extensions\[0\].settings.advice: must be text/],
  [SOURCE, { advise: "a" }, /tillgate.yaml:\d+: extensions\[0\].settings.advise: unknown key/],
  [moduleWith(""), { advice: "a" }, "extensions[0].settings: com.example.care has no settings"],
  [
    moduleWith(`extensions: { "dev.ucp.shopping.catalog.search": ${SALE} }`),
    {},
    'adds nothing to "dev.ucp.shopping.catalog.search"',
  ],
  [
    moduleWith(`extends: ["dev.ucp.shopping.cart"], extensions: { "dev.ucp.shopping.order": ${SALE} }`),
    {},
    '"extends" must list',
  ],
  [moduleWith("backgroundJobs: [{ run() {} }]"), {}, "needs an everyMs"],
  [moduleWith('httpRoutes: [{ method: "GET", path: "/admin/care", handle() {} }]'), {}, "/admin/care"],
])("stops the start for mistake %#", async (source, settings, problem) => {
  await expect(install(source, { file: "care.mjs", settings })).rejects.toThrow(problem);
});
