export { type HttpSettings, httpSettings } from "./settings.ts";
export { openHttpShop } from "./shop.ts";
