// The table of the products' vectors. They outlive the catalog, so that a text is paid for once.
import { isPostgres, type Migration } from "@tillgate/store";

export type VectorRow = {
  /** A digest of the model's name, the vector's length and the text. */
  key: string;
  /** A signed byte for each dimension. */
  vector: Buffer;
  /** When a gateway first found no product with this key. */
  unused_since: number | null;
};

export const addVectors: Migration = (database) =>
  database.schema
    .createTable("shop_vectors")
    .addColumn("key", "text", (column) => column.primaryKey())
    .addColumn("unused_since", "bigint")
    .addColumn("vector", isPostgres(database) ? "bytea" : "blob", (column) => column.notNull())
    .execute();
