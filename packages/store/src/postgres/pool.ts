// The pool of connections: bounded, durable, and rid of every connection whose state is in doubt.
import { Conflict } from "@tillgate/operations";
import type { PostgresPool, PostgresPoolClient } from "kysely";
import pg from "pg";
import { nameOf } from "../prepared.ts";
import type { Statement } from "../statements.ts";
import { Batch, type Row, TYPES } from "./batch.ts";
import {
  ALLOW_LONG_WORK,
  ANSWER_GRACE_MS,
  CONNECT_MS,
  IDLE_TRANSACTION_MS,
  LONG_STATEMENT_MS,
  POOL_SIZE,
  STATEMENT_MS,
} from "./limits.ts";
import { storable } from "./text.ts";

export interface Client extends PostgresPoolClient {
  /** As one transaction, in one round trip. */
  changeRows(statements: readonly Statement[]): Promise<unknown>;
  /** The rows of each, in one round trip. */
  askTogether(queries: readonly Statement[]): Promise<Row[][]>;
}

export interface Pool extends PostgresPool {
  connect(): Promise<Client>;
}

/**
 * Overrides the server's defaults, except for the one setting of `synchronous_commit` that is stricter. A batch that has
 * only half arrived does not count as idle, so it is the keepalives that end it.
 */
const SESSION = `
  set statement_timeout = ${STATEMENT_MS};
  set idle_in_transaction_session_timeout = ${IDLE_TRANSACTION_MS};
  set tcp_keepalives_idle = ${IDLE_TRANSACTION_MS / 2000};
  set tcp_keepalives_interval = 1;
  set tcp_keepalives_count = ${IDLE_TRANSACTION_MS / 2000};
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

/** Class 57P is a server that shuts down. Any other error that it reports leaves the connection in step. */
function spoilsConnection(error: unknown): boolean {
  if (error instanceof Conflict) return false;
  return !(error instanceof pg.DatabaseError) || error.severity === "FATAL" || Boolean(error.code?.startsWith("57P"));
}

/** After a lost answer, nothing more is sent on the connection: a rollback would only wait for its own time limit. */
function guarded(client: pg.PoolClient): Client {
  let limitMs = STATEMENT_MS;
  let failure: unknown;

  async function send<Result>(sending: () => Promise<Result>): Promise<Result> {
    if (failure) throw failure;
    try {
      return await sending();
    } catch (error) {
      if (spoilsConnection(error)) failure = error;
      throw error;
    }
  }

  function query(text: string, parameters: readonly unknown[]): Promise<pg.QueryResult> {
    if (text === ALLOW_LONG_WORK) limitMs = LONG_STATEMENT_MS;
    const values = parameters.map(storable);
    const statement = { name: nameOf(text), text, values, query_timeout: limitMs + ANSWER_GRACE_MS };
    return send(() => client.query(statement));
  }

  function together(statements: readonly Statement[], kind: "changes" | "queries"): Promise<Row[][]> {
    return new Promise((resolve, reject) => {
      const batch: Batch = new Batch(statements, kind, (error) => (error ? reject(error) : resolve(batch.answers)));
      client.query(batch);
    });
  }

  return {
    // Kysely's other form of `query` is for cursors, which are not used.
    query: query as unknown as Client["query"],
    changeRows: (statements) => send(() => together(statements, "changes")),
    askTogether: (queries) => send(() => together(queries, "queries")),
    release: () => client.release(Boolean(failure)),
  };
}

export function openPool(url: string): Pool {
  const pool = new pg.Pool({
    ...clientConfig(url),
    types: TYPES,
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
