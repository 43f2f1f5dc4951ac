// Search by meaning, against an embeddings endpoint on loopback that knows a few concepts.
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { eventually } from "./support/eventually.ts";
import { OPEN_ACCESS, startShop } from "./support/shop.ts";

const KEY = "the-key-of-the-endpoint";
const PROBE = "qzx vkj wpf";
const CONCEPTS = [/sofa|couch|settee|sit/gi, /lamp|light|read/gi, /rug|carpet/gi];
const FILE = `id,title,price,stock
sofa,Green sofa,900,5
couch,Leather couch,700,5
settee,Small settee,300,5
lamp,Desk lamp,35,5
rug,Wool rug,80,5
`;

function vectorOf(text) {
  const counts = CONCEPTS.map((concept) => text.match(concept)?.length ?? 0);
  return [...counts, counts.some(Boolean) ? 0 : 1].map((count) => count / 8);
}

/** `fault` may answer a request itself. The vectors come in reverse, since only `index` says whose each is. */
async function endpoint() {
  const site = { texts: [], bodies: [], fault: undefined, url: "" };
  const server = createServer(async (request, response) => {
    const body = await json(request);
    const refuse = (status) =>
      response.writeHead(status).end(JSON.stringify({ error: { message: `${request.headers.authorization}?` } }));
    site.bodies.push(body);
    if (site.fault?.(body.input, refuse, response)) return;
    if (request.headers.authorization !== `Bearer ${KEY}`) return refuse(401);
    if (request.url !== "/v1/embeddings" || body.model !== "concepts") return refuse(404);
    site.texts.push(...body.input.filter((text) => text !== PROBE));
    const data = body.input.map((text, index) => ({ object: "embedding", index, embedding: vectorOf(text) }));
    response.setHeader("content-type", "application/json").end(JSON.stringify({ data: data.reverse() }));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  site.url = `http://127.0.0.1:${server.address().port}/v1`;
  return site;
}

async function selling(site, own = {}, { replicas = 0 } = {}) {
  const embeddings = { url: site.url, name: "concepts", api_key: KEY, timeout: "30s", ...own };
  const files = { "products.csv": FILE };
  const shop = await startShop({ ...OPEN_ACCESS, shop: { search: { embeddings } } }, { files, replicas });
  async function search(query, more = {}, { url } = shop) {
    const response = await fetch(`${url}/ucp/v1/catalog/search`, {
      method: "POST",
      headers: { "content-type": "application/json", connection: "close" },
      body: JSON.stringify({ query, ...more }),
    });
    const { products, messages = [], pagination } = await response.json();
    return { ids: products.map(({ id }) => id), codes: messages.map(({ code }) => code), cursor: pagination.cursor };
  }
  return {
    shop,
    search,
    ready: (at = shop) => eventually(async () => expect((await search("carpet", {}, at)).ids).toEqual(["rug"])),
    flags: async () => (await shop.admin("/attention")).json.flags,
    stored: () => shop.query("select unused_since from shop_vectors").map((row) => row.unused_since !== null),
  };
}

test("finds what is meant, within the filters, and nothing for what the shop does not have", async () => {
  const site = await endpoint();
  const { shop, search, ready } = await selling(site, { dimensions: 4, query_prefix: "q: ", document_prefix: "d: " });
  await ready();
  expect(shop.warnings).toEqual([]);
  expect(site.texts).toContain("d: Desk lamp");
  expect(site.bodies.at(-1)).toEqual({
    model: "concepts",
    input: ["q: carpet"],
    dimensions: 4,
    encoding_format: "float",
  });

  expect(await search("somewhere to sit")).toEqual({
    ids: ["sofa", "settee", "couch"],
    codes: ["query_interpreted", "partial_match"],
  });
  expect((await search("somewhere to sit", { filters: { price: { max: 50_000 } } })).ids).toEqual(["settee"]);
  expect(await search("couch")).toEqual({ ids: ["couch", "sofa", "settee"], codes: ["similar_products"] });
  expect(await search("helicopter")).toEqual({ ids: [], codes: ["query_interpreted"] });
  expect(site.texts.filter((text) => text.includes("to sit"))).toHaveLength(1);
});

test("a text is paid for once, across restarts and replicas, and its vector goes a week after it", async () => {
  const site = await endpoint();
  const { shop, ready, stored } = await selling(site, {}, { replicas: process.env.TEST_DATABASE_URL ? 1 : 0 });
  for (const each of [shop, ...shop.replicas]) await ready(each);
  await shop.restart({ "products.csv": FILE.replace("900", "950").replace("Desk lamp", "Floor lamp") });
  await eventually(() => expect(stored().sort()).toEqual([false, false, false, false, false, true]));
  const paid = site.texts.filter((text) => text !== "carpet");
  expect(paid.sort()).toEqual(["Desk lamp", "Floor lamp", "Green sofa", "Leather couch", "Small settee", "Wool rug"]);

  shop.advanceClock(8 * 24 * 3_600_000);
  await shop.restart();
  await eventually(() => expect(stored()).toHaveLength(5));
});

test("while the endpoint is down, search goes by words and leaves it alone, and then it is used again", async () => {
  const site = await endpoint();
  const { shop, search, ready } = await selling(site);
  await ready();
  site.fault = (_, refuse) => refuse(503);
  expect(await search("couch")).toEqual({ ids: ["couch"], codes: [] });
  expect(await search("settee")).toEqual({ ids: ["settee"], codes: [] });
  expect(site.bodies.flatMap(({ input }) => input)).not.toContain("settee");

  site.fault = undefined;
  shop.advanceClock(600_000);
  await eventually(async () => expect((await search("couch")).ids).toHaveLength(3));
  const first = await search("couch", { pagination: { limit: 2 } });
  const second = await search("couch", { pagination: { limit: 2, cursor: first.cursor } });
  expect([first.ids, second]).toEqual([["couch", "sofa"], { ids: ["settee"], codes: ["partial_match"] }]);
});

test("an endpoint that never answers holds up neither a search nor the shutdown", async () => {
  const site = await endpoint();
  const { shop, search, ready } = await selling(site, { timeout: "1s" });
  await eventually(async () => {
    shop.advanceClock(600_000);
    expect((await search("carpet")).ids).toEqual(["rug"]);
  });
  site.fault = () => true;
  expect((await search("couch")).ids).toEqual(["couch"]);
  expect(shop.logLines.join()).toContain("gives no answer within 1 s");
  shop.advanceClock(600_000);
  await eventually(async () => {
    await search("couch");
    expect(site.bodies.at(-1).input).toEqual([PROBE]);
  });
  site.fault = undefined;
  await shop.restart();
  await ready();
});

test("strangers get a number of calls a minute", async () => {
  const site = await endpoint();
  const { shop, search, ready } = await selling(site, { queries_per_minute: 2 });
  await ready();
  expect([(await search("light")).ids, (await search("to read by")).ids]).toEqual([["lamp"], []]);
  expect((await search("light")).ids).toEqual(["lamp"]);
  shop.advanceClock(61_000);
  expect((await search("to read by")).ids).toEqual(["lamp"]);
});

test("a least similarity that nonsense reaches is told to the merchant", async () => {
  const site = await endpoint();
  site.fault = (input, _refuse, response) =>
    response.end(JSON.stringify({ data: input.map((text) => ({ embedding: text === PROBE ? [1, 1] : [1, 0] })) }));
  const { shop } = await selling(site);
  await eventually(() => expect(shop.logLines.join()).toContain("min_similarity above 0.71"));
});

test("a text that the endpoint refuses keeps no other out", async () => {
  const site = await endpoint();
  site.fault = (input, refuse) => input.includes("Green sofa") && refuse(500);
  const { shop, search, stored } = await selling(site);
  await eventually(async () => expect((await search("sit")).ids).toEqual(["settee", "couch"]));
  expect(stored()).toHaveLength(4);
  expect(shop.logLines.join()).toContain('"product":"sofa"');
});

test.each([
  ["answers 401. Check api_key", { api_key: "a-mistyped-key" }],
  ["answers 404. Check url and name", { name: "unknown" }],
  ["answers with 4 dimensions, and not 256", { dimensions: 256 }],
  ["does not answer with a vector for each text", {}, (_input, _refuse, response) => response.end("<html>")],
])("the merchant alone is told that it %s", async (problem, own, fault = undefined) => {
  const site = Object.assign(await endpoint(), { fault });
  const { shop, search, flags } = await selling(site, own);
  const flag = { type: "embeddings_failed", content: expect.stringContaining(problem) };
  await eventually(async () => expect(await flags()).toMatchObject([flag]));
  expect(await search("couch")).toEqual({ ids: ["couch"], codes: [] });
  expect([shop.warnings, shop.logLines].join()).not.toMatch(/mistyped|key-of-the/);
  if (!fault) return;
  site.fault = undefined;
  await shop.restart();
  await eventually(async () => expect(await flags()).toEqual([]));
});

test("settings that cannot work stop the start", async () => {
  const starting = selling({ url: "https://me:hunter2@models.example/v1" }, { min_similarity: 35 });
  await expect(starting).rejects.toThrow(/url.*no password[\s\S]*min_similarity.*between 0 and 1/);
});
