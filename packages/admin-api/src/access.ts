// Who is calling, and what each has done.
import type { JsonObject } from "@tillgate/protocol";

/** Each may do all that the one before it may. */
export type Role = "view" | "fulfil" | "manage";

/** The holder of a staff token or, without a `staff_id`, of the admin token. */
export interface TokenHolder {
  name: string;
  staff_id?: string;
}

export interface StaffView {
  id: string;
  name: string;
  role: Role;
  created_at: string;
  /** The name of the token that made it. */
  created_by?: string;
  /** To the minute. */
  last_used_at?: string;
  revoked_at?: string;
}

/** The only answer that holds the token. */
export interface NewStaffToken extends StaffView {
  token: string;
}

export interface AuditEntry {
  id: string;
  at: string;
  /** Such as `order.refund` or `session.start`. */
  action: string;
  target?: string;
  /** Both are absent from the entries of a version that had no staff. */
  by?: TokenHolder;
  role?: Role;
  via: "console" | "api" | "mcp";
  address?: string;
  request_id?: string;
  /**
   * `done`, `repeated` for a retry that changed nothing, `refused` by the processor, `pending` if the processor had not
   * settled it by then, a fault's code, or `unknown` if the gateway stopped before it could say.
   */
  outcome: string;
  /** Amounts and counts. Nothing about a buyer. */
  details?: JsonObject;
}

export interface ShopView {
  name: string;
  currency: string;
  /** That one, and those of its markets. */
  currencies: readonly string[];
  /** The IANA time zone whose days the order list and the books go by. */
  timezone: string;
  version: string;
  public_url: string;
  has_catalog: boolean;
  /** Whether it offers invoices, or still follows some. */
  has_invoices: boolean;
  /** The gateway keeps a loyalty program of its own. */
  has_members?: true;
  /** Those that a gift card can be issued in. Absent if the shop issues none. */
  gift_card_currencies?: string[];
  /** Whether orders are shipped, refunded and canceled in an outside shop's own admin. */
  orders_managed_in_shop: boolean;
  /** The caller's own. */
  role: Role;
  caller: TokenHolder;
}
