// What the benchmarks share: the built command, a gateway in a folder, and seeded numbers.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";

export const inRepository = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

export const BIN = resolve(process.env.TILLGATE_BIN ?? inRepository("apps/gateway/dist/tillgate.js"));
export const MACHINE = `Node.js ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model}`;

/** Node.js 20 cannot run TypeScript. The bundle lies where it finds the store's database drivers. */
export async function importSources(name, paths) {
  const outfile = inRepository(`packages/store/node_modules/.cache/bench-${name}.mjs`);
  await build({
    stdin: { contents: paths.map((path) => `export * from "./${path}";`).join("\n"), resolveDir: inRepository("") },
    outfile,
    bundle: true,
    platform: "node",
    format: "esm",
    conditions: ["@tillgate/source"],
    external: ["better-sqlite3", "pg"],
    banner: { js: `const require = globalThis.process.getBuiltinModule("module").createRequire(import.meta.url);` },
  });
  return import(pathToFileURL(outfile));
}

export async function inNewFolder(work) {
  const folder = mkdtempSync(join(tmpdir(), "tillgate-bench-"));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** How to run the command in a shop's folder. Without a URL, its database is SQLite. */
export const processOptions = ({ folder, databaseUrl = "", env }) => ({
  cwd: folder,
  env: { ...process.env, ...env, DATABASE_URL: databaseUrl },
});

/** Remarks on the product file may come first. Gives nothing if the command ends. */
async function announcedUrl(stdout) {
  for await (const line of createInterface(stdout)) {
    const url = /^Tillgate is serving .* at (\S+)/.exec(line)?.[1];
    if (url) return url;
  }
}

export async function serve(shop) {
  const logFile = join(shop.folder, "log");
  const log = openSync(logFile, "w");
  const options = { ...processOptions(shop), stdio: ["ignore", "pipe", log] };
  const gateway = spawn(process.execPath, [BIN, "serve", "--port", "0"], options);
  closeSync(log);
  const ended = once(gateway, "exit");
  const url = await announcedUrl(gateway.stdout);
  if (!url) throw new Error(`The gateway did not start: ${readFileSync(logFile, "utf8")}`);
  return { url, pid: gateway.pid, stop: () => gateway.kill() && ended };
}

export async function withGateway(shop, work) {
  const { url, stop } = await serve(shop);
  try {
    return await work(url);
  } finally {
    await stop();
  }
}

export async function post(url, path, body) {
  const request = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`${url}/ucp/v1${path}`, request);
  if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
  return response.json();
}

export async function timed(work) {
  const start = performance.now();
  const result = await work();
  return { ms: performance.now() - start, result };
}

export const median = (figures) => figures.toSorted((a, b) => a - b)[Math.floor(figures.length / 2)];

export const printRow = (name, cells) =>
  console.log((name.padEnd(44) + cells.map((cell) => cell.padStart(11)).join("")).trimEnd());

/** Gives whole numbers from 0 up to but not including `below`. The seed is a whole number above 0. */
export function seededRandom(seed = 1) {
  let state = seed;
  return (below) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % below;
  };
}
