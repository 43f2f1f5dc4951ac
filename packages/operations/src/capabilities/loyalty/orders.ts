// Follows members' orders, for the gateway's own ledger or for the shop's program.
import { LOYALTY } from "@tillgate/protocol";
import { backlog } from "../../kernel/backlog.ts";
import type { CapabilityModule } from "../../kernel/module.ts";
import type { Membership } from "../../ports/loyalty.ts";
import type { OrderRecord } from "../../ports/records/order.ts";
import { adjusting, earning, post } from "./ledger.ts";
import { isVerified, type Standing } from "./memberships.ts";
import { earnedBy, keptBy } from "./points.ts";

const RETRY_MS = 60_000;

type Following = Pick<CapabilityModule, "onOrder" | "backgroundJobs">;

/** None once its buyer or its customer has been erased. */
export function pointsOf(order: OrderRecord): (Membership & { memberId: string; earned: number; kept: number })[] {
  const { memberships = [] } = ((order.customer && order.extensions[LOYALTY]) ?? {}) as Standing;
  return memberships.filter(isVerified).map((membership) => {
    const earned = earnedBy(order.quote, membership) ?? 0;
    return { earned, kept: keptBy(order, earned), ...membership };
  });
}

/** Work is named by the revision that asks for it, so an order's commit never conflicts with a worker's. */
const workFor = ({ id, revision }: OrderRecord): string => `${id}.${revision}`;

const postings = backlog<string>("loyalty-postings", RETRY_MS, async (runtime, orderId) => {
  await post(runtime, orderId);
  return true;
});

export const keepingLedger: Following = {
  backgroundJobs: [postings],
  async onOrder({ before, order }, runtime) {
    if (!order.customer) return [];
    // Later revisions go by the entry alone, which outlasts the erasure of a gift's recipient.
    const writes = before
      ? await adjusting(runtime, order)
      : await earning(runtime, order, order.customer.id, pointsOf(order)[0]?.earned ?? 0);
    return writes.length > 0 ? [...writes, await postings.prepare(runtime, workFor(order), order.id)] : [];
  },
};

const reports = backlog<string>("loyalty-reports", RETRY_MS, async ({ store, shop }, orderId) => {
  const order = await store.get("orders", orderId);
  if (!order) return true;
  const { shopOrderId, revision } = order;
  for (const { claim, memberId, earned, kept } of pointsOf(order))
    await shop.loyalty?.recordPoints?.({ orderId: shopOrderId, revision, claim, memberId, earned, kept });
  return true;
});

export const reportingToShop: Following = {
  backgroundJobs: [reports],
  async onOrder({ before, order }, runtime) {
    const isNews = (!before || order.adjustments.length > 0) && pointsOf(order).length > 0;
    return isNews ? [await reports.prepare(runtime, workFor(order), order.id)] : [];
  },
};
