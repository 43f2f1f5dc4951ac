// `tillgate import`, as a second process beside a gateway that is selling.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { stringify } from "yaml";
import { settingsIn } from "../src/cli/check-settings.ts";
import { start, tillgate } from "./support/command.ts";
import { fullRequest, line, setUp } from "./support/purchase.ts";
import { PRODUCTS, SETTINGS, scratchFolder } from "./support/shop.ts";

const UPDATE = `${PRODUCTS.replace("35.00", "39.00").replace(/^bulb.*\n/m, "")}vase,Glass vase,12.00,4,true,Decor,\n`;

/** Large enough to take many transactions. Its first and last items show whether a reader saw all of it. */
function largeFile(price) {
  const rows = Array.from({ length: 12_000 }, (_, n) => `p${n},Sock ${n},${price},9,true,Socks,`);
  return `${PRODUCTS.replace("35.00", price)}${rows.join("\n")}\n`;
}

function importArguments(folder, name, content, ...flags) {
  writeFileSync(join(folder, name), content);
  return ["import", join(folder, name), "--config", join(folder, "tillgate.yaml"), ...flags];
}

async function selling(options = {}) {
  const parts = await setUp("rest", options);
  const runImport = (content, ...flags) => tillgate(importArguments(parts.shop.folder, "new.csv", content, ...flags));
  const prices = async (...ids) => {
    const { products } = await parts.client.ask("lookup_catalog", { body: { ids } });
    return products.map(({ variants }) => variants[0].price.amount);
  };
  const onHand = (id) => parts.shop.query(`select on_hand from shop_stock where item_id = '${id}'`)[0].on_hand;
  return { ...parts, runImport, prices, onHand };
}

test("a dry run says what an import then does, and only a changed figure restocks", async () => {
  const { shop, runImport, prices, onHand, create, complete } = await selling();
  await complete(await create(fullRequest(line("lamp"), line("print"))));
  const file = UPDATE.replace("80.00,3", "80.00,7");
  const summary = "Products  6 (1 added, 0 changed, 1 removed)\nItems     6 (1 added, 2 changed, 1 removed)\n";

  expect(await runImport(file, "--dry-run")).toMatchObject({ status: 0, stdout: expect.stringContaining(summary) });
  expect([await prices("lamp", "bulb", "vase"), onHand("print")]).toEqual([[3500, 499], 2]);
  expect(await runImport(file)).toEqual({ status: 0, stdout: expect.stringContaining(summary), stderr: "" });
  expect([await prices("lamp", "bulb", "vase"), onHand("lamp"), onHand("print")]).toEqual([[3900, 1200], 999, 7]);
  expect([shop.count("shop_generations"), shop.count("shop_variants")]).toEqual([1, 6]);
});

