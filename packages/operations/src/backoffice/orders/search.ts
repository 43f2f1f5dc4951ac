// Lists orders by status and date, and by what a merchant has at hand: a number, a buyer, a product or a parcel.

import { setImmediate as nextTurn } from "node:timers/promises";
import type { MerchantOrder, StatusFilter } from "@tillgate/admin-api";
import { Fault } from "@tillgate/protocol";
import { z } from "zod";
import type { Runtime } from "../../kernel/runtime.ts";
import type { OrderRecord } from "../../ports/records/order.ts";
import type { Listing, Store } from "../../ports/store.ts";
import { factsOf } from "../../sale/order/facts.ts";
import { statusTerm } from "../../sale/order/filing.ts";
import { numberOf } from "../../sale/order/number.ts";
import { holds, type Reading, readingsOf, wordsOf } from "../../sale/order/query.ts";
import { type Page, type PageRequest, paged } from "../paging.ts";
import { Day, isIn, type Period, periodOf } from "../period.ts";
import { viewOrder } from "./view.ts";
import { isIndexed, walkOrders } from "./walk.ts";

const QUERY_LIMITS = { length: 320, words: 8 };

const STATUSES: { [Status in StatusFilter]: Status } = {
  to_ship: "to_ship",
  unfulfilled: "unfulfilled",
  partial: "partial",
  ready_for_pickup: "ready_for_pickup",
  on_hold: "on_hold",
  shipped: "shipped",
  delivered: "delivered",
  collected: "collected",
  refunded: "refunded",
  canceled: "canceled",
};

export const OrderFilter = z.object({
  status: z.enum(STATUSES).optional().describe("to_ship is all that is still to be sent or handed over"),
  from: Day.optional().describe("The first day, in the shop's time zone"),
  to: Day.optional().describe("The last day"),
});
export type OrderFilter = z.output<typeof OrderFilter>;

/** The place in a list that comes before every order. */
const TOP = 999_999_999_999_999;

const newestFirst = (a: OrderRecord, b: OrderRecord): number => b.createdAt - a.createdAt || (a.id < b.id ? 1 : -1);

function fitsAny(order: OrderRecord, readings: Reading[]): boolean {
  const terms = new Set(factsOf(order).terms);
  return readings.some((reading) => reading.terms.every((term) => terms.has(term)) && holds(order, reading));
}

/** At least the first `limit` that fit, if there are as many. */
async function firstOrders(store: Store, readings: Reading[], listing: Period & Listing): Promise<OrderRecord[]> {
  async function first(terms: string[], fits: (order: OrderRecord) => boolean): Promise<OrderRecord[]> {
    const found = [];
    for await (const batch of walkOrders(store, terms, listing)) {
      if (found.push(...batch.filter(fits)) >= listing.limit) break;
      // A store that answers at once would keep buyers waiting for the whole of a long walk.
      await nextTurn();
    }
    return found;
  }
  if (!isIndexed(store) && readings.some(({ terms }) => terms.length > 0))
    return first([], (order) => fitsAny(order, readings));
  const found = new Map<string, OrderRecord>();
  for (const reading of readings) {
    for (const order of await first(reading.terms, (each) => holds(each, reading))) found.set(order.id, order);
  }
  return [...found.values()].sort(newestFirst);
}

function readingsFor(query: string | undefined, status: StatusFilter | undefined): Reading[] {
  const { words, length } = QUERY_LIMITS;
  if (query && (query.length > length || new Set(wordsOf(query)).size > words))
    throw new Fault("invalid_request", `A search may have up to ${words} words and ${length} characters.`);
  const readings = query === undefined ? [{ terms: [] }] : readingsOf(query);
  return status ? readings.map((each) => ({ ...each, terms: [...each.terms, statusTerm(status)] })) : readings;
}

/** The newest first. An order whose number is asked for leads, since newer parcels may have those digits too. */
export async function searchOrders(
  runtime: Runtime,
  { query, status, from, to, ...page }: PageRequest & OrderFilter & { query?: string },
): Promise<Page<MerchantOrder>> {
  const { store } = runtime;
  const period = periodOf(runtime, { from, to });
  const readings = readingsFor(query, status);
  const number = query && /^#?[\w-]+$/.test(query) && numberOf(query);
  const numbered = number ? await store.list("orders", { group: number, limit: 1 }) : [];
  const leader = numbered.find((order) => isIn(period, order.createdAt) && fitsAny(order, readings));

  async function list({ after, limit }: Listing): Promise<OrderRecord[]> {
    const found = await firstOrders(store, readings, { ...period, after, limit: leader ? limit + 1 : limit });
    const others = found.filter(({ id }) => id !== leader?.id);
    return leader && !after ? [{ ...leader, createdAt: TOP }, ...others] : others;
  }
  return paged(page, list, (order) => viewOrder(runtime, order.id === leader?.id ? leader : order));
}
