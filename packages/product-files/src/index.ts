// Product files, and the products that they are read into.
export { parseFlag } from "./cells.ts";
export { eachRecord, peekRecords } from "./csv.ts";
export { ProductFileError, quoted } from "./error.ts";
export { fold, MAPPING_OPTIONS } from "./headers.ts";
export { plainText } from "./html.ts";
export { gtinOf } from "./identifiers.ts";
export { itemTitle, type Note, type Product, type ProductFile, type Skipped, type Variant } from "./product.ts";
export {
  MAX_FILE_BYTES,
  type ProductFileOptions,
  READER_VERSION,
  type RecognisedProductFile,
  readProductFile,
} from "./read.ts";
export { readUpdates, type UpdateFile } from "./read-updates.ts";
export { withoutShortcodes } from "./shortcodes.ts";
export * from "./traits.ts";
export { claimCount, countIdOf, countNote, figureOf, type ItemUpdate, notesOn, stockIn, updated } from "./update.ts";
