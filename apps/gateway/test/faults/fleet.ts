// Gateway processes on one database, and the means to kill them and it.
import { execFile } from "node:child_process";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { onTestFinished } from "vitest";
import { stringify } from "yaml";
import { tillgateServe } from "../support/command.ts";
import { inspect } from "../support/database.ts";
import { freePort } from "../support/free-port.ts";
import { ADMIN_TOKEN, SETTINGS, scratchFolder } from "../support/shop.ts";

const POSTGRES = fileURLToPath(new URL("../../../../.ci/postgres", import.meta.url));

/** A cluster of its own, since it will be crashed. */
async function startPostgres() {
  const folder = scratchFolder();
  chmodSync(folder, 0o711);
  const control = (command) => promisify(execFile)(POSTGRES, [command, join(folder, "postgres")]);
  const url = (await control("start")).stdout.trim();
  onTestFinished(() => control("stop"));
  return { url, crash: () => control("crash") };
}

export async function startFleet({ database, replicas, stock, payment, settings }) {
  const rows = Object.entries(stock).map(([id, count]) => `${id},${id},19.99,${count},true`);
  const folder = scratchFolder({
    "tillgate.yaml": stringify({ ...SETTINGS, ...settings, payments: [{ ...payment, secret_key: `\${STRIPE_KEY}` }] }),
    "products.csv": ["id,title,price,stock,requires_shipping", ...rows].join("\n"),
  });
  const postgres = database === "PostgreSQL" ? await startPostgres() : undefined;
  const ports = await Promise.all(Array.from({ length: replicas }, freePort));
  const urls = ports.map((port) => `http://127.0.0.1:${port}`);
  const environment = {
    DATABASE_URL: postgres?.url ?? "",
    TILLGATE_ADMIN_TOKEN: ADMIN_TOKEN,
    STRIPE_KEY: payment.secret_key,
  };
  const dataOf = (replica) => join(folder, replica === 0 ? "data" : `data-${replica}`);
  const outputs = [];

  async function launch(replica) {
    const flags = { config: join(folder, "tillgate.yaml"), data: dataOf(replica), port: ports[replica] };
    const args = Object.entries({ ...flags, "public-url": urls[0] }).map(([name, value]) => `--${name}=${value}`);
    const process = await tillgateServe(args, environment);
    outputs.push(process.output);
    return process;
  }
  const processes = await Promise.all(ports.map((_, replica) => launch(replica)));

  /** Throws if the process had already died of something else. */
  async function killAndRestart(replica) {
    const { status, stderr } = await processes[replica].stop("SIGKILL");
    if (status !== null) throw new Error(`A gateway had exited with ${status}: ${stderr.slice(-2000)}`);
    processes[replica] = await launch(replica);
  }

  return {
    ...inspect(dataOf(0), postgres?.url),
    /** Each is one replica behind the shared public URL, as `fetchAs` takes it. */
    gateways: urls.map((url) => ({ url, publicUrl: urls[0], now: Date.now })),
    /** The first, as the other tests' helpers take a shop. */
    shop: {
      url: urls[0],
      publicUrl: urls[0],
      folder,
      async admin(path, body = undefined, headers = {}) {
        const init = { method: body ? "POST" : "GET", body: JSON.stringify(body) };
        const own = { authorization: `Bearer ${ADMIN_TOKEN}`, "content-type": "application/json", connection: "close" };
        return {
          json: await (await fetch(`${urls[0]}/admin${path}`, { ...init, headers: { ...own, ...headers } })).json(),
        };
      },
    },
    crashDatabase: postgres?.crash,
    logs: () => outputs.map(({ stdout, stderr }) => stdout + stderr).join(""),
    killAndRestart,
    async restartWithKey(key) {
      environment.STRIPE_KEY = key;
      await Promise.all(ports.map((_, replica) => killAndRestart(replica)));
    },
  };
}
