// The pool of connections: bounded, durable, and rid of every connection whose state is in doubt.
import type { PostgresPool, PostgresPoolClient } from "kysely";
import pg from "pg";
import {
  ALLOW_LONG_WORK,
  ANSWER_GRACE_MS,
  CONNECT_MS,
  IDLE_TRANSACTION_MS,
  LONG_STATEMENT_MS,
  POOL_SIZE,
  STATEMENT_MS,
} from "./limits.ts";

/** Overrides the server's defaults, except for the one setting of `synchronous_commit` that is stricter. */
const SESSION = `
  set statement_timeout = ${STATEMENT_MS};
  set idle_in_transaction_session_timeout = ${IDLE_TRANSACTION_MS};
  set default_transaction_isolation = 'read committed';
  select set_config('synchronous_commit', 'on', false) where current_setting('synchronous_commit') <> 'remote_apply'`;

export function clientConfig(url: string): pg.ClientConfig {
  return {
    connectionString: url,
    fallback_application_name: "tillgate",
    connectionTimeoutMillis: CONNECT_MS,
    query_timeout: STATEMENT_MS + ANSWER_GRACE_MS,
    keepAlive: true,
  };
}

/** PostgreSQL's text cannot hold NUL. An id that a caller sends with one must find nothing, and not be an outage. */
function storable(parameter: unknown): unknown {
  return typeof parameter === "string" ? parameter.replaceAll("\0", "\uFFFD") : parameter;
}

/** Class 57P is a server that shuts down. Any other error that it reports leaves the connection in step. */
function spoilsConnection(error: unknown): boolean {
  return !(error instanceof pg.DatabaseError) || error.severity === "FATAL" || Boolean(error.code?.startsWith("57P"));
}

/** After a lost answer, nothing more is sent on the connection: a rollback would only wait for its own time limit. */
function guarded(client: pg.PoolClient): PostgresPoolClient {
  let limitMs = STATEMENT_MS;
  let failure: unknown;

  async function query(text: string, parameters: readonly unknown[]): Promise<pg.QueryResult> {
    if (failure) throw failure;
    if (text === ALLOW_LONG_WORK) limitMs = LONG_STATEMENT_MS;
    const statement = { text, values: parameters.map(storable), query_timeout: limitMs + ANSWER_GRACE_MS };
    try {
      return await client.query(statement);
    } catch (error) {
      if (spoilsConnection(error)) failure = error;
      throw error;
    }
  }

  // Kysely's other form of `query` is for cursors, which are not used.
  return { query: query as unknown as PostgresPoolClient["query"], release: () => client.release(Boolean(failure)) };
}

export function openPool(url: string): PostgresPool {
  const types = new pg.TypeOverrides();
  // Amounts, counts and times are all safe integers.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    ...clientConfig(url),
    types,
    max: POOL_SIZE,
    onConnect(client) {
      // An error event that nobody hears ends the process. Whoever next uses the connection gets the error.
      client.on("error", () => {});
      return client.query(SESSION);
    },
  });
  // An idle connection has broken, and the pool has already dropped it.
  pool.on("error", () => {});
  return { connect: async () => guarded(await pool.connect()), end: () => pool.end() };
}
