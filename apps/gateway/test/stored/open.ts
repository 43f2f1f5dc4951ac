// A gateway on a stored format's own configuration, with a clock that stands at the moment the data was written.
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pino } from "pino";
import { it, onTestFinished } from "vitest";
import { loadConfig } from "../../src/config/load.ts";
import { startServer } from "../../src/server.ts";
import { freshPostgresDatabaseUrl, inspect, psql, TEST_DATABASE_URL } from "../support/database.ts";
import { startPlatform } from "../support/platform.ts";
import { ADMIN_TOKEN, scratchFolder } from "../support/shop.ts";

export async function openStored(
  folder,
  dataDirectory,
  time,
  { databaseUrl = undefined, webhookStatus = 200, environment = {} } = {},
) {
  const platform = await startPlatform();
  const WEBHOOK_URL = platform.host((response) => response.writeHead(webhookStatus).end());
  const clock = { time };
  const server = await startServer({
    config: loadConfig(join(folder, "tillgate.yaml"), { WEBHOOK_URL }),
    dataDirectory,
    host: "127.0.0.1",
    port: 0,
    publicUrl: "http://127.0.0.1",
    environment: {
      DATABASE_URL: databaseUrl,
      TILLGATE_ADMIN_TOKEN: ADMIN_TOKEN,
      TILLGATE_KEY_SECRET: "the-stored-shops-key-secret",
      ...environment,
    },
    now: () => clock.time,
    log: pino({ enabled: false }),
  });
  onTestFinished(() => server.close());

  const url = `http://127.0.0.1:${server.port}`;

  /** With a `body`, it is a POST. A `token` is a customer's. */
  async function send({ path, body = undefined, key = undefined, token = undefined, method = body ? "POST" : "GET" }) {
    const proof = path.startsWith("/admin")
      ? { authorization: `Bearer ${ADMIN_TOKEN}` }
      : { "x-api-key": "the-stored-platforms-api-key", ...(token && { authorization: `Bearer ${token}` }) };
    const response = await fetch(url + path, {
      method,
      headers: { ...proof, "content-type": "application/json", ...(key && { "idempotency-key": key }) },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.json();
  }

  async function tokensFor(grant) {
    const body = new URLSearchParams({ client_id: "agent", ...grant });
    return (await fetch(`${url}/oauth/token`, { method: "POST", body })).json();
  }

  const webhooks = () => platform.requestsTo(WEBHOOK_URL).map(({ body }) => JSON.parse(body));
  return { ...inspect(dataDirectory, databaseUrl), server, url, clock, send, tokensFor, webhooks };
}

/** A test for each of the folder's two databases. `check` is given a copy: its data folder, and PostgreSQL's URL. */
export function onEachDatabase(title, folder, check) {
  it(`${title} on SQLite`, () => {
    const data = scratchFolder();
    copyFileSync(join(folder, "tillgate.db"), join(data, "tillgate.db"));
    return check(data, undefined);
  });

  it.runIf(TEST_DATABASE_URL)(`${title} on PostgreSQL`, () => {
    const url = freshPostgresDatabaseUrl();
    psql(url, readFileSync(join(folder, "postgres.sql"), "utf8"));
    return check(scratchFolder(), url);
  });
}
