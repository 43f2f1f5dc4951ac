import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { connect, postJson, TRANSPORTS } from "./support/clients.ts";
import { fullRequest, line, payment, setUp } from "./support/purchase.ts";
import { OPEN_ACCESS, startShop } from "./support/shop.ts";

const PATHS = { rest: "/ucp/v1/checkout-sessions", mcp: "/ucp/mcp", a2a: "/ucp/a2a" };
const faultOf = ({ status, json }) => ({ status, ...(json.error?.data ?? json), rpcCode: json.error?.code });
const nested = (levels) => JSON.parse(`${"[".repeat(levels)}${"]".repeat(levels)}`);

describe.each(TRANSPORTS)("over %s", (transport) => {
  it.each([
    [{}, "invalid_request", "$.line_items: is required"],
    [{ line_items: "lamp" }, "invalid_request", "$.line_items"],
    [{ line_items: [line("lamp"), line("bulb", 0)] }, "invalid_request", "$.line_items[1].quantity"],
    [{ line_items: [line("lamp", 1.5)] }, "invalid_request", "$.line_items[0].quantity"],
    [{ line_items: [line("lamp", "2")] }, "invalid_request", "$.line_items[0].quantity"],
    [{ line_items: [line("font", Number.MAX_SAFE_INTEGER)] }, "invalid_request", "limit of 1000000 for one line"],
    [{ line_items: [line("a\0b")] }, "invalid_request", "$.line_items[0].item.id"],
    [{ ...fullRequest(), buyer: { first_name: "x".repeat(2001) } }, "invalid_request", "limit of 100 characters"],
    [
      { ...fullRequest(), fulfillment: { methods: [{ destinations: [{ postal_code: 1 }] }] } },
      "invalid_request",
      "destinations[0].postal_code",
    ],
    [{ line_items: Array(251).fill(line("lamp")) }, "request_too_large", "limit of 250"],
    [{ ...fullRequest(), unknown: nested(32) }, "request_too_large", "limit of 32 levels"],
    [{ ...fullRequest(), unknown: "x".repeat(1024 * 1024) }, "payload_too_large", "limit of 1 MiB"],
  ])("refuses payload %#, says why, and changes nothing", async (body, code, hint) => {
    const { shop, client } = await setUp(transport);
    const { status, fault } = await client.call("create_checkout", { body });
    expect([status, fault.code, fault.content]).toEqual([
      code === "payload_too_large" ? 413 : 400,
      code,
      expect.stringContaining(hint),
    ]);
    expect([fault.rpcCode, shop.count("checkouts")]).toEqual([transport === "rest" ? undefined : -32602, 0]);
  });

  it("takes a request that is just within the limits", async () => {
    const client = await connect(await startShop(OPEN_ACCESS), transport);
    const checkout = await client.ask("create_checkout", {
      body: { line_items: Array(250).fill(line("lamp")), unknown: nested(24) },
    });
    expect(checkout.line_items).toHaveLength(250);
  });

  it("names the place of broken JSON without quoting it", async () => {
    const fault = faultOf(await postJson(await startShop(OPEN_ACCESS), PATHS[transport], '{"token": "secret",}'));
    expect(fault).toMatchObject({
      status: 400,
      code: "invalid_json",
      content: "The body is not valid UTF-8 JSON at position 19.",
    });
    expect(fault.rpcCode).toBe(transport === "rest" ? undefined : -32700);
  });

  it("refuses a number that JSON can write and JavaScript cannot hold", async () => {
    const fault = faultOf(await postJson(await startShop(OPEN_ACCESS), PATHS[transport], '{"a": [1e999]}'));
    expect(fault).toMatchObject({ status: 400, code: "invalid_request", content: "$.a[0]: is too large a number" });
  });

  it("stops reading a body of undeclared length at the limit", async () => {
    const shop = await startShop(OPEN_ACCESS);
    const body = new Blob([" ".repeat(1024 * 1024 + 1)]).stream();
    const response = await fetch(shop.url + PATHS[transport], { method: "POST", body, duplex: "half" });
    expect(response.status).toBe(413);
  });
});

it("never answers with an internal error, whichever member of a valid request is replaced by whatever", async () => {
  const shop = await startShop(OPEN_ACCESS);
  const { id } = await (await connect(shop, "rest")).ask("create_checkout", { body: fullRequest() });
  const args = {
    meta: { "idempotency-key": randomUUID() },
    id,
    checkout: { ...fullRequest(), ...payment("fail_token") },
  };
  const rpc = (method, params) => ({ jsonrpc: "2.0", id: 1, method, params });
  const parts = [
    { kind: "data", data: { action: "create_checkout", ...args }, metadata: {} },
    { kind: "file", file: { bytes: "AA==" } },
  ];
  const message = { messageId: "m", contextId: "c", parts, extensions: [], referenceTaskIds: [], metadata: {} };
  const configuration = {
    acceptedOutputModes: [],
    historyLength: 1,
    pushNotificationConfig: { url: "u", authentication: { schemes: [] } },
  };
  const requests = [
    [PATHS.rest, args.checkout],
    [PATHS.mcp, rpc("tools/call", { name: "update_checkout", arguments: args, _meta: {} })],
    [PATHS.mcp, rpc("tools/call", { name: "complete_checkout", arguments: args })],
    [PATHS.a2a, rpc("message/send", { message: { ...message, role: "user" }, configuration })],
    [
      PATHS.a2a,
      rpc("SendMessage", { message: { ...message, role: "ROLE_USER" }, configuration }),
      { "a2a-version": "1.0" },
    ],
  ];
  const pathsIn = (value) =>
    typeof value === "object"
      ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((rest) => [key, ...rest])])
      : [];
  const replace = (value, [key, ...rest], junk) =>
    key === undefined ? junk : Object.assign(structuredClone(value), { [key]: replace(value[key], rest, junk) });
  const mutations = requests.flatMap(([path, json, headers]) =>
    [[], ...pathsIn(json)].map((member) => ({ path, json, headers, member })),
  );
  const junk = fc.oneof(
    fc.constantFrom(null, true, -1, 1e308, "", "__proto__", [], [null], {}, { toString: 1 }),
    fc.jsonValue({ maxDepth: 2 }),
  );

  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...mutations), junk, async ({ path, json, headers, member }, value) => {
      const answer = await postJson(shop, path, JSON.stringify(replace(json, member, value)), { headers });
      expect(answer.status).toBeLessThan(500);
      expect(answer.json.error?.code).not.toBe(-32603);
    }),
    { seed: 20260825, numRuns: Number(process.env.FUZZ_RUNS ?? 800), endOnFailure: true },
  );
}, 120_000);
