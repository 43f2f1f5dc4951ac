// Searching, looking up and choosing products, as a platform does it.
import { describe, expect, test } from "vitest";
import { TRANSPORTS } from "./support/clients.ts";
import { fullRequest, line, problems, setUp } from "./support/purchase.ts";
import { SETTINGS } from "./support/shop.ts";

const SHOPIFY = `Handle,Title,Body (HTML),Vendor,Product Category,Tags,Option1 Name,Option1 Value,Option2 Name,Option2 Value,Variant SKU,Variant Price,Variant Compare At Price,Variant Inventory Tracker,Variant Inventory Qty,Cost per item,Image Src
shirt,Linen shirt,<p>Light and cool</p>,Norrland,Clothing > Shirts,summer,Color,Red,Size,S,SH-101,20.00,,shopify,0,7.77,https://img.example/shirt.jpg
shirt,,,,,,,Red,,L,SH-102,22.00,30.00,shopify,4321,7.77,
shirt,,,,,,,Blue,,S,SH-103,24.00,,shopify,1,7.77,
shirt,,,,,,,Green,,L,SH-104,26.00,,shopify,4321,7.77,
tray,Tea tray,"Holds a blue mug, a second mug, and mug after mug",Oakworks,Home > Kitchen,,,,,,TR-1,15.00,,,,,
tree,Mug tree with six hooks,,Oakworks,Home > Kitchen,,,,,,TR-2,18.00,,,,,
mug,Blue mug,Stoneware,Kiln,Home > Kitchen,,,,,,MG-1,9.00,,,,,
`;

const WORDS = `id,title,price,stock
knife,Chef's knife,1,
batteries,AA batteries,1,
tie,Silk tie,1,
lens,Zoom lens,1,
cafe,Café crème,1,
street,Straße map,1,
tee,Cotton T-shirt,1,
green-tea,有机绿茶礼盒,1,
cup,蓝色陶瓷马克杯,1,
bowl,抹茶茶碗,1,
mug,青いマグカップ,1,
bag,革のバッグ,1,
`;

async function browse(transport = "rest", products = SHOPIFY, options = {}) {
  const parts = await setUp(transport, { files: { "products.csv": products }, ...options });
  const search = (body) => parts.client.ask("search_catalog", { body });
  const found = async (query, filters = undefined) => ids((await search({ query, filters })).products);
  const lookup = (body) => parts.client.ask("lookup_catalog", { body });
  const detail = (body) => parts.client.ask("get_product", { body });
  return { ...parts, search, found, lookup, detail };
}

const ids = (entries) => entries.map(({ id }) => id);
const usd = (amount) => ({ amount, currency: "USD" });
const choose = (choices) => Object.entries(choices).map(([name, label]) => ({ name, label }));
const signals = ({ options }) =>
  options.flatMap(({ values }) => values.map(({ label, exists, available }) => [label, exists, available].join(" ")));

