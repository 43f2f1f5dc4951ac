// What each market sees of the catalog, and how its prices are kept.
import { describe, expect, it } from "vitest";
import { TRANSPORTS } from "./support/clients.ts";
import { BERN, buying, HAMBURG, setUpEurope } from "./support/europe.ts";
import { line, problems } from "./support/purchase.ts";
import { startShop } from "./support/shop.ts";

const SWISS = { address_country: "CH" };
const offers = ({ products }) =>
  products.flatMap(({ variants }) => variants.map(({ id, price }) => `${id} ${price.amount} ${price.currency}`));

describe.each(TRANSPORTS)("over %s", (transport) => {
  it.each(["2026-08-25", "2026-04-08"])("%s finds a market's prices, and only what is sold there", async (version) => {
    const { client } = await setUpEurope(transport, { agent: { version } });
    const search = (context, more = {}) =>
      client.ask("search_catalog", { body: { query: "Geschirr", context, ...more } });
    for (const context of [SWISS, { address_country: "Schweiz" }, { currency: "chf" }]) {
      expect(offers(await search(context))).toEqual(["kanne 5800 CHF"]);
    }
    for (const context of [undefined, { address_country: "DE", currency: "CHF" }, { currency: "GBP" }]) {
      expect(offers(await search(context))).toEqual(["sieb 999 EUR", "kanne 5950 EUR"]);
    }
    const found = await client.ask("lookup_catalog", { body: { ids: ["tee", "sieb"], context: SWISS } });
    expect([offers(found), problems(found)]).toEqual([["tee 2200 CHF"], ["not_found"]]);
    const product = (id) => client.ask("get_product", { body: { id, context: SWISS } });
    expect((await product("tee")).product.price_range.max).toEqual({ amount: 2200, currency: "CHF" });
    expect(problems(await product("sieb"))).toEqual(["not_found"]);
  });
});

it("filters and pages go by the market's currency", async () => {
  const { client } = await setUpEurope();
  const search = (body) => client.call("search_catalog", { body: { query: "", context: SWISS, ...body } });
  const filters = { price: { min: 2150, max: 5800 } };
  const { body: first } = await search({ filters, pagination: { limit: 1 } });
  const pagination = { limit: 1, cursor: first.pagination.cursor };
  const { body: second } = await search({ filters, pagination });
  expect([offers(first), offers(second), second.pagination]).toEqual([
    ["kanne 5800 CHF"],
    ["tee 2200 CHF"],
    { has_next_page: false },
  ]);
  expect((await search({ filters, pagination, context: undefined })).fault.content).toContain("is not a cursor");

  const { body: unfiltered } = await search({ filters, context: { ...SWISS, currency: "EUR" } });
  expect([offers(unfiltered).length, problems(unfiltered)]).toEqual([4, ["price_filter_ignored"]]);
});

it("a market's options and ranges leave out the variants that it does not have, and a sale at home", async () => {
  const products = `Type,SKU,Name,Regular price,Sale price,Parent,Attribute 1 name,Attribute 1 value(s),price_CHF,list_price_CHF
variable,dose,Dose,,,,,,,
variation,klein,Klein,10,8,dose,Größe,S,11,
variation,mittel,Mittel,15,,dose,Größe,M,,
variation,gross,Groß,20,,dose,Größe,L,19,24`;
  const { client } = await setUpEurope("rest", { files: { "products.csv": products } });
  const { product } = await client.ask("get_product", { body: { id: "dose", context: SWISS } });
  expect(product.options[0].values.map(({ label }) => label)).toEqual(["S", "L"]);
  expect(product).toMatchObject({
    price_range: { min: { amount: 1100 }, max: { amount: 1900 } },
    list_price_range: { min: { amount: 1100 }, max: { amount: 2400 } },
  });
});

it("a destination whose market lacks an item says which, and the item is back at home", async () => {
  const { client, create } = await setUpEurope();
  const lines = [line("sieb"), line("kanne")];
  const { id } = await create(buying(HAMBURG, ...lines));
  const abroad = await client.ask("update_checkout", { id, body: buying(BERN, ...lines) });
  expect([abroad.status, abroad.currency, abroad.line_items.length]).toEqual(["incomplete", "CHF", 1]);
  expect(abroad.messages).toContainEqual({
    type: "error",
    code: "item_unavailable",
    severity: "recoverable",
    path: '$.line_items[?@.item.id=="sieb"].item',
    content: "Position 1: „Teesieb“ ist hier nicht in CHF erhältlich.",
  });
  const home = await client.ask("update_checkout", { id, body: buying(HAMBURG, ...lines) });
  expect([home.status, home.line_items.length]).toEqual(["ready_for_complete", 2]);
});

it("a new file replaces a market's prices, and leaves no old ones behind", async () => {
  const { shop, client } = await setUpEurope();
  await shop.restart({ "products.csv": "id,title,price,price_CHF\nsieb,Teesieb,9.99,12\nkanne,Teekanne,59.50," });
  expect(offers(await client.ask("search_catalog", { body: { query: "", context: SWISS } }))).toEqual([
    "sieb 1200 CHF",
  ]);
  expect(shop.query("select currency from shop_prices")).toEqual([{ currency: "CHF" }]);
});

describe("the markets' settings", () => {
  const SWEDEN = { countries: ["SE"], currency: "SEK" };

  it.each([
    [[{ countries: ["EU"], currency: "EUR" }, SWEDEN], "markets[1].countries: SE is in markets[0] too"],
    [[{ countries: ["CH"], except: ["LI"], currency: "CHF" }], "markets[0].except: LI is not among"],
    [[{ countries: ["CH"], except: ["CH"], currency: "CHF" }], "markets[0].except: leaves the market no country"],
    [[SWEDEN, { countries: ["EC"], currency: "usd" }], "markets[1].currency: USD is business.currency"],
  ])("%j stops the start", async (markets, problem) => {
    await expect(startShop({ markets })).rejects.toThrow(problem);
  });

  it("a country can be taken out of a market, and one without prices is named", async () => {
    const markets = [{ countries: ["EU"], except: ["SE"], currency: "EUR" }, SWEDEN];
    const { warnings } = await startShop(
      { markets },
      { files: { "products.csv": "id,title,price,price_EUR\na,A,1,1" } },
    );
    expect(warnings.filter((warning) => warning.includes("No item has a price"))).toEqual([
      expect.stringContaining("SEK"),
    ]);
  });
});
