// The JSON API below a buyer's link, for our own pages and for a merchant's storefront.

import {
  faultHeaders,
  type Handler,
  jsonBody,
  jsonReply,
  noRoute,
  on,
  type Reply,
  router,
} from "@tillgate/adapter-kit";
import type { Refusal, View } from "@tillgate/checkout/boot";
import type { BuyerLink, Exchange, Invocation, Service } from "@tillgate/operations";
import { type BuyerView, type Fault, type JsonObject, type Message, validate } from "@tillgate/protocol";
import type { Wording } from "@tillgate/texts";
import { z } from "zod";
import { deadEndOf } from "./dead-end.ts";
import { forHost } from "./host-session.ts";
import type { PageSettings } from "./settings.ts";
import { faultForBuyer, wordingFor } from "./words.ts";

const HostToken = z.object({ token: z.string().max(8192) });

const fromCart = (_: Exchange, { id }: BuyerLink): JsonObject => ({ cart_id: id });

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
  return { resource, ...buyer_view, for_host: forHost(service, exchange, link.page, resource) };
}

/** Undefined if the link leads nowhere. */
export async function readView(service: Service, exchange: Exchange, link: BuyerLink): Promise<View | undefined> {
  const view = await invoke(service, exchange, link, { operation: `get_${link.page}` });
  return Array.isArray(view) ? undefined : view;
}

export function refusalReply(fault: Fault, wording: Wording): Reply {
  const refusal: Refusal = { ...fault.toJSON(), for_buyer: faultForBuyer(fault, wording) };
  return jsonReply(fault.status, refusal, faultHeaders(fault));
}

/** Answers a call to one of a link's endpoints, which is the parameter `endpoint`. */
export function linkApi(service: Service): Handler<BuyerLink> {
  function calling(
    operation: string,
    payloadOf?: (exchange: Exchange, link: BuyerLink) => unknown,
  ): Handler<BuyerLink> {
    return async (exchange, _, link) => {
      const view = await invoke(service, exchange, link, { operation, payload: payloadOf?.(exchange, link) });
      if (!Array.isArray(view)) return jsonReply(200, view);
      const [{ code, content }] = view as [Message];
      if (code !== "not_found") return jsonReply(409, { code, content, for_buyer: content } satisfies Refusal);
      const { text, orderUrl } = await deadEndOf(service, link, wordingFor(service, exchange));
      return jsonReply(404, { code, content, for_buyer: text, order_url: orderUrl } satisfies Refusal);
    };
  }

  const operations = router<BuyerLink>(
    [
      on("GET", "/cart/:id/:secret/state", calling("get_cart")),
      on("PUT", "/cart/:id/:secret/state", calling("update_cart", jsonBody)),
      on("POST", "/cart/:id/:secret/checkout", calling("create_checkout", fromCart)),
      on("GET", "/checkout/:id/:secret/state", calling("get_checkout")),
      on("PUT", "/checkout/:id/:secret/state", calling("update_checkout", jsonBody)),
      on("POST", "/checkout/:id/:secret/complete", calling("complete_checkout", jsonBody)),
      on("POST", "/checkout/:id/:secret/balance", async (exchange, _, link) => {
        await service.meter.countCall(exchange);
        return jsonReply(200, await service.previewGiftCards(link, exchange, jsonBody(exchange)));
      }),
      on("GET", "/order/:id/:secret/state", calling("get_order")),
    ],
    (_, { endpoint }, { page }) => noRoute(`A ${page}'s link has no "${endpoint}".`),
  );

  return async (exchange, params, link) => {
    if (exchange.method === "OPTIONS") return { status: 204, headers: {} };
    if (params.endpoint !== "host" || exchange.method !== "POST") return operations(exchange, params, link);
    await service.meter.countCall(exchange);
    const { token } = validate(HostToken, jsonBody(exchange));
    return jsonReply(200, { accepted: await service.vouchesForHost(link, token) });
  };
}

/**
 * The link is the only credential, so another origin can do nothing here that its server could not. hono's `cors` would
 * answer a preflight ahead of local mode's guard, and name the methods and headers to any origin.
 */
export function withApiHeaders({ storefronts }: PageSettings, { headers }: Exchange, reply: Reply): Reply {
  const origin = headers.get("origin") ?? "";
  const shared = storefronts.includes(origin) && {
    "access-control-allow-origin": origin,
    "access-control-allow-methods": "GET, PUT, POST",
    "access-control-allow-headers": "content-type, idempotency-key, shown-revision",
  };
  return { ...reply, headers: { ...reply.headers, ...shared, "cache-control": "no-store" } };
}
