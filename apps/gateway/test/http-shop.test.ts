import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { shopContract } from "@tillgate/contracts";
import { httpSettings, httpShopOpenApi } from "@tillgate/shop-http";
import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, it, onTestFinished } from "vitest";
import { stringify } from "yaml";
import { loadConfig } from "../src/config/load.ts";
import { SOURCE, startExample } from "./shops/http-example.ts";
import { ADDRESS, BUYER } from "./support/purchase.ts";
import { SETTINGS, scratchFolder, startShop } from "./support/shop.ts";

const DOCUMENT = new URL("../../../docs/http-shop.openapi.json", import.meta.url);
const BASKET = { lines: [{ id: "li_1", itemId: "mug", quantity: 2 }], buyer: BUYER, destination: ADDRESS, fees: [] };

/** A gateway, the example, and between them a relay that records, and whose `alter` may change or drop an answer. */
async function setUp(settings = {}, alter = (_path, answer) => answer) {
  const example = await startExample();
  onTestFinished(example.stop);
  const relay = { alter, traffic: [] };
  const server = createServer(async (request, response) => {
    const { url: path, headers } = request;
    const body = await text(request);
    const signed = Object.entries(headers).filter(([name]) => name.startsWith("tillgate-"));
    const sent = await fetch(example.settings.url + path, { method: "POST", headers: signed, body }).catch(() => {});
    const answer = sent && relay.alter(path, await sent.json());
    if (!answer) return response.destroy();
    relay.traffic.push({ path, request: JSON.parse(body), answer });
    response.writeHead(sent.status).end(JSON.stringify(answer));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}`;
  const gateway = await startShop({ shop: { ...example.settings, url, ...settings } });
  return { example, relay, gateway, shop: gateway.parts.shop };
}

const causeOf = (call) => call.then(() => "no failure").catch(({ code, cause }) => `${code}: ${cause.message}`);

// To rewrite it, run this with WRITE_OPENAPI=1, and then `biome format --write docs`.
it("has a current OpenAPI document", () => {
  if (process.env.WRITE_OPENAPI) writeFileSync(DOCUMENT, JSON.stringify(httpShopOpenApi(), null, 2));
  expect(JSON.parse(readFileSync(DOCUMENT, "utf8"))).toEqual(httpShopOpenApi());
});

it("has an example of under 150 lines that keeps the contract, in traffic that the document describes", async () => {
  expect(SOURCE.split("\n").length).toBeLessThan(150);
  const { example, relay, shop } = await setUp();
  const fixture = { shop, itemId: "teapot", otherItemId: "mug", destination: ADDRESS };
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
  const ajv = new Ajv2020({ validateFormats: false, allowUnionTypes: true });
  const errorsIn = (value, { content }) => (ajv.validate(content["application/json"].schema, value) ? [] : ajv.errors);
  expect(new Set(relay.traffic.map(({ path }) => path))).toEqual(new Set(Object.keys(paths)));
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
    [{ total: 1 }, /does not add up: 3600 \+ 500 \+ 0 is not 1/],
    [{ currency: "EUR" }, /is in EUR, and business.currency is USD/],
    [{ shipping_option_id: "sea" }, /not among its shipping_options/],
    [{ rejected_codes: [{ index: 0, reason: "invalid", message: "No." }] }, /past the end of discount_codes/],
  ]) {
    relay.alter = (_path, answer) => ({ ...answer, ...changes });
    expect(await causeOf(shop.quote(BASKET))).toMatch(new RegExp(`^unavailable: .*/v1/quote .*${problem.source}`));
  }
  relay.alter = (_path, answer) => ({ ...answer, ...withLine({ stock: null }), tax: null, discounts: null, newer: 1 });
  expect(await shop.quote(BASKET)).toMatchObject({ total: 4100, tax: undefined, lines: [{ available: undefined }] });
});

it("says that a token is refused, without logging it", async () => {
  const { gateway, shop } = await setUp({ token: "a-wrong-token" });
  expect(await causeOf(shop.quote(BASKET))).toContain("HTTP 401. Give the back end the same token");
  expect(gateway.logLines.join()).toContain("HTTP 401");
  expect(gateway.logLines.join()).not.toContain("a-wrong-token");
});

it("starts while the back end is down, with the features that it last had", async () => {
  const { gateway, relay, shop } = await setUp({}, () => undefined);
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
  const { shop } = await setUp({ features: { catalog: false, fees: false, discounts: false, confirmations: true } });
  expect([shop.catalog, shop.hasDiscounts, shop.sendsConfirmations]).toEqual([undefined, false, true]);
  expect((await shop.quote({ ...BASKET, discountCodes: ["WELCOME"] })).total).toBe(4100);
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
