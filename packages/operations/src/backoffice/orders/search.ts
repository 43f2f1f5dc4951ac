// Finds orders by what a merchant has at hand: a number, an id, a buyer or a parcel.

import type { MerchantOrder } from "@tillgate/admin-api";
import { Fault } from "@tillgate/protocol";
import type { Runtime } from "../../kernel/runtime.ts";
import type { Listing } from "../../ports/store.ts";
import { termsAskedBy } from "../../sale/order/terms.ts";
import { viewOrder } from "./orders.ts";

const QUERY_LIMITS = { length: 320, words: 8 };

export interface OrderSearch {
  query: string;
  limit: number;
  cursor?: string;
}

function placeOf(cursor: string): Listing["after"] {
  const [, time, id] = /^(\d{1,15})\.([\w.:-]+)$/.exec(cursor) ?? [];
  if (id === undefined) throw new Fault("invalid_request", "The cursor is not one that we gave.");
  return { createdAt: Number(time), id };
}

/** The orders that match every word, the newest first. */
export async function searchOrders(
  runtime: Runtime,
  { query, limit, cursor }: OrderSearch,
): Promise<{ entries: MerchantOrder[]; cursor?: string }> {
  const terms = query.length > QUERY_LIMITS.length ? undefined : termsAskedBy(query);
  if (!terms || terms.length > QUERY_LIMITS.words) {
    const { words, length } = QUERY_LIMITS;
    throw new Fault("invalid_request", `A search may have up to ${words} words and ${length} characters.`);
  }
  const after = cursor === undefined ? undefined : placeOf(cursor);
  const orders = await runtime.store.ordersWith(terms, { after, limit: limit + 1 });
  const last = orders.length > limit ? orders[limit - 1] : undefined;
  return {
    entries: orders.slice(0, limit).map((order) => viewOrder(runtime, order)),
    cursor: last && `${last.createdAt}.${last.id}`,
  };
}
