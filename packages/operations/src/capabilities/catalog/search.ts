// `search_catalog`.
import { Fault, type Message, PAGE_SIZE, type SearchAnswer, type SearchRequest } from "@tillgate/protocol";
import type { Call } from "../../kernel/module.ts";
import type { Catalog } from "../../ports/catalog.ts";
import { decodeCursor, encodeCursor } from "./cursor.ts";
import { narrowed, passingVariants } from "./filters.ts";
import { presentMessages, presentProduct, presentVariant } from "./present.ts";
import { featuredFirst } from "./variants.ts";

/** Bounds a page's size. `get_product` reaches the others by their options. */
const VARIANTS_SHOWN = 100;

const APPROXIMATE: Message = {
  type: "info",
  code: "partial_match",
  content: "No product has every word of the query. These are the nearest.",
};

const similarAtEnd = (count: number): Message => ({
  type: "info",
  code: "similar_products",
  content: `The last ${count === 1 ? "product is" : `${count} products are`} only near to the query in meaning.`,
});

export async function search(catalog: Catalog, call: Call<SearchRequest>): Promise<SearchAnswer> {
  const request = call.input;
  if (request.query === undefined && request.filters === undefined) {
    const problem = '$.query: a search needs a query or filters. To list every product, send the query "".';
    throw new Fault("invalid_request", problem, { path: "$.query" });
  }
  const { context, filters, messages } = narrowed(call);
  const { currency } = context;
  const asked = { context, query: request.query?.trim() || undefined, filters };
  const { cursor, limit = PAGE_SIZE.default } = request.pagination ?? {};
  const page = await catalog.search({
    ...asked,
    limit: Math.min(limit, PAGE_SIZE.max),
    cursor: cursor ? decodeCursor(asked, cursor) : undefined,
  });

  const products = page.products.flatMap((product) => {
    const shown = featuredFirst(passingVariants(product, filters)).slice(0, VARIANTS_SHOWN);
    const variants = shown.map((variant) => presentVariant(product, variant, currency));
    return variants.length > 0 ? { ...presentProduct(product, currency), variants } : [];
  });
  if (page.similar) messages.push(similarAtEnd(page.similar));
  return {
    products,
    pagination:
      page.next === undefined
        ? { has_next_page: false }
        : { has_next_page: true, cursor: encodeCursor(asked, page.next) },
    ...presentMessages(page.approximate && products.length > 0 ? [...messages, APPROXIMATE] : messages),
  };
}
