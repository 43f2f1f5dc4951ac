// What every `Store` must derive from its orders: their search terms and the sales figures.
import assert from "node:assert/strict";
import { Conflict, type OrderRecord, SALES_PLATFORMS_A_DAY, type Store, type Write } from "@tillgate/operations";
import { atOnce } from "./case.ts";

const DAY_MS = 86_400_000;
const FIRST_DAY = "1970-01-01";

const order = (id: string, extra: Partial<OrderRecord> = {}): Write => ({
  kind: "orders",
  record: {
    id,
    revision: 1,
    createdAt: 1,
    owner: { proof: "none", release: "2026-04-08", capabilities: [] },
    secret: "secret",
    checkoutId: `checkout${id}`,
    shopOrderId: id,
    label: `#${id}`,
    context: { currency: "USD" },
    quote: { currency: "USD", lines: [], groups: [], fees: [], taxes: [], total: 3_000_000_000 },
    payments: [],
    events: [],
    adjustments: [],
    extensions: {},
    webhooksSent: 0,
    requests: {},
    ...extra,
  },
});

const named = (first_name: string, createdAt = 1): Partial<OrderRecord> => ({ buyer: { first_name }, createdAt });

const from = (platform: string, proof: "none" | "registered" = "none"): Partial<OrderRecord> => ({
  owner: { platform, proof, release: "2026-04-08", capabilities: [] },
});

const refund = (revision: number, status: "pending" | "failed"): Partial<OrderRecord> => ({
  revision,
  adjustments: [{ id: "r", type: "refund", occurred_at: "", status, totals: [{ type: "total", amount: -7 }] }],
});

async function found(store: Store, ...terms: string[]): Promise<string[]> {
  return (await store.ordersWith(terms, { limit: 9 })).map(({ id }) => id);
}

export const ORDER_CASES: Record<string, (store: Store) => Promise<void>> = {
  async "finds the orders that have every term, in pages, the newest first"(store) {
    await store.commit([
      order("a", named("red green", 2)),
      order("B", named("green red", 2)),
      order("c", named("red", 3)),
      order("d", named("red green", 1)),
    ]);
    const first = await store.ordersWith(["red", "green"], { limit: 1 });
    const rest = await store.ordersWith(["green", "red"], { after: first[0], limit: 9 });
    assert.deepEqual(
      [first, rest].map((page) => page.map(({ id }) => id)),
      [["a"], ["B", "d"]],
    );
    assert.deepEqual([await found(store, "red", "blue"), await found(store)], [[], []]);
  },

  async "finds orders of two common terms however far back they are, and all that are not older than `since`"(store) {
    const colours = (time: number): string => (time % 150 === 0 ? "red green" : time % 2 ? "red" : "green");
    await store.commit(Array.from({ length: 500 }, (_, time) => order(`o${time}`, named(colours(time), time))));
    assert.deepEqual(await found(store, "red", "green"), ["o450", "o300", "o150", "o0"]);
    const recent = await store.ordersWith(["red", "green"], { since: 150, limit: 9 });
    assert.deepEqual(
      recent.slice(0, 3).map(({ id }) => id),
      ["o450", "o300", "o150"],
    );
  },

  async "forgets the terms that an order has lost, and all of a removed order"(store) {
    await store.commit([order("a", named("red green"))]);
    await store.commit([order("a", { ...named("green blue"), revision: 2 })]);
    assert.deepEqual([await found(store, "red"), await found(store, "green", "blue")], [[], ["a"]]);
    await store.commit([{ ...order("a", { revision: 3 }), remove: true }]);
    assert.deepEqual([await found(store, "green"), await store.salesSince(FIRST_DAY)], [[], []]);
  },

  async "counts an order once however often it is written, and nothing of a commit that conflicts"(store) {
    const row = {
      day: FIRST_DAY,
      platform: "guest",
      transport: "unknown",
      currency: "USD",
      orders: 1,
      revenue: 3e9,
      refunded: 0,
    };
    const next = { ...row, day: "1970-01-02", transport: "mcp" };
    await store.commit([order("a", { createdAt: DAY_MS - 1 }), order("b", { createdAt: DAY_MS, transport: "mcp" })]);
    await assert.rejects(store.commit([order("c"), order("a")]), Conflict);
    await store.commit([order("a", { ...refund(2, "pending"), createdAt: DAY_MS - 1 })]);
    assert.deepEqual(await store.salesSince(FIRST_DAY), [{ ...row, refunded: 7 }, next]);
    await store.commit([order("a", { ...refund(3, "failed"), createdAt: DAY_MS - 1 })]);
    assert.deepEqual(await store.salesSince(FIRST_DAY), [row, next]);
    assert.deepEqual(await store.salesSince(next.day), [next]);
  },

  async "counts every one of many orders at once, and names only so many unregistered platforms a day"(store) {
    const commits = SALES_PLATFORMS_A_DAY + 6;
    await atOnce(commits, (n) => {
      const writes = [order(`a${n}`, from(`https://${n}.example`)), order(`b${n}`)];
      return store.commit(n % 2 ? writes : writes.toReversed());
    });
    await store.commit([order("known", from("https://known.example", "registered"))]);
    const counts = new Map((await store.salesSince(FIRST_DAY)).map(({ platform, orders }) => [platform, orders]));
    assert.deepEqual(
      [counts.size, ...["guest", "other", "https://known.example"].map((name) => counts.get(name))],
      [SALES_PLATFORMS_A_DAY + 3, commits, 6, 1],
    );
  },
};