describe.each(TRANSPORTS.flatMap((transport) => ["2026-08-25", "2026-04-08"].map((version) => [transport, version])))(
  "over %s in %s",
  (transport, version) => {
    test("a search leads to a variant, an order, and that variant being sold out", async () => {
      const { search, detail, lookup, create, complete } = await browse(transport, SHOPIFY, { agent: { version } });
      const answer = await search({ query: "blue shirts" });
      expect(answer).toMatchObject({ ucp: { version }, pagination: { has_next_page: false } });
      expect(answer.products).toMatchObject([
        {
          id: "shirt",
          description: { plain: "Light and cool" },
          price_range: { min: usd(2000), max: usd(2600) },
          list_price_range: { min: usd(2000), max: usd(3000) },
          media: [{ type: "image", url: "https://img.example/shirt.jpg" }],
          metadata: { brand: "Norrland" },
        },
      ]);
      expect(ids(answer.products[0].variants)).toEqual(["SH-103"]);
      const [whole] = (await search({ query: "shirts" })).products;
      expect(ids(whole.variants)).toEqual(["SH-102", "SH-103", "SH-104", "SH-101"]);
      expect(JSON.stringify(answer)).not.toMatch(/4321|777|7\.77/);

      const { product } = await detail({ id: "shirt", selected: choose({ Color: "Blue" }) });
      expect(product.variants).toMatchObject([{ id: "SH-103", price: usd(2400), availability: { available: true } }]);
      expect((await complete(await create(fullRequest(line("SH-103"))))).status).toBe("completed");
      const { products } = await lookup({ ids: ["SH-103"] });
      expect(products[0].variants[0].availability).toEqual({ available: false, status: "out_of_stock" });
    });

    test("a lookup returns each product once, and says which ids led to each variant", async () => {
      const { lookup } = await browse(transport, SHOPIFY, { agent: { version } });
      const { products, messages } = await lookup({ ids: ["shirt", "SH-102", "SH-101", "shirt", "hat", "hat"] });
      expect(ids(products)).toEqual(["shirt"]);
      expect(products[0].variants).toMatchObject([
        {
          id: "SH-102",
          list_price: usd(3000),
          inputs: [
            { id: "shirt", match: "featured" },
            { id: "SH-102", match: "exact" },
          ],
        },
        { id: "SH-101", inputs: [{ id: "SH-101", match: "exact" }] },
      ]);
      expect(messages).toEqual([{ type: "info", code: "not_found", content: "hat" }]);
    });

    test("an unknown product is an outcome, and a bad request is a fault", async () => {
      const { client, detail, search } = await browse(transport, SHOPIFY, { agent: { version } });
      expect(await detail({ id: "hat" })).toMatchObject({
        ucp: { status: "error" },
        messages: [{ code: "not_found", severity: "unrecoverable" }],
      });
      const { cursor } = (await search({ query: "mug", pagination: { limit: 1 } })).pagination;
      const twice = [...choose({ Size: "S" }), ...choose({ size: "L" })];
      for (const [operation, body, code, content] of [
        ["lookup_catalog", { ids: Array.from({ length: 101 }, (_, n) => `p${n}`) }, "request_too_large", "100"],
        ["search_catalog", {}, "invalid_request", 'send the query ""'],
        ["search_catalog", { query: "mug", pagination: { cursor: "junk" } }, "invalid_request", "not a cursor"],
        ["search_catalog", { query: "tray", pagination: { cursor } }, "invalid_request", "not a cursor"],
        ["get_product", { id: "shirt", selected: twice }, "invalid_request", "only once"],
      ]) {
        expect(await client.call(operation, { body })).toMatchObject({
          status: 400,
          fault: { code, content: expect.stringContaining(content) },
        });
      }
    });

    test.each([
      ["JPY", "1000", 1000],
      ["KWD", "1.234", 1234],
    ])("catalog and checkout agree on a price in %s", async (currency, price, amount) => {
      const settings = { business: { ...SETTINGS.business, currency }, shop: { shipping: [] } };
      const file = `id,title,price,stock,requires_shipping\nfan,Fan,${price},,false\n`;
      const { search, create } = await browse(transport, file, { settings, agent: { version } });
      const [variant] = (await search({ query: "fan" })).products[0].variants;
      expect(variant.price).toEqual({ amount, currency });
      const checkout = await create({ line_items: [line(variant.id)] });
      expect(checkout).toMatchObject({ currency, line_items: [{ item: { price: amount } }] });
    });
  },
);

describe("search", () => {
  test("ranks titles above descriptions, and stays selective", async () => {
    const { found, search } = await browse();
    expect(await found("mug")).toEqual(["mug", "tree", "tray"]);
    expect(await found("mug hooks")).toEqual(["tree"]);
    expect(await found("a blue mug for tea")).toEqual(["mug", "tray"]);
    for (const query of ["norrland", "summer", "clothing", "green", "sh-104", "SH104"]) {
      expect(await found(query), query).toEqual(["shirt"]);
    }
    expect((await search({ query: "SH-104" })).products[0].variants[0].id).toBe("SH-104");
    expect(await search({ query: "SH-999" })).toEqual({
      ucp: expect.anything(),
      products: [],
      pagination: { has_next_page: false },
      messages: [{ type: "info", code: "query_interpreted", content: expect.stringContaining("SH-999") }],
    });
    const nearest = await search({ query: "I am looking for a linen shirt for my brother" });
    expect([ids(nearest.products), problems(nearest)]).toEqual([["shirt"], ["query_interpreted", "partial_match"]]);
  });

  test("finds words however they are written", async () => {
    const { found } = await browse("rest", WORDS);
    const queries = {
      knife: ["KNIVES", "chefs", "ｋｎｉｆｅ"],
      batteries: ["battery"],
      tie: ["ties"],
      lens: ["lenses"],
      cafe: ["cafe creme", "CAFÉS", "☕\ufe0fcafe", "cafe\u0301"],
      street: ["strasse"],
      tee: ["tshirt", "t shirts"],
      "green-tea": ["绿茶", "盒", "我想买绿茶"],
      cup: ["杯", "马克杯", "蓝色马克杯"],
      bowl: ["茶碗"],
      mug: ["マグ", "ﾏｸﾞｶｯﾌﾟ", "まぐ", "青いマグカップが欲しい"],
      bag: ["バッグ", "革"],
    };
    for (const [id, spellings] of Object.entries(queries)) {
      for (const query of spellings) expect(await found(query), query).toEqual([id]);
    }
    expect(await found("茶")).toEqual(["bowl", "green-tea"]);
    expect(await found("红茶")).toEqual([]);
  });

  test("takes a query as text, never as syntax", async () => {
    const { found } = await browse();
    const syntax = ['"linen', "linen*", "-linen", "NOT linen", "linen AND", "NEAR(linen)", "title:linen", "linen\0"];
    for (const query of [...syntax, "^linen'; --", "{title}: linen", "linen ".repeat(333)]) {
      expect(await found(query), query).toEqual(["shirt"]);
    }
    for (const query of ["*", '""', "\0", "l*n", "%", "\ud800", "x".repeat(2000), "茶碗".repeat(1000)]) {
      expect(await found(query), query).toEqual([]);
    }
  });

  test("filters by category and price, with or without a query", async () => {
    const { found, search } = await browse();
    expect(await found("")).toEqual(["shirt", "tray", "tree", "mug"]);
    expect(await found(undefined, { categories: ["home"] })).toEqual(["tray", "tree", "mug"]);
    expect(await found(undefined, { categories: ["Hom", "Clothing > Shirts"] })).toEqual(["shirt"]);
    expect(await found("mug", { categories: ["Home"], price: { min: 900, max: 1500 } })).toEqual(["mug", "tray"]);
    expect(await found("shirt", { price: { min: 2001, max: 2199 } })).toEqual([]);
    const { products } = await search({ filters: { price: { min: 2400 } }, context: { currency: "usd" } });
    expect(products.map(({ variants }) => ids(variants))).toEqual([["SH-103", "SH-104"]]);

    const inEuros = await search({ filters: { price: { max: 1 } }, context: { currency: "EUR" } });
    expect([inEuros.products.length, problems(inEuros)]).toEqual([4, ["price_filter_ignored"]]);
  });

  test("pages neither skip nor repeat, even among equal matches", async () => {
    const rows = Array.from({ length: 1200 }, (_, n) => `p${n},Plain sock,${n % 10 === 0 ? 5 : 9},`);
    const { search } = await browse("rest", ["id,title,price,stock", ...rows].join("\n"));
    expect((await search({ query: "sock" })).products).toHaveLength(10);
    expect((await search({ query: "sock", pagination: { limit: 5000 } })).products).toHaveLength(50);
    for (const query of ["sock", ""]) {
      const seen = [];
      let cursor: string | undefined;
      do {
        const page = await search({ query, filters: { price: { max: 500 } }, pagination: { limit: 40, cursor } });
        expect(page.products).toHaveLength(40);
        seen.push(...ids(page.products));
        cursor = page.pagination.cursor;
      } while (cursor);
      expect(seen).toEqual(Array.from({ length: 120 }, (_, n) => `p${n * 10}`));
    }
  });
});

