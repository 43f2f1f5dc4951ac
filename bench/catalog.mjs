// Checks that importing, searching and feeds scale, through the built command. docs/catalog.md has the method.
import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs, promisify } from "node:util";
import { shopifyExport } from "./catalog-export.mjs";
import { timeSearches } from "./catalog-searches.mjs";
import {
  BIN,
  inNewFolder,
  inRepository,
  MACHINE,
  post,
  printRow,
  processOptions,
  timed,
  withGateway,
} from "./harness.mjs";

const { values: flags } = parseArgs({
  options: {
    "searches-only": { type: "boolean" },
    postgres: { type: "string", default: process.env.TEST_DATABASE_URL ?? "" },
  },
});
const isSearchesOnly = flags["searches-only"];

const SIZES = (process.env.SIZES ?? "10000,100000").split(",").map(Number);
/** Without a limit, the heap fills with garbage for as long as the machine has room. */
const FEED_HEAP_MB = 64;

const CONFIG = `business: { name: Bench, currency: USD }
shop: { type: builtin, catalog: products.csv }
payments: [{ type: sandbox, id: sandbox }]
guests: true
rate_limit: false
`;
/** Apart from the rest, so that the searches also run on a release without feeds. */
const FEEDS_CONFIG = `feeds: { link: "https://shop.example/products/{handle}" }\n`;

/** Loaded into the command, since only a process itself can ask portably for its peak resident memory. */
const REPORT_PEAK = `data:text/javascript,process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS))`;

async function runCommand(shop, args, itemCount, nodeFlags = []) {
  const command = [...nodeFlags, "--import", REPORT_PEAK, BIN, ...args];
  const { ms, result } = await timed(() => promisify(execFile)(process.execPath, command, processOptions(shop)));
  const figure = (pattern) => Number(pattern.exec(result.stdout + result.stderr)[1]);
  return { seconds: ms / 1000, peakMb: (figure(/peak (\d+)/) * 1024) / 1e6, items: figure(itemCount) };
}

const runImport = (shop) => runCommand(shop, ["import", "export.csv"], /Items +(\d+)/);
const runFeed = (shop) =>
  runCommand(shop, ["feed", "google", "--out", "feed.xml"], /feed has (\d+)/, [`--max-old-space-size=${FEED_HEAP_MB}`]);

async function downloadFeed(url) {
  const response = await fetch(`${url}/feeds/google.xml`);
  if (!response.ok) throw new Error(`The feed answered ${response.status}.`);
  let bytes = 0;
  for await (const chunk of response.body) bytes += chunk.length;
  return bytes;
}

/** Creates checkouts, each of which needs the write lock, for as long as `work` takes. */
async function slowestCheckoutMs(url, work) {
  const ended = work.then(() => true);
  let slowest = 0;
  do {
    const { ms } = await timed(() =>
      post(url, "/checkout-sessions", { line_items: [{ item: { id: "TG-0-0" }, quantity: 1 }] }),
    );
    slowest = Math.max(slowest, ms);
  } while (!(await Promise.race([ended, sleep(50)])));
  return slowest;
}

/** Gives `work` the URL of an empty database on the PostgreSQL server, or none for SQLite. */
async function inNewDatabase(work) {
  if (!flags.postgres) return work();
  const { Client } = createRequire(inRepository("packages/store/"))("pg");
  const server = new Client(flags.postgres);
  const name = `bench_${randomUUID().replaceAll("-", "")}`;
  await server.connect();
  try {
    await server.query(`create database ${name}`);
    return await work(Object.assign(new URL(flags.postgres), { pathname: name }).href);
  } finally {
    await server.query(`drop database if exists ${name} with (force)`).finally(() => server.end());
  }
}

async function feedAndImportAgain(shop, url, variants) {
  const feed = await runFeed(shop);
  if (feed.items !== variants) throw new Error(`The feed has ${feed.items} of ${variants} variants.`);
  const downloading = timed(() => downloadFeed(url));
  const besideFeedMs = await slowestCheckoutMs(url, downloading);
  const importing = runImport(shop);
  const checkoutMs = await slowestCheckoutMs(url, importing);
  return { feed, download: await downloading, besideFeedMs, again: await importing, checkoutMs };
}

