// The shipping options as they can be told to anyone, without a basket.
import type { ShippingOffer, Territory } from "@tillgate/operations";
import { countryCodes, regionAndParents } from "@tillgate/protocol";
import type { Discount } from "./discount-settings.ts";
import { hasRegionOf, reachesRegion, servesCountry } from "./shipping.ts";
import type { Terms } from "./terms.ts";

type Rate = Terms["shipping"][number];

/** From which subtotal a discount pays for all of this rate. One that may be used up is no promise. */
function freeThrough(discount: Discount, { id, price, currency }: Rate, now: number): number {
  if (!("freeShipping" in discount)) return Infinity;
  const { startsAt = now, endsAt = Infinity, usageLimit, optionIds, cap, minimumSpend } = discount;
  const isRunning = startsAt <= now && now < endsAt && usageLimit === undefined && !discount.oncePerCustomer;
  const isCovered = (optionIds?.includes(id) ?? true) && (!cap || (cap[currency] ?? -1) >= price);
  if (!isRunning || !isCovered) return Infinity;
  return minimumSpend ? (minimumSpend[currency] ?? Infinity) : 0;
}

export function shippingOffers(
  terms: Terms,
  currency: string,
  to: Territory | undefined,
  now: number,
): ShippingOffer[] {
  const place = to?.region ? { country: to.country, regions: regionAndParents(to.country, to.region) } : undefined;
  return terms.shipping.flatMap((rate): ShippingOffer | [] => {
    if (rate.currency !== currency || (place && !reachesRegion(rate, place))) return [];
    const countries = (to ? [to.country] : countryCodes()).filter((country) => servesCountry(rate, country));
    if (countries.length === 0) return [];
    const { title, description, deliveryDays, minWeight, maxWeight, minSubtotal, maxSubtotal } = rate;
    // Only the automatic ones: a code is a secret.
    const thresholds = terms.discounts.automatic.map((discount) => freeThrough(discount, rate, now));
    const freeOver = Math.min(rate.freeOver ?? Infinity, ...thresholds);
    const price = freeOver === 0 ? 0 : rate.price;
    const isRegional =
      !place && countries.some((each) => hasRegionOf(each, rate.regions) || hasRegionOf(each, rate.except));
    return {
      ...{ title, description, price, countries, deliveryDays, minWeight, maxWeight, minSubtotal, maxSubtotal },
      freeOver: price > 0 && freeOver < Infinity ? freeOver : undefined,
      isForSomeAddresses: isRegional || Boolean(rate.postalCodes ?? rate.exceptPostalCodes),
      isForSomeGoods: Boolean(rate.classes ?? rate.exceptClasses),
    };
  });
}
