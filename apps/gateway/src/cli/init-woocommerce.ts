// `tillgate init --woocommerce`.
import { WrongSetting } from "@tillgate/shop-remote";
import { describeStore, type WooCommerceSettings, wooCommerceSettings } from "@tillgate/shop-woocommerce";
import { isSameLanguage, LANGUAGES } from "@tillgate/texts";
import { SetupError } from "../setup-error.ts";
import { explained } from "./causes.ts";
import { plain } from "./output.ts";
import { type NewShop, wooCommerceTemplate } from "./templates.ts";

const TIMEOUT_MS = 30_000;
/** There is no configuration yet whose keys a message could name. */
const GIVEN_AS: Record<string, string> = { url: "--woocommerce", key: "WOOCOMMERCE_KEY", secret: "WOOCOMMERCE_SECRET" };

export interface WooCommerceFlags {
  woocommerce: string;
  key?: string;
  secret?: string;
}

function refusal(problem: string): SetupError {
  const renamed = problem.replace(/\bshop\.(url|key|secret)\b/g, (name, key: string) => GIVEN_AS[key] ?? name);
  return new SetupError(`${renamed.split("\n").map(plain).join("\n")}\nNothing was changed.`);
}

function settingsOf({ woocommerce, ...flags }: WooCommerceFlags): WooCommerceSettings {
  const url = woocommerce.includes("://") ? woocommerce : `https://${woocommerce}`;
  const key = (flags.key ?? process.env.WOOCOMMERCE_KEY)?.trim();
  const secret = (flags.secret ?? process.env.WOOCOMMERCE_SECRET)?.trim();
  const home = wooCommerceSettings.shape.url.safeParse(url).data;
  if (home && !(key && secret)) {
    const page = `${home}/wp-admin/admin.php?page=wc-settings&tab=advanced&section=keys&create-key=1`;
    throw refusal(`The gateway needs a REST API key of the store.
1. Open ${page}
(WooCommerce > Settings > Advanced > REST API > Add key).
2. Choose a shop manager or an administrator as its user, and the permission Read/Write.
3. Set WOOCOMMERCE_KEY to the consumer key and WOOCOMMERCE_SECRET to the consumer secret, and run this again.`);
  }
  const { data, error } = wooCommerceSettings.safeParse({ type: "woocommerce", url, key, secret });
  if (data) return data;
  const [issue] = error.issues;
  throw refusal(`shop.${String(issue?.path[0])}: ${issue?.message}.`);
}

export async function wooCommerceShop(flags: WooCommerceFlags): Promise<NewShop> {
  const settings = settingsOf(flags);
  const { name, currency, warnings, ...store } = await describeStore(settings, TIMEOUT_MS).catch((error: unknown) => {
    if (error instanceof WrongSetting) throw refusal(error.message);
    throw refusal(
      `${settings.url} is not answering. Check the address, and that the store is up.\n${explained(error)}`,
    );
  });
  const language = LANGUAGES.find((offered) => isSameLanguage(offered, store.language));
  return {
    config: wooCommerceTemplate({ name, currency, language: language ?? "en" }, settings.url),
    files: [],
    report(configFile) {
      console.log(
        `Wrote ${configFile} for ${plain(name)}, in ${plain(currency)}. Buyers pay in the store's own checkout.`,
      );
      if (!language)
        console.log(
          `The store's language is ${plain(store.language)}. Buyers read English until business.texts adds it.`,
        );
      for (const warning of warnings) console.log(warning);
      console.log("The key is not in the file. Set WOOCOMMERCE_KEY and WOOCOMMERCE_SECRET wherever the gateway runs.");
    },
  };
}
