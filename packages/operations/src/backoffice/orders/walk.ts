// Reads orders from the newest back, a batch at a time.
import type { OrderRecord } from "../../ports/records/order.ts";
import type { OrderListing, Store } from "../../ports/store.ts";
import { TERMS_EDITION } from "../../sale/order/facts.ts";
import type { Period } from "../period.ts";

export const BATCH = 200;

/** A store of an author's own may hold the terms of an older version, which know no status, phone or product. */
export const isIndexed = ({ termsEdition }: Store): boolean => termsEdition === TERMS_EDITION;

/** Those placed in the period that have all the terms. Only a store that `isIndexed` may be asked for any. */
export async function* walkOrders(
  store: Store,
  terms: readonly string[],
  { since, until, after: start, limit = BATCH }: Period & Partial<OrderListing>,
): AsyncGenerator<OrderRecord[], void> {
  let after = until === undefined || (start && start.createdAt < until) ? start : { createdAt: until, id: "" };
  for (let size = limit; ; size = BATCH) {
    const listing = { after, limit: size };
    const read = await (terms.length > 0
      ? store.ordersWith(terms, { ...listing, since })
      : store.list("orders", listing));
    const batch = read.filter(({ createdAt }) => since === undefined || createdAt >= since);
    yield batch;
    if (batch.length < size) return;
    after = batch.at(-1);
  }
}
