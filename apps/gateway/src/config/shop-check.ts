// Holds the markets and the pickup locations to what the shop can do, so that a buyer never meets the difference.
import type { Shop } from "@tillgate/operations";
import type { GatewayConfig } from "./load.ts";

/** Returns the shop's own warnings. */
export function checkShop(
  { markets, locations, customers, shop: settings, error }: GatewayConfig,
  shop: Shop,
): readonly string[] {
  const personal = settings?.type === "builtin" ? settings.discounts.findIndex((each) => each.oncePerCustomer) : -1;
  if (personal !== -1 && !customers)
    throw error(
      ["shop", "discounts", personal, "once_per_customer"],
      "needs the key customers, or nobody could use it",
    );
  const unsold = markets.findIndex(({ currency }) => !shop.currencies?.includes(currency));
  if (unsold !== -1) throw error(["markets", unsold, "currency"], "is not a currency that the shop can quote in");
  const pickup = locations.findIndex((location) => location.pickup);
  if (pickup !== -1 && !shop.offersPickup)
    throw error(["locations", pickup, "pickup"], "is set, and the shop offers no pickup");
  return shop.warnings ?? [];
}
