// Which of a request's filters apply, and which variants they let through.
import { type CatalogNarrowing, type Message, warningMessage } from "@tillgate/protocol";
import {
  type CatalogFilters,
  type CatalogProduct,
  type CatalogVariant,
  categoryKey,
  categoryKeysOf,
} from "../../ports/catalog.ts";

export interface Narrowed {
  filters: CatalogFilters;
  messages: Message[];
}

/** The gateway has no exchange rates, so a price filter in another currency is left out, with a message. */
export function filtersOf({ filters = {}, context }: CatalogNarrowing, currency: string): Narrowed {
  const categories = filters.categories?.length ? filters.categories.map(categoryKey) : undefined;
  const asked = context?.currency?.trim().toUpperCase() || currency;
  if (asked === currency) return { filters: { categories, price: filters.price }, messages: [] };

  const content = `This shop's prices are in ${currency} and are not converted.`;
  const message: Message = filters.price
    ? warningMessage("price_filter_ignored", `${content} The price filter was ignored: send it in ${currency}.`)
    : { type: "info", code: "currency_not_converted", content };
  return { filters: { categories }, messages: [message] };
}

export function passingVariants(product: CatalogProduct, { categories, price }: CatalogFilters): CatalogVariant[] {
  if (categories && !categoryKeysOf(product.categories).some((key) => categories.includes(key))) return [];
  const { min = 0, max = Number.POSITIVE_INFINITY } = price ?? {};
  return product.variants.filter((variant) => variant.price >= min && variant.price <= max);
}
