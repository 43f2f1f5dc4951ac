// Many orders at once.
import { type AdminRoute, json, listing, Search } from "./route.ts";

const orders = listing("orders", Search, (backOffice, { q, ...page }) =>
  backOffice.listOrders({ ...page, query: q || undefined }),
);

export const SALES_ROUTES: AdminRoute[] = [json("GET", "/orders", "view", orders)];
