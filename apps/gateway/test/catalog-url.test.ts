// A catalog that is downloaded on a schedule, from a server that the test changes.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test, vi } from "vitest";
import { insecureCatalog } from "../src/parts.ts";
import { tillgate } from "./support/command.ts";
import { fullRequest, line, setUp } from "./support/purchase.ts";
import { PRODUCTS, scratchFolder, startShop } from "./support/shop.ts";

const SECRETS = /hunter2|t0ken-in-query|key-in-the-path/;
const DEARER = PRODUCTS.replace("35.00", "39.00");
const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 20 });

/** `answer` is the file, or a function of the response. */
async function fileServer(answer = PRODUCTS) {
  const site = { answer, statuses: [], url: "" };
  const server = createServer(({ headers }, response) => {
    if (typeof site.answer === "function") return site.answer(response);
    const etag = `"${createHash("sha1").update(site.answer).digest("hex")}"`;
    const isKnown = headers.authorization === `Basic ${btoa("me:hunter2")}`;
    response.writeHead(isKnown ? (headers["if-none-match"] === etag ? 304 : 200) : 401, { etag }).end(site.answer);
    site.statuses.push(response.statusCode);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  site.url = `http://me:hunter2@127.0.0.1:${server.address().port}/key-in-the-path/a.csv?token=t0ken-in-query`;
  return site;
}

async function selling() {
  const site = await fileServer();
  const parts = await setUp("rest", { settings: { shop: { catalog: site.url, catalog_refresh: "1h" } } });
  const { shop, client } = parts;
  return {
    ...parts,
    site,
    lampPrice: async () =>
      (await client.ask("lookup_catalog", { body: { ids: ["lamp"] } })).products[0].variants[0].price.amount,
    flags: async () => (await shop.admin("/attention")).json.flags,
    generation: () => shop.query("select latest from shop_catalog")[0].latest,
    anHourPasses: () => shop.advanceClock(3_600_000),
    runImport: (...args) => tillgate(["import", ...args, "--config", join(shop.folder, "tillgate.yaml")]),
  };
}

test("a changed file is taken when it is due, keeps what was sold off the stock, and an unchanged one writes nothing", async () => {
  const { shop, site, lampPrice, generation, anHourPasses, create, complete } = await selling();
  await complete(await create(fullRequest(line("print"))));
  for (const count of [2, 3]) {
    anHourPasses();
    await eventually(() => expect(site.statuses).toHaveLength(count));
  }
  expect([site.statuses, generation()]).toEqual([[200, 200, 304], 1]);

  site.answer = DEARER;
  anHourPasses();
  await eventually(async () => expect(await lampPrice()).toBe(3900));
  expect(shop.query("select on_hand from shop_stock where item_id = 'print'")).toEqual([{ on_hand: 2 }]);
  await shop.restart();
  expect([generation(), shop.parts.shop.summary.notes]).toMatchObject([2, [{ line: 7 }]]);
});

test("a bad download changes nothing, and keeps one flag up until a good one", async () => {
  const { shop, site, lampPrice, flags, generation, anHourPasses } = await selling();
  const [header, lamp] = DEARER.split("\n");
  for (const [answer, cause] of [
    [(response) => response.writeHead(500).end(DEARER), "the server answered 500"],
    [(response) => response.write(DEARER, () => response.socket.end()), "broke off"],
    ["\n<!DOCTYPE html><html><title>Sign in</title></html>", "such as a login page"],
    ["", "the file is empty"],
    [`${header}\n`, "no products below the header"],
    ["Handle,Title,Variant Price,Status\ncap,Cap,5,draft\n", "no product that is for sale"],
    ["No such token: t0ken-in-query", "no known header"],
    [DEARER.replace("4.99", "cheap"), 'line 3, column "price"'],
    [`${header}\n${lamp}\n`, "from 6 items to 1. If the file is right"],
    [DEARER.replace("stock", "Lager"), "from 3 items with a stock figure to 0"],
    [DEARER.replace(/\d+\.\d\d/g, "0.00"), "from 5 items priced above 0 to 0"],
    [DEARER.slice(0, -5), "seems to be cut off"],
    [gzipSync(DEARER.slice(0, -5)), "seems to be cut off"],
    [DEARER.slice(0, DEARER.indexOf("5.00,,false")), "seems to be cut off"],
  ]) {
    site.answer = answer;
    await shop.restart();
    const flag = { type: "catalog_not_updated", content: expect.stringContaining(cause) };
    await eventually(async () => expect(await flags()).toMatchObject([flag]));
  }
  expect([await lampPrice(), generation()]).toEqual([3500, 1]);
  expect(shop.logLines.join("")).not.toMatch(SECRETS);

  site.answer = PRODUCTS;
  anHourPasses();
  await eventually(async () => expect(await flags()).toEqual([]));
});

test("a dismissed flag stays down while the trouble lasts, and is raised by the next", async () => {
  const { shop, site, flags } = await selling();
  const flagsAfter = async (answer) => {
    site.answer = answer;
    await shop.restart();
    return (await flags()).length;
  };
  const down = (response) => response.writeHead(503).end();
  expect(await flagsAfter(down)).toBe(1);
  expect(shop.parts.warnings).toEqual([expect.stringContaining("answered 503")]);
  await shop.admin("/attention/catalog_not_updated/dismiss", {});
  expect([await flagsAfter(down), await flagsAfter(PRODUCTS), await flagsAfter(down)]).toEqual([0, 0, 1]);
});

test("the command accepts a catalog that has shrunk, and an update stands until the download changes", async () => {
  const { shop, site, lampPrice, flags, runImport } = await selling();
  site.answer = PRODUCTS.split("\n").slice(0, 2).join("\n");
  await shop.restart();
  await eventually(async () => expect(await flags()).toHaveLength(1));
  const { stdout } = await runImport();
  expect(stdout).toContain("Items     1 (0 added, 0 changed, 5 removed)");
  expect(stdout).not.toMatch(SECRETS);
  expect(await flags()).toEqual([]);

  await runImport((await fileServer("id,price\nlamp,20")).url, "--update");
  await shop.restart();
  expect([await lampPrice(), await flags()]).toEqual([2000, []]);
  site.answer = DEARER;
  await shop.restart();
  await eventually(async () => expect(await lampPrice()).toBe(3900));
});

test("a download is held to the last one, also after another file was imported", async () => {
  const { shop, site, lampPrice, flags, runImport } = await selling();
  await runImport((await fileServer(PRODUCTS.trimEnd().replace("stock", "Lager"))).url);
  for (const answer of [DEARER.slice(0, -5), DEARER.replace("stock", "Lager")]) {
    site.answer = answer;
    await shop.restart();
    expect([await lampPrice(), (await flags()).length]).toEqual([3500, 1]);
  }
});

test("a source may never end with a line break, sell out, and stop counting what is back in stock", async () => {
  const { shop, site, lampPrice, runImport } = await selling();
  const file = (price, stock) => `id,title,stock,price\nlamp,Lamp,${stock},${price}`;
  site.answer = file(10, 5);
  await runImport();
  for (const [price, stock] of [
    [11, 0],
    [12, ""],
  ]) {
    site.answer = file(price, stock);
    await shop.restart();
    await eventually(async () => expect(await lampPrice()).toBe(price * 100));
  }
});

test("init leaves the URL's password to a variable", async () => {
  const folder = scratchFolder();
  const config = join(folder, "tillgate.yaml");
  const { url } = await fileServer();
  const { stdout } = await tillgate(["init", folder, "--catalog", url]);
  expect(stdout).toContain("Set FEED_PASSWORD");
  expect(stdout + readFileSync(config, "utf8")).not.toContain("hunter2");
  expect((await tillgate(["import", "--config", config], { FEED_PASSWORD: "hunter2" })).status).toBe(0);
});

test("a server that never answers holds up neither a start, a purchase nor a stop", async () => {
  const { shop, site, flags, create, complete } = await selling();
  site.answer = () => {};
  await shop.restart();
  expect((await complete(await create(fullRequest(line("lamp"))))).status).toBe("completed");
  site.answer = PRODUCTS;
  await shop.restart();
  expect([await flags(), shop.logLines.filter((each) => each.includes('attention"'))]).toEqual([[], []]);
});

test("a first start says why it cannot, and a wrong setting is named by its key", async () => {
  const { url } = await fileServer((response) => response.writeHead(404).end());
  const starting = (shop) => startShop({ shop }).catch(({ message }) => message);
  const message = await starting({ catalog: url });
  expect(message).toMatch(/answered 404 .* No catalog in USD is stored yet/);
  const broken = await starting({ catalog: url.replace("hunter2", "hunter2/x") });
  expect(broken).toContain("shop.catalog");
  expect(message + broken).not.toMatch(SECRETS);
  expect(await starting({ catalog_refresh: "5m" })).toContain("shop.catalog_refresh");
});

test.each([
  ["http://erp.example/a.csv", 1],
  ["https://erp.example/a.csv", 0],
  ["http://localhost/a.csv", 0],
  ["products.csv", 0],
])("in public, a catalog at %s has %i warnings", (catalog, count) => {
  expect(insecureCatalog({ shop: { type: "builtin", catalog } })).toHaveLength(count);
});

test.runIf(process.env.TEST_DATABASE_URL)("replicas start together, and one of them makes each download", async () => {
  const site = await fileServer();
  const shop = await startShop({ shop: { catalog: site.url } }, { replicas: 1 });
  Object.assign(site, { answer: DEARER, statuses: [] });
  shop.advanceClock(15 * 60_000);
  await eventually(() => expect(shop.query("select live from shop_catalog")).toEqual([{ live: 2 }]));
  // Each replica looks once a second for a download that is due.
  await new Promise((resolve) => setTimeout(resolve, 1200));
  expect(site.statuses).toEqual([200]);
});
