// How the catalog gets into the database: at start-up, by a whole or a partial import, and from a URL on a schedule.
export { followCatalog, followSource } from "./import/follow.ts";
export { catalogTraits, type Remarks } from "./import/origin.ts";
export { importProducts, previewImport } from "./import/replace.ts";
export { CatalogLocation, isUrl, readSource, type Source, sourceOf, unreadable } from "./import/source.ts";
