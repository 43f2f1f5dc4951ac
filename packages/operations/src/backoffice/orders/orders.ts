// The merchant's side of orders: finding them, and changing them after the sale.

import type { MerchantOrder } from "@tillgate/admin-api";
import { Fault, type JsonObject, sum } from "@tillgate/protocol";
import canonicalize from "canonicalize";
import { digestOf } from "../../kernel/ids.ts";
import { retryingConflicts, revise } from "../../kernel/revisions.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import { flagDisputes } from "../../payments/disputes.ts";
import { nextSettlement, settle } from "../../payments/refunds.ts";
import type { OrderAdjustment, OrderRecord } from "../../ports/records/order.ts";
import { buyerLink } from "../../sale/buyer/links.ts";
import { announce, deliveriesOf } from "../../sale/order/announce.ts";
import { numberOf } from "../../sale/order/number.ts";
import { amountOf } from "../../sale/order/progress.ts";
import type { Outcome } from "../audit.ts";
import { viewDelivery } from "../deliveries.ts";
import { CHANGES, type OrderAction } from "./changes.ts";
import { GATEWAY_ACTIONS } from "./offered.ts";
import { requireAsSeen } from "./revision.ts";
import { viewOrder } from "./view.ts";

const SHOPS_OWN = "Ship, hand over, refund and cancel in the shop's own admin.";
const LINES_AUDITED = 20;

/** By its id, or by the number that people use. */
export async function findOrder({ store }: Runtime, name: string): Promise<OrderRecord> {
  const order =
    (await store.get("orders", name)) ?? (await store.list("orders", { group: numberOf(name), limit: 1 }))[0];
  if (!order) throw new Fault("not_found", `There is no order "${name}".`);
  return order;
}

export async function showOrder(runtime: Runtime, name: string): Promise<MerchantOrder> {
  const order = await findOrder(runtime, name);
  return { ...viewOrder(runtime, order), deliveries: (await deliveriesOf(runtime, order)).map(viewDelivery) };
}

/** For the audit log: what the request came to, since it need name no amount. A reason may name the buyer. */
function detailsOf(added: readonly OrderAdjustment[], currency: string): JsonObject {
  const amount = sum(added.map(amountOf));
  const lines = added.findLast(({ line_items }) => line_items)?.line_items?.slice(0, LINES_AUDITED);
  return {
    ...(amount > 0 && { amount, currency }),
    ...(lines && { line_items: lines.map(({ id, quantity }) => ({ id, quantity: -quantity })) }),
    ...(added.some(({ shipping }) => shipping) && { shipping: true }),
    ...(added.some(({ restock }) => restock) && { restock: true }),
  };
}

/** With a `key`, repeating the request changes nothing more. */
export async function changeOrder(
  runtime: Runtime,
  name: string,
  action: OrderAction,
  request: unknown,
  key?: string,
  concludeAs?: (outcome: Outcome, details?: JsonObject) => void,
): Promise<MerchantOrder> {
  // Made in both places, a refund could be paid twice.
  if (runtime.shop.orders && !GATEWAY_ACTIONS.includes(action)) {
    throw new Fault("not_allowed", `${SHOPS_OWN} The gateway follows what is done there.`);
  }
  if ((action === "refund" || action === "credit") && key === undefined) {
    throw new Fault(
      "idempotency_key_missing",
      `A ${action} needs an Idempotency-Key header, so that a retry cannot pay twice.`,
    );
  }
  const keyId = key === undefined ? undefined : digestOf(action, key);
  const fingerprint = digestOf(canonicalize(request));
  let added: OrderAdjustment[] = [];
  const changed = await retryingConflicts(async () => {
    const order = await findOrder(runtime, name);
    if (order.handoff)
      throw new Fault("not_allowed", `Order ${order.label} was paid in the shop's own checkout. ${SHOPS_OWN}`);
    const earlier = keyId && order.requests[keyId];
    if (earlier === fingerprint) {
      added = [];
      concludeAs?.("repeated");
      return order;
    }
    const asked = requireAsSeen(order, request);
    if (earlier) throw new Fault("idempotency_conflict", "This idempotency key was used for a different request.");

    const now = runtime.now();
    const occasion = { occurred_at: new Date(now).toISOString(), pageUrl: buyerLink(runtime, "order", order) };
    const changes = CHANGES[action](order, asked, occasion);
    const record = revise(order, {
      ...changes,
      requests: keyId ? { ...order.requests, [keyId]: fingerprint } : order.requests,
    });
    added = record.adjustments.slice(order.adjustments.length);
    if (added.some(({ restock }) => restock) && !runtime.shop.stockroom)
      throw new Fault("not_allowed", "This shop keeps its own stock, so restock the goods there. Nothing was done.");
    if (added.length > 0) record.dueAt = nextSettlement(record.adjustments, now);
    // An adjustment is on disk before any money moves, and is announced once it has.
    await runtime.store.commit(
      added.some(({ status }) => status === "pending") ? [{ kind: "orders", record }] : await announce(runtime, record),
    );
    await flagDisputes(runtime, order, record);
    return record;
  });
  await settle(runtime, changed);
  const shown = await showOrder(runtime, changed.id);
  const statuses = shown.adjustments?.flatMap(({ id, status }) => (added.some((each) => each.id === id) ? status : []));
  const outcome = statuses?.includes("failed") ? "refused" : statuses?.includes("pending") ? "pending" : "done";
  if (added.length > 0) concludeAs?.(outcome, detailsOf(added, changed.quote.currency));
  return shown;
}
