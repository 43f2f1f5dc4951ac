// Installs and starts the Vendure in shops/vendure, on a PostgreSQL of its own.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";

export const STAFF_PASSWORD = "staff-of-the-tests";

const run = promisify(execFile);
const root = join(import.meta.dirname, "../../../..");
const cwd = join(root, "shops/vendure");
const PATH = (process.env.SHOPS_NODE ?? dirname(process.execPath)) + delimiter + process.env.PATH;
const env = { ...process.env, PATH, NODE_ENV: "development", VENDURE_DISABLE_TELEMETRY: "true" };

async function install() {
  const [lock, stamp] = [readFileSync(join(cwd, "package-lock.json"), "utf8"), join(cwd, "node_modules/.installed")];
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === lock) return;
  await run("npm", ["ci", "--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund"], { cwd, env });
  writeFileSync(stamp, lock);
}

/** `url` settles once it serves. `stop` is safe at any time after that, also if it failed. */
export function startVendure() {
  const folder = mkdtempSync(join(tmpdir(), "tillgate-vendure-"));
  chmodSync(folder, 0o755);
  const postgres = (command) => run(join(root, ".ci/postgres"), [command, join(folder, "postgres")]);
  let [server, exited] = [];

  async function start() {
    await install();
    const DATABASE_URL = (await postgres("unsynced")).stdout.trim().split("\n").at(-1);
    server = spawn("node", ["server.mjs"], {
      cwd,
      env: { ...env, DATABASE_URL, STAFF_PASSWORD },
      stdio: ["ignore", "pipe", "inherit"],
    });
    exited = once(server, "close");
    const output = [];
    return new Promise((resolve, reject) => {
      createInterface(server.stdout).on("line", (line) =>
        line.startsWith("Serving ") ? resolve(line.slice("Serving ".length)) : output.push(line),
      );
      exited.then(() => reject(new Error(`Vendure did not start:\n${output.join("\n")}`)), reject);
    });
  }

  return {
    url: start(),
    async stop() {
      server?.kill("SIGKILL");
      await exited;
      await postgres("stop");
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
