// Opens the parts that the configuration names: the database, the shop and the processors.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Mailer, PaymentProcessor, Store } from "@tillgate/operations";
import { sandbox } from "@tillgate/payments-sandbox";
import { type BuiltinShop, openBuiltinShop } from "@tillgate/shop-builtin";
import { type Database, openSqlite, openStore } from "@tillgate/store";
import type { Config } from "./config/load.ts";
import { folderMailer, smtpMailer } from "./mailer.ts";
import { SetupError } from "./setup-error.ts";

export interface Parts {
  store: Store;
  shop: BuiltinShop;
  processors: PaymentProcessor[];
  mailer: Mailer | undefined;
  close(): Promise<void>;
}

export function openDatabase(dataDirectory: string): Database {
  try {
    // It holds the signing key and buyers' addresses.
    mkdirSync(dataDirectory, { recursive: true, mode: 0o700 });
    return openSqlite(join(dataDirectory, "tillgate.db"));
  } catch (error) {
    throw new SetupError(`The data folder ${dataDirectory} cannot be used: ${(error as Error).message}`);
  }
}

function mailerFor({ business, email }: Config, dataDirectory: string, local: boolean): Mailer | undefined {
  const from = { name: business.name, address: email?.from ?? "orders@localhost" };
  if (email?.smtp) return smtpMailer(from, email.smtp);
  return local ? folderMailer(from, join(dataDirectory, "mail")) : undefined;
}

export async function openParts(
  config: Config,
  dataDirectory: string,
  local: boolean,
  now: () => number,
): Promise<Parts> {
  const database = openDatabase(dataDirectory);
  try {
    const store = await openStore(database);
    const settings = { ...config.shop, catalog: config.resolve(config.shop.catalog) };
    const shop = await openBuiltinShop({ database, currency: config.business.currency, settings, now });
    const processors = config.payments.map(({ id }) => sandbox({ id, store, now }));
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
