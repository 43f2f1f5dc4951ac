// Who is calling, and what each has done.
import type { JsonObject } from "@tillgate/protocol";

/** Each may do all that the one before it may. */
export type Role = "view" | "fulfil" | "manage";

export interface AuditEntry {
  id: string;
  at: string;
  /** Such as `order.refund` or `session.start`. */
  action: string;
  target?: string;
  via: "console" | "api" | "mcp";
  address?: string;
  request_id?: string;
  /** `done`, `repeated` for a retry that changed nothing, a fault's code, or `unknown` if the gateway stopped before it could say. */
  outcome: string;
  /** Amounts and counts. Nothing about a buyer. */
  details?: JsonObject;
}

export interface ShopView {
  name: string;
  currency: string;
  /** The IANA time zone whose days the order list and the books go by. */
  timezone: string;
  version: string;
  public_url: string;
  has_catalog: boolean;
  /** Whether orders are shipped, refunded and canceled in an outside shop's own admin. */
  orders_managed_in_shop: boolean;
  /** The caller's own. */
  role: Role;
}
