// A message that must leave the gateway. It is committed with the change that it tells of, so neither is ever lost.
import type { Email } from "../../ports/mailer.ts";
import type { StoredRecord } from "../../ports/store.ts";

export interface Webhook {
  type: "webhook";
  /** The profile's own URL. A registered platform's settings are read when sending, so that no secret is stored. */
  url?: string;
  /** Set if the order was placed by a registered platform's proven call. */
  registeredPlatform?: string;
  release: string;
  /** Fixed when the event happens, so that every attempt sends the same bytes. */
  body: string;
}

export type Parcel = Webhook | ({ type: "email" } & Email);

export interface Delivery extends StoredRecord {
  orderId: string;
  parcel: Parcel;
  /** Whom it goes to. A pending delivery is grouped by this, and any other by its state. */
  receiver: string;
  state: "pending" | "delivered" | "failed";
  /** A webhook's place among those of its order, from 1. */
  sequence?: number;
  attempts: number;
  giveUpAt: number;
  lastError?: string;
}

const RETRIED_MS = 3 * 24 * 3_600_000;

export function webhookId(orderId: string, sequence: number): string {
  return `evt_${orderId}_${sequence}`;
}

/** What puts a delivery at the start of its three days. */
export function pendingFrom(
  now: number,
  receiver: string,
): Pick<Delivery, "state" | "group" | "dueAt" | "attempts" | "giveUpAt" | "purgeAt"> {
  return { state: "pending", group: receiver, dueAt: now, attempts: 0, giveUpAt: now + RETRIED_MS, purgeAt: undefined };
}

export function newDelivery(
  now: number,
  delivery: Pick<Delivery, "id" | "orderId" | "parcel" | "receiver" | "sequence">,
): Delivery {
  return { ...delivery, revision: 1, createdAt: now, ...pendingFrom(now, delivery.receiver) };
}
