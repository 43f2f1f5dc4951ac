// What every adapter has in common: the body is read before it, and its reply is signed after it.
import { randomUUID } from "node:crypto";
import type { HttpBindings } from "@hono/node-server";
import { type Adapter, type Exchange, faultReply, type Reply, type Service } from "@tillgate/operations";
import { Fault } from "@tillgate/protocol";
import { signMessage } from "@tillgate/signing";
import { type Context, Hono } from "hono";
import { readBody } from "./body.ts";
import { clientAddressBehind } from "./client-address.ts";
import { requireLocalRequest } from "./local-mode.ts";

type Env = { Bindings: HttpBindings };
export type App = Hono<Env>;

const FALLBACK: Adapter = {
  paths: ["*"],
  refuse: faultReply,
  async handle() {
    throw new Fault("route_not_found", "There is nothing here. Start from /.well-known/ucp.");
  },
};

/** A caller's own id is kept if it is fit for a log line and a header. */
function requestIdOf(headers: Headers): string {
  const offered = headers.get("request-id") ?? "";
  return /^[\w.:-]{1,128}$/.test(offered) ? offered : randomUUID();
}

export function createApp(service: Service, adapters: readonly Adapter[], trustedProxies: readonly string[]): App {
  const clientAddress = clientAddressBehind(trustedProxies);

  async function replyTo(adapter: Adapter, exchange: Exchange, request: Request): Promise<Reply> {
    try {
      if (service.local) requireLocalRequest(exchange.headers);
      return await adapter.handle({ ...exchange, body: await readBody(request) });
    } catch (err) {
      const unexpected = !(err instanceof Fault) && !exchange.signal.aborted;
      if (unexpected) service.log.error({ request_id: exchange.requestId, err }, "a request failed");
      return adapter.refuse(Fault.from(err), exchange);
    }
  }

  async function serve(adapter: Adapter, { req: { raw: request }, env }: Context<Env>): Promise<Response> {
    const { pathname, search } = new URL(request.url);
    const exchange: Exchange = {
      method: request.method,
      // Built from the public URL, so that signatures survive a reverse proxy and no Host header is trusted.
      url: new URL(service.publicUrl + pathname + search),
      path: pathname,
      headers: request.headers,
      body: new Uint8Array(),
      address: clientAddress(env.incoming.socket.remoteAddress ?? "", request.headers),
      requestId: requestIdOf(request.headers),
      signal: request.signal,
    };
    const { status, body, signed, ...reply } = await replyTo(adapter, exchange, request);
    const headers = new Headers({
      ...reply.headers,
      "request-id": exchange.requestId,
      "x-content-type-options": "nosniff",
    });
    if (signed && typeof body === "string") {
      await signMessage({ status, headers, body: Buffer.from(body) }, service.keys().current, service.now());
    }
    return new Response(body, { status, headers });
  }

  const app: App = new Hono();
  for (const adapter of [...adapters, FALLBACK]) {
    for (const path of adapter.paths) app.all(path, (context) => serve(adapter, context));
  }
  return app;
}
