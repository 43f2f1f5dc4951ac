// The `Shop` port on the gateway's own database. Each call that writes is one transaction.
import type { Basket, Shop } from "@tillgate/operations";
import type { Skipped } from "@tillgate/product-files";
import { countryCodes } from "@tillgate/protocol";
import { atomically, type Database, forgetOldRows, migrate, orUnavailable } from "@tillgate/store";
import type { Texts, Wording } from "@tillgate/texts";
import { eagerWriter } from "./catalog/generations.ts";
import { builtinCatalog } from "./catalog/port.ts";
import type { CatalogTraits } from "./catalog/traits.ts";
import { builtinDownloads, DOWNLOADS_FOLDER, missingFileWarnings } from "./downloads.ts";
import { eraseBuyer } from "./erasure.ts";
import { catalogTraits, followCatalog, sourceOf } from "./import.ts";
import { countItems, firstItemInStock } from "./items.ts";
import { MIGRATIONS } from "./migrations.ts";
import { cancelOrder, markPaid, placeOrder } from "./orders.ts";
import { quote } from "./quote.ts";
import { purgeEnded, release, reserve } from "./reservations.ts";
import type { Nearest } from "./search/meaning/merge.ts";
import { openSearch } from "./search/open.ts";
import { servesCountry } from "./shipping.ts";
import { shippingOffers } from "./shipping-offers.ts";
import { adoptStockFigure } from "./stock/restock.ts";
import { builtinStockroom } from "./stock/stockroom.ts";
import type { ShopDatabase, Tables } from "./tables.ts";
import { readTerms, type ShopSetup } from "./terms.ts";
import { warningsOn } from "./warnings.ts";

export interface BuiltinShopOptions extends ShopSetup {
  database: Database;
  texts: Texts;
  /** Lets a download be on loopback. */
  local?: boolean;
  /** The clock that sales, discounts and reservations go by. */
  now?: () => number;
  /** Search by meaning. */
  nearest?: Nearest;
}

export interface BuiltinShop extends Shop {
  /** As it stood when the shop opened. The sample is an item that can be bought. */
  summary: {
    variants: number;
    skipped: Skipped[];
    notes: Skipped[];
    sampleItemId: string | undefined;
    traits: CatalogTraits;
  };
}

/** Throws a `ProductFileError`, and leaves the catalog as it was, if a file that the settings name cannot be read. */
export async function openBuiltinShop(options: BuiltinShopOptions): Promise<BuiltinShop> {
  const { database, currency, markets = [], settings, texts, local = false, now = Date.now } = options;
  const terms = await readTerms(options);
  const wordingFor = ({ context }: Basket): Wording => texts.in(context.language);
  await migrate(database, "shop", MIGRATIONS);
  const tables = database.withTables<Tables>() as ShopDatabase;
  await adoptStockFigure(eagerWriter(tables), settings.stock_figure);
  const { skipped, notes } = await followCatalog(tables, sourceOf(settings, currency));
  const traits = await catalogTraits(tables);

  const transact = <Result>(work: (transaction: ShopDatabase) => Promise<Result>): Promise<Result> =>
    orUnavailable(atomically(tables, work));

  return {
    portVersion: 2,
    summary: {
      variants: await countItems(tables),
      skipped,
      notes,
      sampleItemId: await firstItemInStock(tables),
      traits,
    },
    catalog: builtinCatalog(tables, now, terms, openSearch(settings.search, texts.in().language, options.nearest)),
    stockroom: builtinStockroom(tables, eagerWriter(tables), now),
    downloads: builtinDownloads(tables, settings.downloads ?? DOWNLOADS_FOLDER, local),
    hasDiscounts: settings.discounts.length > 0,
    currencies: [...new Set([currency, ...markets.map((market) => market.currency)])],
    hasMemberPrices: true,
    offersPickup: true,
    splitsOrders: true,
    takesInvoices: true,
    sharesDatabase: true,
    warnings: [
      ...warningsOn(options, terms, traits).map(({ problem, fix }) => `${problem} ${fix}`),
      ...(await missingFileWarnings(traits, settings.downloads)),
    ],
    async shipsTo(paidIn) {
      const rates = terms.shipping.filter((rate) => rate.currency === paidIn);
      return countryCodes().filter((country) => rates.some((rate) => servesCountry(rate, country)));
    },
    shippingOffers: async (paidIn, to) => shippingOffers(terms, paidIn, to, now()),
    quote: (basket) => orUnavailable(quote(tables, { basket, terms, wording: wordingFor(basket), now: now() })),
    reserve: (sale) => orUnavailable(reserve(tables, sale, now(), wordingFor(sale.basket))),
    release: (sale) => transact((transaction) => release(transaction, sale, now())),
    placeOrder: (order) => orUnavailable(placeOrder(tables, order, now(), wordingFor(order.basket))),
    markPaid: (orderId, receipts) => orUnavailable(markPaid(tables, orderId, receipts)),
    cancelOrder: (orderId) => transact((transaction) => cancelOrder(transaction, orderId)),
    purgeEndedAttempts: (time, limit) => transact((transaction) => purgeEnded(transaction, time, limit)),
    async eraseBuyer(email, sentToOthers = []) {
      await transact((transaction) => eraseBuyer(transaction, email, sentToOthers));
      await orUnavailable(forgetOldRows(database));
    },
  };
}
