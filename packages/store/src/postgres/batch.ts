// Sends a list of statements in one write, which the server runs as one transaction and answers once.
import pg from "pg";
import { nameOf } from "../prepared.ts";
import { type Statement, undoneBy } from "../statements.ts";
import { storable } from "./text.ts";

export type Row = Record<string, unknown>;

const DIVISION_BY_ZERO = "22012";

const overrides = new pg.TypeOverrides();
// Amounts, counts and times are all safe integers.
overrides.setTypeParser(pg.types.builtins.INT8, Number);
export const TYPES: pg.CustomTypesConfig = overrides;

/** The server has to undo the others by itself. It logs the statement when it does, and so also this comment. */
const guarding = (sql: string): string =>
  `with changed as (${sql} returning 1) select 1 / count(*) from changed -- No fault: another writer came first.`;

/** The names of the statements that each connection has been seen to parse. */
const parsedOn = new WeakMap<pg.Connection, Set<string>>();

/** One of pg's submittables. The server commits at the one `Sync` that follows the statements. */
export class Batch implements pg.Submittable {
  /** pg puts its time limit around this. */
  callback: (error?: Error) => void;
  /** Each statement's, if they are queries. */
  readonly answers: Row[][] = [];
  readonly #statements: readonly Statement[];
  readonly #areQueries: boolean;
  readonly #names: string[];
  #parsed = new Set<string>();
  #columns: pg.FieldDef[] = [];
  #done = 0;

  /** Each of the changes must change a row. */
  constructor(statements: readonly Statement[], kind: "changes" | "queries", callback: (error?: Error) => void) {
    this.#statements = statements;
    this.#areQueries = kind === "queries";
    this.callback = callback;
    this.#names = statements.map(({ sql }) => (nameOf(sql) ? `${nameOf(sql)}_${this.#isGuarded}` : ""));
  }

  /** A statement that is alone has no others to undo. */
  get #isGuarded(): boolean {
    return !this.#areQueries && this.#statements.length > 1;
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
      if (this.#areQueries) connection.describe({ type: "P" }, true);
      connection.execute(null, true);
    }
    connection.sync();
    connection.stream.uncork();
  }

  handleRowDescription({ fields }: { fields: pg.FieldDef[] }): void {
    this.#columns = fields;
    this.answers.push([]);
  }

  handleDataRow({ fields }: { fields: (string | null)[] }): void {
    const row: Row = {};
    for (const [index, { name, dataTypeID }] of this.#columns.entries()) {
      const text = fields[index] ?? null;
      row[name] = text === null ? null : TYPES.getTypeParser(dataTypeID)(text);
    }
    this.answers.at(-1)?.push(row);
  }

  /** The text is a tag such as `UPDATE 1`. */
  handleCommandComplete({ text }: { text: string }): void {
    this.#parsed.add(this.#names[this.#done] ?? "");
    if (this.#areQueries || !text.endsWith(" 0")) this.#done++;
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
