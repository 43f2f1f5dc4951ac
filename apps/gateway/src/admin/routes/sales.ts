// Many orders at once: their list, and the books.
import type { Reply } from "@tillgate/adapter-kit";
import type { BookName } from "@tillgate/admin-api";
import { BOOKS, BookQuery, OrderFilter, type Service } from "@tillgate/operations";
import { Downloads } from "../../http/downloads.ts";
import { type AdminCall, type AdminRoute, json, listing, PRIVATE, queryOf, Search } from "./route.ts";

const orders = listing("orders", Search.extend(OrderFilter.shape), (backOffice, { q, ...page }) =>
  backOffice.listOrders({ ...page, query: q }),
);

const downloadsOf = new WeakMap<Service, Downloads>();

async function download(book: BookName, { service, backOffice, exchange }: AdminCall): Promise<Reply> {
  const query = queryOf(BookQuery, exchange);
  const downloads = downloadsOf.get(service) ?? new Downloads(service, "export");
  downloadsOf.set(service, downloads);
  const headers = {
    ...PRIVATE,
    "content-type": "text/csv; charset=utf-8",
    "content-disposition": `attachment; filename="${book}-${query.from}-to-${query.to}.csv"`,
  };
  const reader = { name: exchange.address, isRegistered: true };
  // It changes nothing, but hands out all of a period's buyers at once.
  const body = await backOffice.audited(
    { action: "books.export", target: book, details: { from: query.from, to: query.to } },
    () => downloads.open(reader, backOffice.exportBook({ ...query, book }), exchange),
  );
  return { status: 200, headers, body };
}

export const SALES_ROUTES: AdminRoute[] = [
  json("GET", "/orders", "view", orders),
  ...(Object.keys(BOOKS) as BookName[]).map(
    (book): AdminRoute => ({
      method: "GET",
      path: `/export/${book}`,
      role: "view",
      answer: (call) => download(book, call),
    }),
  ),
];
