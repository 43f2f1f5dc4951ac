// Shopify's product CSV: how its rows make up products.

import { LIMITS } from "@tillgate/protocol";
import { categoryPaths, classIn, countIn, descriptionIn, flagIn, idIn, listIn, taxClassIn, urlIn } from "./cells.ts";
import { appended, compact } from "./compact.ts";
import { downloadsIn } from "./downloads.ts";
import { type Deferred, deferred, ProductFileError, quoted, settled } from "./error.ts";
import type { SheetFormat } from "./format.ts";
import { hasHeader } from "./headers.ts";
import { allNotices, FEED_FIELDS, identifiersIn, noticesIn } from "./identifiers.ts";
import { assignIds, type ItemNames, identityOf, idOf } from "./item-ids.ts";
import { marketPricesIn } from "./market-prices.ts";
import { noteIfFree } from "./notes.ts";
import { pricingWithListPrice } from "./pricing.ts";
import type { ConsumerNotice, Product, Variant } from "./product.ts";
import { COLUMNS, OPTIONAL, OPTIONS, type ShopifyRow, sellsWhenOut, UNIT_PRICING, UNREAD } from "./shopify-columns.ts";
import type { Source } from "./source.ts";
import { eachRow, type Sheet } from "./table.ts";
import { unitPricingIn } from "./unit-pricing.ts";
import { gramsIn } from "./weights.ts";

/** What is kept of a row with a price. Its variant has no id yet, and its options no names. */
interface Listing extends ItemNames {
  variant: Deferred<Variant>;
  /** Shopify writes the condition on a product's first row alone. */
  hasCondition: boolean;
}

/** What is kept of the row with the product's own fields. */
interface Main {
  line: number;
  hasTitle: boolean;
  reasonNotForSale: Deferred<string | undefined>;
  optionNames: Deferred<(string | undefined)[]>;
  details: Deferred<Omit<Product, "id" | "notices" | "imageUrls" | "variants">>;
}

/** What is kept of the rows of one handle. */
interface Group {
  handle: string;
  main: Main;
  listings: Listing[];
  imageUrls: string[];
  unpricedLines: number[];
  notices?: ConsumerNotice[];
}

function reasonNotForSale(row: ShopifyRow): string | undefined {
  const status = row.keyword("status") ?? "active";
  if (status !== "active") return `has the status ${quoted(status)}`;
  return flagIn(row, "published") === false ? "is not published" : undefined;
}

/** Every variant gets a copy of these, so a long one would multiply the catalog's size. */
function optionNamesIn(row: ShopifyRow): (string | undefined)[] {
  return OPTIONS.map(({ name: field }) => {
    const name = row.label(field);
    if (name && name.length > LIMITS.idLength) row.fail(field, `is over ${LIMITS.idLength} characters. Shorten it.`);
    return name;
  });
}

function mainOf(row: ShopifyRow): Main {
  const { pooled } = row.layout.source;
  return {
    line: row.line,
    hasTitle: row.text("title") !== undefined,
    reasonNotForSale: deferred(() => reasonNotForSale(row)),
    optionNames: deferred(() => optionNamesIn(row)),
    details: deferred(() => ({
      title: row.required("title"),
      description: descriptionIn(row, "description"),
      categories: categoryPaths([...row.texts("type"), ...row.texts("category")]).map(pooled),
      tags: listIn(row, "tags").map(pooled),
      brand: row.label("vendor"),
      url: urlIn(row, "url"),
      googleCategory: row.label("googleCategory"),
    })),
  };
}

function isCounted(row: ShopifyRow): boolean {
  return row.text("tracker") !== undefined && !sellsWhenOut(row);
}

function listingOf(row: ShopifyRow, handle: string): Listing {
  const options = compact(
    OPTIONS.flatMap((option) => {
      const value = row.label(option.value);
      return value === undefined || value.toLowerCase() === "default title" ? [] : { name: option.unnamed, value };
    }),
  );
  const sku = row.text("sku") && idIn(row, "sku");
  const variant = deferred(() => ({
    id: "",
    sku,
    options,
    ...pricingWithListPrice(row, "price", "compareAt"),
    stock: isCounted(row) ? (countIn(row, "quantity") ?? 0) : undefined,
    requiresShipping: flagIn(row, "requiresShipping") ?? true,
    downloads: downloadsIn(row),
    taxable: flagIn(row, "taxable") ?? true,
    imageUrl: urlIn(row, "variantImage"),
    prices: marketPricesIn(row),
    taxClass: taxClassIn(row, "taxCode"),
    shippingClass: classIn(row, "shippingClass"),
    // Shopify writes 0 where no weight was entered.
    weightGrams: gramsIn(row, "grams", "g") || undefined,
    unitPricing: unitPricingIn(row, UNIT_PRICING),
    ...identifiersIn(row),
    url: row.text("title") ? undefined : urlIn(row, "url"),
  }));
  return {
    id: undefined,
    line: row.line,
    handle,
    sku,
    options,
    variant,
    hasCondition: row.paragraphs("condition") !== undefined,
  };
}

