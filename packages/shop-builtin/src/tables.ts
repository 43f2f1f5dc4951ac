// The shop's tables. Flags are 0 or 1, and times are epoch milliseconds.
import type { Migration } from "@tillgate/store";
import { type Generated, type Kysely, type RawBuilder, sql } from "kysely";
import type { CatalogTables } from "./catalog-tables.ts";
import type { VectorRow } from "./search/meaning/table.ts";

export type Tables = CatalogTables & {
  shop_reservations: {
    key: string;
    state: "held" | "refused" | "released" | "ordered";
    holds: string;
    redemptions: string;
    refusal: string | null;
    /** A release sets it again. */
    created_at: number;
  };
  shop_orders: {
    id: string;
    number: number;
    reservation_key: string;
    /** Finds a buyer's orders. Null without an email address, and once the buyer is erased. */
    buyer_key: string | null;
    body: string;
    /** A JSON list, with one for each payment. */
    receipt: string | null;
    created_at: number;
    paid_at: number | null;
    cancelled_at: number | null;
    /** Its holds, less what has been sent. Null once that is all. */
    unsent: string | null;
    /** In full, so that `unsent` will stay so. */
    is_refunded: Generated<number>;
    /** The revision of the gateway's record of it that those two are from. The first has nothing to tell. */
    revision_read: Generated<number>;
  };
  /** Held and ordered uses together. */
  shop_discount_uses: { id: string; uses: number };
  shop_counters: { name: "orders"; value: number };
  shop_vectors: VectorRow;
};

export type ShopDatabase = Kysely<Tables>;

/** Runs one transaction, while nobody else writes the catalog. */
export type Writer = <Result>(work: (transaction: ShopDatabase) => Promise<Result>) => Promise<Result>;

export const createSales: Migration = async (database) => {
  await database.schema
    .createTable("shop_reservations")
    .addColumn("key", "text", (column) => column.primaryKey())
    .addColumn("state", "text", (column) => column.notNull())
    .addColumn("holds", "text", (column) => column.notNull())
    .addColumn("redemptions", "text", (column) => column.notNull())
    .addColumn("refusal", "text")
    .addColumn("created_at", "bigint", (column) => column.notNull())
    .execute();
  await database.schema
    .createTable("shop_orders")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("number", "bigint", (column) => column.notNull().unique())
    .addColumn("reservation_key", "text", (column) => column.notNull().unique().references("shop_reservations.key"))
    .addColumn("buyer_key", "text")
    .addColumn("body", "text", (column) => column.notNull())
    .addColumn("receipt", "text")
    .addColumn("created_at", "bigint", (column) => column.notNull())
    .addColumn("paid_at", "bigint")
    .addColumn("cancelled_at", "bigint")
    .execute();
  await database.schema.createIndex("shop_orders_buyer_key").on("shop_orders").column("buyer_key").execute();
  await database.schema
    .createTable("shop_discount_uses")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("uses", "bigint", (column) => column.notNull())
    .execute();
  // A row and not a sequence: a sequence leaves gaps in the order numbers when a transaction rolls back.
  await database.schema
    .createTable("shop_counters")
    .addColumn("name", "text", (column) => column.primaryKey())
    .addColumn("value", "bigint", (column) => column.notNull())
    .execute();
  await database.withTables<Tables>().insertInto("shop_counters").values({ name: "orders", value: 1000 }).execute();
};

/** Without parameters, or SQLite would not see that the index serves a query. */
export const IS_ENDED: RawBuilder<boolean> = sql`state in ('refused', 'released')`;
export const MAY_OWE: RawBuilder<boolean> = sql`unsent is not null and cancelled_at is null`;
