// WooCommerce's product CSV: which rows are sold, and what a variation takes from its parent.

import { idIn } from "./cells.ts";
import { compact } from "./compact.ts";
import { type Deferred, deferred, ProductFileError, quoted, settled } from "./error.ts";
import type { SheetFormat } from "./format.ts";
import { fold, hasHeader } from "./headers.ts";
import { allNotices, FEED_FIELDS, noticesIn } from "./identifiers.ts";
import { assignIds, type ItemNames, idOf, slugOf } from "./item-ids.ts";
import { noteIfFree } from "./notes.ts";
import type { ConsumerNotice, Product, Variant, VariantOption } from "./product.ts";
import type { Source } from "./source.ts";
import { eachRow, type Sheet } from "./table.ts";
import { byOrder, byWords } from "./woocommerce-headers.ts";
import {
  attributesIn,
  COLUMNS,
  type Details,
  detailsIn,
  isPublished,
  OPTIONAL,
  type Terms,
  termsIn,
  typeIn,
  UNREAD,
  type WooRow,
} from "./woocommerce-row.ts";

/** What is kept of a row. */
interface Entry extends ItemNames {
  kind: string;
  isVirtual: boolean;
  isPublished: boolean;
  /** What messages call it. */
  label: string;
  /** A SKU, or "id:123". */
  parent?: string;
  options: VariantOption[];
  unchosen: string[];
  notices?: ConsumerNotice[];
  terms: Deferred<Terms>;
  /** Absent on a variation. */
  details?: Deferred<Details>;
}

interface Catalog {
  source: Source;
  variations: ReadonlyMap<Entry, readonly Entry[]>;
}

function entryOf(row: WooRow): Entry {
  const { kind, isVirtual } = typeIn(row);
  const isVariation = kind === "variation";
  const sku = row.text("sku") && idIn(row, "sku");
  // Always a whole number, which data tools write as 10.0 while "id:10" stays as it was.
  const ownId = row.text("id") && idIn(row, "id").replace(/\.0+$/, "");
  const name = row.text("name") ?? "";
  const { options, unchosen } = isVariation ? attributesIn(row) : { options: [], unchosen: [] };
  return {
    id: undefined,
    line: row.line,
    kind,
    isVirtual,
    isPublished: isPublished(row),
    label: sku ?? (name || `id:${ownId ?? "?"}`),
    sku,
    ownId,
    handle: isVariation ? "" : slugOf(name) || "product",
    parent: row.text("parent") && idIn(row, "parent"),
    options,
    unchosen,
    notices: noticesIn(row, "notices"),
    terms: deferred(() => termsIn(row)),
    details: isVariation ? undefined : deferred(() => detailsIn(row)),
  };
}

function skip(source: Source, { line, label }: Entry, reason: string): void {
  source.skipped.push({ line, reason: `${quoted(label)} ${reason}` });
}

/** Gives each variation its parent's handle too. A parent may be anywhere in the file. */
function variationsByParent(source: Source, entries: readonly Entry[]): Map<Entry, Entry[]> {
  const variations = new Map<Entry, Entry[]>();
  const parents = new Map<string, { parent: Entry; rival?: Entry }>();
  for (const entry of entries.filter(({ kind }) => kind === "variable")) {
    variations.set(entry, []);
    for (const reference of [entry.sku, entry.ownId && `id:${entry.ownId}`]) {
      if (reference !== undefined) parents.set(reference, { parent: entry, rival: parents.get(reference)?.parent });
    }
  }
  for (const entry of entries.filter(({ kind }) => kind === "variation")) {
    const reference = entry.parent ?? "";
    const { parent, rival } = parents.get(reference) ?? parents.get(reference.replace(/^id: ?/i, "id:")) ?? {};
    if (parent === undefined) {
      skip(source, entry, `is a variation, and its parent ${quoted(reference)} is not a variable product in this file`);
    } else if (rival !== undefined) {
      const problem = `the parent ${quoted(reference)} is ambiguous: it is on lines ${rival.line} and ${parent.line}`;
      throw new ProductFileError({ file: source.file, line: entry.line }, `${problem}. Give each its own SKU and ID.`);
    } else {
      entry.handle = parent.handle;
      variations.get(parent)?.push(entry);
    }
  }
  return variations;
}

