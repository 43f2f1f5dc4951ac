// Products and variants as callers see them.
import type { Media, Message, PriceRange, ProductAnswer, VariantAnswer } from "@tillgate/protocol";
import type { CatalogProduct, CatalogVariant } from "../../ports/catalog.ts";
import { quantityUnitOf, unitPriceOf } from "../../sale/units.ts";
import { selectionOf } from "./variants.ts";

const image = (url: string): Media => ({ type: "image", url });

function rangeOf(amounts: readonly number[], currency: string): PriceRange {
  return {
    min: { amount: amounts.reduce((a, b) => Math.min(a, b)), currency },
    max: { amount: amounts.reduce((a, b) => Math.max(a, b)), currency },
  };
}

/** Every option with every value, in the order in which the variants bring them. */
export function optionsOf({ variants }: CatalogProduct): NonNullable<ProductAnswer["options"]> {
  const labels = new Map<string, Set<string>>();
  for (const { name, value } of variants.flatMap((variant) => variant.options)) {
    labels.set(name, (labels.get(name) ?? new Set<string>()).add(value));
  }
  return [...labels].map(([name, values]) => ({ name, values: [...values].map((label) => ({ label })) }));
}

export function presentVariant(product: CatalogProduct, variant: CatalogVariant, currency: string): VariantAnswer {
  const { id, sku, gtin, url, price, listPrice, available, imageUrl } = variant;
  const options = selectionOf(variant);
  const labels = options.map(({ label }) => label).join(" / ");
  return {
    id,
    ...(sku && { sku }),
    ...(gtin && { barcodes: [{ type: "GTIN", value: gtin }] }),
    ...(url && { url }),
    title: labels || product.title,
    // A description is required. The product's, repeated for every size, would only cost a model tokens.
    description: { plain: labels ? `${product.title} (${labels})` : product.title },
    price: { amount: price, currency },
    ...(listPrice !== undefined && { list_price: { amount: listPrice, currency } }),
    ...(variant.unit && { quantity_unit: quantityUnitOf(variant.unit) }),
    ...(variant.unitPricing && { unit_price: unitPriceOf(price, currency, variant.unitPricing) }),
    availability: { available, status: available ? "in_stock" : "out_of_stock" },
    ...(options.length > 0 && { options }),
    ...(imageUrl && { media: [image(imageUrl)] }),
  };
}

/** All but the variants, which each operation chooses. Ranges and options cover the whole product. */
export function presentProduct(product: CatalogProduct, currency: string): Omit<ProductAnswer, "variants"> {
  const { id, title, description, url, categories, imageUrls, variants, tags, brand } = product;
  const options = optionsOf(product);
  const prices = variants.map(({ price }) => price);
  const listPrices = variants.map(({ price, listPrice }) => listPrice ?? price);
  const isReduced = variants.some(({ listPrice }) => listPrice !== undefined);
  return {
    id,
    title,
    description: { plain: description ?? title },
    ...(url && { url }),
    ...(categories.length > 0 && { categories: categories.map((value) => ({ value })) }),
    price_range: rangeOf(prices, currency),
    ...(isReduced && { list_price_range: rangeOf(listPrices, currency) }),
    ...(imageUrls.length > 0 && { media: imageUrls.map(image) }),
    ...(options.length > 0 && { options }),
    ...(tags.length > 0 && { tags }),
    ...(brand && { metadata: { brand } }),
  };
}

export function presentMessages(messages: Message[]): { messages?: Message[] } {
  return messages.length > 0 ? { messages } : {};
}
