// The staff's tokens.
import { type AdminRoute, bodyOf, json } from "./route.ts";

export const STAFF_ROUTES: AdminRoute[] = [
  json("GET", "/staff", "manage", async ({ backOffice }) => ({ staff: await backOffice.staff.list() })),
  json("POST", "/staff", "manage", ({ backOffice, exchange }) => backOffice.staff.create(bodyOf(exchange))),
  json("POST", "/staff/:id/revoke", "manage", ({ backOffice }, name) => backOffice.staff.revoke(name)),
];
