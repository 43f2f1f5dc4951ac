// Puts a new order on the list of those that are followed in an outside shop.
import { digestOf } from "../kernel/ids.ts";
import { successor } from "../kernel/revisions.ts";
import type { Runtime } from "../kernel/runtime.ts";
import type { OrderRecord } from "../ports/records/order.ts";
import type { Note } from "../ports/records/record.ts";
import type { Write } from "../ports/store.ts";

/** How often an outside shop is asked for news, by default. */
export const POLL_MS = 10_000;

export type Watch = Note<{ orderId: string; shopOrderId: string }>;

export const watchId = (shopOrderId: string): string => `shop-order:${digestOf(shopOrderId)}`;

/** The write that starts following a new order. Its id also leads from the shop's name for the order to ours. */
export async function follow(
  { shop, shopPollMs, store, now }: Runtime,
  { id: orderId, shopOrderId }: OrderRecord,
): Promise<Write[]> {
  // An outside shop that was down at the start may prove to have a feed at the next.
  if (!shop.orders && shopPollMs === undefined) return [];
  // A shop that has been reset, or replaced, gives out ids again.
  const earlier = await store.get("notes", watchId(shopOrderId));
  const record: Watch = {
    ...successor(watchId(shopOrderId), earlier, now()),
    createdAt: now(),
    dueAt: now(),
    value: { orderId, shopOrderId },
  };
  return [{ kind: "notes", record }];
}
