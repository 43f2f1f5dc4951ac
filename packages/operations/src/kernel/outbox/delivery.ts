// How a delivery is named, and how it enters the outbox.
import type { Delivery } from "../../ports/records/delivery.ts";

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
  delivery: Pick<Delivery, "id" | "orderId" | "payload" | "receiver" | "sequence">,
): Delivery {
  return { ...delivery, revision: 1, createdAt: now, ...pendingFrom(now, delivery.receiver) };
}
