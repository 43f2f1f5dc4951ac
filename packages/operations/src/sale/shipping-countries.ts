// The countries that the shop may ship to, as a buyer's page offers them and an error names them.
import { countryCodes } from "@tillgate/protocol";
import { withinTime } from "../kernel/background.ts";
import type { Runtime } from "../kernel/runtime.ts";
import { currenciesOf, currencyFor } from "./markets.ts";

/** A caller waits no longer for the shop. */
const LONGEST_WAIT_MS = 1500;

/** Undefined where all are to be offered. A quote still refuses what the shop does not ship to, and says why. */
export async function shippingCountries({ shop, business, log }: Runtime): Promise<string[] | undefined> {
  async function payingIn(currency: string): Promise<string[]> {
    const served = (await shop.shipsTo?.(currency)) ?? [];
    return served.filter((address_country) => currencyFor(business, { address_country }) === currency);
  }
  try {
    const served = new Set(
      (await withinTime(Promise.all(currenciesOf(business).map(payingIn)), LONGEST_WAIT_MS)).flat(),
    );
    const countries = countryCodes().filter((country) => served.has(country));
    return countries.length > 0 && countries.length < countryCodes().length ? countries : undefined;
  } catch (err) {
    log.warn({ err }, "the shop did not say where it ships, so no country is ruled out");
    return undefined;
  }
}
