import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { shopContract } from "@tillgate/contracts";
import { httpSettings, httpShopOpenApi } from "@tillgate/shop-http";
import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, it } from "vitest";
import { stringify } from "yaml";
import { loadConfig } from "../src/config/load.ts";
import { EXAMPLE_MARKETS, SOURCE, STUDIO } from "./shops/http-example.ts";
import { BASKET, causeOf, setUp } from "./shops/http-relay.ts";
import { ADDRESS } from "./support/purchase.ts";
import { SETTINGS, scratchFolder } from "./support/shop.ts";

const DOCUMENT = new URL("../../../docs/http-shop.openapi.json", import.meta.url);

// To rewrite it, run this with WRITE_OPENAPI=1, and then `biome format --write docs`.
it("has a current OpenAPI document", () => {
  if (process.env.WRITE_OPENAPI) writeFileSync(DOCUMENT, JSON.stringify(httpShopOpenApi(), null, 2));
  expect(JSON.parse(readFileSync(DOCUMENT, "utf8"))).toEqual(httpShopOpenApi());
});

it("has an example of under 200 lines that keeps the contract, in traffic that the document describes", async () => {
  expect(SOURCE.split("\n").length).toBeLessThan(200);
  const { example, relay, shop } = await setUp(EXAMPLE_MARKETS);
  const fixture = { shop, itemId: "teapot", otherItemId: "mug", destination: ADDRESS, pickupLocation: STUDIO };
  for (const { skip, run } of shopContract) {
    expect(skip?.(fixture)).toBeUndefined();
    await run(fixture);
  }

  const basket = { ...BASKET, discountCodes: ["welcome"], fees: [{ title: "Gift wrap", amount: 300 }] };
  const quote = await shop.quote(basket);
  expect(quote.total).toBe(3600 - 360 + 500 + 300);
  const { id } = await shop.placeOrder({ key: "k", basket, quote, extensions: {} });
  await example.staff("ship", { order_id: id, tracking_number: "1Z" });
  await example.staff("refund", { order_id: id, amount: 150 });
  expect(await shop.orders.changedSince(Date.now() - 60_000)).toContain(id);
  expect(await shop.orders.read([id])).toMatchObject([
    { shipments: [{ trackingNumber: "1Z", lines: [{ itemId: "mug", quantity: 2 }] }], refunds: [{ amount: 150 }] },
  ]);
  const { products } = await shop.catalog.search({
    filters: { categories: ["kitchen"], price: { min: 2000 } },
    limit: 9,
  });
  expect(products.map((product) => product.id)).toEqual(["teapot"]);

  const { paths } = JSON.parse(readFileSync(DOCUMENT, "utf8"));
  const ajv = new Ajv2020({ validateFormats: false, allowUnionTypes: true, keywords: ["x-feature"] });
  const errorsIn = (value, { content }) => (ajv.validate(content["application/json"].schema, value) ? [] : ajv.errors);
  const served = Object.keys(paths).filter((path) => !paths[path].post.description.includes("loyalty"));
  expect(new Set(relay.traffic.map(({ path }) => path))).toEqual(new Set(served));
  expect(
    relay.traffic.flatMap(({ path, request, answer }) => [
      ...errorsIn(request, paths[path].post.requestBody),
      ...errorsIn(answer, paths[path].post.responses[200]),
    ]),
  ).toEqual([]);
});

it("says what is wrong with an answer, and takes null for nothing", async () => {
  const { relay, shop } = await setUp();
  const withLine = (changes) => ({
    lines: [{ id: "li_1", title: "Mug", unit_price: 1800, requires_shipping: true, ...changes }],
  });
  for (const [changes, problem] of [
    [withLine({ unit_price: 18.5 }), /breaks the contract. lines\[0\].unit_price: .*expected int/],
    [withLine({ id: "mug" }), /not the id of a line in the request/],
    [{ total: 1 }, /does not add up: 3600 \+ 500 is not 1/],
    [{ currency: "EUR" }, /is in EUR, and the request in USD/],
    [{ taxes: [{ amount: 1, included: false }] }, /does not add up/],
    [withLine({ unit: { code: "kg", scale: 3 } }), /lines\[0\].unit.code: must be a code of UN/],
    [
      {
        shipping_options: [
          { id: "ground", title: "G", price: 500, arrives: { earliest: "2027-01-02", latest: "2027-01-01" } },
        ],
      },
      /arrives: must not have/,
    ],
    [{ shipping_option_id: "sea" }, /not among its shipping_options/],
    [{ rejected_codes: [{ index: 0, reason: "invalid", message: "No." }] }, /past the end of discount_codes/],
  ]) {
    relay.alter = (_path, answer) => ({ ...answer, ...changes });
    expect(await causeOf(shop.quote(BASKET))).toMatch(new RegExp(`^unavailable: .*/v1/quote .*${problem.source}`));
  }
  relay.alter = (_path, answer) => ({ ...answer, ...withLine({ stock: null }), tax: null, discounts: null, newer: 1 });
  expect(await shop.quote(BASKET)).toMatchObject({ total: 4100, taxes: [], lines: [{ available: undefined }] });
});

it("says that a token is refused, without logging it", async () => {
  const { gateway, shop } = await setUp({ shop: { token: "a-wrong-token" } });
  expect(await causeOf(shop.quote(BASKET))).toContain("HTTP 401. Give the back end the same token");
  expect(gateway.logLines.join()).toContain("HTTP 401");
  expect(gateway.logLines.join()).not.toContain("a-wrong-token");
});

it("starts while the back end is down, with the features that it last had", async () => {
  const { gateway, relay, shop } = await setUp({ alter: () => undefined });
  const listsCatalog = async () =>
    (await (await fetch(`${gateway.url}/.well-known/ucp`)).text()).includes("catalog.search");
  expect(shop.catalog).toBeUndefined();
  relay.alter = (_path, answer) => answer;
  await shop.quote(BASKET);
  expect(gateway.logLines.join()).toContain("restart the gateway");
  relay.alter = () => undefined;
  await gateway.restart();
  expect(await listsCatalog()).toBe(true);
});

it("lets the settings override the features", async () => {
  const { shop } = await setUp({
    shop: { features: { catalog: false, fees: false, discounts: false, tax_rates: false, confirmations: true } },
  });
  expect([shop.catalog, shop.hasDiscounts, shop.sendsConfirmations]).toEqual([undefined, false, true]);
  expect((await shop.quote({ ...BASKET, discountCodes: ["WELCOME"] })).total).toBe(4100);
  const groups = [{ ...BASKET.groups[0], destination: STUDIO.address }];
  expect((await shop.quote({ ...BASKET, groups })).taxes).toEqual([{ amount: 144, included: false }]);
  await expect(shop.quote({ ...BASKET, fees: [{ title: "Gift wrap", amount: 300 }] })).rejects.toMatchObject({
    code: "invalid_request",
  });
});

it("wants https beyond loopback, unless told otherwise", async () => {
  const settings = { type: "http", url: "http://shop.example", token: "t" };
  const changes = [{}, { allow_http: "true" }, { url: "https://shop.example" }, { url: "nonsense" }];
  expect(changes.map((change) => httpSettings.safeParse({ ...settings, ...change }).success)).toEqual([
    false,
    true,
    true,
    false,
  ]);
  expect(() =>
    loadConfig(join(scratchFolder({ "t.yaml": stringify({ ...SETTINGS, shop: settings }) }), "t.yaml"), {}),
  ).toThrow("must be https beyond loopback");
});
