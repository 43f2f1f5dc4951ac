// Shopify's product CSV, in its older and its newer headers.
import type { Product, ProductFile, Variant, VariantOption } from "../product.ts";
import { countIn, descriptionIn, flagIn, idIn, priceIn, urlIn } from "./cells.ts";
import { quoted } from "./error.ts";
import type { SheetFormat } from "./format.ts";
import { assignIds, type ItemNames, identityOf } from "./item-ids.ts";
import { hasHeader, type Row, readTable, type Sheet } from "./table.ts";

// "Cost per item" is the merchant's secret. It is not listed, so nothing can read it.
const COLUMNS = {
  handle: ["Handle", "URL handle"],
  title: ["Title"],
  description: ["Body (HTML)", "Description"],
  type: ["Type"],
  category: ["Product category"],
  published: ["Published", "Published on online store"],
  status: ["Status"],
  option1Name: ["Option1 Name"],
  option1Value: ["Option1 Value"],
  option2Name: ["Option2 Name"],
  option2Value: ["Option2 Value"],
  option3Name: ["Option3 Name"],
  option3Value: ["Option3 Value"],
  sku: ["Variant SKU", "SKU"],
  price: ["Variant Price", "Price"],
  tracker: ["Variant Inventory Tracker", "Inventory tracker"],
  quantity: ["Variant Inventory Qty", "Inventory quantity"],
  policy: ["Variant Inventory Policy", "Inventory policy", "Continue selling when out of stock"],
  requiresShipping: ["Variant Requires Shipping", "Requires shipping"],
  taxable: ["Variant Taxable", "Charge tax"],
  image: ["Image Src", "Product image URL"],
  variantImage: ["Variant Image", "Variant image URL"],
} as const;

type ShopifyRow = Row<keyof typeof COLUMNS>;

/** A row with a price. */
interface Listing extends ItemNames {
  row: ShopifyRow;
  options: VariantOption[];
}

/** The rows of one handle. */
interface Group {
  handle: string;
  /** The row with the product's own fields. */
  main: ShopifyRow;
  rows: ShopifyRow[];
  listings: Listing[];
}

function listingOf(row: ShopifyRow, main: ShopifyRow, handle: string): Listing {
  const options = ([1, 2, 3] as const).flatMap((position) => {
    const value = row.text(`option${position}Value`);
    if (value === undefined || value.toLowerCase() === "default title") return [];
    return { name: main.text(`option${position}Name`) ?? `Option ${position}`, value };
  });
  const sku = row.text("sku") && idIn(row, "sku");
  return { row, handle, sku, options, optionValues: options.map((option) => option.value) };
}

function groupByHandle(allRows: readonly ShopifyRow[]): Group[] {
  const rowsByHandle = new Map<string, [ShopifyRow, ...ShopifyRow[]]>();
  for (const row of allRows) {
    const handle = idIn(row, "handle");
    const rows = rowsByHandle.get(handle);
    if (rows) rows.push(row);
    else rowsByHandle.set(handle, [row]);
  }
  return [...rowsByHandle].map(([handle, rows]) => {
    // It comes first, unless the sheet has been sorted.
    const main = rows.find((row) => row.text("title")) ?? rows[0];
    const listings = rows.filter((row) => row.text("price")).map((row) => listingOf(row, main, handle));
    return { handle, main, rows, listings };
  });
}

function reasonNotForSale({ main, listings }: Group): string | undefined {
  const status = main.text("status")?.toLowerCase() ?? "active";
  if (status !== "active") return `has the status ${quoted(status)}`;
  if (flagIn(main, "published") === false) return "is not published";
  return listings.length === 0 ? "has no price" : undefined;
}

function sellsWhenOut(row: ShopifyRow): boolean {
  const policy = row.text("policy")?.toLowerCase();
  if (policy === undefined || ["deny", "false", "no"].includes(policy)) return false;
  if (["continue", "true", "yes"].includes(policy)) return true;
  return row.fail("policy", "is not an inventory policy. Write deny or continue.");
}

function isCounted(row: ShopifyRow): boolean {
  return row.text("tracker") !== undefined && !sellsWhenOut(row);
}

function variantOf({ row, sku, options }: Listing, id: string | undefined): Variant {
  return {
    id: id ?? row.fail("handle", "gives this variant an id that is already in use. Give it a SKU of its own."),
    sku,
    options,
    price: priceIn(row, "price"),
    stock: isCounted(row) ? (countIn(row, "quantity") ?? 0) : undefined,
    requiresShipping: flagIn(row, "requiresShipping") ?? true,
    taxable: flagIn(row, "taxable") ?? true,
    imageUrl: urlIn(row, "variantImage"),
  };
}

function refuseRepeats(listings: readonly Listing[]): void {
  const lines = new Map<string, number>();
  for (const listing of listings) {
    const earlier = lines.get(identityOf(listing));
    if (earlier !== undefined) {
      listing.row.fail(
        "handle",
        `has the same option values on line ${earlier}. Remove one row, or change its options.`,
      );
    }
    lines.set(identityOf(listing), listing.row.line);
  }
}

function productOf({ handle, main, rows, listings }: Group, ids: ReadonlyMap<Listing, string>): Product {
  refuseRepeats(listings);
  for (const row of rows) {
    // Any other row without a price only adds an image.
    const isVariant = row.text("option1Value") ?? row.text("sku");
    if (isVariant && !row.text("price")) row.skip(`a variant of ${quoted(handle)} has no price`);
  }
  return {
    id: handle,
    title: main.required("title"),
    description: descriptionIn(main, "description"),
    category: main.text("category") ?? main.text("type"),
    imageUrls: [...new Set(rows.flatMap((row) => urlIn(row, "image") ?? []))],
    variants: listings.map((listing) => variantOf(listing, ids.get(listing))),
  };
}

export const shopifyFormat: SheetFormat = {
  recognises(cells: readonly string[]): boolean {
    if (!hasHeader(cells, COLUMNS.handle)) return false;
    if (hasHeader(cells, ["Variant Price", "Option1 Value"])) return true;
    // A plain file may have a handle column too, but Shopify's has no id.
    return hasHeader(cells, COLUMNS.title) && !hasHeader(cells, ["id"]);
  },

  read(sheet: Sheet): ProductFile {
    const { rows, has, skipped } = readTable(sheet, COLUMNS, ["handle", "title", "price"]);
    const groups = groupByHandle(rows);
    // Drafts take part, so that publishing one changes no other item's id.
    const ids = assignIds(groups.flatMap((group) => group.listings));

    const products: Product[] = [];
    for (const group of groups) {
      const reason = reasonNotForSale(group);
      if (reason === undefined) products.push(productOf(group, ids));
      else group.main.skip(`${quoted(group.handle)} ${reason}`);
    }
    if (!has("quantity") && rows.some(isCounted)) {
      const reason = `there is no "${COLUMNS.quantity[0]}" column, so items with a tracker are sold out`;
      skipped.push({ line: sheet.headerLine, reason });
    }
    return { products, skipped };
  },
};
