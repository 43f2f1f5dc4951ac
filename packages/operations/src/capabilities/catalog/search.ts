// `search_catalog`.
import { Fault, PAGE_SIZE, type SearchAnswer, type SearchRequest, warningMessage } from "@tillgate/protocol";
import type { Call } from "../../kernel/module.ts";
import type { Catalog, CatalogFilters, CatalogSearch } from "../../ports/catalog.ts";
import { decodeCursor, encodeCursor } from "./cursor.ts";
import { narrowed, passingVariants } from "./filters.ts";
import { presentMessages, presentProduct, presentVariant } from "./present.ts";
import { intersection, type PriceLimit, priceLimitIn } from "./price-limit/limit.ts";
import { readingMessages } from "./reading.ts";
import { bestFitting, featuredFirst } from "./variants.ts";

/** Bounds a page's size. `get_product` reaches the others by their options. */
const VARIANTS_SHOWN = 100;

function withLimit(filters: CatalogFilters, { query, price }: PriceLimit): Pick<CatalogSearch, "query" | "filters"> {
  return { query, filters: price ? { ...filters, price: intersection(filters.price, price) } : filters };
}

export async function search(catalog: Catalog, call: Call<SearchRequest>): Promise<SearchAnswer> {
  const request = call.input;
  if (request.query === undefined && request.filters === undefined) {
    const problem = '$.query: a search needs a query or filters. To list every product, send the query "".';
    throw new Fault("invalid_request", problem, { path: "$.query" });
  }
  const { context, filters, messages, wording, askedCurrency } = narrowed(call);
  const { currency } = context;
  const asSent = { query: request.query?.trim() || undefined, filters };
  const stated = priceLimitIn(asSent.query ?? "", currency, askedCurrency);
  const read = stated ? withLimit(filters, stated) : asSent;
  const asked = { context, ...asSent };
  const { cursor, limit = PAGE_SIZE.default } = request.pagination ?? {};
  const page = await catalog.search({
    context,
    ...read,
    ...(stated && { asSent }),
    limit: Math.min(limit, PAGE_SIZE.max),
    cursor: cursor ? decodeCursor(asked, cursor) : undefined,
  });

  const { reading = {} } = page;
  const products = page.products.flatMap((product) => {
    const passing = passingVariants(product, reading.isAsSent ? filters : read.filters);
    const shown = featuredFirst(reading.options?.length ? bestFitting(product, passing) : passing);
    const variants = shown.slice(0, VARIANTS_SHOWN).map((variant) => presentVariant(product, variant, currency));
    return variants.length > 0 ? { ...presentProduct(product, currency), variants } : [];
  });

  const { price = {}, hasForeign } = (!reading.isAsSent && stated) || {};
  if (hasForeign && !messages.some(({ code }) => code === "price_filter_ignored"))
    messages.push(warningMessage("price_filter_ignored", wording.say("search.foreign_limit", { currency })));
  messages.push(...readingMessages(wording, reading, price, currency));
  if (page.approximate && products.length > 0)
    messages.push({ type: "info", code: "partial_match", content: wording.say("search.partial_match") });
  if (page.similar)
    messages.push({
      type: "info",
      code: "similar_products",
      content: wording.say("search.similar", { count: page.similar }),
    });
  return {
    products,
    pagination:
      page.next === undefined
        ? { has_next_page: false }
        : { has_next_page: true, cursor: encodeCursor(asked, page.next) },
    ...presentMessages(messages),
  };
}
