// A product file on disk or at a URL, and its bytes.
import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { readFile } from "node:fs/promises";
import { setImmediate as nextTurn } from "node:timers/promises";
import {
  ProductFileError,
  type ProductFileOptions,
  type RecognisedProductFile,
  readProductFile,
} from "@tillgate/product-files";
import { Text } from "../setting-values.ts";
import { downloadFile, urlName, withoutSecrets } from "./download.ts";

/** A product file, and how to read it. */
export interface Source {
  /** Or its URL, which may hold a secret. Messages use `nameOf`. */
  path: string;
  currency: string;
  columns?: Record<string, string>;
}

/** Its products, and what is remembered of where they came from. */
export interface WholeFile extends RecognisedProductFile {
  source: Source;
  fingerprint: string;
}

type Reader<File> = (bytes: Buffer, options: ProductFileOptions) => File | Promise<File>;

export const isUrl = (location: string): boolean => /^[a-z][a-z\d+.-]+:\/\//i.test(location);

export const nameOf = (location: string): string => (isUrl(location) ? urlName(location) : location);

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

const HASHED_AT_ONCE = 4 * 2 ** 20;

async function* piecesOf(bytes: Buffer): AsyncGenerator<Buffer> {
  for (let start = 0; start < bytes.length; start += HASHED_AT_ONCE)
    yield nextTurn(bytes.subarray(start, start + HASHED_AT_ONCE));
}

/** Of `bytes`, or else of the file on disk. */
export async function fingerprintOf({ path, currency, columns = {} }: Source, bytes?: Buffer): Promise<string> {
  const hash = createHash("sha256").update(JSON.stringify([currency, Object.entries(columns).sort()]));
  for await (const piece of bytes ? piecesOf(bytes) : createReadStream(path)) hash.update(piece);
  return hash.digest("hex");
}

export async function bytesOf({ path }: Source): Promise<Buffer> {
  return isUrl(path) ? (await downloadFile(path)).body : readFile(path).catch(unreadable(path));
}

export async function readWith<File>(
  read: Reader<File>,
  bytes: Buffer,
  { path, currency, columns }: Source,
  onProgress?: ProductFileOptions["onProgress"],
): Promise<File> {
  try {
    return await read(bytes, { name: nameOf(path), currency, columns, onProgress });
  } catch (error) {
    if (!(error instanceof ProductFileError && isUrl(path))) throw error;
    throw new ProductFileError(error.place, withoutSecrets(error.problem, path));
  }
}

export async function readWhole(
  read: Reader<RecognisedProductFile>,
  bytes: Buffer,
  source: Source,
  onProgress?: ProductFileOptions["onProgress"],
): Promise<WholeFile> {
  const file = await readWith(read, bytes, source, onProgress);
  return { ...file, source, fingerprint: await fingerprintOf(source, bytes) };
}

export const readSource = async (source: Source): Promise<WholeFile> =>
  readWhole(readProductFile, await bytesOf(source), source);
