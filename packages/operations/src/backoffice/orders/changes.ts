// What the merchant can do to an order, each as the events or the adjustments that it adds. No I/O.
import type { OrderAction, Role } from "@tillgate/admin-api";
import { validate } from "@tillgate/protocol";
import { z } from "zod";
import { DISPUTE_STATUSES } from "../../payments/disputes.ts";
import { openDisputesOf } from "../../sale/order/progress.ts";
import { type Change, refuse } from "./change.ts";
import { CreditRequest, credit } from "./credits.ts";
import { collect, ready } from "./pickup.ts";
import { CancelRequest, cancel, RefundRequest, refund } from "./refunds.ts";
import { ReturnRequest, recordReturn } from "./returns.ts";
import { Seen } from "./revision.ts";
import { Selection } from "./selection.ts";
import { DeliverRequest, deliver, ShipRequest, ship, TrackRequest, track } from "./shipping.ts";

const ReleaseRequest = z.strictObject({ outcome: z.enum(["won", "lost"]).optional() });

/** Ends a dispute's hold. The outcome is for a processor that does not report it. */
const release: Change = (order, request, { occurred_at }) => {
  const { outcome } = validate(ReleaseRequest, request);
  const open = openDisputesOf(order);
  if (open.length === 0) throw refuse(`Order ${order.label} has no open dispute.`);
  const adjustments = order.adjustments.map((each) => {
    if (!open.includes(each)) return each;
    const lostAt = outcome === "lost" ? Date.parse(occurred_at) : undefined;
    return outcome ? { ...each, status: DISPUTE_STATUSES[outcome], lostAt } : { ...each, released: true as const };
  });
  return { adjustments };
};

export const CHANGES = {
  ship,
  track,
  deliver,
  ready,
  collect,
  return: recordReturn,
  refund,
  credit,
  cancel,
  release,
} satisfies Record<OrderAction, Change>;

const seen = ({ shape }: z.ZodObject): z.ZodObject => z.strictObject({ ...shape, ...Seen.shape });

/** The members of each request. Its change holds them to its other rules. */
export const CHANGE_REQUESTS: Record<OrderAction, z.ZodObject> = {
  ship: seen(ShipRequest),
  track: seen(TrackRequest),
  deliver: seen(DeliverRequest),
  ready: seen(Selection),
  collect: seen(Selection),
  return: seen(ReturnRequest),
  refund: seen(RefundRequest),
  credit: seen(CreditRequest),
  cancel: seen(CancelRequest),
  release: seen(ReleaseRequest),
};
/** The least that may make each change. Whatever moves money, or risks it, is a manager's. */
export const CHANGE_ROLES: Record<OrderAction, Role> = {
  ship: "fulfil",
  track: "fulfil",
  deliver: "fulfil",
  ready: "fulfil",
  collect: "fulfil",
  return: "fulfil",
  refund: "manage",
  credit: "manage",
  cancel: "manage",
  release: "manage",
};
export type { OrderAction };
