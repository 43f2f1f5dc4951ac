// Checks that the console's first page and order search do not slow as orders pile up. docs/storage.md has the method.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";

const inRepository = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const BIN = process.env.TILLGATE_BIN ?? inRepository("apps/gateway/dist/tillgate.js");
const SIZES = [10_000, 100_000];
const ROUNDS = { warmUp: 20, timed: 100 };
const LIMIT = 2;
const TOKEN = randomUUID();
/** One empty PostgreSQL database for each size. Without them, SQLite. */
const DATABASE_URLS = process.argv.slice(2);

const CONFIG = `business: { name: Bench, currency: USD }
shop: { type: builtin, catalog: products.csv }
payments: [{ type: sandbox, id: sandbox }]
rate_limit: false
`;

const search = (query, isExpected) => ({
  paths: [`/orders?q=${encodeURIComponent(query)}`],
  isRight: ([{ orders }]) => isExpected(orders),
});
const fullPageOf = (firstName) => (orders) =>
  orders.length >= 10 && orders.every(({ buyer }) => !firstName || buyer.first_name === firstName);

const CASES = {
  "First page": {
    paths: ["/shop", "/overview?days=30", "/attention", "/orders"],
    isRight: ([, { sales }, , { orders }]) => sales.length >= 30 && fullPageOf()(orders),
  },
  "Search, rare term": search("buyer-17@example.com", (orders) => orders.length === 3),
  "Search, common term": search("buyer", fullPageOf()),
  "Search, two common words": search("buy demo", fullPageOf("Démo")),
  "Search, common and rare": search("buyer 500017", (orders) => orders.length === 1),
};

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

async function startShop(size, databaseUrl = "") {
  const folder = join(root, String(size));
  mkdirSync(join(folder, "data"), { recursive: true, mode: 0o700 });
  writeFileSync(join(folder, "tillgate.yaml"), CONFIG);
  writeFileSync(join(folder, "products.csv"), "id,title,price\nlamp,Desk lamp,35.00\n");
  const database = databaseUrl ? await openPostgres(databaseUrl) : openSqlite(join(folder, "data", "tillgate.db"));
  try {
    await seedOrders(await openStore(database), size);
  } finally {
    await database.destroy();
  }

  const env = { ...process.env, TILLGATE_ADMIN_TOKEN: TOKEN, DATABASE_URL: databaseUrl };
  const options = { cwd: folder, env, stdio: ["ignore", "pipe", "ignore"] };
  const gateway = spawn(process.execPath, [BIN, "serve", "--port", "0"], options);
  const ended = once(gateway, "exit");
  stops.push(() => gateway.kill() && ended);
  const failed = ended.then(() => Promise.reject(new Error("The gateway did not start.")));
  const [banner] = await Promise.race([once(gateway.stdout, "data"), failed]);
  return / at (\S+)/.exec(banner)[1];
}

async function get(url, path) {
  const response = await fetch(`${url}/admin${path}`, { headers: { authorization: `Bearer ${TOKEN}` } });
  if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
  return response.json();
}

/** The shops take turns, so that whatever else the machine does slows both alike. */
async function mediansMs(urls, { paths, isRight }) {
  const times = urls.map(() => []);
  for (let round = 0; round < ROUNDS.warmUp + ROUNDS.timed; round++) {
    for (const [index, url] of urls.entries()) {
      const start = performance.now();
      const answers = await Promise.all(paths.map((path) => get(url, path)));
      times[index].push(performance.now() - start);
      if (!isRight(answers)) throw new Error(`${paths.join(", ")} did not give the seeded orders.`);
    }
  }
  return times.map((each) => each.slice(ROUNDS.warmUp).sort((a, b) => a - b)[ROUNDS.timed / 2]);
}

const printRow = (name, cells) => console.log(name.padEnd(28) + cells.map((cell) => cell.padStart(9)).join(""));

try {
  if (![0, SIZES.length].includes(DATABASE_URLS.length)) throw new Error("Give two PostgreSQL URLs, or none.");
  const engine = DATABASE_URLS.length > 0 ? "PostgreSQL" : "SQLite";
  console.log(`${engine}, Node.js ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model}`);
  const urls = [];
  for (const [index, size] of SIZES.entries()) urls.push(await startShop(size, DATABASE_URLS[index]));
  printRow("Median ms, with orders", [...SIZES.map(String), "Ratio"]);
  for (const [name, measured] of Object.entries(CASES)) {
    const [small, large] = await mediansMs(urls, measured);
    const isFlat = large / small <= LIMIT;
    printRow(name, [...[small, large, large / small].map((figure) => figure.toFixed(2)), isFlat ? "ok" : "FAILED"]);
    if (!isFlat) process.exitCode = 1;
  }
} finally {
  await Promise.all(stops.map((stop) => stop()));
  rmSync(root, { recursive: true, force: true });
}
