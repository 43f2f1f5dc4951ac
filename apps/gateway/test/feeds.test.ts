// The feed's route and command, against real gateways.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { readProductFile } from "@tillgate/product-files";
import { importProducts } from "@tillgate/shop-builtin";
import { describe, expect, it, onTestFinished } from "vitest";
import { openDatabase } from "../src/database.ts";
import { setUp as setUpOutside } from "./shops/http-relay.ts";
import { tillgate } from "./support/command.ts";
import { buying, EUROPE, HAMBURG, setUpEurope } from "./support/europe.ts";
import { fullRequest, line, setUp, totals } from "./support/purchase.ts";
import { PRODUCTS, scratchFolder, startShop } from "./support/shop.ts";
import { publicShop } from "./support/strangers.ts";

const get = (shop, query = "", init = {}) => fetch(`${shop.url}/feeds/google.xml${query}`, init);
const read = (text, currency = "USD") => readProductFile(Buffer.from(text), { name: "feed", currency });
const basic = (user, password) => ({ authorization: `Basic ${btoa(`${user}:${password}`)}` });

async function itemsIn(shop, query = "", currency = "USD") {
  const { products } = read(await (await get(shop, query)).text(), currency);
  return Object.fromEntries(products.flatMap(({ variants }) => variants.map((variant) => [variant.id, variant])));
}

const manyProducts = (count) =>
  `id,title,price\n${Array.from({ length: count }, (_, number) => `p${number},Thing,1.00`).join("\n")}`;

describe("/feeds/google.xml", () => {
  it("has the checkout's ids, prices and availability", async () => {
    const { shop, create, complete } = await setUp("rest");
    expect(await itemsIn(shop)).toMatchObject({
      lamp: { price: 3500 },
      clock: { stock: 0 },
      print: { stock: undefined },
    });
    await complete(await create(fullRequest(line("print", 3))));
    expect((await itemsIn(shop)).print.stock).toBe(0);
    expect(await (await get(shop)).text()).toContain("<g:checkout_eligibility>true<");
  });

  it.each([
    { payments: undefined, handoff: { url: "https://shop.example/cart/{items}" } },
    { feeds: { native_commerce: false } },
  ])("offers no checkout with %j", async (settings) => {
    const text = await (await get(await startShop(settings))).text();
    expect(text).toContain("<g:id>lamp<");
    expect(text).not.toContain("native_commerce");
  });

  it("has a market's prices, and only what is sold there", async () => {
    const { shop } = await setUpEurope();
    const swiss = await itemsIn(shop, "?country=CH", "CHF");
    expect([swiss.kanne.price, swiss.sieb]).toEqual([5800, undefined]);
    expect((await itemsIn(shop, "?country=DE", "EUR")).kanne.price).toBe(5950);
    expect((await get(shop, "?currency=USD")).status).toBe(400);
  });

  it("adds a country's tax to net prices, as a checkout does", async () => {
    const settings = { feeds: { country: "DE" }, shop: { ...EUROPE.shop, prices_include_tax: false } };
    const { shop, create } = await setUpEurope("rest", { settings });
    const items = await itemsIn(shop, "", "EUR");
    expect([items.sieb.price, items.tee.price]).toEqual([1189, 2290]);
    expect(totals(await create(buying(HAMBURG, line("fibel")))).total).toBe(items.fibel.price);
  });

  it("has all of a catalog of several pages, or breaks off if that is replaced meanwhile", async () => {
    const shop = await startShop({}, { files: { "products.csv": manyProducts(120) } });
    expect(Object.keys(await itemsIn(shop))).toHaveLength(120);

    const { catalog } = shop.parts.shop;
    const { search } = catalog;
    const database = await openDatabase(join(shop.folder, "data"), { DATABASE_URL: shop.databaseUrl });
    onTestFinished(() => database.destroy());
    catalog.search = async (request) => {
      const source = { path: join(shop.folder, "products.csv"), currency: "USD" };
      if (request.cursor) await importProducts(database, read(manyProducts(119)), source);
      return search(request);
    };
    await expect(get(shop).then((response) => response.text())).rejects.toThrow();
    expect(shop.logLines.join()).toContain("The catalog was replaced");
  });

  it("has an outside shop's feed data, answers 503 while it is down, and asks it nothing for HEAD", async () => {
    const { gateway, relay } = await setUpOutside({ shop: { features: { feed_data: true } } });
    const own = { gtin: "4006381333931", condition: "used" };
    relay.alter = (_path, answer) => ({
      ...answer,
      products: answer.products?.map((each) => ({ ...each, variants: [{ ...each.variants[0], ...own }] })),
    });
    expect((await itemsIn(gateway)).mug).toMatchObject(own);
    relay.alter = () => undefined;
    expect((await get(gateway)).status).toBe(503);
    const head = await get(gateway, "", { method: "HEAD" });
    expect([head.status, head.headers.get("content-type")]).toEqual([200, "application/xml; charset=utf-8"]);
  });

  it("follows access.catalog, and takes a platform's secret as a password", async () => {
    const oauth = { client_id: "google", client_secret: "the-secret-of-the-client" };
    const platforms = [
      { profile: "https://a.example/", api_key: "the-key-of-platform-a", oauth },
      { profile: "https://b.example/", api_key: "the-key-of-platform-b", access: ["order"] },
    ];
    const shop = await startShop({ access: { catalog: "registered" }, platforms });
    const status = async (headers) => (await get(shop, "", { headers })).status;
    const refusal = await get(shop);
    expect([refusal.status, refusal.headers.get("www-authenticate")]).toEqual([401, expect.stringMatching(/^Basic /)]);
    expect((await get(shop, "", { method: "HEAD" })).status).toBe(401);
    expect(await status(basic("anyone", "the-key-of-platform-a"))).toBe(200);
    expect(await status(basic("google", oauth.client_secret))).toBe(200);
    expect(await status(basic("other", oauth.client_secret))).toBe(401);
    expect(await status(basic("anyone", "the-key-of-platform-b"))).toBe(403);
  });

  it("is rationed for an address, and not for a registered platform", async () => {
    const { shop, from, proof } = await publicShop({ budgets: { feeds_per_hour: 1 } });
    const status = async (headers) => (await get(shop, "", { headers })).status;
    expect([await status(from(1)), await status(from(1)), await status(from(2))]).toEqual([200, 429, 200]);
    expect(await status({ ...from(1), ...proof })).toBe(200);
  });

  it("is left to a module that serves its path", async () => {
    const route = '{ method: "GET", path: "/feeds/{name}", handle: () => new Response("ours") }';
    const files = {
      "own.js": `export default () => ({ name: "com.example.feeds", version: "2026-01-01", schema: "https://example.com/feeds.json", httpRoutes: [${route}] });`,
    };
    const shop = await startShop({ extensions: ["own.js"] }, { files });
    expect(await (await get(shop)).text()).toBe("ours");
  });
});

