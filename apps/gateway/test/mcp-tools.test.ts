// What a model reads in `tools/list`: its size, its keywords, and that it is true.
import { readFileSync } from "node:fs";
import { CONSENT_PURPOSES } from "@tillgate/protocol";
import { expect, it } from "vitest";
import { postJson } from "./support/clients.ts";
import { newAjv } from "./support/published-schemas.ts";
import { ADDRESS, BUYER, line, payment, shipTo, totals } from "./support/purchase.ts";
import { ADMIN_TOKEN, OPEN_ACCESS, startShop } from "./support/shop.ts";

const rpc = (method, params = undefined) => ({ jsonrpc: "2.0", id: 1, method, params });
const bytes = (value) => Buffer.byteLength(JSON.stringify(value));
const CARE = { "care.js": readFileSync(new URL("./support/care-module.js", import.meta.url), "utf8") };
const DISCOUNTS = { shop: { discounts: [{ code: "TEN", title: "10% off", percent: "10" }] } };

async function toolsOf(shop, path = "/ucp/mcp", headers = {}) {
  return (await postJson(shop, path, rpc("tools/list"), { headers })).json.result.tools;
}

function schemasIn(schema) {
  const inner = [...Object.values(schema.properties ?? {}), ...(schema.anyOf ?? []), schema.items ?? []].flat();
  return [schema, ...inner.flatMap(schemasIn)];
}

function expectShort(tools) {
  const read = tools.reduce((sum, { description, inputSchema }) => sum + bytes(description) + bytes(inputSchema), 0);
  expect(tools.length).toBeGreaterThanOrEqual(14);
  expect(read).toBeLessThanOrEqual(16_000);
  expect(bytes(tools)).toBeLessThanOrEqual(60_000);
}

it("uses only the keywords that all common model APIs accept, in the merchant's tools too", async () => {
  const shop = await startShop(
    { extensions: ["care.js"], assistant: { sql: { url: "own.db" } } },
    { files: { ...CARE, "own.db": "" } },
  );
  const tools = [
    ...(await toolsOf(shop)),
    ...(await toolsOf(shop, "/admin/mcp", { authorization: `Bearer ${ADMIN_TOKEN}` })),
  ];
  expect(tools.map(({ name }) => name)).toEqual(expect.arrayContaining(["add_care_note", "orders__refund_order"]));
  const keywords = (schemas) => [...new Set(schemas.flatMap(schemasIn).flatMap(Object.keys))].sort();
  const all = tools.flatMap(({ inputSchema, outputSchema = {} }) => [inputSchema, outputSchema]);
  expect(keywords(all)).toEqual(["anyOf", "description", "enum", "items", "properties", "required", "type"]);

  const { inputSchema, outputSchema } = tools.find(({ name }) => name === "update_checkout");
  expect(inputSchema.properties.checkout.properties.care_plan.properties.years.type).toBe("integer");
  expect(outputSchema.anyOf[0].properties.care_plan.properties.covers.type).toBe("integer");
});

it("names every member of every contract in a short list, in a schema or in an outline", async () => {
  const shop = await startShop();
  const tools = await toolsOf(shop);
  expectShort(tools);
  const everything = JSON.stringify(tools.map(({ inputSchema }) => inputSchema));
  function expectListed(whole, lean) {
    if (whole.items) return expectListed(whole.items, lean.items);
    for (const [name, member] of Object.entries(whole.properties ?? {})) {
      if (lean.properties) expectListed(member, lean.properties[name]);
      else expect(everything).toContain(name);
    }
    expect([lean.type, lean.required ?? whole.required]).toEqual([whole.type, whole.required]);
  }
  const { paths } = await (await fetch(`${shop.url}/ucp/v1/openapi.json`)).json();
  const bodies = Object.values(paths)
    .flatMap(Object.values)
    .filter(({ requestBody }) => requestBody);
  expect(bodies.length).toBeGreaterThan(8);
  for (const { operationId, requestBody } of bodies) {
    const { properties } = tools.find(({ name }) => name === operationId).inputSchema;
    expectListed(requestBody.content["application/json"].schema, Object.values(properties).at(-1));
  }
  for (const purpose of Object.keys(CONSENT_PURPOSES)) expect(everything).toContain(purpose);
});

it("spells out every member of a purchase with a code, a shipping choice and a card", async () => {
  const shop = await startShop({ ...OPEN_ACCESS, ...DISCOUNTS });
  const tools = await toolsOf(shop);
  expectShort(tools);
  async function call(name, args) {
    const { inputSchema, outputSchema } = tools.find((tool) => tool.name === name);
    const closed = structuredClone(inputSchema);
    for (const each of schemasIn(closed)) if (each.type === "object") each.additionalProperties = false;
    expect(newAjv().validate(closed, args), name).toBe(true);
    const { result } = (await postJson(shop, "/ucp/mcp", rpc("tools/call", { name, arguments: args }))).json;
    expect(newAjv().validate(outputSchema.anyOf[0], result.structuredContent), name).toBe(true);
    return result.structuredContent;
  }
  const { products } = await call("search_catalog", { catalog: { query: "lamp", filters: { price: { max: 4000 } } } });
  const contents = { line_items: [line(products[0].variants[0].id)], buyer: BUYER, discounts: { codes: ["TEN"] } };
  const { id, fulfillment } = await call("create_checkout", {
    checkout: { ...contents, fulfillment: shipTo(ADDRESS) },
  });
  const groups = [{ id: fulfillment.methods[0].groups[0].id, selected_option_id: "air" }];
  await call("update_checkout", { id, checkout: { ...contents, fulfillment: shipTo(ADDRESS, { groups }) } });
  const done = await call("complete_checkout", { meta: { "idempotency-key": "1" }, id, checkout: payment() });
  expect([done.status, totals(done)]).toMatchObject(["completed", { items_discount: -350, fulfillment: 1200 }]);
});
