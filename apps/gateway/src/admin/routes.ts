// The merchant's own API, behind the admin token.
import {
  type Adapter,
  CHANGES,
  decodePathSegment,
  type Exchange,
  faultReply,
  jsonBody,
  jsonReply,
  type MerchantDesk,
  MethodNotAllowed,
  type OrderAction,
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

const pageRequest = ({ url }: Exchange) => validate(PageQuery, Object.fromEntries(url.searchParams));

const bodyOf = (exchange: Exchange): unknown => (exchange.body.length > 0 ? jsonBody(exchange) : {});

function routesOf(desk: MerchantDesk): Route[] {
  const listOrders = async (exchange: Exchange): Promise<unknown> => {
    const { entries, cursor } = await desk.listOrders(pageRequest(exchange));
    return { orders: entries, cursor };
  };
  const listFailed = async (exchange: Exchange): Promise<unknown> => {
    const { entries, cursor } = await desk.listFailedDeliveries(pageRequest(exchange));
    return { deliveries: entries, cursor };
  };
  const change: Route[2] = (exchange, order, action) =>
    desk.changeOrder(
      order,
      action as OrderAction,
      bodyOf(exchange),
      exchange.headers.get("idempotency-key") || undefined,
    );
  return [
    ["GET", /^\/orders$/, listOrders],
    ["GET", /^\/orders\/([^/]+)$/, (_, order) => desk.showOrder(order)],
    ["POST", new RegExp(`^/orders/([^/]+)/(${Object.keys(CHANGES).join("|")})$`), change],
    ["GET", /^\/deliveries\/failed$/, listFailed],
    ["POST", /^\/deliveries\/([^/]+)\/replay$/, (_, id) => desk.replayDelivery(id)],
  ];
}

function refuse(fault: Fault): Reply {
  const reply = faultReply(fault);
  return fault.status === 401
    ? { ...reply, headers: { ...reply.headers, "www-authenticate": 'Bearer realm="admin"' } }
    : reply;
}

export function adminRoutes(desk: MerchantDesk, token: string): Adapter {
  const routes = routesOf(desk);
  return {
    paths: ["/admin/*"],
    refuse,
    async handle(exchange) {
      const offered = /^Bearer +(.+)$/i.exec(exchange.headers.get("authorization") ?? "")?.[1];
      if (!offered || !sameSecret(offered, token))
        throw new Fault("unauthorized", "Send the admin token as a bearer token.");

      const path = exchange.path.slice("/admin".length);
      const matching = routes.filter(([, pattern]) => pattern.test(path));
      if (matching.length === 0) throw new Fault("route_not_found", "There is no such admin route.");
      const [, pattern, handle] = matching.find(([method]) => method === exchange.method) ?? [];
      if (!pattern || !handle)
        throw new MethodNotAllowed(
          exchange.method,
          matching.map(([method]) => method),
        );
      const parts = (pattern.exec(path) ?? []).slice(1).map((part) => validate(Id, decodePathSegment(part)));
      return jsonReply(200, await handle(exchange, ...parts), { "cache-control": "no-store" });
    },
  };
}
