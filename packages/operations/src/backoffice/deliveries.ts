// What the merchant can see of the outbox, and sending again or dismissing what has failed.

import type { DeliveryView } from "@tillgate/admin-api";
import { Fault } from "@tillgate/protocol";
import { hostOf } from "../kernel/budgets/spenders.ts";
import { DISMISSED, pendingFrom, supersederOf } from "../kernel/outbox/delivery.ts";
import { clearRefusal } from "../kernel/outbox/refusals.ts";
import { retryingConflicts, revise } from "../kernel/revisions.ts";
import type { Runtime } from "../kernel/runtime.ts";
import type { Delivery } from "../ports/records/delivery.ts";
import type { Store } from "../ports/store.ts";
import { type Page, type PageRequest, paged } from "./paging.ts";

/** A platform goes by its host, since the rest of a webhook's URL may be a secret. */
export function receiverName({ payload }: Delivery): string {
  if (payload.type !== "webhook") return payload.type === "email" ? "Your mail server" : "Your webhook";
  const url = payload.registeredPlatform ?? payload.url;
  return url ? hostOf(url) : "A platform";
}

function readerOf({ payload }: Delivery): DeliveryView["to"] {
  if (payload.type === "webhook") return "platform";
  return payload.type === "notice" || payload.forMerchant ? "merchant" : "buyer";
}

export function viewDelivery(delivery: Delivery): DeliveryView {
  const { id, orderId, payload, state, attempts, createdAt, dueAt, lastError } = delivery;
  return {
    id,
    order_id: orderId,
    type: payload.type === "email" ? "email" : "webhook",
    to: readerOf(delivery),
    receiver: receiverName(delivery),
    subject: payload.type === "email" ? payload.subject : undefined,
    state,
    attempts,
    created_at: new Date(createdAt).toISOString(),
    next_attempt_at: dueAt === undefined ? undefined : new Date(dueAt).toISOString(),
    last_error: lastError,
  };
}

/** With its order's number. */
export async function labeled(store: Store, view: DeliveryView): Promise<DeliveryView> {
  return { ...view, order_label: view.order_id && (await store.get("orders", view.order_id))?.label };
}

export async function listDeliveries(
  { store }: Runtime,
  state: DeliveryView["state"],
  request: PageRequest,
): Promise<Page<DeliveryView>> {
  const page =
    state === "pending"
      ? { entries: (await store.due("outbox", Number.MAX_SAFE_INTEGER, request.limit)).map(viewDelivery) }
      : await paged(request, (listing) => store.list("outbox", { group: state, ...listing }), viewDelivery);
  return { ...page, entries: await Promise.all(page.entries.map((view) => labeled(store, view))) };
}

/** Gives a delivery another three days, with the same id and body. */
export function replayDelivery(runtime: Runtime, id: string): Promise<DeliveryView> {
  const { store, now } = runtime;
  return retryingConflicts(async () => {
    const delivery = await store.get("outbox", id);
    if (!delivery) throw new Fault("not_found", "No such delivery.");
    if (delivery.state === "pending") throw new Fault("not_allowed", "This delivery is still being tried.");
    const newer = await supersederOf(store, delivery);
    if (newer) {
      throw new Fault(
        "not_allowed",
        `That would take the platform back in time. ${newer} holds the whole order as it is now.`,
      );
    }
    const record = revise(delivery, pendingFrom(now(), delivery.receiver));
    await store.commit([{ kind: "outbox", record }]);
    await clearRefusal(runtime, delivery);
    return labeled(store, viewDelivery(record));
  });
}

/** Takes them off the list of what was given up: all, or none. One that has been settled meanwhile stays as it is. */
export function dismissDeliveries(runtime: Runtime, ids: readonly string[]): Promise<{ dismissed: number }> {
  const { store } = runtime;
  return retryingConflicts(async () => {
    const failed: Delivery[] = [];
    for (const id of new Set(ids)) {
      const delivery = await store.get("outbox", id);
      if (!delivery) throw new Fault("not_found", `There is no delivery ${id}. Nothing was dismissed.`);
      if (delivery.state === "pending")
        throw new Fault("not_allowed", `${id} is still being tried. Nothing was dismissed.`);
      if (delivery.state === "failed") failed.push(delivery);
    }
    if (failed.length > 0)
      await store.commit(failed.map((delivery) => ({ kind: "outbox", record: revise(delivery, DISMISSED) })));
    for (const delivery of failed) await clearRefusal(runtime, delivery);
    return { dismissed: failed.length };
  });
}
