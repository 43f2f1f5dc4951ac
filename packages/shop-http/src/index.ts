export { type HttpShopCheck, type HttpShopChecks, httpShopChecks } from "./checks.ts";
export { httpShopOpenApi } from "./openapi.ts";
export { type HttpSettings, httpSettings } from "./settings.ts";
export { openHttpShop } from "./shop.ts";
