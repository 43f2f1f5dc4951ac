// The admin API's answers, for the gateway that gives them and the console that reads them. Times are RFC 3339.
import type { Buyer, JsonObject, Order, OrderStatus, QuantityUnit } from "@tillgate/protocol";

export type { OrderStatus };

export type OrderAction = "ship" | "deliver" | "ready" | "collect" | "refund" | "cancel" | "release";

export interface DeliveryView {
  id: string;
  order_id: string;
  type: "webhook" | "email";
  state: "pending" | "delivered" | "failed" | "replaced";
  attempts: number;
  created_at: string;
  next_attempt_at?: string;
  last_error?: string;
}

export interface PaymentView {
  handler_id: string;
  /** The processor's name for it. Absent while it is not due. */
  reference?: string;
  amount: number;
  currency: string;
  /** Absent if it was due at completion. */
  due_at?: string;
}

/** Lines that reach the buyer in one way, at one place. Its id is that of its expectation, which is gone once all its goods are called off. */
export interface GroupView {
  id: string;
  method: "shipping" | "pickup" | "digital";
  /** For pickup, `ready` is the quantity that waits for the buyer. */
  line_items: { id: string; ready?: number }[];
  /** As it is written on a parcel. */
  address: string[];
  location?: { id: string; name: string };
}

/** The order as its platform sees it, and what only the merchant needs. */
export interface MerchantOrder extends Order {
  status: OrderStatus;
  /** The changes that it is open to now. */
  actions: OrderAction[];
  /** The ids of the `shipped` events whose parcels have not arrived. */
  under_way: string[];
  /** What no refund has named yet, with what was paid for it. */
  refundable: { id: string; quantity: number; amount: number }[];
  /** The buyer's. What is worded here is English. */
  language?: string;
  groups: GroupView[];
  created_at: string;
  platform?: string;
  /** Of the call that completed it: rest, mcp, a2a, page or handoff. Absent where it was not recorded. */
  transport?: string;
  /** The buyer paid in the merchant's own checkout. It has no `payments`, and is shipped and refunded only there. */
  handed_off?: true;
  buyer?: Buyer;
  refunded: number;
  /** The first of `payments`. */
  payment?: { handler_id: string; reference: string };
  payments: PaymentView[];
  /** What the checkout's extensions collected, such as consent, by capability name. */
  extensions: JsonObject;
  deliveries?: DeliveryView[];
}

export interface Flag {
  type:
    | "completion_stalled"
    | "adjustment_stalled"
    | "webhook_refused"
    | "refund_failed"
    | "payment_disputed"
    | "processor_refused"
    | "order_not_understood"
    | "too_many_declines"
    | "too_many_holds"
    | "too_many_emails"
    | "download_failed"
    | "catalog_not_updated";
  /** What has happened, and what the merchant can do. */
  content: string;
  /** Absent if it is about the catalog. */
  checkout_id?: string;
  order_id?: string;
  /** The processor has it in the payment's metadata. */
  payment_key?: string;
}

export type FlagView = Flag & { id: string; created_at: string };

/** Stock, and uses of codes, that wait while a buyer confirms a payment with their bank. */
export interface HoldView {
  checkout_id: string;
  items: { id: string; title: string; quantity: number; quantity_unit?: QuantityUnit }[];
  codes: string[];
  total: number;
  currency: string;
  email?: string;
  /** The buyer's IP address, or their /64. */
  address?: string;
  /** The platform that made the checkout. */
  platform?: string;
  ends_at: string;
}

/** What one platform did over one transport on one day, in UTC. */
export interface DailyRow {
  day: string;
  /** A profile URL, "guest", or "other" for those beyond a day's limit of platforms. */
  platform: string;
  transport: string;
}

export interface ActivityRow extends DailyRow {
  searches: number;
  carts: number;
  checkouts: number;
}

/** There is a row for each currency. Never add up amounts of different ones. */
export interface SalesRow extends DailyRow {
  currency: string;
  orders: number;
  revenue: number;
  /** Of those orders, whenever it was paid back. */
  refunded: number;
}

/** A reason for which a checkout was not started or not completed. */
export interface FailureRow {
  /** A message's or a fault's code. */
  code: string;
  stage: "create" | "complete";
  count: number;
  last_at: string;
  last_request_id: string;
}

export interface Overview {
  /** The first and the last day. */
  from: string;
  to: string;
  activity: ActivityRow[];
  sales: SalesRow[];
  /** The most frequent first. */
  failures: FailureRow[];
}

export interface PlatformView {
  platform: string;
  /** Of its latest call, unless that was unproven and an earlier one was proven. */
  proof: string;
  release: string;
  capabilities: string[];
  transports: string[];
  calls: number;
  first_seen_at: string;
  last_seen_at: string;
}

/** It holds nothing that a buyer wrote, and no body. */
export interface CallView {
  request_id: string;
  at: string;
  operation: string;
  transport: string;
  platform?: string;
  proof?: string;
  release?: string;
  /** success, error, or a fault's code. */
  outcome: string;
  /** A checkout's status. */
  status?: string;
  resource_id?: string;
  /** The answer's messages, or the fault, without their text. */
  problems?: { code: string; path?: string }[];
  ms: number;
  trace_id?: string;
}

export interface ProductView {
  id: string;
  title: string;
  image_url?: string;
  categories: string[];
  /** A price is in the shop's own currency, and for one piece or one `unit`, such as "kg". */
  variants: { id: string; sku?: string; options: string[]; price: number; unit?: string; available: boolean }[];
}

/** An item's count, in pieces or in steps of its `quantity_unit`. */
export interface StockView {
  id: string;
  title: string;
  quantity_unit?: QuantityUnit;
  /** The product whose one count it shares. The figures are then those of that count. */
  shared_id?: string;
  /** On the shelf, with what is owed and held. Absent, as `for_sale` is, where stock is not counted. */
  on_hand?: number;
  /** Sold and not yet sent. */
  owed: number;
  /** For purchases in progress. */
  held: number;
  /** Below zero if more is promised than there is. */
  for_sale?: number;
}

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
  version: string;
  public_url: string;
  has_catalog: boolean;
  /** Whether orders are shipped, refunded and canceled in an outside shop's own admin. */
  orders_managed_in_shop: boolean;
}
