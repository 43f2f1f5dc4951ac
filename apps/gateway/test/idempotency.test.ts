import { randomUUID } from "node:crypto";
import { expect, it, vi } from "vitest";
import { connect, postJson, TRANSPORTS } from "./support/clients.ts";
import { fullRequest, line, payment, setUp } from "./support/purchase.ts";
import { OPEN_ACCESS } from "./support/shop.ts";

const body = fullRequest();

it("replays the first answer over every transport and after a restart, for 48 hours", async () => {
  const { shop, agent, client } = await setUp();
  const first = await client.call("create_checkout", { body, key: "k" });
  await client.ask("cancel_checkout", { id: first.body.id, key: "k" });
  await shop.restart();
  shop.advanceClock(47.9 * 3_600_000);
  for (const transport of TRANSPORTS) {
    expect(await (await connect(shop, transport, agent)).ask("create_checkout", { body, key: "k" })).toEqual(
      first.body,
    );
  }
  expect(await client.call("create_checkout", { body, key: "k" })).toMatchObject({ status: 201, raw: first.raw });
  shop.advanceClock(0.2 * 3_600_000);
  expect((await client.ask("create_checkout", { body, key: "k" })).id).not.toBe(first.body.id);
});

it.each(TRANSPORTS)("refuses a key with another payload over %s", async (transport) => {
  const { shop, client, create } = await setUp(transport);
  const { id } = await create();
  await client.ask("complete_checkout", { id, body: payment(), key: "k" });
  const { status, fault } = await client.call("complete_checkout", { id, body: payment("timeout_token"), key: "k" });
  expect([status, fault.code, shop.charges()]).toEqual([409, "idempotency_conflict", [4250]]);
});

it("compares two REST requests byte for byte, and others by what they mean", async () => {
  const { shop, agent, client } = await setUp("mcp");
  const post = (text) =>
    postJson(shop, "/ucp/v1/checkout-sessions", text, { agent, headers: { "idempotency-key": "k" } });
  const first = await post(JSON.stringify(body));
  expect((await post(JSON.stringify(body, null, 1))).status).toBe(409);
  const reordered = Object.fromEntries(Object.entries(body).reverse());
  expect(await client.ask("create_checkout", { body: reordered, key: "k" })).toEqual(first.json);
});

it.each(["rest", "mcp"])("needs a key to complete or cancel over %s, and ignores one on a read", async (transport) => {
  const { client } = await setUp(transport);
  const { id } = await client.ask("create_checkout", { body, key: null });
  for (const [operation, body] of [["complete_checkout", payment()], ["cancel_checkout"]]) {
    expect(await client.call(operation, { id, body, key: null })).toMatchObject({
      status: 400,
      fault: { code: "idempotency_key_missing" },
    });
  }
  const read = () => client.ask("get_checkout", { id, headers: { "idempotency-key": "k" } });
  await read();
  await client.ask("cancel_checkout", { id });
  expect((await read()).status).toBe("canceled");
});

it("keeps keys apart by platform, and by whether the platform is proven", async () => {
  const { shop, platform, agent, client } = await setUp();
  const clients = [
    client,
    await connect(shop, "rest", agent, { unsigned: true }),
    await connect(shop, "rest", await platform.agent()),
  ];
  const key = randomUUID();
  const createAll = () =>
    Promise.all(clients.map(async (each) => (await each.ask("create_checkout", { body, key })).id));
  const ids = await createAll();
  expect(new Set(ids).size).toBe(3);
  expect(await createAll()).toEqual(ids);
});

it.each([
  ["guests", () => undefined, randomUUID()],
  ["unproven callers with short keys", (agent) => agent, "1"],
])("never replays a create to %s, and counts their keys within one checkout", async (_, identity, key) => {
  const { shop, agent } = await setUp("rest", { settings: OPEN_ACCESS });
  const client = await connect(shop, "rest", identity(agent), { unsigned: true });
  const [first, second] = [
    await client.ask("create_checkout", { body, key }),
    await client.ask("create_checkout", { body, key }),
  ];
  expect(second.id).not.toBe(first.id);
  const update = ({ id }, item) => client.call("update_checkout", { id, body: fullRequest(line(item)), key });
  expect([
    (await update(first, "bulb")).status,
    (await update(second, "font")).status,
    (await update(first, "font")).status,
  ]).toEqual([200, 200, 409]);
});

it("releases the key after a fault", async () => {
  const { shop, client } = await setUp();
  vi.spyOn(shop.parts.shop, "quote").mockRejectedValueOnce(new Error("broken"));
  expect((await client.call("create_checkout", { body, key: "k" })).status).toBe(500);
  expect((await client.call("create_checkout", { body: fullRequest(line("bulb")), key: "k" })).status).toBe(201);
});

it.each(TRANSPORTS)("fails closed with 503 over %s while the store is down", async (transport) => {
  const { shop, client, create } = await setUp(transport);
  const { id } = await create();
  shop.query("alter table idempotency_keys rename to elsewhere");
  const { status, fault, headers } = await client.call("complete_checkout", { id, body: payment() });
  expect([status, fault.code, headers.get("retry-after"), shop.ledger()]).toEqual([503, "unavailable", "5", []]);
});