describe("choosing options", () => {
  test("starts from a variant in stock, and a variant's id overrides the selection", async () => {
    const { detail } = await browse();
    expect((await detail({ id: "shirt" })).product.selected).toEqual(choose({ Color: "Red", Size: "L" }));
    const { product } = await detail({ id: "SH-101", selected: choose({ Color: "Green" }) });
    expect([ids(product.variants), product.selected]).toEqual([["SH-101"], choose({ Color: "Red", Size: "S" })]);
    expect(signals(product)).toEqual([
      "Red true false",
      "Blue true true",
      "Green false false",
      "S true false",
      "L true true",
    ]);
  });

  test("keeps the choices that matter most", async () => {
    const { detail } = await browse();
    const outcome = async (choices, preferences = undefined) => {
      const { product } = await detail({ id: "shirt", selected: choose(choices), preferences });
      return [product.selected.map(({ label }) => label), ids(product.variants)];
    };
    expect(await outcome({ color: "RED" })).toEqual([["Red"], ["SH-102", "SH-101"]]);
    expect(await outcome({ Color: "Blue", Size: "L" })).toEqual([["Blue"], ["SH-103"]]);
    expect(await outcome({ Color: "Blue", Size: "L" }, ["Size", "Color"])).toEqual([["L"], ["SH-102", "SH-104"]]);
    expect(await outcome({ Color: "Pink", Size: "S" })).toEqual([["S"], ["SH-103", "SH-101"]]);
  });

  test("filters apply after ids and selections", async () => {
    const { detail, lookup } = await browse();
    const filters = { price: { min: 2500 } };
    const { products } = await lookup({ ids: ["shirt", "SH-101", "mug"], filters });
    expect(products.map(({ variants }) => ids(variants))).toEqual([["SH-104"]]);
    expect(ids((await detail({ id: "shirt", filters })).product.variants)).toEqual(["SH-104"]);
    expect(problems(await detail({ id: "SH-101", filters }))).toEqual(["not_found"]);
  });
});

test("a sale applies only in its window: in the catalog, its price filter and a checkout", async () => {
  const DAY = 86_400_000;
  const window = [1, 3].map((days) => new Date(Date.now() + days * DAY).toISOString().replace(/\.\d+/, "")).join("/");
  const feed = `id\ttitle\tprice\tsale_price\tsale_price_effective_date\tavailability\tlink
fan\tFan\t10.00 USD\t6.00 USD\t${window}\tin_stock\thttps://shop.example/fan\n`;
  const { shop, found, detail, create } = await browse("rest", feed);
  const prices = async () => {
    const [{ price, list_price }] = (await detail({ id: "fan" })).product.variants;
    const checkout = await create({ line_items: [line("fan")] });
    return [
      price.amount,
      list_price?.amount,
      checkout.line_items[0].item.price,
      await found("", { price: { max: 700 } }),
    ];
  };
  expect(await prices()).toEqual([1000, undefined, 1000, []]);
  shop.advanceClock(2 * DAY);
  expect(await prices()).toEqual([600, 1000, 600, ["fan"]]);
  shop.advanceClock(2 * DAY);
  expect(await prices()).toEqual([1000, undefined, 1000, []]);
});
