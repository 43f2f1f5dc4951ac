// A product file on disk or at a URL, and its bytes.
import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { readFile } from "node:fs/promises";
import {
  ProductFileError,
  type ProductFileOptions,
  type RecognisedProductFile,
  readProductFile,
} from "@tillgate/product-files";
import { Text } from "../setting-values.ts";

/** A product file, and how to read it. */
export interface Source {
  /** Or its URL, which may hold a secret. */
  path: string;
  currency: string;
  columns?: Record<string, string>;
}

export const isUrl = (location: string): boolean => /^[a-z][a-z\d+.-]+:\/\//i.test(location);

export const CatalogLocation = Text.refine(
  (text) => !isUrl(text) || (/^https?:/i.test(text) && URL.canParse(text)),
  "must be a path, or an http or https URL. In a password, write / ? # and % as %2F %3F %23 and %25.",
);

export function sourceOf(settings: { catalog: string; columns?: Source["columns"] }, currency: string): Source {
  return { path: settings.catalog, currency, columns: settings.columns };
}

export function unreadable(file: string): (cause: NodeJS.ErrnoException) => never {
  return (cause) => {
    const problem = cause.code === "ENOENT" ? "there is no such file" : `the file cannot be read (${cause.code})`;
    throw new ProductFileError({ file }, `${problem}. Check the path.`, { cause });
  };
}

export async function fingerprintOf({ path, currency, columns = {} }: Source): Promise<string> {
  const hash = createHash("sha256").update(JSON.stringify([currency, Object.entries(columns).sort()]));
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest("hex");
}

export async function readSource(
  { path, currency, columns }: Source,
  onProgress?: ProductFileOptions["onProgress"],
): Promise<RecognisedProductFile> {
  return readProductFile(await readFile(path).catch(unreadable(path)), { name: path, currency, columns, onProgress });
}
