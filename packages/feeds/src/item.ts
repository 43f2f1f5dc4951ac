// One variant, with all that every feed says of it.
import type { CatalogProduct, CatalogVariant } from "@tillgate/operations";
import { gtinOf } from "@tillgate/product-files";
import { toDecimal } from "@tillgate/protocol";
import { BAD_GTIN, type Finding, NO_DESCRIPTION, NO_IMAGE, NO_LINK, NO_PRICE, warning } from "./findings.ts";
import type { Feed } from "./terms.ts";

export interface FeedItem {
  product: CatalogProduct;
  variant: CatalogVariant;
  /** Whether it is one of a product's forms. */
  isGrouped: boolean;
  /** With its options. */
  title: string;
  description: string;
  link?: string;
  /** Its own first. */
  images: string[];
  brand?: string;
  gtin?: string;
  /** Both such as "12.50 USD". With a `salePrice`, that is what is charged. */
  price: string;
  salePrice?: string;
  /** A format adds its own. */
  findings: Finding[];
}

/** What a link pattern can name. */
export const LINK_FIELDS = /\{(id|sku|handle)\}/g;

/** Google's limits, which OpenAI advises too. */
export const LONGEST_TITLE = 150;
const LONGEST_DESCRIPTION = 5000;

const LONG_TITLE = warning(`The title is cut to ${LONGEST_TITLE} characters`);
const LONG_DESCRIPTION = warning(`The description is cut to ${LONGEST_DESCRIPTION} characters`);

/** Counts code points, and splits none. */
export function clipped(text: string, most: number): string {
  return text.length <= most ? text : [...text.slice(0, 2 * most)].slice(0, most).join("");
}

export const isOver = (text: string, most: number): boolean => clipped(text, most) !== text;

/** Percent-encoded, as both services ask. */
function webUrl(text: string | undefined): string | undefined {
  const url = text === undefined ? null : URL.parse(text);
  return url?.protocol === "https:" || url?.protocol === "http:" ? url.href : undefined;
}

function patternedLink(
  pattern: string | undefined,
  product: CatalogProduct,
  variant: CatalogVariant,
): string | undefined {
  if (!variant.sku && pattern?.includes("{sku}")) return undefined;
  const values: Record<string, string | undefined> = {
    id: variant.id,
    sku: variant.sku,
    handle: product.handle ?? product.id,
  };
  // A Buffer mends a lone surrogate, on which the encoder would throw.
  return pattern?.replace(LINK_FIELDS, (_, name) => encodeURIComponent(Buffer.from(values[name] ?? "").toString()));
}

/** A long name gives way to the options, which tell the variants apart. */
function titleOf(name: string, { options }: CatalogVariant, findings: Finding[]): string {
  const choice = options.length === 0 ? "" : ` (${options.map(({ value }) => value).join(" / ")})`;
  if (!isOver(name + choice, LONGEST_TITLE)) return name + choice;
  findings.push(LONG_TITLE);
  return clipped(clipped(name, Math.max(LONGEST_TITLE - choice.length, LONGEST_TITLE / 2)) + choice, LONGEST_TITLE);
}

/** In the order of its variants. */
export function* itemsOf(product: CatalogProduct, { market: { currency }, settings }: Feed): Generator<FeedItem> {
  const money = (amount: number): string => `${toDecimal(amount, currency)} ${currency}`;
  const wholeDescription = product.description?.trim();
  const description = clipped(wholeDescription || product.title, LONGEST_DESCRIPTION);
  const productImages = product.imageUrls.flatMap((url) => webUrl(url) ?? []);
  const ownImages = new Set(product.variants.map(({ imageUrl }) => webUrl(imageUrl)));
  // Another variant's picture shows another colour.
  const sharedImages = productImages.filter((url) => !ownImages.has(url));

  for (const variant of product.variants) {
    const { price, listPrice = price } = variant;
    const findings: Finding[] = [];
    const link = webUrl(variant.url) ?? webUrl(product.url) ?? webUrl(patternedLink(settings.link, product, variant));
    const image = webUrl(variant.imageUrl) ?? productImages[0];
    const gtin = variant.gtin ? gtinOf(variant.gtin) : undefined;
    if (!link) findings.push(NO_LINK);
    if (!image) findings.push(NO_IMAGE);
    if (price === 0) findings.push(NO_PRICE);
    if (variant.gtin && !gtin) findings.push(BAD_GTIN);
    if (!wholeDescription) findings.push(NO_DESCRIPTION);
    else if (description !== wholeDescription) findings.push(LONG_DESCRIPTION);
    yield {
      product,
      variant,
      isGrouped: product.variants.length > 1 || variant.options.length > 0,
      title: titleOf(product.title, variant, findings),
      description,
      link,
      images: image ? [...new Set([image, ...sharedImages])] : [],
      brand: product.brand || settings.brand,
      gtin,
      price: money(Math.max(price, listPrice)),
      salePrice: listPrice > price ? money(price) : undefined,
      findings,
    };
  }
}
