// Checks that the console's lists do not slow, and the export does not grow in memory, as orders pile up.
// docs/storage.md has the method.
import { randomUUID } from "node:crypto";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CASES, dayOf, varied } from "./console-cases.mjs";
import { importSources, MACHINE, median, printRow, serve } from "./harness.mjs";

const SIZES = (process.env.SIZES ?? "10000,100000").split(",").map(Number);
const ROUNDS = { warmUp: 20, timed: 100 };
/** Of the larger shop's figure to the smaller one's. */
const LIMITS = { time: 2, memory: 1.25 };
const TOKEN = randomUUID();
/** One empty PostgreSQL database for each size. Without them, SQLite. */
const DATABASE_URLS = process.argv.slice(2);

const CONFIG = `business: { name: Bench, currency: USD, timezone: America/New_York }
shop: { type: builtin, catalog: products.csv }
payments: [{ type: sandbox, id: sandbox }]
rate_limit: false
`;

const { openPostgres, openSqlite, openStore, seedOrders } = await importSources("console", [
  "packages/store/src/index.ts",
  "apps/gateway/test/support/seed-orders.ts",
]);
const root = mkdtempSync(join(tmpdir(), "tillgate-bench-"));
const stops = [];

async function seedShop(size, databaseUrl = "") {
  const folder = join(root, String(size));
  mkdirSync(join(folder, "data"), { recursive: true, mode: 0o700 });
  writeFileSync(join(folder, "tillgate.yaml"), CONFIG);
  writeFileSync(join(folder, "products.csv"), "id,title,price\nlamp,Desk lamp,35.00\n");
  const database = databaseUrl ? await openPostgres(databaseUrl) : openSqlite(join(folder, "data", "tillgate.db"));
  try {
    const store = await openStore(database);
    const commit = (writes) => store.commit(writes.map((write) => ({ ...write, record: varied(write.record, size) })));
    await seedOrders({ commit }, size);
  } finally {
    await database.destroy();
  }
  return { size, folder, databaseUrl };
}

async function startGateway(shop) {
  const gateway = await serve({ ...shop, env: { TILLGATE_ADMIN_TOKEN: TOKEN } });
  stops.push(gateway.stop);
  return gateway;
}

async function get(url, path) {
  const response = await fetch(`${url}/admin${path}`, { headers: { authorization: `Bearer ${TOKEN}` } });
  if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
  return response;
}

/** The shops take turns, so that whatever else the machine does slows both alike. */
async function mediansMs(urls, { paths, isRight }) {
  const times = urls.map(() => []);
  for (let round = 0; round < ROUNDS.warmUp + ROUNDS.timed; round++) {
    for (const [index, url] of urls.entries()) {
      const start = performance.now();
      const answers = await Promise.all(paths.map(async (path) => (await get(url, path)).json()));
      times[index].push(performance.now() - start);
      if (!isRight(answers)) throw new Error(`${paths.join(", ")} did not give the seeded orders.`);
    }
  }
  return times.map((each) => median(each.slice(ROUNDS.warmUp)));
}

/** By a gateway of its own, since Linux keeps one peak for a process's whole life. */
async function exported(shop, book) {
  const { url, pid, stop } = await startGateway(shop);
  const start = performance.now();
  let lines = 0;
  for await (const chunk of (await get(url, `/export/${book}?from=${dayOf(100)}&to=${dayOf(-1)}`)).body) {
    lines += chunk.filter((byte) => byte === 10).length;
  }
  const seconds = (performance.now() - start) / 1000;
  const fewestRows = { orders: shop.size, lines: 2 * shop.size, refunds: shop.size / 10, tax: 1 }[book];
  if (lines <= fewestRows) throw new Error(`The ${book} have only ${lines} lines.`);
  const peakMb = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]) / 1024;
  await stop();
  return { peakMb, seconds };
}

function report(name, [small, large], limit, ...more) {
  const isFlat = large / small <= limit;
  printRow(name, [
    ...[small, large, large / small].map((figure) => figure.toFixed(2)),
    isFlat ? "ok" : "FAILED",
    ...more,
  ]);
  if (!isFlat) process.exitCode = 1;
}

try {
  if (![0, SIZES.length].includes(DATABASE_URLS.length)) throw new Error("Give two PostgreSQL URLs, or none.");
  const engine = DATABASE_URLS.length > 0 ? "PostgreSQL" : "SQLite";
  console.log(`${engine}, ${MACHINE}`);
  const shops = [];
  for (const [index, size] of SIZES.entries()) shops.push(await seedShop(size, DATABASE_URLS[index]));
  const gateways = await Promise.all(shops.map(startGateway));
  printRow("Median ms, with orders", [...SIZES.map(String), "Ratio"]);
  for (const [name, measured] of Object.entries(CASES)) {
    report(
      name,
      await mediansMs(
        gateways.map(({ url }) => url),
        measured,
      ),
      LIMITS.time,
    );
  }
  await Promise.all(gateways.map(({ stop }) => stop()));
  printRow("Peak MB, exporting every order", [...SIZES.map(String), "Ratio", "", "Seconds"]);
  for (const book of ["orders", "lines", "refunds", "tax"]) {
    const [small, large] = [await exported(shops[0], book), await exported(shops[1], book)];
    report(book, [small.peakMb, large.peakMb], LIMITS.memory, large.seconds.toFixed(1));
  }
} finally {
  await Promise.all(stops.map((stop) => stop()));
  rmSync(root, { recursive: true, force: true });
}
