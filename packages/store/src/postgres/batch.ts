// Sends a list of statements in one write, which the server runs as one transaction and answers once.
import pg from "pg";
import { nameOf } from "../prepared.ts";
import { type Statement, undoneBy } from "../statements.ts";
import { storable } from "./text.ts";

const DIVISION_BY_ZERO = "22012";

/** The server has to undo the others by itself. It logs the statement when it does, and so also this comment. */
const guarding = (sql: string): string =>
  `with changed as (${sql} returning 1) select 1 / count(*) from changed -- No fault: another writer came first.`;

/** The names of the statements that each connection has been seen to parse. */
const parsedOn = new WeakMap<pg.Connection, Set<string>>();

/** One of pg's submittables. The server commits at the one `Sync` that follows the statements. */
export class Batch implements pg.Submittable {
  /** pg puts its time limit around this. */
  callback: (error?: Error) => void;
  readonly #statements: readonly Statement[];
  readonly #names: string[];
  #parsed = new Set<string>();
  #done = 0;

  constructor(statements: readonly Statement[], callback: (error?: Error) => void) {
    this.#statements = statements;
    this.callback = callback;
    this.#names = statements.map(({ sql }) => (nameOf(sql) ? `${nameOf(sql)}_${this.#isGuarded}` : ""));
  }

  /** A statement that is alone has no others to undo. */
  get #isGuarded(): boolean {
    return this.#statements.length > 1;
  }

  submit(connection: pg.Connection): void {
    this.#parsed = parsedOn.get(connection) ?? this.#parsed;
    parsedOn.set(connection, this.#parsed);
    connection.stream.cork();
    for (const [index, { sql, parameters }] of this.#statements.entries()) {
      const name = this.#names[index] ?? "";
      if (!name || !this.#parsed.has(name)) {
        // It may have been parsed for a list that failed.
        connection.close({ type: "S", name }, true);
        connection.parse({ name, text: this.#isGuarded ? guarding(sql) : sql, types: [] }, true);
      }
      const values = parameters.map((value) =>
        value === null || value === undefined ? null : storable(String(value)),
      );
      connection.bind({ statement: name, values }, true);
      connection.execute(null, true);
    }
    connection.sync();
    connection.stream.uncork();
  }

  handleDataRow(): void {}

  /** The text is a tag such as `UPDATE 1`. */
  handleCommandComplete({ text }: { text: string }): void {
    this.#parsed.add(this.#names[this.#done] ?? "");
    if (!text.endsWith(" 0")) this.#done++;
  }

  handleReadyForQuery(): void {
    const unchanged = this.#statements[this.#done];
    this.callback(unchanged && undoneBy(unchanged));
  }

  handleError(error: Error): void {
    const failed = error instanceof pg.DatabaseError ? this.#statements[this.#done] : undefined;
    const isLost = this.#isGuarded && (error as pg.DatabaseError).code === DIVISION_BY_ZERO;
    this.callback(undoneBy(failed, isLost ? undefined : error));
  }
}
