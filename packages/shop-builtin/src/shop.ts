// The `Shop` port on the gateway's own database. Each call that writes is one transaction.
import type { Shop } from "@tillgate/operations";
import { type Database, migrate, orUnavailable } from "@tillgate/store";
import { importCatalog } from "./import.ts";
import { countItems, findItems, firstItemInStock } from "./items.ts";
import { cancelOrder, markPaid, placeOrder } from "./orders.ts";
import type { Skipped } from "./product.ts";
import { quoteBasket } from "./quote.ts";
import { release, reserve } from "./reservations.ts";
import type { BuiltinShopSettings } from "./settings.ts";
import { MIGRATIONS, type ShopDatabase, type Tables } from "./tables.ts";

export interface BuiltinShopOptions {
  database: Database;
  currency: string;
  /** With `catalog` resolved to an absolute path. */
  settings: BuiltinShopSettings;
}

export interface BuiltinShop extends Shop {
  /** As it stood when the shop opened. The sample is an item that can be bought. */
  catalog: { variants: number; skipped: Skipped[]; sampleItemId: string | undefined };
}

/** Throws a `ProductFileError`, and leaves the catalog as it was, if the product file cannot be read. */
export async function openBuiltinShop({ database, currency, settings }: BuiltinShopOptions): Promise<BuiltinShop> {
  await migrate(database, "shop", MIGRATIONS);
  const tables = database.withTables<Tables>() as ShopDatabase;
  const skipped = await importCatalog(tables, settings.catalog, currency);
  const terms = { currency, shipping: settings.shipping, tax: settings.tax };

  const atomically = <Result>(work: (transaction: ShopDatabase) => Promise<Result>): Promise<Result> =>
    orUnavailable(tables.transaction().execute(work));

  return {
    catalog: { variants: await countItems(tables), skipped, sampleItemId: await firstItemInStock(tables) },
    quote: async (basket) => {
      const itemIds = basket.lines.map((line) => line.itemId);
      return quoteBasket(basket, await orUnavailable(findItems(tables, itemIds)), terms);
    },
    reserve: (sale) => atomically((transaction) => reserve(transaction, sale)),
    release: (sale) => atomically((transaction) => release(transaction, sale)),
    placeOrder: (order) => atomically((transaction) => placeOrder(transaction, order)),
    markPaid: (orderId, receipt) => atomically((transaction) => markPaid(transaction, orderId, receipt)),
    cancelOrder: (orderId) => atomically((transaction) => cancelOrder(transaction, orderId)),
  };
}
