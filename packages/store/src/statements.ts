// A transaction as a list of statements, each of which must change a row. It reads nothing, so it can be handed whole to
// SQLite's writer thread or to PostgreSQL, and holds no lock while the event loop is busy with something else.
import { Conflict } from "@tillgate/operations";
import type { CompiledQuery, Kysely } from "kysely";

export type Statement = Pick<CompiledQuery, "sql" | "parameters">;

const culprits = new WeakMap<object, Statement | undefined>();

/** The error of a list that has been undone because of `statement`. Without another `error`, it changed no row. */
export function undoneBy(
  statement: Statement | undefined,
  error: Error = new Conflict("A row is not as it was read."),
): Error {
  culprits.set(error, statement);
  return error;
}

/** Undefined if no statement is to blame, and then the list may have been committed. */
export function culpritOf(error: unknown): Statement | undefined {
  return culprits.get(error as object);
}

export async function runStatements(transaction: Kysely<unknown>, statements: readonly CompiledQuery[]): Promise<void> {
  for (const statement of statements) {
    const { numAffectedRows } = await transaction.executeQuery(statement).catch((error: Error) => {
      throw undoneBy(statement, error);
    });
    if (!numAffectedRows) throw undoneBy(statement);
  }
}
