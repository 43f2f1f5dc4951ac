// The orders that have an open dispute. A note names each, so that listing them reads no other order.

import type { DisputeView } from "@tillgate/admin-api";
import { DISPUTE_STATES } from "@tillgate/protocol";
import { successor } from "../../kernel/revisions.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import type { OrderAdjustment, OrderRecord } from "../../ports/records/order.ts";
import type { Write } from "../../ports/store.ts";
import { amountOf, isDispute, openDisputesOf } from "./progress.ts";

const GROUP = "open-dispute";

export function viewDispute({ id, label, quote }: OrderRecord, dispute: OrderAdjustment): DisputeView {
  return {
    id: dispute.id,
    order_id: id,
    order_label: label,
    status: DISPUTE_STATES[dispute.status],
    amount: amountOf(dispute),
    currency: quote.currency,
    opened_at: dispute.occurred_at,
  };
}

/** To commit with this revision of the order. */
export async function disputeIndex({ store, now }: Runtime, order: OrderRecord): Promise<Write[]> {
  if (!order.adjustments.some(isDispute)) return [];
  const id = `${GROUP}:${order.id}`;
  const note = await store.get("notes", id);
  const isOpen = openDisputesOf(order).length > 0;
  if (isOpen === (note !== undefined)) return [];
  return [{ kind: "notes", record: { ...successor(id, note, now()), group: GROUP, value: order.id }, remove: !isOpen }];
}

/** Those of at most `limit` orders, the latest to be disputed first. */
export async function listOpenDisputes({ store }: Runtime, limit: number): Promise<DisputeView[]> {
  const notes = await store.list("notes", { group: GROUP, limit });
  const orders = await Promise.all(notes.map(({ value }) => store.get("orders", value as string)));
  return orders.flatMap((order) => (order ? openDisputesOf(order).map((dispute) => viewDispute(order, dispute)) : []));
}
