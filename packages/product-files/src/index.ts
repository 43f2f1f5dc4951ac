// Product files, and the products that they are read into.
export { eachRecord, peekRecords } from "./csv.ts";
export { ProductFileError, quoted } from "./error.ts";
export { fold } from "./headers.ts";
export { plainText } from "./html.ts";
export { itemTitle, type Product, type ProductFile, type Skipped, type Variant } from "./product.ts";
export { type ProductFileOptions, READER_VERSION, type RecognisedProductFile, readProductFile } from "./read.ts";
export * from "./traits.ts";
