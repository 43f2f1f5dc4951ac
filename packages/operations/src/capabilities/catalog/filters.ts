// Which market a request is for, which of its filters apply, and which variants they let through.
import { type CatalogNarrowing, type Message, warningMessage } from "@tillgate/protocol";
import type { Wording } from "@tillgate/texts";
import type { Call } from "../../kernel/module.ts";
import {
  type CatalogFilters,
  type CatalogProduct,
  type CatalogVariant,
  categoryKey,
  categoryKeysOf,
} from "../../ports/catalog.ts";
import type { SaleContext } from "../../ports/sale.ts";
import { currencyFor } from "../../sale/markets.ts";

export interface Narrowed {
  context: SaleContext;
  filters: CatalogFilters;
  messages: Message[];
  wording: Wording;
  /** What the caller counts in, which may be no currency at all. */
  askedCurrency: string;
}

/** The gateway has no exchange rates, so a price filter in another currency is left out, with a message. */
export function narrowed({ input, runtime, caller }: Call<CatalogNarrowing>): Narrowed {
  const { filters = {}, context: hints } = input;
  const currency = currencyFor(runtime.business, hints);
  const wording = runtime.texts.in(hints?.language, caller.acceptLanguage);
  const categories = filters.categories?.length ? filters.categories.map(categoryKey) : undefined;
  const askedCurrency = hints?.currency?.trim().toUpperCase() || currency;
  const reader = { context: { currency, language: wording.language }, wording, askedCurrency };
  if (askedCurrency === currency) return { ...reader, filters: { categories, price: filters.price }, messages: [] };

  const content = `This shop's prices ${hints?.address_country ? "for that country " : ""}are in ${currency} and are not converted.`;
  const message: Message = filters.price
    ? warningMessage("price_filter_ignored", `${content} The price filter was ignored: send it in ${currency}.`)
    : { type: "info", code: "currency_not_converted", content };
  return { ...reader, filters: { categories }, messages: [message] };
}

export function passingVariants(product: CatalogProduct, { categories, price }: CatalogFilters): CatalogVariant[] {
  if (categories && !categoryKeysOf(product.categories).some((key) => categories.includes(key))) return [];
  const { min = 0, max = Number.POSITIVE_INFINITY } = price ?? {};
  return product.variants.filter((variant) => variant.price >= min && variant.price <= max);
}
