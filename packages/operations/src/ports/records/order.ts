// The gateway's record of an order: what was sold, how it was paid, and what has happened since.
import type { Adjustment, Attribution, Buyer, FulfillmentEvent, JsonObject, LineQuantity } from "@tillgate/protocol";
import type { ItemFile } from "../downloads.ts";
import type { SalePolicy } from "../policy.ts";
import type { Customer, Quote, SaleContext } from "../sale.ts";
import type { PaymentRecord } from "./payment.ts";
import type { OwnedRecord } from "./record.ts";

export interface OrderAdjustment extends Adjustment {
  /** The one payment that its amount goes back to, or is written off from. By default, the first. */
  paymentKey?: string;
  /** Of a refund: it is also for the shipping. */
  shipping?: true;
  /** Of a refund: how much of its lines had gone out. The rest will not be sent. */
  sent?: LineQuantity[];
  /** A return's goods go back on sale, as do a refund's unsent ones once it has been paid. Removed once undone. */
  restock?: "due" | "done";
  /**
   * Set on a pending one that is now up to the processor. It is asked again about a refund that it has `accepted` from
   * the gateway. Of one that it has `reported`, only its next report tells more.
   */
  atProcessor?: "accepted" | "reported";
  /** Set on a pending one of an invoice that has been paid, until the merchant has sent the money back. */
  awaitsRepayment?: true;
  /** Of a dispute: when the processor said what it now holds. */
  reportedAt?: number;
  /** Of a dispute that is lost: when the gateway learned that. */
  lostAt?: number;
  /** Of a dispute: how often it has been opened again after it had ended. */
  reopened?: number;
  /** Of an open dispute: the merchant lets the goods go all the same. */
  released?: true;
}

export interface OrderEvent extends FulfillmentEvent {
  /** The id of the `shipped` event whose tracking this one replaces. */
  corrects?: string;
}

export interface OrderFile extends ItemFile {
  lineId: string;
}

export interface OrderRecord extends OwnedRecord {
  checkoutId: string;
  shopOrderId: string;
  label: string;
  /** Of the call that completed it. Orders from format 1 have none. */
  transport?: string;
  /** Set if it was paid in the merchant's own checkout. */
  handoff?: {
    /** Only the merchant sees where it goes. */
    hidesBuyer: boolean;
    /** By the shop's id for each line. */
    itemIds: Record<string, string>;
  };
  context: SaleContext;
  /** Its groups say where the goods go. */
  quote: Quote;
  buyer?: Buyer;
  customer?: Customer;
  attribution?: Attribution;
  payments: PaymentRecord[];
  /** As they were at the purchase. */
  policies?: SalePolicy[];
  /** Those that its items had when it was placed. */
  files?: OrderFile[];
  events: OrderEvent[];
  adjustments: OrderAdjustment[];
  /** What the checkout's extensions collected, by capability name. */
  extensions: JsonObject;
  webhooksSent: number;
  /** The events and adjustments that have lent a webhook their id. */
  announced?: string[];
  /** The fingerprint of each change that the merchant made under an idempotency key. */
  requests: Record<string, string>;
}
