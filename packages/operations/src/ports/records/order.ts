// The gateway's record of an order: what was sold, how it was paid, and what has happened since.
import type { Adjustment, Attribution, Buyer, FulfillmentEvent, JsonObject, PostalAddress } from "@tillgate/protocol";
import type { Completing } from "../../completion/steps.ts";
import { newOwned, type OwnedRecord } from "../../kernel/identity/caller.ts";
import type { Quote } from "../shop.ts";

export interface OrderRecord extends OwnedRecord {
  checkoutId: string;
  shopOrderId: string;
  label: string;
  /** Of the call that completed it. Orders from format 1 have none. */
  transport?: string;
  quote: Quote;
  buyer?: Buyer;
  destination?: PostalAddress;
  attribution?: Attribution;
  /** Absent when there was nothing to pay. */
  payment?: { handlerId: string; key: string; reference: string };
  events: FulfillmentEvent[];
  adjustments: Adjustment[];
  /** What the checkout's extensions collected, by capability name. */
  extensions: JsonObject;
  webhooksSent: number;
  /** The fingerprint of each change that the merchant made under an idempotency key. */
  requests: Record<string, string>;
}

/** Orders are grouped by this, so that "1001" finds "#1001". */
export function numberOf(label: string): string {
  return label.replace(/^#/, "");
}

export function newOrder({ id, completion, contents, basket, quote }: Completing, now: number): OrderRecord {
  const { owner, placed, handlerId, key, reference, transport } = completion;
  if (!placed) throw new Error(`Checkout ${id} has no order in the shop.`);
  return {
    ...newOwned("ord", owner, now),
    group: numberOf(placed.label),
    checkoutId: id,
    shopOrderId: placed.id,
    label: placed.label,
    transport,
    quote,
    buyer: contents.buyer,
    destination: basket.destination,
    attribution: contents.attribution,
    payment: handlerId && reference ? { handlerId, key, reference } : undefined,
    events: [],
    adjustments: [],
    extensions: contents.extensions,
    webhooksSent: 0,
    requests: {},
  };
}
