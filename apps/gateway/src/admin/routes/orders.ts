// One order, and the changes to it.
import { CHANGE_ROLES, type OrderAction } from "@tillgate/operations";
import { Id } from "@tillgate/protocol";
import { z } from "zod";
import { type AdminRoute, bodyOf, json, keyOf, queryOf } from "./route.ts";

const SlipQuery = z.strictObject({ shipment: Id.optional() });

export const ORDER_ROUTES: AdminRoute[] = [
  json("GET", "/orders/:id", "view", ({ backOffice }, order) => backOffice.showOrder(order)),
  json("GET", "/orders/:id/packing-slips", "view", async ({ backOffice, exchange }, order) => ({
    slips: await backOffice.packingSlips(order, queryOf(SlipQuery, exchange).shipment),
  })),
  ...(Object.keys(CHANGE_ROLES) as OrderAction[]).map((action) =>
    json("POST", `/orders/:id/${action}`, CHANGE_ROLES[action], ({ backOffice, exchange }, order) =>
      backOffice.changeOrder(order, action, bodyOf(exchange), keyOf(exchange)),
    ),
  ),
];
