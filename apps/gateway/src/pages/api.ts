// The JSON API below a buyer's link, for our own pages and for a merchant's storefront.

import { jsonBody, jsonReply, MethodNotAllowed, type Reply } from "@tillgate/adapter-kit";
import type { View } from "@tillgate/checkout/boot";
import type { BuyerLink, Exchange, Invocation, Service } from "@tillgate/operations";
import { type BuyerView, Fault, type JsonObject, type Message, validate } from "@tillgate/protocol";
import { z } from "zod";
import { forHost } from "./host-session.ts";
import type { PageSettings } from "./settings.ts";

/** The operation behind each method of each endpoint. */
const ENDPOINTS: Record<string, Record<string, string>> = {
  "cart/state": { GET: "get_cart", PUT: "update_cart" },
  "cart/checkout": { POST: "create_checkout" },
  "checkout/state": { GET: "get_checkout", PUT: "update_checkout" },
  "checkout/complete": { POST: "complete_checkout" },
  "order/state": { GET: "get_order" },
};

const HostToken = z.object({ token: z.string().max(8192) });

async function invoke(
  service: Service,
  exchange: Exchange,
  link: BuyerLink,
  call: Pick<Invocation, "operation" | "payload">,
): Promise<View | Message[]> {
  const { headers } = exchange;
  const { status, body } = await service.invoke({
    ...call,
    transport: "page",
    exchange,
    id: link.id,
    idempotencyKey: headers.get("idempotency-key") ?? undefined,
    buyer: { link, shownRevision: headers.get("shown-revision") ?? undefined },
  });
  if (status === "error") return body.messages as Message[];
  const { buyer_view, ...resource } = body as JsonObject & { buyer_view?: BuyerView };
  return { resource, ...buyer_view, for_host: forHost(exchange, link.page, resource) };
}

/** Undefined if the link leads nowhere. */
export async function readView(service: Service, exchange: Exchange, link: BuyerLink): Promise<View | undefined> {
  const view = await invoke(service, exchange, link, { operation: `get_${link.page}` });
  return Array.isArray(view) ? undefined : view;
}

export async function answerApiCall(
  service: Service,
  exchange: Exchange,
  link: BuyerLink,
  endpoint: string,
): Promise<Reply> {
  const { method } = exchange;
  if (method === "OPTIONS") return { status: 204, headers: {} };
  if (endpoint === "host" && method === "POST") {
    await service.countRequest(exchange);
    const { token } = validate(HostToken, jsonBody(exchange));
    return jsonReply(200, { accepted: await service.vouchesForHost(link, token) });
  }

  const methods = ENDPOINTS[`${link.page}/${endpoint}`];
  if (!methods) throw new Fault("route_not_found", `A ${link.page}'s link has no "${endpoint}".`);
  const operation = methods[method];
  if (!operation) throw new MethodNotAllowed(method, Object.keys(methods));
  const payload = endpoint === "checkout" ? { cart_id: link.id } : method === "GET" ? undefined : jsonBody(exchange);
  const view = await invoke(service, exchange, link, { operation, payload });
  if (!Array.isArray(view)) return jsonReply(200, view);
  const [{ code, content }] = view as [Message];
  return jsonReply(code === "not_found" ? 404 : 409, { code, content });
}

/** The link is the only credential, so another origin can do nothing here that its server could not. */
export function withApiHeaders({ storefronts }: PageSettings, { headers }: Exchange, reply: Reply): Reply {
  const origin = headers.get("origin") ?? "";
  const shared = storefronts.includes(origin) && {
    "access-control-allow-origin": origin,
    "access-control-allow-methods": "GET, PUT, POST",
    "access-control-allow-headers": "content-type, idempotency-key, shown-revision",
  };
  return { ...reply, headers: { ...reply.headers, ...shared, "cache-control": "no-store" } };
}
