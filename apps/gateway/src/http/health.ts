// Probes for a supervisor or a load balancer.

import { type Adapter, faultReply, jsonReply, on, READ } from "@tillgate/adapter-kit";
import type { Store } from "@tillgate/operations";

const OK = jsonReply(200, { status: "ok" }, { "cache-control": "no-store" });

export function healthRoutes(store: Store): Adapter {
  return {
    routes: [
      on(READ, "/healthz", () => OK),
      // Any read will do: a store that is down throws `unavailable`.
      on(READ, "/readyz", () => store.get("notes", "gateway:readiness").then(() => OK)),
    ],
    refuse: faultReply,
  };
}
