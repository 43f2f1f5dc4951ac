// The admin API's JSON routes.

import { jsonBody } from "@tillgate/adapter-kit";
import type { Overview, ShopView } from "@tillgate/admin-api";
import {
  type BackOffice,
  CHANGES,
  type Exchange,
  type OrderAction,
  type Page,
  type Service,
  STOCK_ITEMS_AT_ONCE,
  utcDay,
} from "@tillgate/operations";
import { Id, validate } from "@tillgate/protocol";
import { z } from "zod";

interface AdminCall {
  service: Service;
  /** It records each change in the audit log, under this call's actor. */
  backOffice: BackOffice;
  exchange: Exchange;
}

/** `id` is the path's `:id`, and empty for a path without one. */
type Handle = (call: AdminCall, id: string) => Promise<unknown>;
export type AdminRoute = [method: "GET" | "POST", pathBelowAdmin: string, handle: Handle];

const DAY_MS = 86_400_000;
const ORDER_ACTIONS = Object.keys(CHANGES) as OrderAction[];

const Limit = z.coerce.number().int().min(1).max(200).default(50);
const Paging = z.strictObject({ limit: Limit, cursor: z.string().optional() });
const Search = Paging.extend({ q: z.string().trim().max(200).optional() });
const Deliveries = Paging.extend({ state: z.enum(["failed", "delivered", "pending"]).default("failed") });
const Stock = z.strictObject({
  limit: z.coerce.number().int().min(1).max(STOCK_ITEMS_AT_ONCE).default(50),
  cursor: Id.optional(),
  id: z.array(Id).max(STOCK_ITEMS_AT_ONCE),
});
const Calls = z.strictObject({
  limit: Limit,
  request_id: z.string().trim().optional(),
  failed: z.stringbool().optional(),
});
const Period = z.strictObject({ days: z.coerce.number().int().min(1).max(365).default(30) });

const Rotation = z.strictObject({
  grace_seconds: z
    .int()
    .min(0)
    .max(365 * 86_400)
    .default(7 * 86_400),
});
const Erasure = z.strictObject({ email: Id });

const bodyOf = (exchange: Exchange): unknown => (exchange.body.length > 0 ? jsonBody(exchange) : {});

function queryOf<Schema extends z.ZodType>(schema: Schema, { url }: Exchange): z.output<Schema> {
  return validate(schema, Object.fromEntries(url.searchParams));
}

function listing<Schema extends z.ZodType>(
  member: string,
  schema: Schema,
  list: (backOffice: BackOffice, query: z.output<Schema>) => Promise<Page<unknown>>,
): Handle {
  return async ({ backOffice, exchange }) => {
    const { entries, cursor } = await list(backOffice, queryOf(schema, exchange));
    return { [member]: entries, cursor };
  };
}

async function shop({ service: { business, version, publicUrl }, backOffice }: AdminCall): Promise<ShopView> {
  return { name: business.name, currency: business.currency, version, public_url: publicUrl, ...backOffice.shopTraits };
}

async function overview({ service: { insight, now }, backOffice, exchange }: AdminCall): Promise<Overview> {
  const from = utcDay(now() - (queryOf(Period, exchange).days - 1) * DAY_MS);
  const [activity, sales, failures] = await Promise.all([
    insight.activitySince(from),
    backOffice.salesSince(from),
    insight.failuresSince(from),
  ]);
  return { from, to: utcDay(now()), activity, sales, failures };
}

const calls: Handle = async ({ service, exchange }) => {
  const { limit, request_id, failed } = queryOf(Calls, exchange);
  return { calls: await service.insight.calls({ limit, requestId: request_id || undefined, onlyFailed: failed }) };
};

const keyOf = ({ headers }: Exchange): string | undefined => headers.get("idempotency-key") || undefined;

function change(action: OrderAction): Handle {
  return ({ backOffice, exchange }, order) => backOffice.changeOrder(order, action, bodyOf(exchange), keyOf(exchange));
}

const stock: Handle = async ({ backOffice, exchange }) => {
  const query = exchange.url.searchParams;
  const { id, ...page } = validate(Stock, { ...Object.fromEntries(query), id: query.getAll("id") });
  const { entries, cursor } = await backOffice.listStock({ ...page, ids: id.length > 0 ? id : undefined });
  return { items: entries, cursor };
};

const changeStock: Handle = async ({ backOffice, exchange }) => ({
  items: await backOffice.changeStock(bodyOf(exchange), keyOf(exchange)),
});

const keys = async ({ backOffice }: AdminCall): Promise<unknown> => ({ keys: await backOffice.keys.list() });

const rotate: Handle = (call) =>
  call.backOffice.keys.rotate(validate(Rotation, bodyOf(call.exchange)).grace_seconds * 1000).then(() => keys(call));

export const ROUTES: AdminRoute[] = [
  ["GET", "/shop", shop],
  ["GET", "/overview", overview],
  [
    "GET",
    "/orders",
    listing("orders", Search, (backOffice, { q, ...page }) =>
      backOffice.listOrders({ ...page, query: q || undefined }),
    ),
  ],
  ["GET", "/orders/:id", ({ backOffice }, order) => backOffice.showOrder(order)],
  ...ORDER_ACTIONS.map((action): AdminRoute => ["POST", `/orders/:id/${action}`, change(action)]),
  [
    "GET",
    "/deliveries",
    listing("deliveries", Deliveries, (backOffice, { state, ...page }) => backOffice.listDeliveries(state, page)),
  ],
  [
    "GET",
    "/deliveries/failed",
    listing("deliveries", Paging, (backOffice, page) => backOffice.listDeliveries("failed", page)),
  ],
  ["POST", "/deliveries/:id/replay", ({ backOffice }, id) => backOffice.replayDelivery(id)],
  ["GET", "/attention", listing("flags", Paging, (backOffice, page) => backOffice.listFlags(page))],
  ["POST", "/attention/:id/dismiss", ({ backOffice }, id) => backOffice.dismissFlag(id).then(() => ({ id }))],
  ["GET", "/holds", async ({ backOffice }) => ({ holds: await backOffice.listHolds() })],
  ["POST", "/holds/:id/end", ({ backOffice }, id) => backOffice.endHold(id)],
  ["GET", "/platforms", async ({ service }) => ({ platforms: await service.insight.platforms() })],
  [
    "GET",
    "/products",
    listing("products", Search, (backOffice, { q, ...page }) =>
      backOffice.listProducts({ ...page, query: q || undefined }),
    ),
  ],
  ["GET", "/stock", stock],
  ["POST", "/stock", changeStock],
  ["GET", "/calls", calls],
  ["GET", "/audit", listing("entries", Paging, (backOffice, page) => backOffice.listAudit(page))],
  ["GET", "/keys", keys],
  ["POST", "/keys/rotate", rotate],
  ["POST", "/keys/:id/revoke", (call, kid) => call.backOffice.keys.revoke(kid).then(() => keys(call))],
  [
    "POST",
    "/buyers/erase",
    ({ backOffice, exchange }) => backOffice.eraseBuyer(validate(Erasure, bodyOf(exchange)).email),
  ],
];
