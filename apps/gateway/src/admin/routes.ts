// The merchant's own API, behind the admin token.
import {
  type Adapter,
  bearerToken,
  CHANGES,
  decodePathSegment,
  type Exchange,
  faultReply,
  jsonBody,
  jsonReply,
  type MerchantDesk,
  MethodNotAllowed,
  type OrderAction,
  type Page,
  type Reply,
  sameSecret,
} from "@tillgate/operations";
import { Fault, Id, validate } from "@tillgate/protocol";
import { z } from "zod";

type Route = [method: string, path: RegExp, handle: (exchange: Exchange, ...parts: string[]) => Promise<unknown>];

const PageQuery = z.strictObject({
  limit: z.coerce.number().int().min(1).max(200).default(50),
  cursor: z.string().optional(),
});

const Rotation = z.strictObject({
  grace_seconds: z
    .int()
    .min(0)
    .max(365 * 86_400)
    .default(7 * 86_400),
});

const Erasure = z.strictObject({ email: Id });

const bodyOf = (exchange: Exchange): unknown => (exchange.body.length > 0 ? jsonBody(exchange) : {});

function listing(member: string, list: (request: z.output<typeof PageQuery>) => Promise<Page<unknown>>): Route[2] {
  return async ({ url }) => {
    const { entries, cursor } = await list(validate(PageQuery, Object.fromEntries(url.searchParams)));
    return { [member]: entries, cursor };
  };
}

function routesOf(desk: MerchantDesk): Route[] {
  const keys = async (): Promise<unknown> => ({ keys: await desk.keys.list() });
  const change: Route[2] = (exchange, order, action) =>
    desk.changeOrder(
      order,
      action as OrderAction,
      bodyOf(exchange),
      exchange.headers.get("idempotency-key") || undefined,
    );
  return [
    ["GET", /^\/orders$/, listing("orders", desk.listOrders)],
    ["GET", /^\/orders\/([^/]+)$/, (_, order) => desk.showOrder(order)],
    ["POST", new RegExp(`^/orders/([^/]+)/(${Object.keys(CHANGES).join("|")})$`), change],
    ["GET", /^\/deliveries\/failed$/, listing("deliveries", desk.listFailedDeliveries)],
    ["POST", /^\/deliveries\/([^/]+)\/replay$/, (_, id) => desk.replayDelivery(id)],
    ["GET", /^\/attention$/, listing("flags", desk.listFlags)],
    ["POST", /^\/attention\/([^/]+)\/dismiss$/, (_, id) => desk.dismissFlag(id).then(() => ({ id }))],
    ["GET", /^\/keys$/, keys],
    [
      "POST",
      /^\/keys\/rotate$/,
      (exchange) => desk.keys.rotate(validate(Rotation, bodyOf(exchange)).grace_seconds * 1000).then(keys),
    ],
    ["POST", /^\/keys\/([^/]+)\/revoke$/, (_, kid) => desk.keys.revoke(kid).then(keys)],
    ["POST", /^\/buyers\/erase$/, (exchange) => desk.eraseBuyer(validate(Erasure, bodyOf(exchange)).email)],
  ];
}

function refuse(fault: Fault): Reply {
  const reply = faultReply(fault);
  return fault.status === 401
    ? { ...reply, headers: { ...reply.headers, "www-authenticate": 'Bearer realm="admin"' } }
    : reply;
}

export function adminRoutes(desk: MerchantDesk, token: string, mcp?: (exchange: Exchange) => Promise<Reply>): Adapter {
  const routes = routesOf(desk);
  return {
    paths: ["/admin/*"],
    refuse,
    async handle(exchange) {
      const offered = bearerToken(exchange.headers);
      if (!offered || !sameSecret(offered, token))
        throw new Fault("unauthorized", "Send the admin token as a bearer token.");

      const path = exchange.path.slice("/admin".length);
      if (mcp && path === "/mcp") return mcp(exchange);
      const matching = routes.filter(([, pattern]) => pattern.test(path));
      if (matching.length === 0) throw new Fault("route_not_found", "There is no such admin route.");
      const [, pattern, handle] = matching.find(([method]) => method === exchange.method) ?? [];
      if (!pattern || !handle)
        throw new MethodNotAllowed(
          exchange.method,
          matching.map(([method]) => method),
        );
      // A POST that ignored "?amount=" would do something else than was meant.
      if (exchange.method === "POST" && exchange.url.search)
        throw new Fault("invalid_request", "Send this route's input as a JSON body, not in the query.");
      const parts = (pattern.exec(path) ?? []).slice(1).map((part) => validate(Id, decodePathSegment(part)));
      return jsonReply(200, await handle(exchange, ...parts), { "cache-control": "no-store" });
    },
  };
}
