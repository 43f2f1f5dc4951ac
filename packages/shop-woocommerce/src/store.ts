// Opens a store, and says at once what is wrong with it or with the settings. It need not be up.
import type { Catalog } from "@tillgate/operations";
import { exponentOf } from "@tillgate/protocol";
import { type ConnectorContext, WrongSetting, wrongSetting } from "@tillgate/shop-remote";
import { rejectionIn, textOf, type WooApi, wooApi } from "./api.ts";
import { wooCatalog } from "./catalog.ts";
import { type ItemFinder, itemFinder } from "./item-finder.ts";
import { itemIds } from "./item-ids.ts";
import { KEYS_PAGE, type WooCommerceSettings } from "./settings.ts";
import { readStoreSettings, type StoreSettings, storeSettings } from "./store-settings.ts";

/** The first with `wc/v3/variations`. */
const OLDEST_VERSION = "10.3";

export const NO_GUESTS =
  "The store sells only to buyers who are logged in, so it refuses the gateway's orders. Enable guest checkout in WooCommerce > Settings > Accounts & Privacy.";

export interface WooStore extends WooApi, ItemFinder {
  settings(): Promise<StoreSettings>;
  catalog: Catalog;
}

export interface StoreDescription {
  name: string;
  currency: string;
  language: string;
  /** What does not stop the gateway, and the merchant should still change. */
  warnings: string[];
}

async function checkWriting({ rest }: WooApi): Promise<void> {
  // An empty batch changes nothing, and needs the permission to.
  await rest.post("/orders/batch").catch((error: unknown) => {
    if (rejectionIn(error)?.status !== 403) throw error;
    throw wrongSetting(`shop.key: its user may not edit orders. Make a key for a shop manager in ${KEYS_PAGE}.`);
  });
}

async function checkStoreApi({ store }: WooApi): Promise<void> {
  await store.get("/products", { per_page: 1, _fields: "id" }).catch((error: unknown) => {
    const rejection = rejectionIn(error);
    if (!rejection) throw error;
    throw wrongSetting(
      `shop.url: the store keeps its Store API from visitors (${rejection.code}). Have its security plug-in allow /wp-json/wc/store/.`,
    );
  });
}

/** The route is the admin's own, and no promise of WooCommerce's. Without it there is only one warning less. */
function isComingSoon({ admin }: WooApi): Promise<boolean> {
  return admin.get<Record<string, unknown>>("/options", { options: "woocommerce_coming_soon" }).then(
    (options) => options.woocommerce_coming_soon === "yes",
    () => false,
  );
}

async function refusesGuests({ rest }: WooApi): Promise<boolean> {
  const rows = await rest.get<{ id: string; value: unknown }[]>("/settings/account", { _fields: "id,value" });
  const ways = ["woocommerce_enable_guest_checkout", "woocommerce_enable_signup_and_login_from_checkout"];
  return !rows.some(({ id, value }) => ways.includes(id) && value === "yes");
}

/** Returns warnings. */
async function examine(api: WooApi, { version, currency, decimals }: StoreSettings): Promise<string[]> {
  if (version.localeCompare(OLDEST_VERSION, "en", { numeric: true }) < 0)
    throw wrongSetting(`shop.url: the store runs WooCommerce ${version}. Update it to ${OLDEST_VERSION} or later.`);
  const [comingSoon, needsAccount] = await Promise.all([
    isComingSoon(api),
    refusesGuests(api),
    checkWriting(api),
    checkStoreApi(api),
  ]);
  return [
    comingSoon &&
      'The store is in "Coming soon" mode, so buyers cannot open its product pages or its checkout. Set it to Live in WooCommerce > Settings > Site visibility.',
    needsAccount && NO_GUESTS,
    decimals > exponentOf(currency) &&
      `The store has amounts with ${decimals} decimals, which cannot be paid in ${currency}. Set the number of decimals to ${exponentOf(currency)} in WooCommerce > Settings > General.`,
  ].filter((warning) => warning !== false);
}

const wrongSettingIn = (error: unknown): WrongSetting | undefined =>
  error instanceof Error && error.cause instanceof WrongSetting ? error.cause : undefined;

/** For setting a gateway up. Throws `WrongSetting`, or the fault `unavailable` if the store is down. */
export async function describeStore(settings: WooCommerceSettings, timeoutMs: number): Promise<StoreDescription> {
  const api = wooApi(settings, { timeoutMs });
  try {
    const own = await readStoreSettings(api);
    const warnings = await examine(api, own);
    return { name: textOf((await api.site()).name), currency: own.currency, language: own.language, warnings };
  } catch (error) {
    throw wrongSettingIn(error) ?? error;
  }
}

export async function openStore(wanted: WooCommerceSettings, context: ConnectorContext): Promise<WooStore> {
  const other = context.markets.find(({ currency }) => currency !== context.currency);
  if (other) throw new WrongSetting(`markets: a WooCommerce store sells in one currency. Take ${other.currency} out.`);
  const api = wooApi(wanted, context);
  const settings = storeSettings(api, context);
  try {
    for (const warning of await examine(api, await settings())) context.log.warn({}, warning);
  } catch (error) {
    const wrong = wrongSettingIn(error);
    if (wrong) throw wrong;
    context.log.warn({ err: error }, "the store is not answering, so its settings could not be checked");
  }
  const ids = itemIds(wanted.item_ids);
  return { ...api, ...itemFinder(api, settings, ids), settings, catalog: wooCatalog(api, settings, ids, context.now) };
}
