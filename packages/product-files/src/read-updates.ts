// Reads a partial file: one that names items, and has only the columns that change.
import { idIn } from "./cells.ts";
import { peekRecords } from "./csv.ts";
import { ProductFileError, quoted } from "./error.ts";
import { fold, hasHeader, listed, MAPPING_OPTIONS, marketFieldOf, refuseUnknownTargets, renamed } from "./headers.ts";
import { FEED_FIELDS } from "./identifiers.ts";
import { assignIds, type ItemNames, laterChoices } from "./item-ids.ts";
import { MOST_DECIMALS } from "./measures.ts";
import { noteIfFree } from "./notes.ts";
import type { Note, Skipped } from "./product.ts";
import { likeliestHeader, type ProductFileOptions, remarksOn, sourceOf } from "./read.ts";
import { UNREAD as SHOPIFY } from "./shopify-columns.ts";
import type { Source } from "./source.ts";
import { eachRow, type Sheet, type TableShape } from "./table.ts";
import type { ItemUpdate } from "./update.ts";
import {
  CHANGING_COLUMNS,
  type Change,
  changeIn,
  NAMING_COLUMNS,
  type UpdateField,
  type UpdateRow,
} from "./update-row.ts";
import { byOrder, byWords } from "./woocommerce-headers.ts";
import { isPublished, UNREAD as WOO } from "./woocommerce-row.ts";

export interface UpdateFile {
  /** For display, such as "Shopify inventory CSV". */
  format: string;
  updates: ItemUpdate[];
  skipped: Skipped[];
  notes: Note[];
}

const COLUMNS = { ...NAMING_COLUMNS, ...CHANGING_COLUMNS };
const KEYS = [...COLUMNS.id, ...COLUMNS.sku, ...COLUMNS.handle];
const CHANGES = Object.values(CHANGING_COLUMNS).flat();
const FIGURES = [...COLUMNS.stock, ...COLUMNS.available, ...COLUMNS.onHand, ...COLUMNS.newOnHand];

function translate(headers: readonly string[]): string[] {
  if (!hasHeader(headers, COLUMNS.handle)) return byOrder(byWords(headers));
  // Shopify's export of available quantities has a column for each location, after the country of origin.
  const origin = hasHeader(headers, FIGURES) ? -1 : headers.findIndex((header) => fold(header) === "coo");
  const isLocation = (header: string): boolean =>
    header !== "" && !hasHeader([header], CHANGES) && !SHOPIFY.harmless.test(fold(header));
  return headers.map((header, index) =>
    origin >= 0 && index > origin && isLocation(header) ? COLUMNS.atLocation[0] : header,
  );
}

const SHAPE: TableShape<UpdateField> = {
  columns: COLUMNS,
  required: [],
  repeatable: [...FEED_FIELDS, "brand", "atLocation"],
  translate,
  harmless: new RegExp(
    `${SHOPIFY.harmless.source}|${WOO.harmless.source}|^(?:option\\dname|attribute\\d.*|parent|coo|incoming.*)$`,
  ),
  known: [...SHOPIFY.known, ...WOO.known],
};

function sheetIn(source: Source): Sheet & { names: string[] } {
  const head = [...peekRecords(source.bytes)];
  for (const header of head) {
    const names = translate(renamed(header.cells, source.renames));
    const hasChanges = hasHeader(names, CHANGES) || names.some(marketFieldOf);
    if (hasHeader(names, KEYS) && hasChanges) return { source, header, names };
  }
  const { line, cells } = likeliestHeader(head);
  throw new ProductFileError(
    { file: source.file, line },
    `no header was found with an id or SKU and a column to update, such as id,stock or sku,price. The headers here are: ${listed(cells)}. Say what yours stand for in ${MAPPING_OPTIONS}, such as "Item no=id,Left=stock".`,
  );
}

interface Entry extends ItemNames {
  change: Change;
  /** The line of each place whose stock has been added. */
  places?: Map<string, number>;
}

