import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Ajv } from "ajv";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { schemaText } from "../src/cli/schema.ts";
import { productFileTemplate, wooCommerceTemplate } from "../src/cli/templates.ts";
import { settingsSchema } from "../src/config/json-schema.ts";
import { loadConfig } from "../src/config/load.ts";
import { referenceTables } from "../src/config/reference.ts";
import { scratchFolder } from "./support/shop.ts";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const schema = JSON.parse(schemaText());
const validate = new Ajv({ allowUnionTypes: true, code: { optimize: false } }).compile(schema);
const errorsIn = (text) => (validate(parse(text)) ? [] : validate.errors);

it("has a current schema and reference in docs. Run with --update to renew them", async () => {
  const schemaFile = join(ROOT, "docs/tillgate.schema.json");
  // Compared as values, because the formatter lays the file out.
  if (expect.getState().snapshotState.snapshotUpdateState === "all") writeFileSync(schemaFile, schemaText());
  expect(JSON.parse(readFileSync(schemaFile, "utf8"))).toEqual(schema);

  const page = join(ROOT, "docs/configuration.md");
  const [before, , after] = readFileSync(page, "utf8").split(/<!-- \/?generated -->/);
  await expect(
    `${before}<!-- generated -->\n\n${referenceTables()}\n\n<!-- /generated -->${after}`,
  ).toMatchFileSnapshot(page);
});

it("describes every key", () => {
  const keysIn = (node) =>
    typeof node === "object" && node
      ? [...Object.entries(node.properties ?? {}), ...Object.values(node).flatMap(keysIn)]
      : [];
  const keys = keysIn(settingsSchema());
  expect(keys.length).toBeGreaterThan(100);
  expect(keys.filter(([, { description }]) => !description).map(([key]) => key)).toEqual([]);
});

it("accepts each tillgate.yaml that ships, and those from init", () => {
  const files = ["examples", "conformance"]
    .flatMap((folder) => readdirSync(join(ROOT, folder)).map((name) => join(ROOT, folder, name, "tillgate.yaml")))
    .filter(existsSync);
  expect(files.length).toBeGreaterThan(2);
  for (const file of [...files, join(ROOT, "deploy/shop/tillgate.yaml")]) {
    expect(errorsIn(readFileSync(file, "utf8")), file).toEqual([]);
  }
  const business = { name: "Shop", currency: "JPY", language: "ja" };
  expect(errorsIn(productFileTemplate(business, "products.csv"))).toEqual([]);
  expect(errorsIn(wooCommerceTemplate(business, "https://shop.example"))).toEqual([]);
});

const BASE = {
  business: "{ name: Shop, currency: USD }",
  shop: "{ type: builtin, catalog: products.csv }",
  payments: "[{ type: sandbox }]",
};
const ENVIRONMENT = { PROOF: "signed", OFF: "false", COUNT: "5", HOST: "shop.example", TYPE: "sandbox" };
const variable = (name) => `"\${${name}}"`;
const builtin = (keys) => `{ type: builtin, catalog: p.csv, ${keys} }`;

it.each([
  [true, "business", "{ name: 1984, currency: usd, links: null }"],
  [true, "business", '{ name: Shop, currency: USD, links: { faq: "https://shop.example/größe" } }'],
  [true, "shop", builtin("shipping: [{ id: 1, title: Post, price: 6.50 }], tax: null")],
  [true, "shop", builtin("discounts: [{ code: 10, title: T, percent: 10, ends_at: 2027-05-31, usage_limit: 5 }]")],
  [true, "shop", `{ type: http, url: "https://\${HOST}", token: 12345, features: { fees: Yes, catalog: 0 } }`],
  [true, "payments", `[{ type: ${variable("TYPE")} }]`],
  [true, "access", `{ cart: ${variable("PROOF")}, order: null }`],
  [true, "guests", variable("OFF")],
  [true, "rate_limit", "false"],
  [true, "rate_limit", variable("OFF")],
  [true, "rate_limit", "{ requests_per_minute: 60 }"],
  [true, "rate_limit", `{ requests_per_minute: ${variable("COUNT")} }`],
  [true, "expiry", `{ cart: "\${COUNT}d" }`],
  [true, "pages", '{ color: "#2F5D46" }'],
  [true, "platforms", ""],
  [false, "guest", "true"],
  [false, "guests", "maybe"],
  [false, "guests", "2"],
  [false, "business", "{ name: Shop }"],
  [false, "business", ""],
  [false, "shop", "{ type: shopify, catalog: p.csv }"],
  [false, "shop", builtin("shipping: [{ id: a, title: Post, cost: 5 }]")],
  [false, "shop", builtin(`tax: [{ country: DE, percent: 19, shipping: ${variable("OFF")} }]`)],
  [false, "shop", '{ type: http, url: "https://shop.example", token: t, features: { fee: true } }'],
  [false, "payments", "{ type: sandbox }"],
  [false, "payments", "[{ type: stripe, secret_key: pk_test_a, publishable_key: sk_test_a }]"],
  [false, "access", "{ complete: sigend }"],
  [false, "rate_limit", "600"],
  [false, "rate_limit", "{ requests_per_minute: 0 }"],
  [false, "expiry", "{ cart: 30 }"],
  [false, "platforms", "[{ profile: agent.example }]"],
  [false, "platforms", '[{ profile: "https://agent.example", api_key: short }]'],
])("agrees with the gateway: valid is %s for %s: %s", (valid, key, value) => {
  const text = Object.entries({ ...BASE, [key]: value })
    .map((entry) => entry.join(": "))
    .join("\n");
  const load = () => loadConfig(join(scratchFolder({ "tillgate.yaml": text }), "tillgate.yaml"), ENVIRONMENT);
  if (valid) load();
  else expect(load).toThrow(key);
  expect(errorsIn(text).length === 0).toBe(valid);
});
