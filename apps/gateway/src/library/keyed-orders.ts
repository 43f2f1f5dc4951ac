// The connectors' `keyedOrders`, for an author who has a store and no connector's context.

import type { NewOrder, Store } from "@tillgate/compat";
import { collection, type Logger } from "@tillgate/operations";
import { type BackEnd, type Keyed, type KeyedOrders, keyedOrders as keyedIn } from "@tillgate/shop-remote";
import { pino } from "pino";

export interface KeyedOrdersOptions {
  store: Store;
  log?: Logger;
  now?(): number;
}

/** Makes ordering safe to repeat on a back end that has no idempotency keys. */
export function keyedOrders<Draft extends object, Order extends Keyed = NewOrder>(
  { store, log = pino(process.stderr), now = Date.now }: KeyedOrdersOptions,
  backEnd: BackEnd<Draft, Order>,
): KeyedOrders<Order> {
  return keyedIn({ log, now, collection: (name, keptMs) => collection(store, now, name, keptMs) }, backEnd);
}
