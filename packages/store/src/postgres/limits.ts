// How long anything may wait on PostgreSQL, so that an outage is a quick `unavailable` and never a hang.

export const POOL_SIZE = 10;

/** To open a connection, or to get one from a pool that is busy. */
export const CONNECT_MS = 3000;

export const STATEMENT_MS = 5000;

/** For migrations, imports and scans. */
export const LONG_STATEMENT_MS = 600_000;

/** After this the server ends a silent transaction, which frees the rows that a vanished replica had locked. */
export const IDLE_TRANSACTION_MS = 10_000;

/** How much longer than the server's own limit we wait for its answer, before we take the server for gone. */
export const ANSWER_GRACE_MS = 1000;

/** Raises the limits until the transaction ends. The pool knows this statement, and raises its own. */
export const ALLOW_LONG_WORK = `select set_config('statement_timeout', '${LONG_STATEMENT_MS}', true),
  set_config('idle_in_transaction_session_timeout', '${LONG_STATEMENT_MS / 10}', true)`;
