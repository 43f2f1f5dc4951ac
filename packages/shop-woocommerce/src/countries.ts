// Whom the store's settings let it sell and ship to. Its cart does not ask. Only its checkout does.
import type { StoreSettings } from "./store-settings.ts";

const isAmong = (country: string, option: unknown): boolean => Object.values(Object(option)).includes(country);

export function sellsTo(country: string, { options }: StoreSettings): boolean {
  const rule = options.get("woocommerce_allowed_countries");
  if (rule === "specific") return isAmong(country, options.get("woocommerce_specific_allowed_countries"));
  return rule !== "all_except" || !isAmong(country, options.get("woocommerce_all_except_countries"));
}

/** Its shipping zones may reach fewer. */
export function shipsTo(country: string, settings: StoreSettings): boolean {
  const rule = settings.options.get("woocommerce_ship_to_countries");
  if (rule === "specific") return isAmong(country, settings.options.get("woocommerce_specific_ship_to_countries"));
  return rule === "all" || sellsTo(country, settings);
}