async function measure(shop, variants) {
  writeFileSync(join(shop.folder, "tillgate.yaml"), isSearchesOnly ? CONFIG : CONFIG + FEEDS_CONFIG);
  writeFileSync(join(shop.folder, "products.csv"), "id,title,price\nseed,Seed,1.00\n");
  const file = shopifyExport(variants);
  writeFileSync(join(shop.folder, "export.csv"), file);
  const first = await runImport(shop);
  if (first.items !== variants) throw new Error(`${first.items} of ${variants} variants were imported.`);
  return withGateway(shop, async (url) => ({
    fileMb: file.length / 1e6,
    first,
    searches: await timeSearches(url),
    ...(isSearchesOnly ? {} : await feedAndImportAgain(shop, url, variants)),
  }));
}

const measureNewShop = (variants) =>
  inNewFolder((folder) => inNewDatabase((databaseUrl) => measure({ folder, databaseUrl }, variants)));

console.log(`${flags.postgres ? "PostgreSQL" : "SQLite"}, ${MACHINE}`);
const small = await measureNewShop(SIZES[0]);
const large = await measureNewShop(SIZES[1]);

const SEARCHES = {
  selective: "Selective search",
  rareTypo: "With a typo in its rare word",
  commonTypo: "With a typo in a common word",
  broad: "Broad search",
  broadTypo: "With a typo",
  commonWords: "Common words",
};
const FIGURES = {
  "File, MB": (run) => run.fileMb,
  "First import, s": (run) => run.first.seconds,
  "First import, peak MB": (run) => run.first.peakMb,
  "Import while selling, s": (run) => run.again.seconds,
  "Import while selling, peak MB": (run) => run.again.peakMb,
  "Slowest checkout meanwhile, ms": (run) => run.checkoutMs,
  "Feed, MB": (run) => run.download.result / 1e6,
  "Feed command, s": (run) => run.feed.seconds,
  "Feed command, peak MB": (run) => run.feed.peakMb,
  "Feed over HTTP, s": (run) => run.download.ms / 1000,
  "Slowest checkout beside it, ms": (run) => run.besideFeedMs,
};

printRow("Variants", SIZES.map(String));
for (const [name, figureOf] of isSearchesOnly ? [] : Object.entries(FIGURES)) {
  printRow(name, [figureOf(small).toFixed(1), figureOf(large).toFixed(1)]);
}
for (const [key, name] of Object.entries(SEARCHES)) {
  const both = [small.searches[key], large.searches[key]];
  const isRight = both.every((search) => search.isRight);
  const remark = isRight ? "" : `  FAILED: "${both[0].query}" does not find its products`;
  printRow(`${name}, median ms`, [...both.map(({ ms }) => ms.toFixed(2)), remark]);
  if (!isRight) process.exitCode = 1;
}

function check(name, value, limit) {
  printRow(name, [Number.isNaN(value) ? "none" : value.toFixed(1), `<= ${limit}`, value <= limit ? "ok" : "FAILED"]);
  if (!(value <= limit)) process.exitCode = 1;
}

const msOf = ({ searches }, key) => (searches[key].isRight ? searches[key].ms : Number.NaN);
const growthOf = (key) => msOf(large, key) / msOf(small, key);
const typoCost = (typo, exact) => msOf(large, typo) / msOf(large, exact);

console.log();
check("Selective search, ratio", growthOf("selective"), 3);
check("Common words, ratio", growthOf("commonWords"), 3);
check("Typo in a rare word, to exact", typoCost("rareTypo", "selective"), 3);
check("Typo in a common word, to exact", typoCost("commonTypo", "selective"), 3);
check("Typo in a broad search, to exact", typoCost("broadTypo", "broad"), 3);
if (!isSearchesOnly) {
  check("Import time, ratio", large.first.seconds / small.first.seconds, 12);
  check("Peak memory, MB", Math.max(large.first.peakMb, large.again.peakMb), 400);
  check("Feed time, ratio", large.feed.seconds / small.feed.seconds, 12);
  check("Feed memory, ratio", large.feed.peakMb / small.feed.peakMb, 1.25);
}
