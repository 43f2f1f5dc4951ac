// Recognises a product file by its content, and hands it to its format's reader.
import { isUtf8 } from "node:buffer";
import { gunzipSync } from "node:zlib";
import { textPool } from "./compact.ts";
import { type CsvRecord, peekRecords } from "./csv.ts";
import { ProductFileError } from "./error.ts";
import type { SheetFormat } from "./format.ts";
import { GOOGLE_XML, googleFormat, readGoogleXml } from "./google.ts";
import { listed, MAPPING_OPTIONS, refuseAbsentSources, refuseUnknownTargets, renamed, renamesOf } from "./headers.ts";
import { isJsonLines, OPENAI_LINES, openAiFormat, readOpenAiLines } from "./openai.ts";
import { plainFormat } from "./plain.ts";
import type { Note, Product, ProductFile, Skipped } from "./product.ts";
import { shopifyFormat } from "./shopify.ts";
import type { Source } from "./source.ts";
import { wooCommerceFormat } from "./woocommerce.ts";
import { isXml } from "./xml.ts";

export interface ProductFileOptions {
  /** What messages call the file. */
  name: string;
  currency: string;
  /** From a header in the file to the known header that it stands for. */
  columns?: Record<string, string>;
  /** Called about once for each hundredth of the file, and with both figures equal when it has been read. */
  onProgress?(doneBytes: number, totalBytes: number): void;
}

export interface RecognisedProductFile extends ProductFile {
  /** For display, such as "Shopify CSV". */
  format: string;
  notes: Note[];
  /** Of its text, also where that is compressed. */
  endsWithLineBreak: boolean;
}

/** The more particular formats come first. */
const FORMATS: readonly SheetFormat[] = [shopifyFormat, wooCommerceFormat, openAiFormat, googleFormat, plainFormat];

/** The formats that are no table. */
const FEEDS = [
  { name: GOOGLE_XML, headers: googleFormat, recognises: isXml, read: readGoogleXml },
  { name: OPENAI_LINES, headers: openAiFormat, recognises: isJsonLines, read: readOpenAiLines },
];

/** Raise this when an unchanged file would be read differently, so that shops read theirs again. */
export const READER_VERSION = 4;

const BYTE_ORDER_MARK = Buffer.from("\uFEFF");
const GZIP_MARK = Buffer.from([0x1f, 0x8b]);
const PROGRESS_STEPS = 100;

/** Of a download, and of what a compressed file unpacks to. */
export const MAX_FILE_BYTES = 256 * 2 ** 20;

function unpacked(bytes: Buffer, file: string): Buffer {
  if (!GZIP_MARK.equals(bytes.subarray(0, GZIP_MARK.length))) return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_FILE_BYTES });
  } catch (cause) {
    const problem =
      (cause as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE"
        ? `it unpacks to more than ${MAX_FILE_BYTES / 2 ** 20} MB. Unpack it yourself, and import the result.`
        : "this gzip file is damaged or cut off. Export it again.";
    throw new ProductFileError({ file }, problem, { cause });
  }
}

/** The file is never decoded whole: that would take as much memory again, or twice as much. */
export function sourceOf(
  content: Uint8Array,
  { name: file, currency, columns = {}, onProgress }: ProductFileOptions,
): Source {
  const whole = unpacked(Buffer.from(content.buffer, content.byteOffset, content.byteLength), file);
  if (whole.length === 0) throw new ProductFileError({ file }, "the file is empty. Export it again.");
  if (!isUtf8(whole)) {
    const fix = isXml(whole) ? "Export it as UTF-8." : 'Save it again as "CSV UTF-8" (in Excel: File, Save As).';
    throw new ProductFileError({ file }, `this is not UTF-8 text. ${fix}`);
  }
  const hasMark = BYTE_ORDER_MARK.equals(whole.subarray(0, BYTE_ORDER_MARK.length));
  const bytes = hasMark ? whole.subarray(BYTE_ORDER_MARK.length) : whole;
  let nextReport = 0;
  const advance = (doneBytes: number): void => {
    if (doneBytes < nextReport || doneBytes >= bytes.length) return;
    nextReport = doneBytes + bytes.length / PROGRESS_STEPS;
    onProgress?.(Math.floor((doneBytes / whole.length) * content.length), content.length);
  };
  const renames = renamesOf(columns, file);
  return {
    file,
    currency,
    bytes,
    renames,
    skipped: [],
    notes: [],
    unreadCells: new Map(),
    pooled: textPool(),
    advance,
  };
}

const LISTED_LINES = 10;

export function remarksOn({ skipped, notes, unreadCells }: Source): { skipped: Skipped[]; notes: Note[] } {
  const cells = [...unreadCells.values()].map(({ line, reason, laterLines }) => {
    if (laterLines.length === 0) return { line, reason };
    const more = laterLines.length > LISTED_LINES ? ` and ${laterLines.length - LISTED_LINES} more` : "";
    return { line, reason: `${reason}. See also line ${laterLines.slice(0, LISTED_LINES).join(", ")}${more}` };
  });
  const byLine = (a: Skipped, b: Skipped): number => a.line - b.line;
  return { skipped: [...skipped, ...cells].sort(byLine), notes: notes.sort(byLine) };
}

/** Titles have fewer cells than a header, and the rows below it have numbers. */
export function likeliestHeader(records: readonly CsvRecord[]): CsvRecord {
  const labelCount = ({ cells }: CsvRecord): number => cells.filter((cell) => /^\p{L}/u.test(cell)).length;
  return records.reduce((best, next) => (labelCount(next) > labelCount(best) ? next : best), { line: 1, cells: [] });
}

function readSheet(source: Source): { format: string; products: Product[] } {
  const { file, renames } = source;
  const head = [...peekRecords(source.bytes)];
  for (const header of head) {
    const cells = renamed(header.cells, renames);
    const format = FORMATS.find((candidate) => candidate.recognises(cells));
    if (format === undefined) continue;
    // Another format's header would be ignored without a word.
    refuseUnknownTargets(renames, [format], { file });
    return { format: format.name, products: format.read({ source, header }) };
  }
  const { line, cells } = likeliestHeader(head);
  refuseAbsentSources(renames, cells, { file, line });
  throw new ProductFileError(
    { file, line },
    `no known header was found. The headers here are: ${listed(cells)}. Use a Shopify or WooCommerce export, a Google Merchant Center or OpenAI feed or a CSV file with id,title,price,stock, or say what yours stand for in ${MAPPING_OPTIONS}, such as "Item no=id,Item=title,Amount=price".`,
  );
}

/** Reads all of the file, or throws a `ProductFileError`. */
export function readProductFile(bytes: Uint8Array, options: ProductFileOptions): RecognisedProductFile {
  const source = sourceOf(bytes, options);
  const feed = FEEDS.find(({ recognises }) => recognises(source.bytes));
  refuseUnknownTargets(source.renames, feed ? [feed.headers] : FORMATS, { file: source.file });
  const { format, products } = feed ? { format: feed.name, products: feed.read(source) } : readSheet(source);
  options.onProgress?.(bytes.length, bytes.length);
  const endsWithLineBreak = /[\r\n]/.test(source.bytes.toString("latin1", source.bytes.length - 1));
  return { format, products, ...remarksOn(source), endsWithLineBreak };
}
