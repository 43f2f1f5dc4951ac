import { readFileSync } from "node:fs";
import { RELEASES } from "@tillgate/protocol";
import { findKey, verifyMessage } from "@tillgate/signing";
import { describe, expect, it } from "vitest";
import { ALL_CLIENTS, connect, TRANSPORTS } from "./support/clients.ts";
import { ALL_CAPABILITIES } from "./support/platform.ts";
import { ADDRESS, BUYER, fullRequest, line, payment, problems, setUp, shipTo, totals } from "./support/purchase.ts";

describe.each(RELEASES.map(({ version }) => version))("release %s", (version) => {
  it.each(ALL_CLIENTS)("goes from an item to an order over %s", async (transport) => {
    const { shop, client } = await setUp(transport, { agent: { version } });

    const created = await client.ask("create_checkout", { body: { line_items: [line("lamp", 2), line("font")] } });
    const { id } = created;
    expect(created).toMatchObject({ ucp: { version }, status: "incomplete", currency: "USD" });
    expect(problems(created)).toEqual(["missing $.buyer.email", "missing $.fulfillment.methods[0].destinations"]);
    expect(created.links.map(({ type }) => type)).toEqual(["privacy_policy", "terms_of_service"]);

    const addressed = { line_items: created.line_items, buyer: BUYER, fulfillment: shipTo(ADDRESS) };
    const quoted = await client.ask("update_checkout", { id, body: addressed });
    const [method] = quoted.fulfillment.methods;
    expect(method.line_item_ids).toEqual([created.line_items[0].id]);
    expect(method.groups[0].options.map((option) => option.id)).toEqual(["ground", "air"]);
    expect(totals(quoted)).toEqual({ subtotal: 8500, fulfillment: 400, tax: 850, total: 9750 });

    const groups = [{ id: method.groups[0].id, selected_option_id: "air" }];
    const ready = await client.ask("update_checkout", {
      id,
      body: { ...addressed, fulfillment: shipTo(ADDRESS, { groups }) },
    });
    expect(ready.status).toBe("ready_for_complete");
    expect(await client.ask("get_checkout", { id })).toEqual(ready);

    const answer = await client.call("complete_checkout", { id, body: payment() });
    expect(answer.body.status).toBe("completed");
    expect(answer.body).not.toHaveProperty("continue_url");
    expect(shop.charges()).toEqual([10550]);

    const { keys } = await (await fetch(`${shop.url}/.well-known/ucp`)).json();
    const signed = { status: answer.status, headers: answer.headers, body: answer.raw };
    await verifyMessage(signed, { now: Date.now(), resolveKey: async (kid) => findKey(keys, kid) });

    if (version < "2026-04-08") return;
    const order = await client.ask("get_order", { id: answer.body.order.id });
    expect(order).toMatchObject({ ...answer.body.order, checkout_id: id, totals: ready.totals });
    expect(order.fulfillment.expectations).toMatchObject([
      { method_type: "shipping", destination: ADDRESS },
      { method_type: "digital" },
    ]);
  });
});

it.each([
  ["rest", "mcp", "a2a"],
  ["mcp", "a2a", "rest"],
  ["a2a", "rest", "mcp"],
])("begins over %s, goes on over %s and finishes over %s, with one answer on all", async (...transports) => {
  const { shop, agent } = await setUp();
  const clients = await Promise.all(transports.map((transport) => connect(shop, transport, agent)));
  const { id } = await clients[0].ask("create_checkout", { body: { line_items: [line("lamp")] } });
  await clients[1].ask("update_checkout", { id, body: fullRequest() });
  const done = await clients[2].ask("complete_checkout", { id, body: payment() });
  expect(done.status).toBe("completed");
  for (const client of clients) expect(await client.ask("get_checkout", { id })).toEqual(done);
});

describe.each(TRANSPORTS)("a merchant's own module, over %s", (transport) => {
  const GIFT_WRAP = "com.example.gift_wrap";
  const listPapers = {
    name: "list_gift_papers",
    resource: "gift_wrap",
    effect: "read",
    route: { method: "GET", path: "/gift-papers" },
  };
  const files = { "gift-wrap.mjs": readFileSync(new URL("../../../examples/shop/gift-wrap.js", import.meta.url)) };
  const installed = { settings: { extensions: ["gift-wrap.mjs"] }, files };
  const wrapped = { ...fullRequest(), gift_wrap: { paper: "kraft", note: "Enjoy" } };

  it("adds an operation, and members and a fee to the checkout", async () => {
    const capabilities = [...ALL_CAPABILITIES, [GIFT_WRAP, [{ version: "2026-12-01" }]]];
    const { shop, client, create, complete } = await setUp(transport, { ...installed, agent: { capabilities } });
    expect((await client.ask(listPapers)).papers[0]).toMatchObject({ id: "kraft", price: 300 });

    const checkout = await create(wrapped);
    expect(checkout.gift_wrap).toEqual(wrapped.gift_wrap);
    expect(checkout.ucp.capabilities[GIFT_WRAP]).toEqual([{ version: "2026-12-01" }]);
    expect(totals(checkout)).toEqual({ subtotal: 3500, fulfillment: 400, fee: 300, tax: 380, total: 4580 });
    await complete(checkout);
    expect(shop.charges()).toEqual([4580]);

    const { fault } = await client.call("create_checkout", { body: { ...wrapped, gift_wrap: { paper: "gold" } } });
    expect(fault).toMatchObject({ code: "invalid_request", path: "$.gift_wrap.paper" });
  });

  it("is not there for a platform that has not negotiated it", async () => {
    const { client, create } = await setUp(transport, installed);
    expect(problems(await client.ask(listPapers))).toEqual(["capabilities_incompatible"]);
    const checkout = await create(wrapped);
    expect(checkout).not.toHaveProperty("gift_wrap");
    expect(totals(checkout).total).toBe(4250);
  });
});
