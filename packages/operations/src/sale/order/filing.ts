// The terms that an order is filed under: its status, and the days on which money went back. No search can spell them.
import type { StatusFilter } from "@tillgate/admin-api";
import type { OrderStatus } from "@tillgate/protocol";
import { utcDay } from "../../kernel/days.ts";
import type { OrderAdjustment, OrderRecord } from "../../ports/records/order.ts";
import { givenBackBy } from "./progress.ts";
import { statusOf } from "./status.ts";

const TO_SHIP: readonly OrderStatus[] = ["unfulfilled", "partial", "ready_for_pickup"];

export const statusTerm = (status: StatusFilter): string => `status:${status}`;

export const paidBackTerm = (time: number): string => `paid-back:${utcDay(time)}`;

/** A dispute is booked when it is lost, which may be months after it was opened and that month's books were closed. */
export const bookedAt = ({ lostAt, occurred_at }: OrderAdjustment): number => lostAt ?? Date.parse(occurred_at);

export function filingTermsOf(order: OrderRecord): string[] {
  const status = statusOf(order);
  const times = order.adjustments.filter((adjustment) => givenBackBy([adjustment]) > 0).map(bookedAt);
  return [
    statusTerm(status),
    ...(TO_SHIP.includes(status) ? [statusTerm("to_ship")] : []),
    ...new Set(times.filter(Number.isFinite).map(paidBackTerm)),
  ];
}
