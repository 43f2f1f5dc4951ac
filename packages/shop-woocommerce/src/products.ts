// The catalog's products, put together from the REST API's posts and the Store API's listings.
import type { CatalogProduct, CatalogVariant } from "@tillgate/operations";
import { gtinOf, plainText, withoutShortcodes } from "@tillgate/product-files";
import { wrongSetting } from "@tillgate/shop-remote";
import { type Api, textOf } from "./api.ts";
import type { ItemIds } from "./item-ids.ts";
import { attributeKey, type Item, itemsOf } from "./items.ts";
import { type Listing, listings } from "./listings.ts";
import { minor } from "./money.ts";
import { type ProductPost, type VariationPost, variationPosts } from "./posts.ts";
import type { StoreSettings } from "./store-settings.ts";

/** Of one product. Each hundred costs the store two requests. */
const MOST_VARIATIONS = 1000;
const GRAMS: Record<string, number> = { g: 1, kg: 1000, oz: 28.349523125, lbs: 453.59237 };

/** The store, as one call to the catalog sees it. */
export interface Shelves {
  rest: Api;
  store: Api;
  ids: ItemIds;
  settings: StoreSettings;
  /** By the category's id. */
  paths: ReadonlyMap<number, string>;
}

export const variationIdsOf = ({ type, variations }: ProductPost): number[] =>
  type === "variable" ? variations.slice(0, MOST_VARIATIONS) : [];

function pricesOf({ prices }: Listing, currency: string): { price: number; listPrice?: number } {
  if (prices.currency_code !== currency)
    throw wrongSetting(
      `business.currency: is ${currency}, and the store shows the gateway prices in ${prices.currency_code}. Turn off its currency switcher for the gateway's address.`,
    );
  const price = minor(prices.price, prices.currency_minor_unit, currency);
  const regular = minor(prices.regular_price, prices.currency_minor_unit, currency);
  return { price, listPrice: regular > price ? regular : undefined };
}

/** The page with every option chosen. */
function urlOf({ permalink }: VariationPost, { choices }: Item): string {
  if (choices.length === 0 || !URL.canParse(permalink)) return permalink;
  const url = new URL(permalink);
  for (const { attribute, value } of choices) url.searchParams.set(`attribute_${attributeKey(attribute)}`, value);
  return url.href;
}

function variantOf(
  item: Item,
  post: ProductPost | VariationPost,
  listing: Listing,
  settings: StoreSettings,
): CatalogVariant {
  const { price, listPrice } = pricesOf(listing, settings.currency);
  const grams = Math.round(Number(post.weight) * (GRAMS[settings.weightUnit] ?? 0) * 1000) / 1000;
  const isVariation = "parent_id" in post;
  return {
    id: item.id,
    sku: item.sku,
    options: item.options,
    price,
    listPrice,
    requiresShipping: item.requiresShipping,
    available: item.stock > 0 && listing.is_in_stock,
    imageUrl: isVariation ? post.image?.src : undefined,
    // One barcode cannot be that of several choices.
    gtin: item.choices.length === 0 ? gtinOf(post.global_unique_id ?? "") : undefined,
    url: isVariation ? urlOf(post, item) : undefined,
    weightGrams: item.requiresShipping && grams > 0 ? grams : undefined,
  };
}

/** Where variations overlap, the product's page sells the first. */
function distinct(variants: CatalogVariant[]): CatalogVariant[] {
  const seen = new Set<string>();
  return variants.filter(({ options }) => seen.size < seen.add(JSON.stringify(options)).size);
}

/** By post id. One that a guest cannot buy in any form is left out. */
export async function productsOf(
  shelves: Shelves,
  posts: readonly ProductPost[],
): Promise<Map<number, CatalogProduct>> {
  const { rest, store, ids, settings, paths } = shelves;
  const productIds = posts.map(({ id }) => id);
  const variationIds = posts.flatMap(variationIdsOf);
  const [listed, variationsListed, variations] = await Promise.all([
    listings(store, settings, "product", productIds),
    listings(store, settings, "variation", variationIds),
    variationPosts(rest, variationIds).then((rows) => new Map(rows.map((row) => [row.id, row]))),
  ]);
  const products = new Map<number, CatalogProduct>();
  for (const post of posts) {
    const listing = listed.get(post.id);
    if (!listing?.is_purchasable) continue;
    const variants =
      post.type === "simple"
        ? itemsOf(ids, post).map((item) => variantOf(item, post, listing, settings))
        : variationIdsOf(post).flatMap((id) => {
            const [variation, offer] = [variations.get(id), variationsListed.get(id)];
            if (!variation || !offer?.is_purchasable) return [];
            return itemsOf(ids, post, variation, listing).map((item) => variantOf(item, variation, offer, settings));
          });
    if (variants.length === 0) continue;
    const describe = (html: string): string | undefined => plainText(withoutShortcodes(html))?.trim() || undefined;
    products.set(post.id, {
      id: ids.of(post),
      title: textOf(post.name),
      description: describe(listing.description) ?? describe(listing.short_description),
      categories: listing.categories.flatMap(({ id }) => paths.get(id) ?? []),
      tags: listing.tags.map(({ name }) => textOf(name)),
      brand: listing.brands?.map(({ name }) => textOf(name))[0],
      url: post.permalink,
      imageUrls: post.images.map(({ src }) => src),
      variants: distinct(variants).slice(0, MOST_VARIATIONS),
    });
  }
  return products;
}
