export { type VendureSettings, vendureSettings } from "./settings.ts";
export { openVendureShop } from "./shop.ts";
