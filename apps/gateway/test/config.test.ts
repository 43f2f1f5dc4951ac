import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { exposureOf } from "../src/config/exposure.ts";
import { loadConfig } from "../src/config/load.ts";
import { scratchFolder, startShop } from "./support/shop.ts";

const MINIMAL = `business:
  name: Shop
  currency: USD
shop:
  type: builtin
  catalog: products.csv
payments:
  - type: sandbox
`;

const load = (text, environment = {}) => loadConfig(join(scratchFolder({ "t.yaml": text }), "t.yaml"), environment);
const variable = (name) => `$\{${name}}`;
const withShop = (lines) => MINIMAL.replace("payments:", `${lines}\npayments:`);

it("asks for signatures to pay and to read orders, serves no guests and limits the rate, by default", () => {
  const config = load(MINIMAL);
  expect(config.access).toEqual({
    catalog: "none",
    cart: "none",
    checkout: "none",
    complete: "signed",
    order: "signed",
  });
  expect([config.guests, config.rate_limit]).toEqual([undefined, { requests_per_minute: 600 }]);
});

it("reads an unquoted price as it was written", () => {
  const { shop } = load(withShop("  shipping: [{ id: 1, title: Post, price: 90071992547409.91, countries: [NO] }]"));
  expect(shop.shipping).toEqual([{ id: "1", title: "Post", price: Number.MAX_SAFE_INTEGER, countries: ["NO"] }]);
});

it("takes values from the environment as text, never as YAML", () => {
  const text = `${MINIMAL.replace("Shop", `The ${variable("NAME")}`)}guests: ${variable("GUESTS")}\n# ${variable("UNUSED")}\n`;
  expect(load(text, { NAME: "a: [b]", GUESTS: "true" })).toMatchObject({
    business: { name: "The a: [b]" },
    guests: true,
  });
});

it.each([
  [`${MINIMAL}colour: red`, "t.yaml:9: colour: unknown key"],
  [`${MINIMAL}pages: { color: "red;}" }`, "t.yaml:9: pages.color: must be a colour"],
  [`${MINIMAL}pages: { locale: de_CH }`, "t.yaml:9: pages.locale: must be a language tag"],
  [`${MINIMAL}pages: { storefront: { cart: "https://a.example/{id}" } }`, "must have {id} and {secret}"],
  [`${MINIMAL}pages: { storefront: { cart: "https://{id}/{secret}" } }`, "must be an http or https URL"],
  [`${MINIMAL}embedded: { frame_ancestors: ["https://a.example; script-src *"] }`, "must be an origin"],
  [`${MINIMAL}embedded: { frame_ancestors: ["https://a.example/app"] }`, "must be an origin"],
  [`${MINIMAL}platforms: [{ profile: "https://a.example", dialect: bing }]`, "platforms[0].dialect: must be google"],
  [
    `${MINIMAL}platforms: [{ profile: "https://a.example", other_profiles: [{ profile: "https://b.example" }] }, { profile: "https://b.example" }]`,
    "platforms[1].profile: is used by an earlier entry",
  ],
  [`${MINIMAL}acess:`, "t.yaml:9: acess: unknown key"],
  [`${MINIMAL}    token: x`, "t.yaml:9: payments[0].token: unknown key"],
  [`${MINIMAL}access:\n  complete: open`, "t.yaml:10: access.complete: must be none or signed or registered"],
  [`${MINIMAL}  - type: sandbox`, "t.yaml:9: payments[1].id: is used by an earlier entry"],
  [`${MINIMAL}rate_limit: 5`, "t.yaml:9: rate_limit: must be false, or set requests_per_minute"],
  [`${MINIMAL}rate_limit: { per_minute: 5 }`, "t.yaml:9: rate_limit.per_minute: unknown key"],
  [`${MINIMAL}guests: ${variable("NOPE")}`, "t.yaml:9: the environment variable NOPE is not set"],
  [`${MINIMAL}guests: *nowhere`, "t.yaml:9: there is no anchor"],
  [`${MINIMAL}shop: {}`, "t.yaml:9: Map keys must be unique"],
  [MINIMAL.replace("USD", "Dollars"), "t.yaml:3: business.currency: must be an ISO 4217 code"],
  [MINIMAL.replace("  name: Shop\n", ""), "t.yaml:1: business.name: is required"],
  [MINIMAL.replace("USD", 'USD\n  links: { faq: "javascript:x" }'), "t.yaml:4: business.links.faq: must be an http"],
  [withShop("  shipping:\n    - { id: a, title: A, price: 1.005 }"), 't.yaml:8: shop.shipping[0].price: "1.005"'],
  ["", "t.yaml:1: the file: must be a set of keys"],
])("names the place of mistake %#", (text, message) => {
  expect(() => load(text)).toThrow(message);
});

it.each([
  [
    { platforms: [{ profile: "https://p.example/", profile_file: "p.json" }] },
    "platforms[0].profile_file: The platform's profile is malformed",
  ],
  [{ extensions: ["p.json"] }, "extensions[0]"],
  [{ extensions: ["orphan.mjs"] }, "extends nothing that is installed"],
])("does not start with %j", async (settings, message) => {
  const orphan =
    'export default () => ({ name: "com.example.a", version: "2026-01-01", schema: "s", extends: ["com.example.b"] })';
  await expect(startShop(settings, { files: { "p.json": "{}", "orphan.mjs": orphan } })).rejects.toThrow(message);
});

describe("outside local mode", () => {
  const publicUrl = "https://shop.example";
  const payments = [{ type: "sandbox", allow_outside_local: true }];

  it.each([
    ["127.0.0.1", undefined, { publicUrl: "http://127.0.0.1", local: true }],
    ["::1", "http://localhost:9/", { publicUrl: "http://localhost:9", local: true }],
    ["127.0.0.1", publicUrl, { publicUrl, local: false }],
    ["0.0.0.0", "https://localhost", { publicUrl: "https://localhost", local: false }],
  ])("is anything but loopback twice: %s and %s", (host, url, expected) => {
    expect(exposureOf(host, 80, url)).toEqual(expected);
  });

  it("needs an https public URL, and an opt-in for the sandbox", async () => {
    expect(() => exposureOf("0.0.0.0", 80, undefined)).toThrow("--public-url");
    await expect(startShop({}, { publicUrl })).rejects.toThrow("allow_outside_local");
  });

  it("needs https for each of a platform's profiles", async () => {
    const platforms = [{ profile: "https://a.example", other_profiles: [{ profile: "http://b.example" }] }];
    await expect(startShop({ payments, platforms }, { publicUrl })).rejects.toThrow("other_profiles: must use https");
  });

  it("warns of guests and of open access", async () => {
    const { warnings } = await startShop({ payments, guests: true, access: { complete: "none" } }, { publicUrl });
    expect(warnings).toEqual([
      expect.stringContaining("guests"),
      expect.stringContaining("access is none"),
      expect.stringContaining("sandbox"),
      expect.stringContaining("email.smtp"),
      expect.stringContaining("notices is not set"),
    ]);
  });
});
