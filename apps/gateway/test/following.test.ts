// An order that the shop cannot report must not stop the others' shipments and refunds from being seen.
import { pino } from "pino";
import { expect, it } from "vitest";
import { orderFollower } from "../../../packages/operations/src/backoffice/orders/following.ts";
import { follow } from "../../../packages/operations/src/completion/watch.ts";
import { setUp } from "./support/purchase.ts";
import { startShop } from "./support/shop.ts";

const POLL_MS = 10_000;
const DAY_MS = 86_400_000;
const IDS = Array.from({ length: 12 }, (_, index) => `order-${index}`);

/** Follows `IDS` in a shop that fails every read which names one of its `unreadable` orders. */
async function following() {
  const { parts, now, advanceClock } = await startShop();
  const shop = { unreadable: [], hints: [], reported: new Set() };
  const feed = {
    async read(ids) {
      if (ids.some((id) => shop.unreadable.includes(id))) throw new Error("The answer breaks the contract.");
      for (const id of ids) shop.reported.add(id);
      return [];
    },
    changedSince: async () => shop.hints,
  };
  const runtime = {
    store: parts.store,
    shop: { orders: feed },
    shopPollMs: POLL_MS,
    now,
    log: pino({ enabled: false }),
  };
  for (const id of IDS) await parts.store.commit(await follow(runtime, { id, shopOrderId: id }));
  const look = orderFollower(runtime, feed);
  async function poll(times) {
    shop.reported.clear();
    for (let time = 0; time < times; time++) {
      await look().catch(() => {});
      advanceClock(POLL_MS);
    }
    return shop.reported;
  }
  return { shop, poll, advanceClock };
}

it.each([0, 5, 11])("reads the other orders while order %i cannot be read, and then that one", async (index) => {
  const { shop, poll } = await following();
  shop.unreadable = [IDS[index]];
  expect(await poll(10)).toEqual(new Set(IDS.toSpliced(index, 1)));
  shop.unreadable = [];
  expect(await poll(11)).toEqual(new Set(IDS));
});

it("reads a changed order soon, though it was hinted at together with one that cannot be read", async () => {
  const { shop, poll, advanceClock } = await following();
  advanceClock(30 * DAY_MS);
  await poll(1);
  shop.unreadable = [IDS[0]];
  shop.hints = IDS.slice(0, 2);
  expect(await poll(4)).toEqual(new Set([IDS[1]]));
});

it("ignores the report of another order that has been given the same id", async () => {
  const { shop, create, complete } = await setUp();
  const { store } = shop.parts;
  const { order } = await complete(await create());
  const sold = await store.get("orders", order.id);
  const report = { id: sold.shopOrderId, label: "another", canceled: true, shipments: [], refunds: [] };
  const feed = { read: async () => [report], changedSince: async () => [report.id] };
  const runtime = { store, shop: { orders: feed }, now: shop.now, log: pino({ enabled: false }) };
  await store.commit(await follow(runtime, sold));
  const look = orderFollower(runtime, feed);
  await look();
  expect((await store.get("orders", order.id)).adjustments).toEqual([]);
  report.label = sold.label;
  await look();
  expect((await store.get("orders", order.id)).adjustments).toMatchObject([{ type: "cancellation" }]);
});

it("reads every order after an outage", async () => {
  const { shop, poll, advanceClock } = await following();
  advanceClock(30 * DAY_MS);
  shop.unreadable = IDS;
  await poll(20);
  shop.unreadable = [];
  expect(await poll(11)).toEqual(new Set(IDS));
});
