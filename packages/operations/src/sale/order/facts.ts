// What a store keeps beside each order, so that searches and sales figures need not read the orders.

import { utcDay } from "../../kernel/days.ts";
import type { OrderRecord } from "../../ports/records/order.ts";
import { filingTermsOf } from "./filing.ts";
import { refundedOf } from "./progress.ts";
import { termsOf } from "./terms.ts";

/** Anyone can name a platform. Once a day's sales name this many, further ones are "other" unless registered. */
export const SALES_PLATFORMS_A_DAY = 20;

/** One more whenever an order that has not changed gets other terms, as it does when `statusOf` changes. */
export const TERMS_EDITION = 2;

export interface OrderFacts {
  terms: string[];
  /** YYYY-MM-DD, in UTC. */
  day: string;
  /** Absent for a guest. */
  platform?: string;
  isRegistered: boolean;
  transport: string;
  currency: string;
  revenue: number;
  refunded: number;
}

export function factsOf(order: OrderRecord): OrderFacts {
  return {
    terms: [...termsOf(order), ...filingTermsOf(order)],
    day: utcDay(order.createdAt),
    platform: order.owner.platform,
    isRegistered: order.owner.proof === "registered",
    transport: order.transport ?? "unknown",
    currency: order.quote.currency,
    revenue: order.quote.total,
    refunded: refundedOf(order),
  };
}
