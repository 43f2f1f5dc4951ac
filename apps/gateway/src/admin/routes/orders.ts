// One order, and the changes to it.
import { CHANGE_ROLES, type OrderAction } from "@tillgate/operations";
import { type AdminRoute, bodyOf, json, keyOf } from "./route.ts";

export const ORDER_ROUTES: AdminRoute[] = [
  json("GET", "/orders/:id", "view", ({ backOffice }, order) => backOffice.showOrder(order)),
  ...(Object.keys(CHANGE_ROLES) as OrderAction[]).map((action) =>
    json("POST", `/orders/:id/${action}`, CHANGE_ROLES[action], ({ backOffice, exchange }, order) =>
      backOffice.changeOrder(order, action, bodyOf(exchange), keyOf(exchange)),
    ),
  ),
];
