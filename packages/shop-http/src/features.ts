// Learns what the back end can do. The profile is made at start, when the back end may be down.
import { currenciesOf, type SaleContext } from "@tillgate/operations";
import { type ConnectorContext, wrongSetting } from "@tillgate/shop-remote";
import { badAnswer, type Call, client } from "./client.ts";
import type { HttpSettings } from "./settings.ts";
import { FEATURES, type Feature } from "./wire/features.ts";

const DISCOVERY_MS = 2000;
const KEPT_MS = 10 * 365 * 86_400_000;

/** The gateway builds its profile and its workers on these, so they change only with a restart. */
const FIXED: readonly Feature[] = [
  "catalog",
  "discounts",
  "order_feed",
  "order_changes",
  "confirmations",
  "groups",
  "member_prices",
  "loyalty",
  "loyalty_points",
];

export interface Description {
  features: string[];
  currencies: string[];
}

export interface Features {
  /** Whether the back end has described itself since the start. */
  isKnown(): boolean;
  has(feature: Feature): boolean;
  /** Those of the business's currencies that it has, or may have while it is not known. */
  currencies(): string[];
  /** Calls with the members that the back end knows. */
  call: Call;
  /** For before a call about a sale. Asks again if the back end has not described itself, and checks the currency. */
  ready(sale?: SaleContext): Promise<void>;
}

export async function describe(call: Call, currency: string): Promise<Description> {
  const answer = await call("describe", {});
  if (answer.currency !== currency)
    throw badAnswer("describe", `is in ${answer.currency}, and business.currency is ${currency}.`);
  return { features: answer.features ?? [], currencies: [currency, ...(answer.market_currencies ?? [])] };
}

export function featuresInForce(settings: HttpSettings, told: string[]): Feature[] {
  return FEATURES.filter((feature) => settings.features?.[feature] ?? told.includes(feature));
}

export async function discoverFeatures(settings: HttpSettings, context: ConnectorContext): Promise<Features> {
  const { log, currency, now, timeoutMs } = context;
  const brief = client(settings, { now, timeoutMs: Math.min(timeoutMs, DISCOVERY_MS) }, []);
  const memory = context.collection<string[]>("shop-http-features", KEPT_MS);

  async function ask(): Promise<Description | undefined> {
    try {
      const described = await describe(brief, currency);
      await memory.update(settings.url, () => described.features);
      return described;
    } catch (err) {
      log.warn({ err }, "the shop did not say what it can do, so shop.features and its last answer are used");
      return undefined;
    }
  }

  let described = await ask();
  let features = featuresInForce(settings, described?.features ?? (await memory.read(settings.url)) ?? []);
  let call = client(settings, context, features);

  async function catchUp(): Promise<void> {
    described = await ask();
    if (!described) return;
    const offered = featuresInForce(settings, described.features);
    features = FEATURES.filter((feature) => (FIXED.includes(feature) ? features : offered).includes(feature));
    call = client(settings, context, features);
    if (offered.join() !== features.join())
      log.error({ using: features, offered }, "the shop has other features: restart the gateway");
  }

  const sells = (wanted: string): boolean =>
    wanted === currency || (features.includes("markets") && (described?.currencies.includes(wanted) ?? true));
  let catchingUp: Promise<void> | undefined;
  return {
    isKnown: () => described !== undefined,
    has: (feature) => features.includes(feature),
    currencies: () => currenciesOf(context).filter((each) => !described || sells(each)),
    call: (name, request) => call(name, request),
    async ready(sale) {
      if (!described) {
        catchingUp ??= catchUp().finally(() => {
          catchingUp = undefined;
        });
        await catchingUp;
      }
      if (sale && !sells(sale.currency))
        throw wrongSetting(
          `markets: the back end has not named ${sale.currency} in market_currencies, with the feature markets.`,
        );
    },
  };
}
