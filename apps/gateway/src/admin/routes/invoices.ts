// Invoices, and the customers who are approved for them.
import { InvoiceFilter } from "@tillgate/operations";
import { type AdminRoute, bodyOf, json, Paging, queryOf } from "./route.ts";

const Listing = Paging.extend(InvoiceFilter.shape);

export const INVOICE_ROUTES: AdminRoute[] = [
  json("GET", "/invoices", "view", ({ backOffice, exchange }) => backOffice.invoices.list(queryOf(Listing, exchange))),
  ...(["pay", "repay"] as const).map((direction) =>
    json("POST", `/invoices/:id/${direction}`, "manage", ({ backOffice, exchange }, order) =>
      backOffice.invoices.record(order, direction, bodyOf(exchange)),
    ),
  ),
  json("POST", "/invoices/:id/reverse", "manage", ({ backOffice, exchange }, order) =>
    backOffice.invoices.reverse(order, bodyOf(exchange)),
  ),
  json("GET", "/approvals", "view", ({ backOffice, exchange }) =>
    backOffice.invoices.listApprovals(queryOf(Paging, exchange)),
  ),
  ...(["grant", "withdraw"] as const).map((change) =>
    json("POST", `/approvals/${change}`, "manage", ({ backOffice, exchange }) =>
      backOffice.invoices[change](bodyOf(exchange)),
    ),
  ),
];
