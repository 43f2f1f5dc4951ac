// The merchant's own API, behind the admin token and the staff's.

import {
  type Adapter,
  all,
  decodePathSegment,
  faultReply,
  jsonBody,
  jsonReply,
  noRoute,
  on,
  type Reply,
  type Route,
  router,
} from "@tillgate/adapter-kit";
import type { Actor, Exchange, Service } from "@tillgate/operations";
import { Fault, Id, validate } from "@tillgate/protocol";
import { z } from "zod";
import type { AdminAccess } from "./access.ts";
import { attemptAt } from "./routes/attempt.ts";
import { ROUTES } from "./routes/index.ts";
import { type AdminActor, type AdminRoute, PRIVATE } from "./routes/route.ts";

const SignIn = z.strictObject({ token: z.string().trim() });

function refuse(fault: Fault): Reply {
  const reply = faultReply(fault);
  return fault.status === 401
    ? { ...reply, headers: { ...reply.headers, "www-authenticate": 'Bearer realm="admin"' } }
    : reply;
}

function sessionReply(signed_in: boolean, cookie: string): Reply {
  return jsonReply(200, { signed_in }, { ...PRIVATE, "set-cookie": cookie });
}

function served(service: Service, route: AdminRoute): Route<AdminActor> {
  const { method, path, role, answer } = route;
  return on(method, `/admin${path}`, async (exchange, params, actor) => {
    const id = params.id ? validate(Id, decodePathSegment(params.id)) : "";
    const backOffice = service.backOffice.actingAs(actor);
    await backOffice.requireRole(role, attemptAt(route, id));
    // A POST that ignored "?amount=" would do something else than was meant.
    if (method === "POST" && exchange.url.search) {
      throw new Fault("invalid_request", "Send this route's input as a JSON body, not in the query.");
    }
    return answer({ service, actor, backOffice, exchange }, id);
  });
}

export function adminApi(
  service: Service,
  access: AdminAccess,
  mcp: (exchange: Exchange, actor: Actor) => Promise<Reply>,
): Adapter {
  const authenticated = router<AdminActor>(
    [
      ...["/admin/mcp", "/admin/mcp/"].map((path) =>
        all<AdminActor>(path, (exchange, _, actor) => mcp(exchange, { ...actor, via: "mcp" })),
      ),
      ...ROUTES.map((route) => served(service, route)),
    ],
    () => noRoute("There is no such admin route."),
  );
  const api = router(
    [
      on("POST", "/admin/session", async (exchange) =>
        sessionReply(true, await access.signIn(exchange, validate(SignIn, jsonBody(exchange)).token)),
      ),
      on("DELETE", "/admin/session", async (exchange) => sessionReply(false, await access.signOut(exchange))),
    ],
    // A stranger does not learn which other routes there are.
    async (exchange, params) => authenticated(exchange, params, await access.actorOf(exchange)),
  );
  return { routes: [all("/admin/*", api)], refuse };
}
