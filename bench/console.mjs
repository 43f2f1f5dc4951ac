// Checks that the console's lists do not slow, and the export does not grow in memory, as orders pile up.
// docs/storage.md has the method.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";
import { CASES, dayOf, varied } from "./console-cases.mjs";

const inRepository = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const BIN = process.env.TILLGATE_BIN ?? inRepository("apps/gateway/dist/tillgate.js");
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

/** Node.js 20 cannot run TypeScript. The bundle lies where it finds the store's database drivers. */
async function loadSeeding() {
  const outfile = inRepository("packages/store/node_modules/.cache/bench-console.mjs");
  const contents = `export * from "./packages/store/src/index.ts";
    export * from "./apps/gateway/test/support/seed-orders.ts";`;
  await build({
    stdin: { contents, resolveDir: inRepository("") },
    outfile,
    bundle: true,
    platform: "node",
    format: "esm",
    conditions: ["@tillgate/source"],
    external: ["better-sqlite3", "pg"],
    banner: { js: `const require = process.getBuiltinModule("module").createRequire(import.meta.url);` },
  });
  return import(pathToFileURL(outfile));
}

const { openPostgres, openSqlite, openStore, seedOrders } = await loadSeeding();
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

async function serve({ folder, databaseUrl }) {
  const env = { ...process.env, TILLGATE_ADMIN_TOKEN: TOKEN, DATABASE_URL: databaseUrl };
  const options = { cwd: folder, env, stdio: ["ignore", "pipe", "ignore"] };
  const gateway = spawn(process.execPath, [BIN, "serve", "--port", "0"], options);
  const ended = once(gateway, "exit");
  const stop = () => gateway.kill() && ended;
  stops.push(stop);
  const failed = ended.then(() => Promise.reject(new Error("The gateway did not start.")));
  const [banner] = await Promise.race([once(gateway.stdout, "data"), failed]);
  return { url: / at (\S+)/.exec(banner)[1], pid: gateway.pid, stop };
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
  return times.map((each) => each.slice(ROUNDS.warmUp).sort((a, b) => a - b)[ROUNDS.timed / 2]);
}

/** By a gateway of its own, since Linux keeps one peak for a process's whole life. */
async function exported(shop, book) {
  const { url, pid, stop } = await serve(shop);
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

const printRow = (name, cells) => console.log(name.padEnd(44) + cells.map((cell) => cell.padStart(9)).join(""));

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
  console.log(`${engine}, Node.js ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model}`);
  const shops = [];
  for (const [index, size] of SIZES.entries()) shops.push(await seedShop(size, DATABASE_URLS[index]));
  const gateways = await Promise.all(shops.map(serve));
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
