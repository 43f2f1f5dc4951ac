// Holds the loyalty program to the currencies, the shop and the way of paying, so that a member never meets the difference.
import { currenciesOf, type LoyaltySettings, type Shop } from "@tillgate/operations";
import { parseAmount, toDecimal } from "@tillgate/protocol";
import type { GatewayConfig } from "./load.ts";

function whyUnusable({ customers, handoff }: GatewayConfig): string | undefined {
  if (handoff) return "cannot work with handoff, where no membership reaches your own checkout";
  return customers ? undefined : "needs customers, since only a linked account proves a membership";
}

/** No exchange rate is invented, so each currency that is sold in needs a figure of its own. */
function amountsOf(per: string | Record<string, string>, config: GatewayConfig): Record<string, number> {
  const { currency: own } = config.business;
  const refuse = (problem: string): Error => config.error(["loyalty", "points", "per"], problem);
  const given = typeof per === "string" ? { [own]: per } : per;
  const currencies = currenciesOf({ currency: own, markets: config.markets });
  const stray = Object.keys(given).find((currency) => !currencies.includes(currency));
  if (stray) throw refuse(`has ${stray}, and the shop sells in ${currencies.join(", ")}`);
  const amounts = currencies.map((currency) => {
    const text = given[currency];
    if (text === undefined) throw refuse(`needs an amount for each of ${currencies.join(", ")}`);
    const amount = parseAmount(text, currency);
    if (!amount)
      throw refuse(`"${text}" is not an amount of ${currency} above zero, such as ${toDecimal(100, currency)}`);
    return [currency, amount];
  });
  return Object.fromEntries(amounts);
}

/** Undefined where the shop has a program of its own. */
export function loyaltyOf(config: GatewayConfig, shop: Shop): LoyaltySettings | undefined {
  const { loyalty, error } = config;
  if (!loyalty || shop.loyalty) return undefined;
  const unusable = whyUnusable(config);
  if (unusable) throw error(["loyalty"], unusable);
  const { claim, name, points, tiers = [] } = loyalty;
  const priced = tiers.findIndex(({ discount_percent }) => discount_percent);
  if (priced !== -1 && !shop.hasMemberPrices) {
    const problem = "is set, and the shop cannot charge member prices. Points work without it";
    throw error(["loyalty", "tiers", priced, "discount_percent"], problem);
  }
  return {
    claim,
    name,
    points: { name: points.name, code: points.code, rate: { earn: points.earn, per: amountsOf(points.per, config) } },
    tiers: tiers.map(({ threshold = 0, multiplier = 100, discount_percent, ...tier }) => ({
      threshold,
      multiplier,
      partsPerMillionOff: discount_percent,
      ...tier,
    })),
  };
}

export function loyaltyWarnings(config: GatewayConfig, shop: Shop): string[] {
  if (!shop.loyalty) return [];
  const unusable = whyUnusable(config);
  if (unusable) return [`The shop's loyalty program is not offered: it ${unusable}.`];
  return config.loyalty
    ? ["The shop has a loyalty program of its own, so the settings under loyalty are not used."]
    : [];
}
