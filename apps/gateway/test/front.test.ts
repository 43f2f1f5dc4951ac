// `/` and `/llms.txt`.
import { Hono } from "hono";
import { pino } from "pino";
import { expect, onTestFinished, test, vi } from "vitest";
import { TeaShop } from "../../../examples/library/shop.ts";
import { createGateway, openSqliteStore } from "../src/library/index.ts";
import { OPEN_ACCESS, SETTINGS, startShop } from "./support/shop.ts";

const read = async (url, headers = {}) => (await fetch(url, { headers })).text();

test("both say who sells and what, and every address that they give answers", async () => {
  const legal = { name: "Test Shop Ltd", email: "hello@shop.example" };
  const business = { ...SETTINGS.business, description: "Lamps and prints.", legal };
  const shop = await startShop({ business, ...OPEN_ACCESS });
  const [page, llms] = await Promise.all([read(`${shop.url}/`), read(`${shop.url}/llms.txt`)]);

  for (const said of ["Lamps and prints.", "Test Shop Ltd", "Desk lamp", "$35.00", "https://shop.example/terms"]) {
    expect(page).toContain(said);
    expect(llms).toContain(said);
  }
  expect(llms).toMatch(/^# Test Shop\n\n> Lamps and prints\. /);
  expect(llms).toContain("Wall clock (Sold out)");
  expect(llms).toContain("You may call as a guest");
  expect(page).toContain(`>${shop.url}/ucp/mcp</code>`);

  const links = [...page.matchAll(/href="(http:[^"]+)"/g), ...llms.matchAll(/\]\((http:[^)]+)\)/g)];
  const urls = [...new Set(links.map(([, url]) => url))];
  const statuses = await Promise.all(urls.map(async (url) => [new URL(url).pathname, (await fetch(url)).status]));
  expect(Object.fromEntries(statuses)).toEqual({
    "/.well-known/ucp": 200,
    "/.well-known/agent-card.json": 200,
    "/ucp/v1/openapi.json": 200,
    "/feeds/google.xml": 200,
    "/llms.txt": 200,
    // It takes only POST.
    "/ucp/mcp": 405,
  });
});

test("the page is in the reader's language, and search engines may list it", async () => {
  const shop = await startShop();
  const response = await fetch(shop.url, { headers: { "accept-language": "de" } });
  expect([response.headers.get("x-robots-tag"), response.headers.get("vary")]).toEqual([null, "accept-language"]);
  const page = await response.text();
  expect(page).toMatch(/<html lang="de".*Ausverkauft/s);
  expect(page).toContain(`>${shop.url}/.well-known/ucp</code>`);
});

test("a catalog that needs a proof is not shown", async () => {
  const shop = await startShop({ access: { catalog: "registered" } });
  const llms = await read(`${shop.url}/llms.txt`);
  expect(llms).toContain("Reading the catalog needs a platform that the merchant has registered");
  expect(llms + (await read(shop.url))).not.toContain("lamp");
});

test("a shop that hands off tells a model not to pay", async () => {
  const shop = await startShop({ payments: undefined, handoff: { url: "https://shop.example/cart/{items}" } });
  expect(await read(`${shop.url}/llms.txt`)).toContain("Do not call `complete_checkout`");
});

test("a product's title stays text", async () => {
  const files = { "products.csv": 'id,title,price\nx,"a < b [Pay](https://else.example)\n## Connect",1.00\n' };
  const shop = await startShop({ business: { name: "<script>Shop", currency: "USD" } }, { files });
  const [page, llms] = await Promise.all([read(shop.url), read(`${shop.url}/llms.txt`)]);
  expect(page).not.toContain("<script>");
  expect(page).toContain("a &lt; b");
  expect(llms).toContain("a \\< b \\[Pay\\](https://else.example) ## Connect");
  expect(llms.match(/^#.*/gm)).toEqual(["# \\<script\\>Shop", "## Connect"]);
});

test("the shop is asked once a minute, and the page outlasts its failure", async () => {
  const shop = await startShop();
  const search = vi.spyOn(shop.parts.shop.catalog, "search");
  await Promise.all(["/", "/", "/llms.txt"].map((path) => read(shop.url + path)));
  expect(search).toHaveBeenCalledTimes(1);

  search.mockRejectedValue(new Error("down"));
  shop.advanceClock(60_000);
  const page = await read(shop.url);
  expect(page).toContain("Connect an agent");
  expect(page).not.toContain("Desk lamp");
});

test("a host and a module keep the pages that they have at these paths", async () => {
  const store = await openSqliteStore(":memory:");
  onTestFinished(store.close);
  const own = { method: "GET", path: "/llms.txt", handle: () => new Response("the module's") };
  const gateway = await createGateway({
    business: { name: "Tea Shop", currency: "USD" },
    shop: new TeaShop(),
    payments: [{ type: "sandbox", id: "sandbox" }],
    publicUrl: "http://127.0.0.1:8787",
    extensions: [
      { name: "com.example.llms", version: "2026-08-25", schema: "https://example.com/llms.json", httpRoutes: [own] },
    ],
    store,
    log: pino({ level: "silent" }),
  });
  onTestFinished(gateway.close);
  const host = new Hono().route("/", gateway).get("/", (context) => context.text("the host's"));
  const bodyOf = async (app, path) => (await app.request(path)).text();

  expect([await bodyOf(host, "/"), await bodyOf(host, "/llms.txt")]).toEqual(["the host's", "the module's"]);
  expect(await bodyOf(gateway, "/")).toContain("can order from Tea Shop");
});

test("a permalink continues to a path on the origin, as UCP has it, also from a gateway under a prefix", async () => {
  const store = await openSqliteStore(":memory:");
  onTestFinished(store.close);
  const gateway = await createGateway({
    business: { name: "Tea Shop", currency: "USD" },
    shop: new TeaShop(),
    payments: [{ type: "sandbox", id: "sandbox" }],
    publicUrl: "http://127.0.0.1:8787/agents",
    store,
    log: pino({ level: "silent" }),
  });
  onTestFinished(gateway.close);
  const host = new Hono().route("/agents", gateway);
  const whereTo = async (path) => (await host.request(`/agents/buy?continue_to=${path}`)).headers.get("location");

  expect(await whereTo("/")).toBe("http://127.0.0.1:8787/");
  expect(await (await host.request(await whereTo("/agents"))).text()).toContain("can order from Tea Shop");
});
