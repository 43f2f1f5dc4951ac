// The operations of the two catalog capabilities.
import { CATALOG_LOOKUP, CATALOG_SEARCH } from "../capabilities.ts";
import { LIMITS } from "../limits.ts";
import {
  DetailAnswer,
  LookupAnswer,
  LookupRequest,
  ProductRequest,
  SearchAnswer,
  SearchRequest,
} from "../schemas/catalog.ts";
import { defineContract } from "./contract.ts";

const catalog = { resource: "catalog", access: "catalog", effect: "read", seldomUsed: ["filters", "context"] } as const;

export const searchCatalog = defineContract({
  ...catalog,
  name: "search_catalog",
  title: "Search the products",
  description:
    "Finds products, best first, with prices and stock. Start here. To buy, put a variant's id, not the product's, " +
    "in line_items[].item.id.",
  capability: CATALOG_SEARCH,
  route: { method: "POST", path: "/catalog/search" },
  input: SearchRequest,
  seldomUsed: ["context"],
  output: SearchAnswer,
});

export const lookupCatalog = defineContract({
  ...catalog,
  name: "lookup_catalog",
  title: "Look up products by id",
  description: `Returns price and stock for up to ${LIMITS.lookupIds} ids of products or variants. A product gives its featured variant.`,
  capability: CATALOG_LOOKUP,
  route: { method: "POST", path: "/catalog/lookup" },
  input: LookupRequest,
  output: LookupAnswer,
});

export const getProduct = defineContract({
  ...catalog,
  name: "get_product",
  title: "Read a product and choose its options",
  description:
    "Returns a product and which of its options (sizes, colours) are in stock. Send the buyer's choices in selected" +
    " to get the variants that have them. Check product.selected: a choice that no variant has is dropped.",
  capability: CATALOG_LOOKUP,
  route: { method: "POST", path: "/catalog/product" },
  input: ProductRequest,
  output: DetailAnswer,
});
