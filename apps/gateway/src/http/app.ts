// What every adapter has in common: the body is read and metered before it, and its reply is signed after it.
// These steps are not hono middleware. A second handler on a path takes a request off hono's fast way, and a host that
// mounts the gateway would run them for its own routes too.

import { type Adapter, all, dispatch, faultReply, type Match, noRoute, type Reply } from "@tillgate/adapter-kit";
import type { Exchange, Service } from "@tillgate/operations";
import { Fault } from "@tillgate/protocol";
import { signResponse } from "@tillgate/signing";
import { type Context, Hono } from "hono";
import { readBody } from "./body.ts";
import { clientAddressBehind } from "./client-address.ts";
import { Incoming } from "./incoming.ts";
import { requireLocalRequest } from "./local-mode.ts";
import { belongsToHost, hasLaterRoute, pathBelowMount } from "./mounting.ts";

export type App = Hono;

/** The address at the other end of the request's socket, if the server tells. */
export type PeerAddress = (context: Context) => string | undefined;

const nodeServerPeer: PeerAddress = ({ env }) => env?.incoming?.socket?.remoteAddress;

/** A path that an adapter claims, with its routes there. */
interface Claim extends Omit<Adapter, "routes"> {
  matches: Match[];
}

const FALLBACK: Claim = {
  matches: [[all("*", () => noRoute("There is nothing here. Start from /.well-known/ucp.")), {}]],
  refuse: faultReply,
};

export function createApp(
  service: Service,
  adapters: readonly Adapter[],
  trustedProxies: readonly string[],
  peerAddress = nodeServerPeer,
): App {
  const clientAddress = clientAddressBehind(trustedProxies);

  async function replyTo(
    { matches, refuse, isUnmetered }: Claim,
    exchange: Exchange,
    request: Request,
    peer: string | undefined,
  ): Promise<Reply> {
    try {
      if (service.local) requireLocalRequest(request, peer);
      const read = async (): Promise<void> => {
        exchange.body = await readBody(request);
      };
      return await service.meter.serve(exchange, read, () => dispatch(matches, exchange, undefined), !isUnmetered);
    } catch (err) {
      const unexpected = !(err instanceof Fault) && !exchange.signal.aborted;
      if (unexpected) service.log.error({ request_id: exchange.requestId, err }, "a request failed");
      return refuse(Fault.from(err), exchange);
    }
  }

  async function serve(claim: Claim, context: Context, route?: string): Promise<Response> {
    const request = context.req.raw;
    const peer = peerAddress(context);
    const { pathname, search } = new URL(request.url);
    const path = route === undefined ? pathname : pathBelowMount(context, route, pathname);
    // Built from the public URL, so that signatures survive a reverse proxy and no Host header is trusted.
    const url = new URL(service.publicUrl + path + search);
    const exchange = new Incoming(request, url, path, clientAddress(peer ?? "", request.headers));
    const { status, body, signed, cookies, headers: own } = await replyTo(claim, exchange, request, peer);
    // Not `Headers`, which takes several times as long to fill and to read back.
    const headers = Object.assign({}, own, { "request-id": exchange.requestId, "x-content-type-options": "nosniff" });
    if (signed && typeof body === "string") {
      await signResponse(status, headers, Buffer.from(body), service.keys().current, service.now());
    }
    if (!cookies) return new Response(body, { status, headers });
    const setCookies = cookies.map((cookie): [string, string] => ["set-cookie", cookie]);
    return new Response(body, { status, headers: new Headers([...Object.entries(headers), ...setCookies]) });
  }

  const app: App = new Hono();
  for (const { routes, ...adapter } of adapters) {
    const isAnothers = adapter.yields ? hasLaterRoute : belongsToHost;
    for (const path of new Set(routes.map((route) => route.path))) {
      const matches = routes.filter((route) => route.path === path).map((route): Match => [route, {}]);
      const claim = { matches, ...adapter };
      app.all(path, (context, next) => (isAnothers(context) ? next() : serve(claim, context, path)));
    }
  }
  // Unlike a route, this is left behind when another app mounts this one.
  app.notFound((context) => serve(FALLBACK, context));
  return app;
}