/** As in WooCommerce, a count overrules "In stock?", and a variation without one draws on its parent's. */
function stockOf(own: Terms, parent: Terms | undefined): number | undefined {
  const managed = [own, parent].find((terms) => terms?.count !== undefined);
  if (managed !== undefined) return managed.allowsBackorders ? undefined : managed.count;
  return (own.isInStock ?? parent?.isInStock) === false ? 0 : undefined;
}

function variantsOf(source: Source, entries: readonly Entry[], product?: Entry): Variant[] {
  const parent = product && settled(product.terms);
  const variants = entries.flatMap((entry) => {
    const terms = entry.isPublished ? settled(entry.terms) : undefined;
    if (terms?.pricing === undefined) {
      skip(source, entry, entry.isPublished ? "has no price" : "is not published");
      return [];
    }
    for (const name of entry.unchosen) {
      skip(source, entry, `is sold without a choice of ${quoted(name)}: make a variation for each value`);
    }
    const stock = stockOf(terms, parent);
    const isShared = stock !== undefined && terms.count === undefined && parent?.count !== undefined;
    const variant = {
      id: idOf(entry, source.file),
      sku: entry.sku,
      options: entry.options,
      ...terms.pricing,
      stock,
      isMarkedSoldOut: (stock === 0 && (terms.count ?? parent?.count) === undefined) || undefined,
      stockId: product && isShared ? idOf(product, source.file) : undefined,
      // A variation has no say in this, whatever its own cell holds.
      maxQuantity: (parent ?? terms).isSoldSingly ? 1 : undefined,
      requiresShipping: !entry.isVirtual,
      downloads: terms.downloads,
      taxable: terms.taxable ?? parent?.taxable ?? true,
      imageUrl: parent && terms.imageUrls[0],
      prices: terms.prices,
      // In WooCommerce, an empty tax class is the standard one, even on a variation. A weight of 0 is inherited too.
      taxClass: terms.taxClass === "parent" ? parent?.taxClass : terms.taxClass,
      shippingClass: terms.shippingClass ?? parent?.shippingClass,
      weightGrams: terms.weightGrams || (parent?.weightGrams ?? terms.weightGrams),
      gtin: terms.identifiers.gtin,
      mpn: terms.identifiers.mpn ?? parent?.identifiers.mpn,
      condition: terms.identifiers.condition ?? parent?.identifiers.condition,
      url: parent && terms.url,
    };
    noteIfFree(source, entry.line, variant);
    return variant;
  });
  return compact(variants);
}

function variationsOf(catalog: Catalog, entry: Entry): Variant[] {
  const variants = variantsOf(catalog.source, catalog.variations.get(entry) ?? [], entry);
  if (variants.length === 0) skip(catalog.source, entry, "has no variation that is for sale");
  return variants;
}

function reasonNotForSale({ kind, isPublished }: Entry): string | undefined {
  if (kind === "grouped") return "is a grouped product, whose members are sold one by one";
  if (kind === "external") return "is an external product, sold on another site";
  if (kind !== "simple" && kind !== "variable") return `has the type ${quoted(kind)}, which Tillgate does not sell`;
  return isPublished ? undefined : "is not published";
}

function productOf(catalog: Catalog, entry: Entry): Product | undefined {
  if (entry.details === undefined) return undefined;
  const reason = reasonNotForSale(entry);
  if (reason !== undefined) {
    skip(catalog.source, entry, catalog.variations.get(entry)?.length ? `${reason}, nor are its variations` : reason);
    return undefined;
  }
  const variants = entry.kind === "variable" ? variationsOf(catalog, entry) : variantsOf(catalog.source, [entry]);
  if (variants.length === 0) return undefined;
  const id = idOf(entry, catalog.source.file);
  const { url, imageUrls } = settled(entry.terms);
  const notices = allNotices([entry, ...(catalog.variations.get(entry) ?? [])].map((row) => row.notices));
  return { id, ...settled(entry.details), notices, url, imageUrls, variants };
}

