// A query that is built once. Building one costs more than SQLite takes to run it, and so does PostgreSQL's plan.
import type { Compilable, CompiledQuery, Kysely } from "kysely";
import { identityOf } from "./database.ts";

class Slot {
  readonly position: number;

  constructor(position: number) {
    this.position = position;
  }
}

/** What is kept stays for good, also on each of PostgreSQL's connections, so a query with more values is built each time. */
const MOST_VALUES = 24;

const names = new Map<string, string>();

/** The name under which PostgreSQL keeps a prepared query's plan. */
export const nameOf = (sql: string): string | undefined => names.get(sql);

/** `build` is given stand-ins for its values, so it must only bind them. It runs again for each new number of values. */
export function prepared<Tables, Values extends unknown[], Row>(
  build: (database: Kysely<Tables>, ...values: Values) => Compilable<Row>,
): (database: Kysely<Tables>, ...values: Values) => CompiledQuery<Row> {
  const compiled = new WeakMap<object, CompiledQuery<Row>[]>();
  return (database, ...values) => {
    if (values.length > MOST_VALUES) return build(database, ...values).compile();
    const identity = identityOf(database);
    const byCount = compiled.get(identity) ?? [];
    let query = byCount[values.length];
    if (!query) {
      query = build(database, ...(values.map((_, position) => new Slot(position)) as Values)).compile();
      byCount[values.length] = query;
      compiled.set(identity, byCount);
      if (!names.has(query.sql)) names.set(query.sql, `tillgate_${names.size}`);
    }
    const parameters = query.parameters.map((each) => (each instanceof Slot ? values[each.position] : each));
    return { query: query.query, queryId: query.queryId, sql: query.sql, parameters };
  };
}

/** As `prepared`, for values by name. Every call must give those that the first did, and `build` use no other. */
export function preparedFor<Tables, Values extends object, Row>(
  build: (database: Kysely<Tables>, values: Values) => Compilable<Row>,
): (database: Kysely<Tables>, values: Values) => CompiledQuery<Row> {
  let keys: (keyof Values)[] = [];
  const query = prepared((database: Kysely<Tables>, ...slots: unknown[]) =>
    build(database, Object.fromEntries(keys.map((key, position) => [key, slots[position]])) as Values),
  );
  return (database, values) => {
    if (keys.length === 0) keys = Object.keys(values) as (keyof Values)[];
    return query(database, ...keys.map((key) => values[key]));
  };
}
