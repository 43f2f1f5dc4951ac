// Opens the parts that the configuration names: the database, the shop and the processors.
import { join } from "node:path";
import {
  isLoopbackHost,
  type Logger,
  type Mailer,
  type PaymentProcessor,
  type Shop,
  type Store,
} from "@tillgate/operations";
import {
  type BuiltinShop,
  clearCatalogFlag,
  followUrl,
  isUrl,
  type Meaning,
  openBuiltinShop,
  searchByMeaning,
  sourceOf,
  type UrlFollower,
  withPathsResolved,
} from "@tillgate/shop-builtin";
import { type Database, openStore } from "@tillgate/store";
import type { Texts } from "@tillgate/texts";
import type { Exposure } from "./config/exposure.ts";
import { withGiftCards } from "./config/gift-cards.ts";
import type { Config, GatewayConfig } from "./config/load.ts";
import { definitionOf } from "./config/processors.ts";
import type { Environment } from "./config/yaml-file.ts";
import { claimDatabase, openDatabase } from "./database.ts";
import { folderMailer, smtpMailer } from "./mailer.ts";
import { noticesOf } from "./notices.ts";
import { openOutsideShop } from "./outside-shop.ts";

export interface Parts {
  store: Store;
  /** Only the built-in one has a summary. */
  shop: Shop & Partial<Pick<BuiltinShop, "summary">>;
  processors: PaymentProcessor[];
  mailer: Mailer | undefined;
  /** About a catalog at a URL, and the embeddings endpoint. */
  warnings: string[];
  close(): Promise<void>;
}

/** Without SMTP, mail goes to `folder` if there is one. */
export function mailerFor({ business, email }: GatewayConfig, folder?: string): Mailer | undefined {
  const from = { name: business.name, address: email?.from ?? "orders@localhost" };
  if (email?.smtp) return smtpMailer(from, email.smtp);
  return folder === undefined ? undefined : folderMailer(from, folder);
}

export async function openProcessors(
  config: GatewayConfig,
  store: Store,
  publicUrl: string,
  now: () => number,
): Promise<PaymentProcessor[]> {
  const { name: businessName, currency } = config.business;
  const context = { businessName, currency, publicUrl, store, now };
  const processors = await Promise.all(config.payments.map((entry) => definitionOf(entry).open(entry, context)));
  return withGiftCards(config, processors, context);
}

/** It is not refused, since the merchant's own system is often a plain server on their own network. */
export function insecureCatalog({ shop }: Config): string[] {
  const url = shop.type === "builtin" && isUrl(shop.catalog) ? new URL(shop.catalog) : undefined;
  if (url?.protocol !== "http:" || isLoopbackHost(url.hostname)) return [];
  return ["shop.catalog is not https: whoever is on the network between can read its URL and change your prices."];
}

export async function openParts(
  config: Config,
  texts: Texts,
  dataDirectory: string,
  environment: Environment,
  { local, publicUrl }: Exposure,
  now: () => number,
  log: Logger,
): Promise<Parts> {
  const mailer = mailerFor(config, local ? join(dataDirectory, "mail") : undefined);
  const notices = noticesOf(config, publicUrl, mailer);
  const giveUpClaim = claimDatabase(dataDirectory, environment);
  let database: Database | undefined;
  let follower: UrlFollower | undefined;
  let meaning: Meaning | undefined;
  async function close(): Promise<void> {
    await meaning?.close();
    await follower?.close();
    await database?.destroy();
    giveUpClaim();
  }
  try {
    database = await openDatabase(dataDirectory, environment);
    const store = await openStore(database, now);
    const { currency } = config.business;
    const { shop: settings, markets, locations } = config;
    if (settings.type === "builtin" && isUrl(settings.catalog)) {
      const source = sourceOf(settings, currency);
      follower = await followUrl({ database, store, source, refreshMs: settings.catalog_refresh, notices, now, log });
    } else await clearCatalogFlag(store);
    if (settings.type === "builtin")
      meaning = searchByMeaning({ database, store, settings: settings.search?.embeddings, notices, now, log });
    const shop =
      settings.type === "builtin"
        ? await openBuiltinShop({
            database,
            currency,
            markets,
            locations,
            texts,
            local,
            settings: withPathsResolved(settings, config.resolve),
            now,
            nearest: meaning?.nearest,
          })
        : await openOutsideShop(settings, { currency, markets, locations, texts, store, now, log });
    return {
      store,
      shop,
      processors: await openProcessors(config, store, publicUrl, now),
      mailer,
      warnings: [
        ...(local ? [] : insecureCatalog(config)),
        ...(follower?.warnings ?? []),
        ...((await meaning?.start()) ?? []),
      ],
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
