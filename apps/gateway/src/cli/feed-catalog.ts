// Opens the configured shop's catalog for a command, also beside a running gateway.
import type { Catalog } from "@tillgate/operations";
import { isUrl, openBuiltinShop, openStandingCatalog, withPathsResolved } from "@tillgate/shop-builtin";
import { type Database, openStore } from "@tillgate/store";
import type { Texts } from "@tillgate/texts";
import { pino } from "pino";
import type { Config } from "../config/load.ts";
import { claimDatabase } from "../database.ts";
import { openOutsideShop } from "../outside-shop.ts";
import { SetupError } from "../setup-error.ts";

/** Replicas on PostgreSQL make no claim, so there one may always be. */
function mayBeServing(dataDirectory: string): boolean {
  if (process.env.DATABASE_URL) return true;
  try {
    claimDatabase(dataDirectory, {})();
    return false;
  } catch (error) {
    if (error instanceof SetupError) return true;
    throw error;
  }
}

/** What a running gateway sells, or else what the next start would: that one reads a changed product file. */
export async function openCatalog(
  config: Config,
  texts: Texts,
  database: Database,
  dataDirectory: string,
): Promise<Catalog> {
  const { business, shop: settings, markets, locations } = config;
  const common = { currency: business.currency, markets, locations, texts, now: Date.now };
  // The built-in shop reads the store's orders too, so their tables must be up to date.
  const store = await openStore(database);
  let catalog: Catalog | undefined;
  if (settings.type === "builtin") {
    const setup = { ...common, database, settings: withPathsResolved(settings, config.resolve) };
    const isDownloaded = isUrl(settings.catalog);
    if (isDownloaded || mayBeServing(dataDirectory)) catalog = await openStandingCatalog(database, setup);
    if (isDownloaded && !catalog) {
      throw config.error(["shop", "catalog"], "it has not been downloaded yet. Start the gateway first");
    }
    catalog ??= (await openBuiltinShop(setup)).catalog;
  } else {
    catalog = (await openOutsideShop(settings, { ...common, store, log: pino({ enabled: false }) })).catalog;
  }
  if (!catalog) throw config.error(["shop"], "this shop has no catalog, so it has no feed");
  return catalog;
}