test("a dry run creates nothing, and lists everything that it skips", async () => {
  const folder = scratchFolder({ "tillgate.yaml": stringify(SETTINGS) });
  const drafts = Array.from({ length: 15 }, (_, n) => `d${n},Draft,5,draft`);
  const file = ["Handle,Title,Variant Price,Status", "cap,Cap,5,active", ...drafts].join("\n");
  const { stdout } = await tillgate(importArguments(folder, "new.csv", file, "--dry-run"));
  expect(stdout).toMatch(/^Format +Shopify.*\nProducts +1 \(1 added/);
  expect(stdout.match(/line \d+: .*draft/g)).toHaveLength(15);
  expect(existsSync(join(folder, "data"))).toBe(false);
});

test("an import stands across restarts until the configured file changes", async () => {
  const { shop, runImport, prices } = await selling();
  await runImport(UPDATE);
  await shop.restart();
  expect(await prices("lamp")).toEqual([3900]);
  await shop.restart({ "products.csv": PRODUCTS.replace("35.00", "36.00") });
  expect(await prices("lamp", "vase")).toEqual([3600]);
});

test("--update changes only what its file has, names unknown ids, and stands across a restart", async () => {
  const { shop, runImport, prices, onHand, create, complete } = await selling();
  await complete(await create(fullRequest(line("lamp"), line("print"))));
  const file = "ID;Price;Stock\nlamp;0,00;\nvase;1,00;1\nbulb;;12\n";
  expect(await runImport(file)).toMatchObject({ status: 1, stderr: expect.stringContaining("add --update") });

  const dry = await runImport(file, "--update", "--dry-run");
  expect(dry.stdout).toContain(`Items     6 (0 added, 2 changed, 0 removed)
Skipped   1
  line 3: the catalog has no item "vase"
Noted     1
  line 2: "lamp" is priced 0`);
  expect(await prices("lamp")).toEqual([3500]);
  expect((await runImport(file, "--update")).stdout).toContain(dry.stdout.replace(/This was a dry run.*\n/, ""));
  await shop.restart();
  expect(await prices("lamp", "bulb", "print")).toEqual([0, 499, 8000]);
  expect(["lamp", "bulb", "print"].map(onHand)).toEqual([999, 12, 2]);
});

test.each([
  ["id,title,price\ncup,Cup,4", "pass", undefined],
  ["id,title,price\ncup,Cup,0", "warn", 'Line 2: "cup" is priced 0'],
  ["id,title,price\ncup,Cup,cheap", "warn", 'line 2, column "price"'],
])("tillgate check reads the product file %j", async (products, status, detail) => {
  const folder = scratchFolder({ "tillgate.yaml": stringify(SETTINGS), "products.csv": products });
  const { findings } = await settingsIn(join(folder, "tillgate.yaml"));
  expect(findings.filter(({ check }) => check === "settings.catalog")).toMatchObject([
    { status, ...(detail && { detail: expect.stringContaining(detail) }) },
  ]);
});

test("headers are mapped by shop.columns, or by --columns in its place", async () => {
  const { runImport, prices } = await selling({
    settings: { shop: { columns: { Betrag: "price" } } },
    files: { "products.csv": "id,title,Betrag\nlamp,Lamp,1.00\n" },
  });
  expect(await prices("lamp")).toEqual([100]);
  await runImport("id,title,Betrag\nlamp,Lamp,2.00\n");
  expect(await prices("lamp")).toEqual([200]);
  await runImport(
    'Nr,Was,"Betrag, netto"\nlamp,Lamp,3.00\n',
    "--columns",
    "Nr=id, Betrag, netto=price",
    "--columns",
    "Was=title",
  );
  expect(await prices("lamp")).toEqual([300]);
  await runImport(UPDATE, "--columns", "");
  expect(await prices("lamp")).toEqual([3900]);
  expect((await runImport(UPDATE, "--columns", "Nr")).stderr).toContain("Their header=Known header");
});

test("a bad file, a file with nothing for sale and another currency are refused", async () => {
  const { shop, runImport, prices, onHand } = await selling();
  const refusal = (text) => ({ status: 1, stderr: expect.stringContaining(text) });
  expect(await runImport(`${UPDATE.replace("80.00,3", "80.00,7")}hat,Hat,cheap,,,,`)).toMatchObject(refusal("line 8"));
  expect(await runImport("Handle,Title,Variant Price,Status\ncap,Cap,5,draft")).toMatchObject(refusal("no product"));
  const config = join(shop.folder, "tillgate.yaml");
  writeFileSync(config, readFileSync(config, "utf8").replace("USD", "EUR"));
  expect(await runImport(UPDATE)).toMatchObject(refusal("The shop sells in USD"));
  expect([await prices("lamp"), onHand("print")]).toEqual([[3500], 3]);
});

test("while two imports run, the shop sells and callers see one whole catalog", { timeout: 90_000 }, async () => {
  const { shop, client, prices, onHand, create, complete } = await selling();
  let isRunning = true;
  const imports = Promise.all(
    ["1.00", "2.00"].map((price) => tillgate(importArguments(shop.folder, `${price}.csv`, largeFile(price)))),
  ).finally(() => {
    isRunning = false;
  });
  let sold = 0;
  while (isRunning && sold < 900) {
    expect(["3500", "100,100,100", "200,200,200"]).toContain(String(await prices("lamp", "p0", "p11999")));
    expect((await client.ask("search_catalog", { body: { query: "bulb" } })).products).toHaveLength(1);
    expect((await complete(await create(fullRequest(line("bulb"))))).status).toBe("completed");
    sold++;
  }
  const outcomes = await imports;
  for (const { status, stderr } of outcomes) expect(stderr).toMatch(status === 0 ? /^$/ : /Another import/);
  const [price] = await prices("p0");
  expect(outcomes[price / 100 - 1].status).toBe(0);
  expect([onHand("bulb"), shop.count("shop_variants")]).toEqual([1000 - sold, 12_006]);
});

test("a killed import changes nothing, and the next one clears what it left", { timeout: 90_000 }, async () => {
  const { shop, runImport, prices, onHand } = await selling();
  const file = largeFile("1.00").replace("80.00,3", "80.00,7");
  const child = start(importArguments(shop.folder, "big.csv", file));
  await vi.waitFor(() => expect(shop.count("shop_variants")).toBeGreaterThan(6), { timeout: 60_000, interval: 5 });
  await child.stop("SIGKILL");
  await shop.restart();
  expect([await prices("lamp", "p0"), onHand("print")]).toEqual([[3500], 3]);
  await runImport(UPDATE);
  expect([await prices("lamp", "p0"), shop.count("shop_variants")]).toEqual([[3900], 6]);
});

test("an import tells of downloads whose file is missing or not named", async () => {
  const { runImport } = await selling({ files: { "downloads/font.zip": "the typeface" } });
  const file =
    "id,title,price,requires_shipping,download_file\nfont,Font,1,no,font.zip\nmap,Map,1,no,map.pdf\ntalk,Talk,1,no,";
  expect(await runImport(file)).toEqual({
    status: 0,
    stdout: expect.stringContaining('"talk" needs no shipping and has no download_file'),
    stderr: expect.stringContaining('Warning: The product file names "map.pdf", which'),
  });
  expect((await runImport("id,download_file\ntalk,talk.mp3", "--update")).stderr).toContain('names "talk.mp3"');
});