function namesIn(row: UpdateRow): ItemNames {
  const cell = (field: UpdateField): string | undefined => row.text(field) && idIn(row, field);
  const sku = cell("sku");
  const options = (["option1", "option2", "option3"] as const).flatMap((field) => {
    const value = row.label(field);
    return value === undefined || value.toLowerCase() === "default title" ? [] : { value };
  });
  // Without its options, a handle cannot stand in for a SKU: it would name the whole product.
  const handle = sku && !row.has("option1") ? undefined : cell("handle");
  const ownId = row.has("sku") || row.has("type") ? cell("id")?.replace(/^(\d+)\.0+$/, "$1") : cell("id");
  if (!(sku ?? ownId ?? handle)) {
    const key = (["id", "sku"] as const).find((field) => row.has(field)) ?? "handle";
    row.fail(key, "names no item. Fill it in, or remove the row.");
  }
  return { id: undefined, line: row.line, sku, ownId, handle: handle ?? "", options };
}

function refuseRepeat({ sku, ownId, handle, line }: ItemNames, earlierLine: number, file: string): never {
  const problem = `${quoted(sku ?? ownId ?? handle)} is on line ${earlierLine} too. Keep one of the two rows.`;
  throw new ProductFileError({ file, line }, problem);
}

function addRow(entries: Map<string, Entry>, row: UpdateRow, change: Change): void {
  const names = namesIn(row);
  const key = JSON.stringify([names.sku, names.ownId, names.handle, names.options]);
  const place = row.has("location") ? `${row.text("location")}\n${row.text("bin")}` : undefined;
  const earlier = entries.get(key);
  if (earlier === undefined) {
    entries.set(key, Object.assign(names, { change, places: place ? new Map([[place, row.line]]) : undefined }));
  } else if (place === undefined || earlier.places?.has(place)) {
    refuseRepeat(names, earlier.places?.get(place ?? "") ?? earlier.line, row.layout.source.file);
  } else {
    earlier.places?.set(place, row.line);
    if (change.stock !== undefined) earlier.change.stock = (earlier.change.stock ?? 0) + change.stock;
  }
}

/** Shopify's rows that only add a picture have blank prices, which end no reduction. */
function isPictureRow(row: UpdateRow): boolean {
  return (
    row.has("handle") &&
    row.has("option1") &&
    !(["option1", "sku", "title", "price"] as const).some((field) => row.text(field))
  );
}

function isWithdrawn(row: UpdateRow): boolean {
  return (row.has("handle") && /^(?:draft|archived)$/.test(row.keyword("status") ?? "")) || !isPublished(row);
}

function updateOf(source: Source, entry: Entry): ItemUpdate {
  const { line, handle, sku, ownId, change } = entry;
  const ids = handle ? [entry.id, ...laterChoices(entry)] : [entry.id === sku ? sku : undefined, ownId];
  const [id, ...otherIds] = ids.filter((choice) => choice !== undefined);
  if (id === undefined) {
    throw new ProductFileError(
      { file: source.file, line },
      `${quoted(sku ?? handle)} is on another line too. Keep one.`,
    );
  }
  // Spreadsheets leave binary noise, and so does adding up locations.
  if (change.stock !== undefined) change.stock = Number(change.stock.toFixed(MOST_DECIMALS));
  const { current, regular, sale } = change.pricing ?? {};
  noteIfFree(source, line, { id, price: sale === 0 ? 0 : (current ?? regular), prices: change.variant?.prices });
  return { file: source.file, line, id, otherIds, ...change };
}

/** Reads all of the file, or throws a `ProductFileError`. */
export function readUpdates(bytes: Uint8Array, options: ProductFileOptions): UpdateFile {
  const source = sourceOf(bytes, options);
  refuseUnknownTargets(source.renames, [{ name: "Partial CSV", columns: COLUMNS }], { file: source.file });
  const sheet = sheetIn(source);
  const isInventory = hasHeader(sheet.names, COLUMNS.handle) && hasHeader(sheet.names, ["COO", "Location"]);
  const entries = new Map<string, Entry>();
  eachRow(sheet, SHAPE, (row) => {
    const change = isPictureRow(row) ? undefined : changeIn(row, isInventory);
    if (isWithdrawn(row)) row.note("the row is not published, but only a whole file takes an item off sale");
    if (change === undefined) return;
    if (row.keyword("type")?.includes("variable") || (row.has("handle") && change.product)) change.isProductRow = true;
    addRow(entries, row, change);
  });
  assignIds([...entries.values()]);
  const updates = [...entries.values()].map((entry) => updateOf(source, entry));
  options.onProgress?.(bytes.length, bytes.length);
  return { format: isInventory ? "Shopify inventory CSV" : "Partial CSV", updates, ...remarksOn(source) };
}
