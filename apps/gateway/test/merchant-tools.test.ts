// The merchant's own MCP endpoint, and `tillgate tools`.
import { execFile } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { expect, it, onTestFinished } from "vitest";
import { buying, pickUpAt, setUpEurope } from "./support/europe.ts";
import { line, setUp, TRACKING } from "./support/purchase.ts";
import { ADMIN_TOKEN, startShop } from "./support/shop.ts";

const root = fileURLToPath(new URL("../../..", import.meta.url));

async function adminClient(shop, token) {
  const client = new Client({ name: "test", version: "1" });
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL(`${shop.url}/admin/mcp`), { requestInit }));
  onTestFinished(() => client.close());
  return client;
}

it("lets the merchant ship an order, query a database and look into the assistant, and nobody else", async () => {
  // An empty file is an empty SQLite database.
  const { shop, create, complete } = await setUp("rest", {
    settings: { assistant: { sql: { url: "own.db" } } },
    files: { "own.db": "" },
  });
  const { order } = await complete(await create());
  await expect(adminClient(shop, "not-the-admin-token")).rejects.toThrow(/admin token/);

  const client = await adminClient(shop, ADMIN_TOKEN);
  const use = async (name, args = {}) => (await client.callTool({ name, arguments: args })).content[0].text;
  await use("orders__ship_order", { order: order.id, ...TRACKING });
  expect((await shop.admin(`/orders/${order.id}`)).json.fulfillment.events).toMatchObject([TRACKING]);
  expect(await use("sql__query", { sql: "select 6 * 7 as answer" })).toContain("42");
  expect(JSON.parse(await use("debug__recent_tool_calls"))).toMatchObject([
    { tool: "sql__query", clearance: "merchant" },
    {},
  ]);
  const offered = async (proof) =>
    JSON.parse(await use("debug__preview_caller", { proof })).tools.map(({ name }) => name);
  expect([
    (await offered("none")).includes("shopping__get_order"),
    (await offered("signed")).includes("shopping__get_order"),
  ]).toEqual([false, true]);
});

it("lets the merchant make an order ready and hand it over", async () => {
  const { shop, create, complete } = await setUpEurope();
  const { order } = await complete(await create(buying(pickUpAt("emden"), line("kanne"))));
  const client = await adminClient(shop, ADMIN_TOKEN);
  const statusAfter = async (name) =>
    JSON.parse((await client.callTool({ name, arguments: { order: order.id } })).content[0].text).status;
  expect(await statusAfter("orders__ready_order")).toBe("ready_for_pickup");
  expect(await statusAfter("orders__collect_order")).toBe("collected");
});

it("tillgate tools lists what each kind of caller of the example shop gets", async () => {
  const command = [
    join(root, "apps/gateway/dist/tillgate.js"),
    "tools",
    "--config",
    join(root, "examples/shop/tillgate.yaml"),
  ];
  const [guest, , , merchant] = (await promisify(execFile)(process.execPath, command)).stdout.split("\n\n");
  expect(guest).toMatch(
    /^A guest.*shopping__list_gift_papers.*knowledge__query_kb.*garden__plants_per_bed.*skills__read_skill/s,
  );
  expect(guest).not.toMatch(/orders__|debug__|complete_checkout/);
  expect(merchant).toMatch(/^The merchant.*debug__preview_caller.*orders__refund/s);
});

it.each([
  ["export const helper = 1", "it exports no tool"],
  ['export default { name: "a b", description: "A", execute() {} }', "a b"],
  ['export default { name: "a", access: "admin", description: "A", execute() {} }', "access"],
  ['export default { name: "a", category: "shopping", description: "A", execute() {} }', "is taken"],
  ["export default {", "bad.mjs"],
])("does not start with the tool %j", async (module, problem) => {
  const starting = startShop({ assistant: { tools: "tools" } }, { files: { "tools/bad.mjs": module } });
  await expect(starting).rejects.toThrow(/assistant\.tools: bad\.mjs: /);
  await expect(starting).rejects.toThrow(problem);
});
