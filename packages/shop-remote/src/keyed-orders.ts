// Makes ordering safe to repeat on a back end that has no idempotency keys, by tying each key to one cart of its own.
import { setTimeout as sleep } from "node:timers/promises";
import type { NewOrder } from "@tillgate/compat";
import { newSecret, type PlacedOrder, type Refusal } from "@tillgate/operations";
import { refusal } from "./refusals.ts";
import { unreachable } from "./remote-api.ts";
import type { ConnectorContext } from "./settings.ts";

const KEPT_MS = 90 * 24 * 3_600_000;
/** Shorter than a completion's own lease, so that whoever resumes one finds this free. */
const PLACING_MS = 15_000;
const WAIT_MS = { step: 100, longest: 10_000 };

/** An order of either version of the Shop port. */
export interface Keyed {
  key: string;
}

type SaleOf<Order extends Keyed> = Keyed & Omit<Order, "extensions">;

export interface KeyedOrders<Order extends Keyed> {
  reserve(sale: SaleOf<Order>): Promise<Refusal | undefined>;
  release(sale: SaleOf<Order>): Promise<void>;
  placeOrder(order: Order): Promise<PlacedOrder | Refusal>;
}

/** `Draft` is JSON that names a cart, or a draft order. It is stored, so it must hold nothing about the buyer. */
export interface BackEnd<Draft extends object, Order extends Keyed = NewOrder> {
  /**
   * Makes a draft for this sale alone, and refuses unless it is in stock and costs exactly the quote's total. One
   * whose answer is lost is never placed.
   */
  prepare(sale: SaleOf<Order>): Promise<Draft | Refusal>;
  /**
   * Turns the draft into an order at the quote's total, or finds the order that it has become. It is called again
   * after any error, and not twice at once. A refusal must leave no live order.
   */
  place(draft: Draft, order: Order): Promise<PlacedOrder | Refusal>;
  /** Tidies away a draft that will never be placed. A failure is only logged. */
  discard?(draft: Draft): Promise<void>;
}

interface Entry<Draft> {
  draft?: Draft;
  /** Once set, there may be an order, so the key can no longer be released. */
  placing?: { by: string; until: number };
  outcome?: PlacedOrder | Refusal;
}

const RELEASED = refusal("not_allowed", "This attempt to order has been given up.");

const refusalIn = ({ outcome }: Entry<unknown>): Refusal | undefined =>
  outcome && "refused" in outcome ? outcome : undefined;

export function keyedOrders<Draft extends object, Order extends Keyed = NewOrder>(
  { collection, now, log }: Pick<ConnectorContext, "collection" | "now" | "log">,
  backEnd: BackEnd<Draft, Order>,
): KeyedOrders<Order> {
  const entries = collection<Entry<Draft>>("shop-sales", KEPT_MS);

  async function discard(draft: Draft): Promise<void> {
    await backEnd.discard?.(draft).catch((err: unknown) => log.warn({ err }, "a draft was left behind in the shop"));
  }

  /** The draft is on record before it can be placed. Of two made at once, the second is discarded. */
  async function prepared(sale: SaleOf<Order>): Promise<Entry<Draft>> {
    const known = await entries.read(sale.key);
    if (known) return known;
    const made = await backEnd.prepare(sale);
    const ours: Entry<Draft> = "refused" in made ? { outcome: made as Refusal } : { draft: made };
    const entry = await entries.update(sale.key, (first) => first ?? ours);
    if (entry !== ours && ours.draft) await discard(ours.draft);
    return entry;
  }

  /** A slow back end may outlast the lease, and nobody else must start to place the draft meanwhile. */
  async function placeUnderLease(draft: Draft, order: Order, by: string): Promise<PlacedOrder | Refusal> {
    const renewed = (entry: Entry<Draft> = {}): Entry<Draft> =>
      entry.placing?.by === by && entry.placing.until > 0
        ? { ...entry, placing: { by, until: now() + PLACING_MS } }
        : entry;
    const renewing = setInterval(() => {
      entries.update(order.key, renewed).catch((err: unknown) => log.warn({ err }, "a lease was not renewed"));
    }, PLACING_MS / 3).unref();
    try {
      return await backEnd.place(draft, order);
    } finally {
      clearInterval(renewing);
    }
  }

  async function place(draft: Draft, order: Order, by: string): Promise<PlacedOrder | Refusal> {
    try {
      const outcome = await placeUnderLease(draft, order, by);
      const entry = await entries.update(order.key, (stored) => ({ outcome, ...stored }));
      if (refusalIn(entry)) await discard(draft);
      return entry.outcome ?? outcome;
    } catch (error) {
      await entries.update(order.key, (entry = {}) =>
        entry.placing?.by === by ? { ...entry, placing: { by, until: 0 } } : entry,
      );
      throw error;
    }
  }

  return {
    reserve: async (sale) => refusalIn(await prepared(sale)),

    async release({ key }) {
      const { draft, outcome } = await entries.update(key, (entry = {}) =>
        entry.placing || entry.outcome ? entry : { ...entry, outcome: RELEASED },
      );
      if (draft && outcome === RELEASED) await discard(draft);
    },

    async placeOrder(order) {
      await prepared(order);
      const by = newSecret();
      for (let waited = 0; waited < WAIT_MS.longest; waited += WAIT_MS.step) {
        const { draft, placing, outcome } = await entries.update(order.key, (entry = {}) =>
          entry.outcome || (entry.placing?.until ?? 0) > now()
            ? entry
            : { ...entry, placing: { by, until: now() + PLACING_MS } },
        );
        if (outcome) return outcome;
        if (draft && placing?.by === by) return place(draft, order, by);
        await sleep(WAIT_MS.step);
      }
      throw unreachable(new Error("Another call is still placing this order."));
    },
  };
}
