// Gateway processes on one database, and the means to kill them and it.
import { execFile } from "node:child_process";
import { appendFileSync, chmodSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { onTestFinished } from "vitest";
import { stringify } from "yaml";
import { tillgateServe } from "../support/command.ts";
import { inspect } from "../support/database.ts";
import { freePort } from "../support/free-port.ts";
import { ADMIN_TOKEN, scratchFolder } from "../support/shop.ts";
import { FILES } from "./goods.ts";

const POSTGRES = fileURLToPath(new URL("../../../../.ci/postgres", import.meta.url));

const PAGE = 5000;

const run = promisify(execFile);

/** A cluster of its own, since it will be crashed. */
async function startPostgres() {
  const folder = scratchFolder();
  chmodSync(folder, 0o711);
  const control = (command) => run(POSTGRES, [command, join(folder, "postgres")]);
  const url = (await control("start")).stdout.trim();
  onTestFinished(() => control("stop"));
  return { url, crash: () => control("crash") };
}

export async function startFleet({ database, replicas, payment, settings }) {
  const folder = scratchFolder({
    "tillgate.yaml": stringify({ ...settings, payments: [{ ...payment, secret_key: `\${STRIPE_KEY}` }] }),
    ...FILES,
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

  function launch(replica) {
    const flags = { config: join(folder, "tillgate.yaml"), data: dataOf(replica), port: ports[replica] };
    const args = Object.entries({ ...flags, "public-url": urls[0] }).map(([name, value]) => `--${name}=${value}`);
    return tillgateServe(args, environment);
  }
  const processes = await Promise.all(ports.map((_, replica) => launch(replica)));

  /** Moves a process's output to a file, since a long run's is too much to keep in memory. */
  function saveLog({ output }) {
    for (const stream of ["stdout", "stderr"]) {
      appendFileSync(join(folder, `${stream}.log`), output[stream]);
      output[stream] = "";
    }
  }

  /** Throws if the process had already died of something else. */
  async function killAndRestart(replica) {
    const lastWords = processes[replica].output.stderr.slice(-2000);
    saveLog(processes[replica]);
    const { status } = await processes[replica].stop("SIGKILL");
    if (status !== null) throw new Error(`A gateway had exited with ${status}: ${lastWords}`);
    saveLog(processes[replica]);
    processes[replica] = await launch(replica);
  }

  const { query } = inspect(dataOf(0), postgres?.url);

  /** A page at a time, since a whole table may not fit into a string. */
  function* rows(table, columns, condition = "true") {
    for (let after = ""; after !== undefined; ) {
      const page = query(
        `select id, ${columns} from ${table} where ${condition} and id > '${after}' order by id limit ${PAGE}`,
      );
      yield* page;
      after = page[PAGE - 1]?.id;
    }
  }

  /** Those of the texts that are in a log or the database. On SQLite that includes its free pages. */
  async function kept(texts) {
    processes.forEach(saveLog);
    writeFileSync(join(folder, "wanted"), texts.join("\n"));
    const dump = postgres ? 'pg_dump "$0"' : "cat data/tillgate.db*";
    const search = `{ cat *.log && ${dump}; } | { LC_ALL=C grep -aoFf wanted || [ $? = 1 ]; } | sort -u`;
    const { stdout } = await run("bash", ["-o", "pipefail", "-c", search, postgres?.url ?? ""], { cwd: folder });
    return stdout.split("\n").filter(Boolean);
  }

  return {
    query,
    rows,
    kept,
    /** Each is one replica behind the shared public URL. */
    gateways: urls.map((url) => ({ url, publicUrl: urls[0] })),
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
    killAndRestart,
    async restartWithKey(key) {
      environment.STRIPE_KEY = key;
      await Promise.all(ports.map((_, replica) => killAndRestart(replica)));
    },
  };
}
