// Sales by day, platform and transport.
import type { SalesRow } from "@tillgate/admin-api";
import type { Runtime } from "../../kernel/runtime.ts";

/** `firstDay` is YYYY-MM-DD, in UTC. The figures are committed with the orders, so they are exact. */
export function salesSince({ store }: Runtime, firstDay: string): Promise<SalesRow[]> {
  return store.salesSince(firstDay);
}
