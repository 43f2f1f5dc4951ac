// A query that is built once. Building one costs more than SQLite takes to run it.
import type { Compilable, CompiledQuery, Kysely } from "kysely";
import { identityOf } from "./database.ts";

class Slot {
  readonly position: number;

  constructor(position: number) {
    this.position = position;
  }
}

/** `build` is given stand-ins for its values, so it must only bind them. It runs again for each new number of values. */
export function prepared<Tables, Values extends unknown[], Row>(
  build: (database: Kysely<Tables>, ...values: Values) => Compilable<Row>,
): (database: Kysely<Tables>, ...values: Values) => CompiledQuery<Row> {
  const compiled = new WeakMap<object, CompiledQuery<Row>[]>();
  return (database, ...values) => {
    const identity = identityOf(database);
    const byCount = compiled.get(identity) ?? [];
    let query = byCount[values.length];
    if (!query) {
      query = build(database, ...(values.map((_, position) => new Slot(position)) as Values)).compile();
      byCount[values.length] = query;
      compiled.set(identity, byCount);
    }
    const parameters = query.parameters.map((each) => (each instanceof Slot ? values[each.position] : each));
    return { ...query, parameters };
  };
}
