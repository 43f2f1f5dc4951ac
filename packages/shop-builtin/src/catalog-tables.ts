// The tables of the catalog and its stock. Each import writes a new generation of rows, and one generation is live.
import { bytewiseText, type Migration } from "@tillgate/store";

export type CatalogTables = {
  /** One row. */
  shop_catalog: {
    id: 1;
    /** The generation that callers see, or 0 before the first import. */
    live: number;
    /** The highest generation that has been begun. */
    latest: number;
    /** The live generation's `Origin`. */
    origin: string | null;
    /** Of the live generation's `shop_variants`. */
    currency: string | null;
    /** The setting that the last gateway started with. */
    stock_figure: "on_hand" | null;
  };
  /** Every generation that may still have rows. */
  shop_generations: { generation: number };
  shop_products: {
    generation: number;
    /** Its key in the search index. Of two equal matches, the lower number comes first. */
    number: number;
    id: string;
    /** Its place in the file. */
    position: number;
    /** The `Product`, without its variants. */
    body: string;
  };
  /** A generation's `IndexData`. The words have spaces between them, and the numbers are little-endian. */
  shop_indexes: { generation: number; words: string; starts: Buffer; postings: Buffer; title_lengths: Buffer };
  /** One row for each category that a product is in or below. */
  shop_categories: { generation: number; product_number: number; category_key: string };
  shop_variants: {
    generation: number;
    id: string;
    product_number: number;
    /** Its place in the product. */
    position: number;
    /** The `Variant`. The columns below repeat what queries need of it. */
    body: string;
    price: number;
    sale_price: number | null;
    sale_starts_at: number | null;
    sale_ends_at: number | null;
    stock: number | null;
    /** The row of `shop_stock` that it shares with other variations. */
    stock_id: string | null;
  };
  /** One row for each market that a variant is sold in. It repeats what searches need of the variant's `prices`. */
  shop_prices: { generation: number; product_number: number; currency: string; position: number; price: number };
  /**
   * A row for each item, and one for each count that variations share. They outlive the catalog, so an item that leaves
   * the file and comes back is not restocked.
   */
  shop_stock: {
    item_id: string;
    /** The last figure that was taken from a file. This, `on_hand` and `shelf` are null until there is one. */
    listed: number | null;
    /** The last figure in a whole file. Updates and blanks leave it, so that the file is still known to be stale. */
    filed: number | null;
    /** While it is 0 the count limits no sale, but goes on, in case its figure comes back. */
    is_counted: number;
    /** What is on hand and not sold: the last figure, with the additions, orders and cancellations since. */
    on_hand: number | null;
    /** The last figure, with the additions since. While figures count the shelf, less what has been sent since. */
    shelf: number | null;
    /** The sum of the orders' `unsent`, but for those that are refunded. */
    owed: number;
    /** What open reservations hold. Kept apart, so that a new figure in the file leaves them whole. */
    held: number;
    /** The row that it is sold from, whose `owed` and `held` are its sharers' sums. It still keeps its own counts. */
    shared_id: string | null;
  };
  /** The idempotency keys of the merchant's changes to stock. */
  shop_stock_keys: { key: string; fingerprint: string; created_at: number };
};

export const createCatalog: Migration = async (database) => {
  const { schema } = database;
  await schema
    .createTable("shop_catalog")
    .addColumn("id", "integer", (column) => column.primaryKey())
    .addColumn("live", "integer", (column) => column.notNull())
    .addColumn("latest", "integer", (column) => column.notNull())
    .addColumn("origin", "text")
    .execute();
  await database.withTables<CatalogTables>().insertInto("shop_catalog").values({ id: 1, live: 0, latest: 0 }).execute();
  await schema
    .createTable("shop_generations")
    .addColumn("generation", "integer", (column) => column.primaryKey())
    .execute();
  await schema
    .createTable("shop_products")
    .addColumn("generation", "integer", (column) => column.notNull())
    .addColumn("number", "integer", (column) => column.notNull())
    .addColumn("id", "text", (column) => column.notNull())
    .addColumn("position", "integer", (column) => column.notNull())
    .addColumn("body", "text", (column) => column.notNull())
    .addPrimaryKeyConstraint("shop_products_key", ["generation", "number"])
    .addUniqueConstraint("shop_products_id", ["generation", "id"])
    .addUniqueConstraint("shop_products_position", ["generation", "position"])
    .execute();
  await schema
    .createTable("shop_categories")
    .addColumn("generation", "integer", (column) => column.notNull())
    .addColumn("product_number", "integer", (column) => column.notNull())
    .addColumn("category_key", "text", (column) => column.notNull())
    .addPrimaryKeyConstraint("shop_categories_key", ["generation", "product_number", "category_key"])
    .execute();
  await schema
    .createTable("shop_variants")
    .addColumn("generation", "integer", (column) => column.notNull())
    .addColumn("id", bytewiseText(database), (column) => column.notNull())
    .addColumn("product_number", "integer", (column) => column.notNull())
    .addColumn("position", "integer", (column) => column.notNull())
    .addColumn("body", "text", (column) => column.notNull())
    .addColumn("price", "bigint", (column) => column.notNull())
    .addColumn("sale_price", "bigint")
    .addColumn("sale_starts_at", "bigint")
    .addColumn("sale_ends_at", "bigint")
    .addColumn("stock", "bigint")
    .addPrimaryKeyConstraint("shop_variants_key", ["generation", "id"])
    .addUniqueConstraint("shop_variants_position", ["generation", "product_number", "position"])
    .execute();
  await schema
    .createTable("shop_stock")
    .addColumn("item_id", bytewiseText(database), (column) => column.primaryKey())
    .addColumn("listed", "bigint")
    .addColumn("on_hand", "bigint")
    .addColumn("held", "bigint", (column) => column.notNull())
    .execute();
};

export const addMarkets: Migration = async (database) => {
  const { schema } = database;
  await schema.alterTable("shop_catalog").addColumn("currency", "text").execute();
  const tables = database.withTables<CatalogTables>();
  const { origin } = await tables.selectFrom("shop_catalog").select("origin").executeTakeFirstOrThrow();
  if (origin !== null) await tables.updateTable("shop_catalog").set("currency", JSON.parse(origin).currency).execute();
  await schema
    .createTable("shop_prices")
    .addColumn("generation", "integer", (column) => column.notNull())
    .addColumn("product_number", "integer", (column) => column.notNull())
    .addColumn("currency", "text", (column) => column.notNull())
    .addColumn("position", "integer", (column) => column.notNull())
    .addColumn("price", "bigint", (column) => column.notNull())
    .addPrimaryKeyConstraint("shop_prices_key", ["generation", "product_number", "currency", "position"])
    .execute();
};
