// Starts what is measured: the built command, and the floor.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdirSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import Sqlite from "better-sqlite3";
import { inRepository } from "../harness.mjs";

/** Everything else is the default, so signatures, idempotency, fsync, the log and metrics are all on. */
const CONFIG = `business: { name: Bench, currency: USD }
shop:
  type: builtin
  catalog: products.csv
  shipping: [{ id: ground, title: Ground, price: "4.00" }, { id: air, title: Air, price: "12.00" }]
  tax: [{ country: US, region: CA, percent: "7.25" }]
`;
const MATERIALS = ["Brass", "Oak", "Linen", "Glass", "Steel", "Wool", "Clay", "Cork", "Slate", "Cane"];
const THINGS = ["lamp", "stool", "tray", "vase", "hook", "rug", "bowl", "mat", "clock", "basket"];
const PRODUCTS = Array.from(
  { length: 1000 },
  (_, n) => `item-${n},${MATERIALS[n % 10]} ${THINGS[Math.floor(n / 10) % 10]} ${n},35.00,100000000`,
);

const root = mkdtempSync(join(tmpdir(), "tillgate-bench-"));
// PostgreSQL's own user must be able to reach its folder.
chmodSync(root, 0o711);
const children = new Set();
const postgres = (action) =>
  execFileSync(inRepository(".ci/postgres"), [action, join(root, "postgres")], { encoding: "utf8" }).trim();
process.on("exit", () => {
  for (const child of children) child.kill("SIGKILL");
  postgres("stop");
  rmSync(root, { recursive: true, force: true, maxRetries: 5 });
});
process.on("SIGINT", () => process.exit(130));

/** Gives the URL of a new database, on the one server. */
export function startPostgres(name) {
  const url = new URL(postgres("start"));
  execFileSync(join(root, "postgres/bin/createdb"), ["--maintenance-db", url.href, name]);
  return new URL(name, url).href;
}

async function serve(args, logFile, env = {}) {
  const started = performance.now();
  const child = spawn(process.execPath, args, {
    env: { PATH: process.env.PATH, NODE_OPTIONS: process.env.NODE_OPTIONS, ...env },
    stdio: ["ignore", "pipe", openSync(logFile, "a")],
  });
  children.add(child);
  const exited = once(child, "exit");
  const [banner] = await Promise.race([once(child.stdout, "data"), exited]);
  const port = Number(/ at http:\/\/[\d.]+:(\d+)/.exec(banner)?.[1]);
  if (!port) throw new Error(`It did not start: ${execFileSync("tail", [logFile])}`);
  return {
    port,
    startMs: performance.now() - started,
    residentMb: () => (Number(execFileSync("ps", ["-o", "rss=", "-p", child.pid])) * 1024) / 1e6,
    peakMb: () => (Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))[1]) * 1024) / 1e6,
    stop: () => child.kill() && exited,
  };
}

export const commandIn = (checkout) => resolve(checkout, "apps/gateway/dist/tillgate.js");

/** A name that has been used before starts again on the same data. */
export async function startGateway(
  name,
  {
    DATABASE_URL = "",
    profile = undefined,
    checkout = inRepository(""),
    limits = "rate_limit: false",
    payment = { type: "sandbox" },
  } = {},
) {
  const folder = join(root, name);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "tillgate.yaml"), `${CONFIG}payments: [${JSON.stringify(payment)}]\n${limits}`);
  writeFileSync(join(folder, "products.csv"), ["id,title,price,stock", ...PRODUCTS].join("\n"));
  const command = [commandIn(checkout), "serve", "--port", "0", "--config", join(folder, "tillgate.yaml")];
  const flags = profile ? ["--cpu-prof", `--cpu-prof-dir=${profile}`] : [];
  const server = await serve([...flags, ...command], join(folder, "log"), { DATABASE_URL });
  return { ...server, mailFolder: join(folder, "data", "mail") };
}

export function withDatabase(name, work) {
  const database = new Sqlite(join(root, name, "data", "tillgate.db"));
  try {
    return work(database);
  } finally {
    database.close();
  }
}

export function startFloor(settings) {
  return serve(
    [inRepository("bench/gateway/floor.mjs"), JSON.stringify({ ...settings, file: join(root, "floor") })],
    join(root, "floor.log"),
  );
}
