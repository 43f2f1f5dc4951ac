// Products, their stock, and what is held of it.
import { STOCK_ITEMS_AT_ONCE } from "@tillgate/operations";
import { Id, validate } from "@tillgate/protocol";
import { z } from "zod";
import { type AdminRoute, bodyOf, type Handle, json, keyOf, listing, Search } from "./route.ts";

const Stock = z.strictObject({
  limit: z.coerce.number().int().min(1).max(STOCK_ITEMS_AT_ONCE).default(50),
  cursor: Id.optional(),
  id: z.array(Id).max(STOCK_ITEMS_AT_ONCE),
});

const products = listing("products", Search, (backOffice, { q, ...page }) =>
  backOffice.listProducts({ ...page, query: q || undefined }),
);

const stock: Handle = async ({ backOffice, exchange }) => {
  const query = exchange.url.searchParams;
  const { id, ...page } = validate(Stock, { ...Object.fromEntries(query), id: query.getAll("id") });
  const { entries, cursor } = await backOffice.listStock({ ...page, ids: id.length > 0 ? id : undefined });
  return { items: entries, cursor };
};

const changeStock: Handle = async ({ backOffice, exchange }) => ({
  items: await backOffice.changeStock(bodyOf(exchange), keyOf(exchange)),
});

export const STOCK_ROUTES: AdminRoute[] = [
  json("GET", "/products", "view", products),
  json("GET", "/stock", "view", stock),
  json("POST", "/stock", "fulfil", changeStock),
  json("GET", "/holds", "view", async ({ backOffice }) => ({ holds: await backOffice.listHolds() })),
  json("POST", "/holds/:id/end", "fulfil", ({ backOffice }, id) => backOffice.endHold(id)),
];