it.each(["https://shop.example/", "https://shop.example/{slug}/{id}", "/p/{id}"])(
  "refuses feeds.link %s",
  async (link) => {
    await expect(startShop({ feeds: { link } })).rejects.toThrow(/feeds\.link.*must be an http or https URL with/);
  },
);

it("shows a GTIN as a barcode in the catalog's answers", async () => {
  const files = { "products.csv": "id,title,price,gtin\nmug,Mug,9.00,4006381333931\n" };
  const { client } = await setUp("rest", { files });
  const { products } = await client.ask("search_catalog", { body: { query: "mug" } });
  expect(products[0].variants[0].barcodes).toEqual([{ type: "GTIN", value: "4006381333931" }]);
});

describe("tillgate feed", () => {
  const products = "id,title,price,image_url,gtin\nmug,Mug,9.00,https://s.example/m.jpg,4006381333931\ngift,Gift,0,,\n";
  const feeds = { link: "https://shop.example/p/{id}", brand: "Acme" };
  const run = (shop, ...args) => tillgate(["feed", ...args, "--config", join(shop.folder, "tillgate.yaml")]);

  it("writes what a running gateway sells, and lists what would be rejected", async () => {
    const shop = await startShop({ feeds }, { files: { "products.csv": products } });
    writeFileSync(join(shop.folder, "products.csv"), PRODUCTS);
    const out = join(shop.folder, "feed.jsonl.gz");
    const [google, openai] = await Promise.all([run(shop, "google"), run(shop, "openai", "--out", out)]);
    expect(google.stderr.match(/^Rejected.*/gm)).toEqual(["Rejected  gift: no image; a price of 0"]);
    expect(google.stderr).toContain("Warning   No description, so the title stands in: mug, gift");
    expect([google.status, openai.status, openai.stdout]).toEqual([0, 0, ""]);
    for (const text of [google.stdout, gunzipSync(readFileSync(out)), readFileSync(out)]) {
      expect(read(text).products).toMatchObject([{ id: "mug", url: "https://shop.example/p/mug" }, { id: "gift" }]);
    }
  });

  it("writes a feed for a shop that has never started", async () => {
    const folder = scratchFolder();
    await tillgate(["init", folder]);
    expect(await run({ folder }, "google")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("<g:id>notebook<"),
    });
  });

  it("warns of net prices for a country that has no rate for all of it, not even 0", async () => {
    const tax = [
      { country: "DE", percent: "0" },
      { country: "ES", region: "CN", percent: "0" },
    ];
    const shop = await startShop({ shop: { tax } });
    const warning = async (country) =>
      /before tax.*/.exec((await run(shop, "google", "--country", country)).stderr)?.[0];
    expect(await Promise.all(["DE", "FR", "ES"].map(warning))).toEqual([
      undefined,
      expect.stringContaining("a rate for all of FR in shop.tax"),
      expect.stringContaining("a rate for all of ES in shop.tax"),
    ]);
  });

  it("leaves the old file, and prints nothing, if the shop fails after its first page", async () => {
    const { gateway, relay } = await setUpOutside();
    relay.alter = (path, answer) => {
      if (!path.endsWith("search_products")) return answer;
      return relay.traffic.some(({ answer }) => answer.next_cursor === "more")
        ? undefined
        : { ...answer, next_cursor: "more" };
    };
    const out = join(gateway.folder, "feed.xml");
    writeFileSync(out, "yesterday's");
    const failed = { status: 1, stdout: "", stderr: expect.stringContaining("No feed was written") };
    expect(await run(gateway, "google", "--out", out)).toMatchObject(failed);
    expect(readFileSync(out, "utf8")).toBe("yesterday's");
    expect(readdirSync(gateway.folder).filter((name) => name.startsWith("feed"))).toEqual(["feed.xml"]);
    relay.traffic.length = 0;
    expect(await run(gateway, "openai")).toMatchObject(failed);
  });
});
