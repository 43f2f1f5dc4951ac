export { type WooCommerceSettings, wooCommerceSettings } from "./settings.ts";
export { openWooCommerceShop } from "./shop.ts";
export { describeStore } from "./store.ts";
