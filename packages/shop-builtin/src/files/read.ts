// Recognises a product file by its content, and hands it to its format's reader.
import type { ProductFile } from "../product.ts";
import { DELIMITERS, peekRecords } from "./csv.ts";
import { ProductFileError } from "./error.ts";
import type { SheetFormat } from "./format.ts";
import { plainFormat } from "./plain.ts";
import { shopifyFormat } from "./shopify.ts";

export interface ProductFileOptions {
  /** What messages call the file. */
  name: string;
  currency: string;
}

/** The more particular formats come first. */
const FORMATS: readonly SheetFormat[] = [shopifyFormat, plainFormat];

/** Raise this when an unchanged file would be read differently, so that shops read theirs again. */
export const READER_VERSION = 1;

const utf8 = new TextDecoder("utf-8", { fatal: true });

function decode(bytes: Uint8Array, file: string): string {
  try {
    return utf8.decode(bytes);
  } catch (cause) {
    const problem = 'this is not UTF-8 text. Save it again as "CSV UTF-8" (in Excel: File, Save As).';
    throw new ProductFileError({ file }, problem, { cause });
  }
}

/** Reads all of the file, or throws a `ProductFileError`. */
export function readProductFile(bytes: Uint8Array, { name: file, currency }: ProductFileOptions): ProductFile {
  const text = decode(bytes, file).replace(/\r\n?/g, "\n");
  for (const delimiter of DELIMITERS) {
    for (const [index, cells] of peekRecords(text, delimiter).entries()) {
      const format = FORMATS.find((candidate) => candidate.recognises(cells));
      if (format === undefined) continue;
      const { products, skipped } = format.read({ file, currency, text, delimiter, headerLine: index + 1 });
      return { products, skipped: skipped.toSorted((a, b) => a.line - b.line) };
    }
  }
  throw new ProductFileError(
    { file, line: 1 },
    "no known header was found. Use a Shopify product export, or a UTF-8 CSV file that starts with id,title,price,stock.",
  );
}
