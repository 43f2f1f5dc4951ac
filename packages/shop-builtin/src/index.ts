export { ProductFileError } from "./files/error.ts";
export { type ProductFileOptions, readProductFile } from "./files/read.ts";
export type { Product, ProductFile, Skipped, Variant, VariantOption } from "./product.ts";
export { type BuiltinShopSettings, builtinShopSettings } from "./settings.ts";
export { type BuiltinShop, type BuiltinShopOptions, openBuiltinShop } from "./shop.ts";
