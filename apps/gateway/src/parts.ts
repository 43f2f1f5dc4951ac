// Opens the parts that the configuration names: the database, the shop and the processors.
import { join } from "node:path";
import type { Logger, Mailer, PaymentProcessor, Shop, Store } from "@tillgate/operations";
import { sandbox } from "@tillgate/payments-sandbox";
import { stripeProcessor } from "@tillgate/payments-stripe";
import { type BuiltinShop, openBuiltinShop } from "@tillgate/shop-builtin";
import { openStore } from "@tillgate/store";
import type { Exposure } from "./config/exposure.ts";
import type { Config } from "./config/load.ts";
import type { Environment } from "./config/yaml-file.ts";
import { openDatabase } from "./database.ts";
import { folderMailer, smtpMailer } from "./mailer.ts";
import { openOutsideShop } from "./outside-shop.ts";

export interface Parts {
  store: Store;
  /** Only the built-in one has a summary. */
  shop: Shop & Partial<Pick<BuiltinShop, "summary">>;
  processors: PaymentProcessor[];
  mailer: Mailer | undefined;
  close(): Promise<void>;
}

function mailerFor({ business, email }: Config, dataDirectory: string, local: boolean): Mailer | undefined {
  const from = { name: business.name, address: email?.from ?? "orders@localhost" };
  if (email?.smtp) return smtpMailer(from, email.smtp);
  return local ? folderMailer(from, join(dataDirectory, "mail")) : undefined;
}

export async function openParts(
  config: Config,
  dataDirectory: string,
  environment: Environment,
  { local, publicUrl }: Exposure,
  now: () => number,
  log: Logger,
): Promise<Parts> {
  const database = await openDatabase(dataDirectory, environment);
  try {
    const store = await openStore(database);
    const { name: businessName, currency } = config.business;
    const { shop: settings } = config;
    const shop =
      settings.type === "builtin"
        ? await openBuiltinShop({
            database,
            currency,
            settings: { ...settings, catalog: config.resolve(settings.catalog) },
            now,
          })
        : await openOutsideShop(settings, { currency, store, now, log });
    const processors = await Promise.all(
      config.payments.map((entry) =>
        entry.type === "stripe"
          ? stripeProcessor(entry, { businessName, currency, publicUrl, now })
          : sandbox({ id: entry.id, store, now }),
      ),
    );
    return {
      store,
      shop,
      processors,
      mailer: mailerFor(config, dataDirectory, local),
      close: () => database.destroy(),
    };
  } catch (error) {
    await database.destroy();
    throw error;
  }
}
