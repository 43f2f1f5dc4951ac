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

const catalog = { resource: "catalog", access: "catalog", effect: "read" } as const;

export const searchCatalog = defineContract({
  ...catalog,
  name: "search_catalog",
  title: "Search the products",
  description:
    "Finds products, the best match first, with prices and availability. Start here. Send a query in plain words, " +
    'filters, or both. To see what the shop sells, send the query "". To buy, put the id of one of a product\'s ' +
    "variants (not the product's own id) in line_items[].item.id of a cart or checkout. While " +
    "pagination.has_next_page is true, repeat the call with pagination.cursor for more.",
  capability: CATALOG_SEARCH,
  route: { method: "POST", path: "/catalog/search" },
  input: SearchRequest,
  output: SearchAnswer,
});

export const lookupCatalog = defineContract({
  ...catalog,
  name: "lookup_catalog",
  title: "Look up products by id",
  description:
    `Returns the current price and availability for up to ${LIMITS.lookupIds} ids that you already have. A ` +
    "variant's id gives that variant, and a product's id its featured variant; each variant's inputs says which " +
    "ids led to it. Unknown ids are named in messages. A variant's id is what line_items[].item.id takes.",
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
    "Returns one product, and says which of its option values (sizes, colours) exist and are in stock. Send the " +
    "product's id with the buyer's choices in selected to get the variants that have them; without selected, or " +
    "with a variant's id, you get one variant. Check product.selected: a choice that no variant has is dropped. " +
    "A variant's id is what line_items[].item.id takes.",
  capability: CATALOG_LOOKUP,
  route: { method: "POST", path: "/catalog/product" },
  input: ProductRequest,
  output: DetailAnswer,
});
