// Reads a feed's items. OpenAI's feed has the same ones under other names.
import { categoryPaths, classIn, flagIn, idIn, listIn, refuseRepeatedId, taxClassIn, urlIn, urlsIn } from "./cells.ts";
import { compact } from "./compact.ts";
import { quoted } from "./error.ts";
import type { FeedRow } from "./google-columns.ts";
import { type FeedItem, productsOf } from "./google-groups.ts";
import { attributeOptionsIn, noticesIn } from "./google-options.ts";
import { identifiersIn } from "./identifiers.ts";
import { marketPricesIn } from "./market-prices.ts";
import { noteIfFree } from "./notes.ts";
import { momentIn, pricingWithSale, type SalePeriod } from "./pricing.ts";
import type { Product, VariantOption } from "./product.ts";
import type { Row } from "./row.ts";
import { unitPricingIn } from "./unit-pricing.ts";
import { gramsIn } from "./weights.ts";

/** What the two feeds write differently. */
export interface Dialect {
  /** Those that the item states by name. */
  optionsIn(row: FeedRow): VariantOption[] | undefined;
  descriptionIn(row: FeedRow): string | undefined;
}

const ORDERABLE = ["instock", "preorder", "backorder", "limitedavailability", "availablefororder", "buildtoorder"];

/** A feed has no counts. Any other word is refused, since it may well mean sold out. */
export function stockIn<Field extends string>(row: Row<Field | "availability">): 0 | undefined {
  const word = row.keyword("availability")?.replace(/[ _-]/g, "");
  if (word === undefined || ORDERABLE.includes(word)) return undefined;
  if (word === "unknown") row.note("the availability is unknown, so the item counts as sold out");
  if (word === "outofstock" || word === "unknown") return 0;
  return row.fail("availability", "is not an availability. Write in_stock, out_of_stock, preorder or backorder.");
}

function refuseDoubtfulPrices(row: FeedRow, id: string): void {
  const { currency } = row.layout.source;
  for (const field of ["price", "salePrice"] as const) {
    const [price = "", ...others] = new Set(row.texts(field));
    if (others.length > 0) row.fail(field, `is one of several prices of the item ${quoted(id)}. Keep one.`);
    const code = /^[a-z]{3}(?![a-z])|(?<![a-z])[a-z]{3}$/i.exec(price)?.[0].toUpperCase() ?? currency;
    if (code !== currency && /\d/.test(price)) {
      const problem = `prices the item ${quoted(id)} in ${code}, but the shop sells in ${currency}`;
      row.fail(field, `${problem}. Use a feed in ${currency}, or change business.currency.`);
    }
  }
}

export function salePeriodIn<Field extends string>(row: Row<Field | "salePeriod">): SalePeriod {
  const edges = row.text("salePeriod")?.split(/ ?\/ ?/);
  if (edges === undefined) return {};
  if (edges.length !== 2) row.fail("salePeriod", "is not a start and an end. Write it like 2026-03-01/2026-03-31.");
  const [start, end] = edges;
  return { startsAt: momentIn(row, "salePeriod", "start", start), endsAt: momentIn(row, "salePeriod", "end", end) };
}

function categoriesIn(row: FeedRow): string[] {
  // Text feeds put commas between types. XML repeats the element, and its commas are part of a name.
  const types = row.layout.delimiter === undefined ? row.texts("type") : listIn(row, "type");
  // A bare number is an id in Google's taxonomy, and tells a buyer nothing.
  return categoryPaths([...types, ...row.texts("category").filter((path) => !/^\d+$/.test(path))]);
}

/** "Gloves (Green / L)" is a form of "Gloves". */
function withoutChoice(title: string, options: readonly VariantOption[]): string | undefined {
  const choice = ` (${options.map(({ value }) => value).join(" / ")})`;
  return title.endsWith(choice) ? title.slice(0, -choice.length) : undefined;
}

function itemOf(row: FeedRow, id: string, dialect: Dialect): FeedItem {
  refuseDoubtfulPrices(row, id);
  const { pooled } = row.layout.source;
  const group = row.text("group") && idIn(row, "group");
  const title = row.required("title");
  const imageUrl = urlIn(row, "image");
  const url = urlIn(row, "link");
  const stated = group === undefined ? undefined : dialect.optionsIn(row);
  const groupTitle = group && (row.text("groupTitle") ?? (stated && withoutChoice(title, stated)));
  const stock = stockIn(row);
  return {
    group,
    title,
    groupTitle: groupTitle && pooled(groupTitle),
    statesOptions: stated !== undefined,
    imageUrls: (imageUrl === undefined ? [] : [imageUrl]).concat(urlsIn(row, "moreImages")),
    url: url && pooled(url),
    notices: noticesIn(row),
    variant: {
      id,
      options: group === undefined ? [] : compact(stated ?? attributeOptionsIn(row)),
      ...pricingWithSale(row, "price", "salePrice", salePeriodIn),
      stock,
      isMarkedSoldOut: stock === 0 || undefined,
      requiresShipping: !flagIn(row, "isDigital"),
      weightGrams: gramsIn(row, "weight", row.text("weightUnit")),
      taxable: true,
      imageUrl: group === undefined ? undefined : imageUrl,
      prices: marketPricesIn(row),
      taxClass: taxClassIn(row, "taxClass"),
      shippingClass: classIn(row, "shippingClass"),
      unitPricing: unitPricingIn(row, { measure: "measure", base: "base" }),
      ...identifiersIn(row),
    },
  };
}

export function readFeed(dialect: Dialect, eachItem: (visit: (row: FeedRow) => void) => void): Product[] {
  const linesById = new Map<string, number>();
  const describedGroups = new Set<string>();
  const items: FeedItem[] = [];
  eachItem((row) => {
    const id = idIn(row, "id");
    refuseRepeatedId(row, "id", id, linesById);
    if (row.text("price") === undefined) return row.skip(`${quoted(id)} has no price`);
    const item = itemOf(row, id, dialect);
    noteIfFree(row.layout.source, row.line, item.variant);
    // Every variant repeats these, and only the first one's are kept.
    if (item.group === undefined || !describedGroups.has(item.group)) {
      item.details = {
        description: dialect.descriptionIn(row),
        categories: categoriesIn(row),
        brand: row.text("brand"),
        googleCategory: row.label("category"),
      };
    }
    if (item.group !== undefined) describedGroups.add(item.group);
    items.push(item);
  });
  return productsOf(items);
}
