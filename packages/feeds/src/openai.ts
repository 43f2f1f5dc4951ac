// OpenAI's product feed, in its stable schema for file uploads, as JSON Lines.
import type { CatalogProduct } from "@tillgate/operations";
import { attributesOf } from "./attributes.ts";
import type { FeedFormat } from "./feed.ts";
import { rejection, warning } from "./findings.ts";
import type { FeedItem } from "./item.ts";
import type { Feed } from "./terms.ts";

const NO_BRAND = rejection("no brand");
const HAS_NOTICE = warning("OpenAI has no field for its notice, which is left out");

/** A product's are asked for once for each of its variants. */
const groupIds = new WeakMap<CatalogProduct, string>();

/** Options are ignored where the group's id is also an item's. */
function groupId(product: CatalogProduct): string {
  const id =
    groupIds.get(product) ?? product.id + (product.variants.some(({ id }) => id === product.id) ? "-group" : "");
  groupIds.set(product, id);
  return id;
}

function entry(item: FeedItem, { business, market }: Feed): string {
  const { product, variant, isGrouped, findings } = item;
  const [image, ...moreImages] = item.images;
  const { color, size, material, gender, age_group } = attributesOf(variant);
  const linkTo = (...types: string[]): string | undefined =>
    business.links.find(({ type }) => types.includes(type))?.url;
  if (!item.brand) findings.push(NO_BRAND);
  if (product.notices?.length) findings.push(HAS_NOTICE);
  const row = {
    item_id: variant.id,
    title: item.title,
    description: item.description,
    url: item.link,
    brand: item.brand,
    seller_name: business.name,
    image_url: image,
    additional_image_urls: moreImages.length > 0 ? moreImages.map((url) => url.replaceAll(",", "%2C")) : undefined,
    availability: variant.available ? "in_stock" : "out_of_stock",
    price: item.price,
    sale_price: item.salePrice,
    is_eligible_search: true,
    // Its checkout speaks another protocol than UCP.
    is_eligible_checkout: false,
    group_id: isGrouped ? groupId(product) : undefined,
    listing_has_variations: isGrouped || undefined,
    variant_dict: isGrouped ? Object.fromEntries(variant.options.map(({ name, value }) => [name, value])) : undefined,
    gtin: item.gtin,
    mpn: variant.mpn,
    condition: variant.condition ?? "new",
    product_category: product.categories[0],
    color,
    size,
    material,
    gender,
    age_group,
    weight: variant.weightGrams ? String(variant.weightGrams) : undefined,
    item_weight_unit: variant.weightGrams ? "g" : undefined,
    is_digital: variant.requiresShipping === false || undefined,
    target_countries: market.country && [market.country],
    return_policy: linkTo("return_policy", "refund_policy"),
    seller_privacy_policy: linkTo("privacy_policy"),
    seller_tos: linkTo("terms_of_service"),
  };
  return `${JSON.stringify(row)}\n`;
}

export const OPENAI: FeedFormat = {
  name: "OpenAI",
  opening: () => "",
  entry,
  closing: "",
  advice: ({ market: { currency, country = "US" } }) =>
    currency === "USD" && country === "US"
      ? undefined
      : "OpenAI takes an upload to be for the United States, unless it has set up another market for you.",
};
