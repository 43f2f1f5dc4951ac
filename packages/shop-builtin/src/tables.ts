// The shop's tables, and the steps that build them. Flags are 0 or 1, and times are epoch milliseconds.
import type { Migration } from "@tillgate/store";
import type { Kysely } from "kysely";

export type Tables = {
  /** One row: the product file that was last loaded. */
  shop_catalog: { id: 1; fingerprint: string; skipped: string };
  shop_products: {
    id: string;
    title: string;
    description: string | null;
    category: string | null;
    url: string | null;
    image_urls: string;
  };
  shop_variants: {
    id: string;
    product_id: string;
    position: number;
    title: string;
    sku: string | null;
    options: string;
    price: number;
    requires_shipping: number;
    taxable: number;
    image_url: string | null;
  };
  /** Outlives the catalog, so an item that leaves the file and comes back is not restocked. */
  shop_stock: {
    item_id: string;
    /** The file's figure. This and `on_hand` are null where stock is not counted. */
    listed: number | null;
    /** `listed`, less what has been ordered since it last changed. */
    on_hand: number | null;
    /** What open reservations hold. Kept apart, so that a new figure in the file leaves them whole. */
    held: number;
  };
  shop_reservations: {
    key: string;
    state: "held" | "refused" | "released" | "ordered";
    holds: string;
    refusal: string | null;
    created_at: number;
  };
  shop_orders: {
    id: string;
    number: number;
    reservation_key: string;
    body: string;
    receipt: string | null;
    created_at: number;
    paid_at: number | null;
    cancelled_at: number | null;
  };
  shop_counters: { name: "orders"; value: number };
};

export type ShopDatabase = Kysely<Tables>;

const createCatalog: Migration = async ({ schema }) => {
  await schema
    .createTable("shop_catalog")
    .addColumn("id", "integer", (column) => column.primaryKey())
    .addColumn("fingerprint", "text", (column) => column.notNull())
    .addColumn("skipped", "text", (column) => column.notNull())
    .execute();
  await schema
    .createTable("shop_products")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("title", "text", (column) => column.notNull())
    .addColumn("description", "text")
    .addColumn("category", "text")
    .addColumn("url", "text")
    .addColumn("image_urls", "text", (column) => column.notNull())
    .execute();
  await schema
    .createTable("shop_variants")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("product_id", "text", (column) => column.notNull().references("shop_products.id"))
    .addColumn("position", "integer", (column) => column.notNull().unique())
    .addColumn("title", "text", (column) => column.notNull())
    .addColumn("sku", "text")
    .addColumn("options", "text", (column) => column.notNull())
    .addColumn("price", "bigint", (column) => column.notNull())
    .addColumn("requires_shipping", "integer", (column) => column.notNull())
    .addColumn("taxable", "integer", (column) => column.notNull())
    .addColumn("image_url", "text")
    .execute();
  await schema.createIndex("shop_variants_product_id").on("shop_variants").column("product_id").execute();
  await schema
    .createTable("shop_stock")
    .addColumn("item_id", "text", (column) => column.primaryKey())
    .addColumn("listed", "bigint")
    .addColumn("on_hand", "bigint")
    .addColumn("held", "bigint", (column) => column.notNull())
    .execute();
};

const createSales: Migration = async (database) => {
  await database.schema
    .createTable("shop_reservations")
    .addColumn("key", "text", (column) => column.primaryKey())
    .addColumn("state", "text", (column) => column.notNull())
    .addColumn("holds", "text", (column) => column.notNull())
    .addColumn("refusal", "text")
    .addColumn("created_at", "bigint", (column) => column.notNull())
    .execute();
  await database.schema
    .createTable("shop_orders")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("number", "bigint", (column) => column.notNull().unique())
    .addColumn("reservation_key", "text", (column) => column.notNull().unique().references("shop_reservations.key"))
    .addColumn("body", "text", (column) => column.notNull())
    .addColumn("receipt", "text")
    .addColumn("created_at", "bigint", (column) => column.notNull())
    .addColumn("paid_at", "bigint")
    .addColumn("cancelled_at", "bigint")
    .execute();
  // A row and not a sequence: a sequence leaves gaps in the order numbers when a transaction rolls back.
  await database.schema
    .createTable("shop_counters")
    .addColumn("name", "text", (column) => column.primaryKey())
    .addColumn("value", "bigint", (column) => column.notNull())
    .execute();
  await database.withTables<Tables>().insertInto("shop_counters").values({ name: "orders", value: 1000 }).execute();
};

export const MIGRATIONS: readonly Migration[] = [createCatalog, createSales];
