// Probes for a supervisor or a load balancer.

import { type Adapter, faultReply, jsonReply, requireMethod } from "@tillgate/adapter-kit";
import type { Store } from "@tillgate/operations";

export function healthRoutes(store: Store): Adapter {
  return {
    paths: ["/healthz", "/readyz"],
    refuse: faultReply,
    async handle(exchange) {
      requireMethod(exchange, "GET", "HEAD");
      // Any read will do: a store that is down throws `unavailable`.
      if (exchange.path === "/readyz") await store.get("notes", "gateway:readiness");
      return jsonReply(200, { status: "ok" }, { "cache-control": "no-store" });
    },
  };
}
