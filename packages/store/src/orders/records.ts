// The order records, for an owner of other tables in this database to join.
import { type RawBuilder, sql } from "kysely";

/** `number` is the label without its "#", and is indexed. `body` is the `OrderRecord`. */
export const ORDER_RECORDS: RawBuilder<{ number: string; revision: number; body: string }> =
  sql`(select group_key as number, revision, body from orders)`;
