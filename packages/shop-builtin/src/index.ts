export type { Changes, Tally } from "./catalog/changes.ts";
export { openStandingCatalog } from "./catalog/port.ts";
export * from "./import.ts";
export { SHOP_TABLES } from "./move.ts";
export { type BuiltinShopSettings, builtinShopSettings, withPathsResolved } from "./settings.ts";
export { type BuiltinShop, type BuiltinShopOptions, openBuiltinShop } from "./shop.ts";
export { readTerms } from "./terms.ts";
export { warningsOn } from "./warnings.ts";
