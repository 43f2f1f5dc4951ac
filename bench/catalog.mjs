// Checks that importing, searching and feeds scale, through the built command. docs/catalog.md has the method.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { SELECTIVE, shopifyExport } from "./catalog-export.mjs";

const BIN = process.env.TILLGATE_BIN ?? fileURLToPath(new URL("../apps/gateway/dist/tillgate.js", import.meta.url));
const SIZES = [10_000, 100_000];
/** Without a limit, the heap fills with garbage for as long as the machine has room. */
const FEED_HEAP_MB = 64;
const SEARCHES = { warmUp: 100, timed: 300 };

const CONFIG = `business: { name: Bench, currency: USD }
shop: { type: builtin, catalog: products.csv }
payments: [{ type: sandbox, id: sandbox }]
guests: true
rate_limit: false
feeds: { link: "https://shop.example/products/{handle}" }
`;

/** Loaded into the command, since only a process itself can ask portably for its peak resident memory. */
const REPORT_PEAK = `data:text/javascript,process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS))`;

async function timed(work) {
  const start = performance.now();
  const result = await work();
  return { ms: performance.now() - start, result };
}

async function runCommand(folder, args, itemCount, nodeFlags = []) {
  const command = [...nodeFlags, "--import", REPORT_PEAK, BIN, ...args];
  const { ms, result } = await timed(() => promisify(execFile)(process.execPath, command, { cwd: folder }));
  const figure = (pattern) => Number(pattern.exec(result.stdout + result.stderr)[1]);
  return { seconds: ms / 1000, peakMb: (figure(/peak (\d+)/) * 1024) / 1e6, items: figure(itemCount) };
}

const runImport = (folder) => runCommand(folder, ["import", "export.csv"], /Items +(\d+)/);
const runFeed = (folder) =>
  runCommand(folder, ["feed", "google", "--out", "feed.xml"], /feed has (\d+)/, [
    `--max-old-space-size=${FEED_HEAP_MB}`,
  ]);

async function downloadFeed(url) {
  const response = await fetch(`${url}/feeds/google.xml`);
  if (!response.ok) throw new Error(`The feed answered ${response.status}.`);
  let bytes = 0;
  for await (const chunk of response.body) bytes += chunk.length;
  return bytes;
}

async function withGateway(folder, work) {
  const options = { cwd: folder, stdio: ["ignore", "pipe", "ignore"] };
  const gateway = spawn(process.execPath, [BIN, "serve", "--port", "0"], options);
  const ended = once(gateway, "exit");
  try {
    const failed = ended.then(() => Promise.reject(new Error("The gateway did not start.")));
    const [banner] = await Promise.race([once(gateway.stdout, "data"), failed]);
    return await work(/ at (\S+)/.exec(banner)[1]);
  } finally {
    gateway.kill();
    await ended;
  }
}

async function post(url, path, body) {
  const request = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`${url}/ucp/v1${path}`, request);
  if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
  return response.json();
}

async function medianSearchMs(url, query, expected) {
  const times = [];
  for (let run = 0; run < SEARCHES.warmUp + SEARCHES.timed; run++) {
    const { ms, result } = await timed(() => post(url, "/catalog/search", { query }));
    if (result.products.length !== expected) throw new Error(`"${query}" found ${result.products.length} products.`);
    times.push(ms);
  }
  return times.slice(SEARCHES.warmUp).sort((a, b) => a - b)[SEARCHES.timed / 2];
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

async function measure(variants) {
  const folder = mkdtempSync(join(tmpdir(), "tillgate-bench-"));
  try {
    writeFileSync(join(folder, "tillgate.yaml"), CONFIG);
    writeFileSync(join(folder, "products.csv"), "id,title,price\nseed,Seed,1.00\n");
    const file = shopifyExport(variants);
    writeFileSync(join(folder, "export.csv"), file);
    const first = await runImport(folder);
    if (first.items !== variants) throw new Error(`${first.items} of ${variants} variants were imported.`);
    return await withGateway(folder, async (url) => {
      const searchMs = await medianSearchMs(url, SELECTIVE.query, SELECTIVE.products);
      const broadMs = await medianSearchMs(url, "shirt", 10);
      const feed = await runFeed(folder);
      if (feed.items !== variants) throw new Error(`The feed has ${feed.items} of ${variants} variants.`);
      const downloading = timed(() => downloadFeed(url));
      const besideFeedMs = await slowestCheckoutMs(url, downloading);
      const feeds = { feed, download: await downloading, besideFeedMs };
      const importing = runImport(folder);
      const checkoutMs = await slowestCheckoutMs(url, importing);
      const imports = { fileMb: file.length / 1e6, first, again: await importing, checkoutMs };
      return { variants, searchMs, broadMs, ...imports, ...feeds };
    });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

console.log(`Node.js ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model}`);
const small = await measure(SIZES[0]);
const large = await measure(SIZES[1]);

const FIGURES = {
  "File, MB": (run) => run.fileMb,
  "First import, s": (run) => run.first.seconds,
  "First import, peak MB": (run) => run.first.peakMb,
  "Import while selling, s": (run) => run.again.seconds,
  "Import while selling, peak MB": (run) => run.again.peakMb,
  "Slowest checkout meanwhile, ms": (run) => run.checkoutMs,
  "Selective search, median ms": (run) => run.searchMs,
  "Broad search, median ms": (run) => run.broadMs,
  "Feed, MB": (run) => run.download.result / 1e6,
  "Feed command, s": (run) => run.feed.seconds,
  "Feed command, peak MB": (run) => run.feed.peakMb,
  "Feed over HTTP, s": (run) => run.download.ms / 1000,
  "Slowest checkout beside it, ms": (run) => run.besideFeedMs,
};
const printRow = (name, cells) => console.log(name.padEnd(32) + cells.map((cell) => cell.padStart(10)).join(""));
printRow("Variants", SIZES.map(String));
for (const [name, figureOf] of Object.entries(FIGURES)) {
  printRow(name, [figureOf(small).toFixed(1), figureOf(large).toFixed(1)]);
}

console.log();
for (const [name, value, limit] of [
  ["Import time, ratio", large.first.seconds / small.first.seconds, 12],
  ["Peak memory, MB", Math.max(large.first.peakMb, large.again.peakMb), 400],
  ["Selective search, ratio", large.searchMs / small.searchMs, 3],
  ["Feed time, ratio", large.feed.seconds / small.feed.seconds, 12],
  ["Feed memory, ratio", large.feed.peakMb / small.feed.peakMb, 1.25],
]) {
  printRow(name, [value.toFixed(1), `<= ${limit}`, value <= limit ? "ok" : "FAILED"]);
  if (!(value <= limit)) process.exitCode = 1;
}
