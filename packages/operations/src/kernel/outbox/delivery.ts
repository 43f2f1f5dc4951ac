// How a delivery is named, how it enters the outbox, and how it ends.
import type { Delivery } from "../../ports/records/delivery.ts";
import type { Store } from "../../ports/store.ts";
import type { BudgetName } from "../budgets/budgets.ts";

const RETRIED_MS = 3 * 24 * 3_600_000;
const ENDED_KEPT_MS = 30 * 24 * 3_600_000;

/** The receivers that are the merchant's own. A platform's is a digest of its host. */
export const MAIL_SERVER = "email";
export const MERCHANT_WEBHOOK = "merchant";

export function webhookId(orderId: string, sequence: number): string {
  return `evt_${orderId}_${sequence}`;
}

/** The id of the latest webhook of this one's order, unless it is that itself. */
export async function supersederOf(store: Store, { orderId, sequence }: Delivery): Promise<string | undefined> {
  if (orderId === undefined || sequence === undefined) return undefined;
  const latest = (await store.get("orders", orderId))?.webhooksSent ?? 0;
  return sequence < latest ? webhookId(orderId, latest) : undefined;
}

/** When it was queued, or last replayed. */
export const triedSince = ({ giveUpAt }: Delivery): number => giveUpAt - RETRIED_MS;

export const problemOf = ({ message, code }: NodeJS.ErrnoException): string => message || String(code);

/** What puts a delivery at the start of its three days. */
export function pendingFrom(
  now: number,
  receiver: string,
): Pick<Delivery, "state" | "group" | "dueAt" | "attempts" | "giveUpAt" | "purgeAt" | "refused"> {
  return {
    state: "pending",
    group: receiver,
    dueAt: now,
    attempts: 0,
    giveUpAt: now + RETRIED_MS,
    purgeAt: undefined,
    refused: undefined,
  };
}

type Ending = Pick<Delivery, "state" | "group" | "dueAt" | "purgeAt" | "lastError">;

function ended(now: number, state: Exclude<Delivery["state"], "pending">, lastError: string | undefined): Ending {
  return { state, group: state, dueAt: undefined, purgeAt: now + ENDED_KEPT_MS, lastError };
}

export const delivered = (now: number): Ending => ended(now, "delivered", undefined);

/** What lists a delivery for the merchant to replay, until it is purged. */
export const givenUp = (now: number, lastError: string | undefined): Ending => ended(now, "failed", lastError);

/** One that was given up before is kept no longer for this. */
export function replaced(now: number, { lastError, purgeAt }: Delivery): Ending {
  return { ...ended(now, "replaced", lastError), ...(purgeAt !== undefined && { purgeAt }) };
}

/** It is kept no longer for this. */
export const DISMISSED = { state: "dismissed", group: "dismissed" } as const satisfies Partial<Delivery>;

/** It is stored as given up, so that the merchant can still send it. */
export function heldBack(email: Delivery, now: number, budget: BudgetName): Delivery {
  return { ...email, ...givenUp(now, `Held back by budgets.${budget}.`) };
}

/** An id that is taken would fail the commit of the delivery's cause, however often that is tried. */
export async function notYetQueued(store: Store, deliveries: Delivery[]): Promise<Delivery[]> {
  const known = await Promise.all(deliveries.map(({ id }) => store.get("outbox", id)));
  return deliveries.filter((_, index) => !known[index]);
}

export function newDelivery(
  now: number,
  delivery: Pick<Delivery, "id" | "orderId" | "payload" | "receiver" | "sequence">,
): Delivery {
  return { ...delivery, revision: 1, createdAt: now, ...pendingFrom(now, delivery.receiver) };
}