/** What is assumed without each of these columns. */
const ASSUMPTIONS = [
  ["type", "no product is variable or virtual"],
  ["published", "drafts are sold too"],
  ["stock", "stock is not counted"],
  ["inStock", "what has no count is in stock"],
  ["salePrice", "regular prices are charged"],
  ["saleStart", "every sale has started"],
  ["saleEnd", "no sale ends"],
  ["taxStatus", "everything is taxed"],
  ["taxClass", "everything has the standard rate"],
  ["attribute1Value", "variations have no options"],
] as const;

/** A file that needs a mapping may have these columns under other names, and one that is missed changes what is sold. */
function reportUnmapped({ source, header }: Sheet, row: WooRow): void {
  for (const [field, assumption] of ASSUMPTIONS) {
    const reason = `no column is mapped to "${COLUMNS[field]?.[0]}", so ${assumption}`;
    if (!row.has(field)) source.skipped.push({ line: header.line, reason });
  }
}

const KNOWN = Object.values(COLUMNS).flat();
const NAMING = /^(?:id|sku|type|parent|attribute\d+(?:name|values))$/;

/**
 * A file that is complete without translation was read before there was any, and its items must keep their ids. So
 * the columns that ids are made from stay as they were.
 */
function inEnglish({ source, header }: Sheet, headers: readonly string[]): string[] {
  const worded = byWords(headers);
  if (hasHeader(headers, COLUMNS.name) && hasHeader(headers, COLUMNS.price)) {
    if (source.renames.size === 0) return [...headers];
    return worded.map((name, index) => (NAMING.test(fold(name)) ? (headers[index] ?? "") : name));
  }
  const names = byOrder(worded);
  const guessed = names.filter((name, index) => name !== worded[index] && hasHeader(KNOWN, [name]));
  if (guessed.length > 0) {
    const reason = `${guessed.length} headers are in words that Tillgate does not know, and were read by WooCommerce's order of columns. Check a price and a stock figure`;
    source.notes.push({ line: header.line, reason });
  }
  return names;
}

function isExport(cells: readonly string[]): boolean {
  const has = (names: readonly string[]): boolean => hasHeader(cells, names);
  if (has(COLUMNS.price)) return has([...COLUMNS.name, ...COLUMNS.type, ...COLUMNS.sku]);
  return has(COLUMNS.name) && has(COLUMNS.type) && has([...COLUMNS.published, ...COLUMNS.inStock]);
}

export const wooCommerceFormat: SheetFormat = {
  name: "WooCommerce CSV",
  columns: COLUMNS,

  recognises(cells: readonly string[]): boolean {
    // Every other format has a title.
    return !hasHeader(cells, ["title"]) && (isExport(cells) || isExport(byOrder(byWords(cells))));
  },

  read(sheet: Sheet): Product[] {
    const { source } = sheet;
    const entries: Entry[] = [];
    const translate = (headers: readonly string[]): string[] => inEnglish(sheet, headers);
    const repeatable = [...FEED_FIELDS, "otherBrand"] as const;
    eachRow(
      sheet,
      { columns: COLUMNS, required: ["name", "price"], repeatable, optional: OPTIONAL, translate, ...UNREAD },
      (row) => {
        if (entries.length === 0 && source.renames.size > 0) reportUnmapped(sheet, row);
        entries.push(entryOf(row));
      },
    );
    const variations = variationsByParent(source, entries);
    // Drafts take part, so that publishing one changes no other item's id.
    assignIds(entries);
    const catalog = { source, variations };
    return entries.flatMap((entry) => productOf(catalog, entry) ?? []);
  },
};