function addRow(groups: Map<string, Group>, row: ShopifyRow): void {
  const handle = idIn(row, "handle");
  const group: Group = groups.get(handle) ?? {
    handle,
    main: mainOf(row),
    listings: [],
    imageUrls: [],
    unpricedLines: [],
  };
  groups.set(handle, group);
  // It comes first, unless the sheet has been sorted.
  if (!group.main.hasTitle && row.text("title")) group.main = mainOf(row);
  const notices = noticesIn(row, "notices");
  if (notices) group.notices = notices.reduce(appended, group.notices ?? []);
  const imageUrl = urlIn(row, "image");
  if (imageUrl !== undefined) group.imageUrls = appended(group.imageUrls, imageUrl);
  if (row.text("price")) group.listings = appended(group.listings, listingOf(row, group.handle));
  // Any other row without a price only adds an image.
  else if (row.text("option1Value") ?? row.text("sku")) group.unpricedLines.push(row.line);
}

function refuseRepeats(listings: readonly Listing[], file: string): void {
  if (listings.length === 1) return;
  const lines = new Map<string, number>();
  for (const listing of listings) {
    const { line, handle } = listing;
    const earlier = lines.get(identityOf(listing));
    if (earlier !== undefined) {
      const problem = `${quoted(handle)} has the same option values on line ${earlier}`;
      throw new ProductFileError({ file, line }, `${problem}. Remove one row, or change its options.`);
    }
    lines.set(identityOf(listing), line);
  }
}

function productOf({ handle, main, listings, imageUrls, notices }: Group, source: Source): Product {
  refuseRepeats(listings, source.file);
  const details = settled(main.details);
  const first = listings.find(({ line }) => line === main.line);
  const optionNames = settled(main.optionNames);
  const variants = listings.map((listing) => {
    const variant = settled(listing.variant);
    variant.id = idOf(listing, source.file);
    if (!listing.hasCondition) variant.condition = first && settled(first.variant).condition;
    noteIfFree(source, listing.line, variant);
    for (const option of variant.options) {
      option.name = optionNames[OPTIONS.findIndex(({ unnamed }) => unnamed === option.name)] ?? option.name;
    }
    return variant;
  });
  return { id: handle, ...details, notices: allNotices([notices]), imageUrls: [...new Set(imageUrls)], variants };
}

export const shopifyFormat: SheetFormat = {
  name: "Shopify CSV",
  columns: COLUMNS,

  recognises(cells: readonly string[]): boolean {
    if (!hasHeader(cells, COLUMNS.handle)) return false;
    if (hasHeader(cells, ["Variant Price", "Option1 Value"])) return true;
    // A plain file may have a handle column too, but Shopify's has no id.
    return hasHeader(cells, COLUMNS.title) && !hasHeader(cells, ["id"]);
  },

  read(sheet: Sheet): Product[] {
    const { skipped, notes } = sheet.source;
    const groups = new Map<string, Group>();
    let hasQuantities = true;
    let isCountIgnored = false;
    const required = ["handle", "title", "price"] as const;
    eachRow(sheet, { columns: COLUMNS, required, repeatable: FEED_FIELDS, optional: OPTIONAL, ...UNREAD }, (row) => {
      isCountIgnored ||= !row.has("tracker") && row.text("quantity") !== undefined;
      hasQuantities = row.has("quantity");
      addRow(groups, row);
    });
    // Drafts take part, so that publishing one changes no other item's id.
    assignIds([...groups.values()].flatMap((group) => group.listings));

    const products: Product[] = [];
    for (const group of groups.values()) {
      const { handle, main, listings, unpricedLines } = group;
      const reason = settled(main.reasonNotForSale) ?? (listings.length === 0 ? "has no price" : undefined);
      if (reason !== undefined) {
        skipped.push({ line: main.line, reason: `${quoted(handle)} ${reason}` });
        continue;
      }
      products.push(productOf(group, sheet.source));
      for (const line of unpricedLines) skipped.push({ line, reason: `a variant of ${quoted(handle)} has no price` });
    }
    if (!hasQuantities && products.some(({ variants }) => variants.some(({ stock }) => stock !== undefined))) {
      const reason = `there is no "${COLUMNS.quantity[0]}" column, so items with a tracker are sold out`;
      skipped.push({ line: sheet.header.line, reason });
    }
    if (isCountIgnored) {
      const reason = `there is no "${COLUMNS.tracker[0]}" column, so "${COLUMNS.quantity[0]}" is not read and stock is not counted`;
      notes.push({ line: sheet.header.line, reason });
    }
    return products;
  },
};
