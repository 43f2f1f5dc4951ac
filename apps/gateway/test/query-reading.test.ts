// Price limits in a query, and the message that says how a query was read.
import { liftShop } from "@tillgate/compat";
import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { TeaShop } from "../../../examples/library/shop.ts";
import { overlay } from "../../../packages/compat/src/overlay.ts";
import { createGateway, openSqliteStore } from "../src/library/index.ts";
import { connect, TRANSPORTS } from "./support/clients.ts";
import { problems, setUp } from "./support/purchase.ts";

const SADDLES = `id,title,price,stock
racing,Racing saddle,120.00,
touring,Touring saddle,40.00,
city,City saddle,25.00,
bell,Bell,8.00,
`;

const ids = (entries) => entries.map(({ id }) => id);
const contents = ({ messages = [] }) => messages.map(({ content }) => content);

test("a limit narrows a search, its filters and its pages, over every transport", async () => {
  const { shop, agent, client } = await setUp("rest", { files: { "products.csv": SADDLES } });
  const search = (body) => client.ask("search_catalog", { body });
  for (const transport of TRANSPORTS) {
    const over = await connect(shop, transport, agent);
    const { products, messages } = await over.ask("search_catalog", { body: { query: "saddle under $40" } });
    expect([ids(products).sort(), messages]).toEqual([
      ["city", "touring"],
      [{ type: "info", code: "query_interpreted", content: "How the query was read: price at most $40.00." }],
    ]);
  }
  const filters = { price: { min: 3000, max: 50000 } };
  expect(ids((await search({ query: "saddle under $40", filters })).products)).toEqual(["touring"]);
  expect((await search({ query: "saddle under $20", filters })).products).toEqual([]);

  const first = await search({ query: "under $40", pagination: { limit: 2 } });
  const pagination = { limit: 2, cursor: first.pagination.cursor };
  const second = await search({ query: "under $40", pagination });
  expect([ids(first.products), ids(second.products)]).toEqual([["touring", "city"], ["bell"]]);
  const { fault } = await client.call("search_catalog", { body: { query: "under $30", pagination } });
  expect(fault).toBeDefined();

  const inEuros = await search({ query: "saddle under 30 €" });
  expect([inEuros.products.length, problems(inEuros)]).toEqual([3, ["price_filter_ignored"]]);

  const none = await search({ query: "saddle unter 5 $", context: { language: "de" } });
  expect([none.products, contents(none)]).toEqual([[], ["Suche so verstanden: Preis höchstens 5,00\u00a0$."]]);
  expect((await shop.admin("/lost-sales")).json).toMatchObject({
    causes: [],
    searches: expect.arrayContaining([expect.objectContaining({ query: "saddle unter 5 $", filtered: false })]),
  });
});

const variant = (id, price, relevance = undefined) => ({
  id,
  price,
  relevance,
  available: true,
  options: [{ name: "Color", value: id }],
});
const product = (id, ...variants) => ({ id, title: id, categories: [], tags: [], imageUrls: [], variants });
const PRODUCTS = [
  product("shirt", variant("blue", 1000, 0), variant("red", 2000, 1), variant("ruby", 6000, 1)),
  product("coat", variant("grey", 1000, 0), variant("scarlet", 9000, 1)),
  product("cap", variant("crimson", 500)),
];

/** A gateway whose catalog answers every search with these products and this page's other members. */
async function answering(page, lift = liftShop) {
  const searches = [];
  const search = async (asked) => {
    searches.push(asked);
    return { products: PRODUCTS, ...page };
  };
  const catalog = { search, find: async () => [] };
  const base = lift(new TeaShop());
  const store = await openSqliteStore(":memory:");
  onTestFinished(store.close);
  const gateway = await createGateway({
    business: { name: "Tea Shop", currency: "USD" },
    publicUrl: "http://127.0.0.1:8787",
    shop: overlay(base, { catalog }),
    store,
    payments: [{ type: "sandbox" }],
    guests: true,
    log: pino({ level: "silent" }),
  });
  onTestFinished(gateway.close);
  const ask = async (body) => {
    const request = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
    return (await gateway.request("/ucp/v1/catalog/search", request)).json();
  };
  return { ask, searches };
}

const shown = ({ products }) => products.map(({ variants }) => ids(variants));

test("a colour keeps the variants that fit best, and no product whose best is too dear", async () => {
  const words = [{ sent: "shrit", read: "shirt" }];
  const { ask } = await answering({
    reading: { words, options: [{ name: "Color", value: "Red" }], unknown: ["comfy"] },
    approximate: true,
  });
  const answer = await ask({ query: "comfy red shrit $5-$40" });
  expect(shown(answer)).toEqual([["red"], ["crimson"]]);
  expect(answer.products[0]).toMatchObject({
    price_range: { min: { amount: 1000 }, max: { amount: 6000 } },
    options: [{ values: [{ label: "blue" }, { label: "red" }, { label: "ruby" }] }],
  });
  expect(contents(answer)).toEqual([
    "How the query was read: price from $5.00 to $40.00; “shrit” as “shirt”; Color = Red; no product has “comfy”.",
    "No product has every word of the query. These are the nearest.",
  ]);
  expect(contents(await ask({ query: "shrit", context: { language: "fr" } }))[1]).toMatch(/^Aucun produit/);
});

test("a catalog may answer the search as it was sent", async () => {
  const { ask, searches } = await answering({ reading: { isAsSent: true }, next: "3" });
  const request = { query: "Gifts under $10", filters: { price: { max: 6000 } } };
  const answer = await ask(request);
  expect([shown(answer), answer.messages]).toEqual([[["red", "ruby", "blue"], ["grey"], ["crimson"]], undefined]);
  await ask({ ...request, pagination: { cursor: answer.pagination.cursor } });
  expect(searches[1]).toMatchObject({
    query: "Gifts",
    filters: { price: { max: 1000 } },
    asSent: request,
    cursor: "3",
  });
  expect((await ask({ query: "Gifts under €10" })).messages).toBeUndefined();
  await ask({ query: "size 10" });
  expect(searches.at(-1)).not.toHaveProperty("asSent");
});

test("a shop of version 1 gets the limit as a filter, and no new member", async () => {
  const { ask, searches } = await answering({}, (shop) => shop);
  expect(shown(await ask({ query: "shirt under $5" }))).toEqual([["crimson"]]);
  expect(searches).toMatchObject([{ query: "shirt", filters: { price: { max: 500 } } }]);
  expect(searches[0]).not.toHaveProperty("asSent");
});

test("the message is one short line, whatever the words, and also when nothing is found", async () => {
  const many = Array.from({ length: 99 }, () => "{a}\n".repeat(99));
  const words = many.map((word) => ({ sent: word, read: word }));
  const options = many.map((word) => ({ name: word, value: word }));
  const { ask } = await answering({ products: [], reading: { words, options, unknown: many } });
  expect(contents(await ask({ query: "a" }))).toEqual([expect.stringMatching(/^.{100,800}$/)]);
});
