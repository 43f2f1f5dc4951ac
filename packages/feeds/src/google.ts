// Google Merchant Center's product data specification, as RSS 2.0, with the attributes of its UCP guide.
import { type ConsumerNotice, digestOf } from "@tillgate/operations";
import { escapeText } from "entities";
import { attributesOf } from "./attributes.ts";
import type { FeedFormat } from "./feed.ts";
import { rejection, warning } from "./findings.ts";
import { unitPricingOf, weightOf } from "./google-measures.ts";
import { clipped, type FeedItem, isOver, LONGEST_TITLE } from "./item.ts";
import type { Feed } from "./terms.ts";
import { element, group, legal } from "./xml.ts";

/** In characters. */
const LONGEST = { id: 50, link: 2000, brand: 70, mpn: 70, type: 750, attribute: 100, option: 250, notice: 1000 };
const MOST = { images: 10, types: 5, options: 30 };
const DIGEST_LENGTH = 12;

const LONG_ID = rejection(`an id of over ${LONGEST.id} characters`);
const BAD_ID = rejection("an id with control characters, or with spaces that Google would drop");
const LONG_LINK = rejection(`a link or an image's of over ${LONGEST.link} characters`);
const NO_BRAND = warning("No brand, which Google expects unless the product has none or is a book, film or recording");
const NO_IDENTIFIER = warning("No GTIN, nor a brand and an MPN, so identifier_exists says that none was assigned");
const LONG_IDENTIFIER = warning(`The brand or the MPN has over ${LONGEST.brand} characters, and is left out`);
const RESERVED_GTIN = warning("The GTIN is in a range for in-store numbers or coupons, and is left out");
const LONG_OPTION = warning(`The options are cut to ${MOST.options}, each of ${LONGEST.option} characters`);
const NO_MEASURE = warning("Google lacks its unit, so it has no unit price");
const NO_BASE = warning("Google lacks its base measure, so that is left out");
const LONG_NOTICE = warning(`A notice has over ${LONGEST.notice} characters, so Google's checkout is off`);

/** The GS1 prefixes 02, 04, 2, 98 and 99, of a GTIN padded to 14 digits. One of 8 digits has ranges of its own. */
const RESERVED = /^\d(?:02|04|2|98|99)|^0{6}[02]/;

const g = (name: string, text: string | undefined): string => element(`g:${name}`, text);

/** No checkout takes a group's id, so a long one can be shortened. */
function groupId(id: string): string {
  if (!isOver(id, LONGEST.id)) return id;
  return `${clipped(id, LONGEST.id - DIGEST_LENGTH - 1)}-${digestOf(id).slice(0, DIGEST_LENGTH)}`;
}

/** A wrong identifier would get the item disapproved, where a missing one only limits it. */
function identifiers({ variant, brand, gtin, findings }: FeedItem): string[] {
  const fitting = (text: string | undefined, most: number): string | undefined =>
    text && isOver(text, most) ? undefined : text;
  const shown = { brand: fitting(brand, LONGEST.brand), mpn: fitting(variant.mpn, LONGEST.mpn) };
  const isReserved = gtin !== undefined && RESERVED.test(gtin.padStart(14, "0"));
  const hasNone = (!variant.gtin || isReserved) && !(brand && variant.mpn);
  if (shown.brand !== brand || shown.mpn !== variant.mpn) findings.push(LONG_IDENTIFIER);
  if (isReserved) findings.push(RESERVED_GTIN);
  if (!brand && !variant.condition) findings.push(NO_BRAND);
  if (hasNone) findings.push(NO_IDENTIFIER);
  return [
    g("brand", shown.brand),
    g("gtin", isReserved ? undefined : gtin),
    g("mpn", shown.mpn),
    g("identifier_exists", hasNone ? "no" : undefined),
  ];
}

