// What every adapter has in common: the body is read before it, and its reply is signed after it.

import { type Adapter, faultReply, type Reply } from "@tillgate/adapter-kit";
import type { Exchange, Service } from "@tillgate/operations";
import { Fault } from "@tillgate/protocol";
import { signResponse } from "@tillgate/signing";
import { type Context, Hono } from "hono";
import { readBody } from "./body.ts";
import { clientAddressBehind } from "./client-address.ts";
import { Incoming } from "./incoming.ts";
import { requireLocalRequest } from "./local-mode.ts";
import { belongsToHost, pathBelowMount } from "./mounting.ts";

export type App = Hono;

/** The address at the other end of the request's socket, if the server tells. */
export type PeerAddress = (context: Context) => string | undefined;

const nodeServerPeer: PeerAddress = ({ env }) => env?.incoming?.socket?.remoteAddress;

const FALLBACK: Adapter = {
  paths: [],
  refuse: faultReply,
  async handle() {
    throw new Fault("route_not_found", "There is nothing here. Start from /.well-known/ucp.");
  },
};

export function createApp(
  service: Service,
  adapters: readonly Adapter[],
  trustedProxies: readonly string[],
  peerAddress = nodeServerPeer,
): App {
  const clientAddress = clientAddressBehind(trustedProxies);

  async function replyTo(
    adapter: Adapter,
    exchange: Exchange,
    request: Request,
    peer: string | undefined,
  ): Promise<Reply> {
    try {
      if (service.local) requireLocalRequest(request, peer);
      exchange.body = await readBody(request);
      return await adapter.handle(exchange);
    } catch (err) {
      const unexpected = !(err instanceof Fault) && !exchange.signal.aborted;
      if (unexpected) service.log.error({ request_id: exchange.requestId, err }, "a request failed");
      return adapter.refuse(Fault.from(err), exchange);
    }
  }

  async function serve(adapter: Adapter, context: Context, route?: string): Promise<Response> {
    const request = context.req.raw;
    const peer = peerAddress(context);
    const { pathname, search } = new URL(request.url);
    const path = route === undefined ? pathname : pathBelowMount(context, route, pathname);
    // Built from the public URL, so that signatures survive a reverse proxy and no Host header is trusted.
    const url = new URL(service.publicUrl + path + search);
    const exchange = new Incoming(request, url, path, clientAddress(peer ?? "", request.headers));
    const { status, body, signed, headers: own } = await replyTo(adapter, exchange, request, peer);
    // Not `Headers`, which takes several times as long to fill and to read back.
    const headers = { ...own, "request-id": exchange.requestId, "x-content-type-options": "nosniff" };
    if (signed && typeof body === "string") {
      await signResponse(status, headers, Buffer.from(body), service.keys().current, service.now());
    }
    return new Response(body, { status, headers });
  }

  const app: App = new Hono();
  for (const adapter of adapters) {
    for (const route of adapter.paths) {
      app.all(route, (context, next) => (belongsToHost(context) ? next() : serve(adapter, context, route)));
    }
  }
  // Unlike a route, this is left behind when another app mounts this one.
  app.notFound((context) => serve(FALLBACK, context));
  return app;
}
