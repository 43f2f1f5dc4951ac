// Opens the connector that the configuration names. The back end need not be up.

import {
  type BusinessLocation,
  boundedShop,
  collection,
  type Logger,
  type Market,
  type Shop,
  type Store,
} from "@tillgate/operations";
import { openHttpShop } from "@tillgate/shop-http";
import { openMedusaShop } from "@tillgate/shop-medusa";
import { type ConnectorContext, WrongSetting } from "@tillgate/shop-remote";
import { openVendureShop } from "@tillgate/shop-vendure";
import { openWooCommerceShop } from "@tillgate/shop-woocommerce";
import type { Texts } from "@tillgate/texts";
import type { OutsideShopSettings } from "./config/shop.ts";
import { SetupError } from "./setup-error.ts";

export interface OutsideShopOptions {
  currency: string;
  markets: readonly Market[];
  locations: readonly BusinessLocation[];
  texts: Texts;
  store: Store;
  now(): number;
  log: Logger;
}

function connect(settings: OutsideShopSettings, context: ConnectorContext): Promise<Shop> {
  switch (settings.type) {
    case "vendure":
      return openVendureShop(settings, context);
    case "medusa":
      return openMedusaShop(settings, context);
    case "woocommerce":
      return openWooCommerceShop(settings, context);
    case "http":
      return openHttpShop(settings, context);
  }
}

export async function openOutsideShop(
  settings: OutsideShopSettings,
  { store, ...rest }: OutsideShopOptions,
): Promise<Shop> {
  const context: ConnectorContext = {
    ...rest,
    timeoutMs: settings.timeout,
    collection: (name, keptMs) => collection(store, rest.now, name, keptMs),
  };
  try {
    return boundedShop(await connect(settings, context));
  } catch (error) {
    throw error instanceof WrongSetting ? new SetupError(error.message) : error;
  }
}
