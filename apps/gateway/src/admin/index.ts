// The merchant's own API, behind the admin token.

import {
  type Adapter,
  decodePathSegment,
  faultReply,
  jsonBody,
  jsonReply,
  MethodNotAllowed,
  type Reply,
  requireMethod,
} from "@tillgate/adapter-kit";
import type { Actor, Exchange, Service } from "@tillgate/operations";
import { Fault, Id, validate } from "@tillgate/protocol";
import { z } from "zod";
import type { AdminAccess } from "./access.ts";
import { ROUTES } from "./routes.ts";

const PRIVATE = { "cache-control": "no-store" };

const SignIn = z.strictObject({ token: z.string().trim() });

function refuse(fault: Fault): Reply {
  const reply = faultReply(fault);
  return fault.status === 401
    ? { ...reply, headers: { ...reply.headers, "www-authenticate": 'Bearer realm="admin"' } }
    : reply;
}

async function session(access: AdminAccess, exchange: Exchange): Promise<Reply> {
  requireMethod(exchange, "POST", "DELETE");
  const isStart = exchange.method === "POST";
  const cookie = await (isStart
    ? access.signIn(exchange, validate(SignIn, jsonBody(exchange)).token)
    : access.signOut(exchange));
  return jsonReply(200, { signed_in: isStart }, { ...PRIVATE, "set-cookie": cookie });
}

async function route(service: Service, actor: Actor, exchange: Exchange, path: string): Promise<Reply> {
  const matching = ROUTES.filter(([, pattern]) => pattern.test(path));
  if (matching.length === 0) throw new Fault("route_not_found", "There is no such admin route.");
  const [, pattern, handle] = matching.find(([method]) => method === exchange.method) ?? [];
  if (!pattern || !handle)
    throw new MethodNotAllowed(
      exchange.method,
      matching.map(([method]) => method),
    );
  // A POST that ignored "?amount=" would do something else than was meant.
  if (exchange.method === "POST" && exchange.url.search) {
    throw new Fault("invalid_request", "Send this route's input as a JSON body, not in the query.");
  }
  const parts = (pattern.exec(path) ?? []).slice(1).map((part) => validate(Id, decodePathSegment(part)));
  return jsonReply(
    200,
    await handle({ service, backOffice: service.backOffice.actingAs(actor), exchange }, ...parts),
    PRIVATE,
  );
}

export function adminApi(
  service: Service,
  access: AdminAccess,
  mcp: (exchange: Exchange, actor: Actor) => Promise<Reply>,
): Adapter {
  return {
    paths: ["/admin/*"],
    refuse,
    async handle(exchange) {
      const path = exchange.path.slice("/admin".length);
      if (path === "/session") return session(access, exchange);
      const actor = await access.actorOf(exchange);
      if (path === "/mcp") return mcp(exchange, { ...actor, via: "mcp" });
      if (path !== "/metrics") return route(service, actor, exchange, path);
      requireMethod(exchange, "GET");
      const headers = { ...PRIVATE, "content-type": "text/plain; version=0.0.4; charset=utf-8" };
      return { status: 200, headers, body: await service.metrics() };
    },
  };
}