function variation({ product, variant, isGrouped, findings }: FeedItem): string[] {
  if (!isGrouped) return [];
  const { options } = variant;
  const isLong = options.some(({ name, value }) => isOver(name, LONGEST.option) || isOver(value, LONGEST.option));
  if (isLong || options.length > MOST.options) findings.push(LONG_OPTION);
  const part = (name: string, text: string): string => g(name, clipped(text, LONGEST.option));
  return [
    g("item_group_id", groupId(product.id)),
    g("item_group_title", clipped(product.title, LONGEST_TITLE)),
    ...options
      .slice(0, MOST.options)
      .map(({ name, value }) => group("g:variant_option", part("name", name), part("value", value))),
    ...Object.entries(attributesOf(variant)).map(([name, value]) =>
      g(name, value && clipped(value, LONGEST.attribute)),
    ),
  ];
}

function measures({ variant, findings }: FeedItem): string[] {
  const pricing = unitPricingOf(variant);
  if (pricing && !pricing.base) findings.push(pricing.measure ? NO_BASE : NO_MEASURE);
  return [
    g("unit_pricing_measure", pricing?.measure),
    g("unit_pricing_base_measure", pricing?.base),
    g("shipping_weight", weightOf(variant)),
  ];
}

/** Google reads a notice as HTML. */
const markupOf = ({ message }: ConsumerNotice): string => escapeText(message).replaceAll("\n", "<br>");

function checkout({ product: { notices = [] }, variant, findings }: FeedItem, { settings }: Feed): string[] {
  // What the law has a buyer told is never cut, and nobody buys without seeing it.
  const hasLongNotice = notices.some((notice) => isOver(markupOf(notice), LONGEST.notice));
  if (hasLongNotice) findings.push(LONG_NOTICE);
  // Google's checkout takes only new goods that ship, and its quantities are pieces.
  const isEligible = !hasLongNotice && !variant.condition && variant.requiresShipping !== false && !variant.unit;
  return [
    settings.isNativeCommerce ? group("g:native_commerce", g("checkout_eligibility", String(isEligible))) : "",
    ...notices.map((notice) =>
      group("g:consumer_notice", g("notice_type", notice.type), g("notice_message", markupOf(notice))),
    ),
  ];
}

function entry(item: FeedItem, feed: Feed): string {
  const { product, variant, link, images, findings } = item;
  const [image, ...moreImages] = images;
  const fits = (url = ""): boolean => url.length <= LONGEST.link;
  if (isOver(variant.id, LONGEST.id)) findings.push(LONG_ID);
  if (legal(variant.id).replace(/\s+/g, " ").trim() !== variant.id) findings.push(BAD_ID);
  if (!fits(link) || !fits(image)) findings.push(LONG_LINK);
  const elements = [
    g("id", variant.id),
    g("title", item.title),
    g("description", item.description),
    g("link", link),
    g("image_link", image),
    ...moreImages
      .filter((url) => fits(url))
      .slice(0, MOST.images)
      .map((url) => g("additional_image_link", url)),
    g("availability", variant.available ? "in_stock" : "out_of_stock"),
    g("price", item.price),
    g("sale_price", item.salePrice),
    g("condition", variant.condition ?? "new"),
    g("google_product_category", product.googleCategory),
    ...product.categories.slice(0, MOST.types).map((path) => g("product_type", clipped(path, LONGEST.type))),
    ...identifiers(item),
    ...variation(item),
    ...measures(item),
    ...checkout(item, feed),
  ];
  return `<item>\n  ${elements.filter((text) => text !== "").join("\n  ")}\n</item>\n`;
}

export const GOOGLE: FeedFormat = {
  name: "Google",
  opening: ({ link }, { business: { name } }) =>
    '<?xml version="1.0" encoding="UTF-8"?>\n<rss version="2.0" xmlns:g="http://base.google.com/ns/1.0">\n' +
    `<channel>\n${element("title", name)}${element("link", link && new URL(link).origin)}${element("description", name)}\n`,
  entry,
  closing: "</channel>\n</rss>\n",
};
