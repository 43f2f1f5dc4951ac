// How the catalog gets into the database: at start-up, by a whole or a partial import, and from a URL on a schedule.
export { followCatalog } from "./import/follow.ts";
export { catalogTraits } from "./import/origin.ts";
export { isFarFewer } from "./import/refresh.ts";
export { importProducts, previewImport } from "./import/replace.ts";
export { clearCatalogFlag, followUrl, type UrlFollower } from "./import/schedule.ts";
export * from "./import/source.ts";
export { previewUpdate, updateProducts } from "./import/update.ts";
