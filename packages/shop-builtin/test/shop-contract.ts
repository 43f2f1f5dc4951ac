// What every `Shop` must do. It knows only the port, so any implementation can run it.
import { beforeEach, describe, expect, test } from "vitest";

/** Prices are US cents. An item without `stock` never runs out. */
const ITEMS = [
  { id: "rug", title: "Rug", price: 4000, stock: 5 },
  { id: "cup", title: "Cup", price: 300, stock: 9 },
  { id: "map", title: "Map", price: 200 },
];

const atOnce = (count, work) => Promise.all(Array.from({ length: count }, (_, index) => work(index)));

/** `open(items)` gives a shop that sells those items and has sold nothing, and cleans up after the test. */
export function shopContract(open) {
  describe("the Shop contract", () => {
    let shop: Awaited<ReturnType<typeof open>>;
    beforeEach(async () => {
      shop = await open(ITEMS);
    });

    async function sale(key, ...pairs) {
      const lines = pairs.map(([itemId, quantity], index) => ({ id: `l${index}`, itemId, quantity }));
      const basket = { lines, fees: [], buyer: { email: "ann@example.com" } };
      return { key, basket, quote: await shop.quote(basket), extensions: {} };
    }
    const left = async (itemId) => (await sale("", [itemId, 1000])).quote.lines[0].available;

    test("quotes in the basket's order, leaves out what it does not sell, and says what is short", async () => {
      const { quote } = await sale("k", ["rug", 6], ["no\0ne", 1], ["map", 2]);
      expect(quote.lines.map(({ id, unitPrice, subtotal, available }) => [id, unitPrice, subtotal, available])).toEqual(
        [
          ["l0", 4000, 24_000, 5],
          ["l2", 200, 400, undefined],
        ],
      );
    });

    test("holds once and releases once, and then refuses the key", async () => {
      const attempt = await sale("k", ["rug", 2], ["map", 7]);
      expect(await atOnce(3, () => shop.reserve(attempt))).toEqual([undefined, undefined, undefined]);
      expect([await left("rug"), await left("map")]).toEqual([3, undefined]);
      await atOnce(3, () => shop.release(attempt));
      expect(await shop.reserve(attempt)).toHaveProperty("refused");
      expect(await shop.placeOrder(attempt)).toHaveProperty("refused");
      expect(await left("rug")).toBe(5);
    });

    test("holds nothing for a release that arrives before its reserve, or with it", async () => {
      const attempt = await sale("k", ["rug", 2]);
      await shop.release(attempt);
      expect(await shop.reserve(attempt)).toHaveProperty("refused");
      await atOnce(10, async (index) => {
        const racing = await sale(`k${index}`, ["rug", 1]);
        await Promise.all([shop.reserve(racing), shop.release(racing)]);
      });
      expect(await left("rug")).toBe(5);
    });

    test("holds every line or none", async () => {
      expect(await shop.reserve(await sale("k", ["cup", 1], ["rug", 3], ["rug", 3]))).toHaveProperty("refused");
      expect([await left("cup"), await left("rug")]).toEqual([9, 5]);
    });

    test("sells five rugs to twenty buyers at once, whichever way round their baskets are", async () => {
      const outcomes = await atOnce(20, async (index) => {
        const items = index % 2 ? ["rug", "cup"] : ["cup", "rug"];
        const attempt = await sale(`k${index}`, ...items.map((item) => [item, 1]));
        return (await shop.reserve(attempt)) ?? shop.placeOrder(attempt);
      });
      expect(new Set(outcomes.flatMap(({ label }) => label ?? [])).size).toBe(5);
      expect([await left("rug"), await left("cup")]).toEqual([0, 4]);
    });

    test("places an order once, keeps it through a release, and cancels it once", async () => {
      const attempt = await sale("k", ["rug", 2]);
      await shop.reserve(attempt);
      const [order, ...repeats] = await atOnce(3, () => shop.placeOrder(attempt));
      await shop.release(attempt);
      expect([...repeats, await shop.placeOrder(attempt)]).toEqual([order, order, order]);
      await atOnce(2, () => shop.markPaid(order.id, { handlerId: "h", reference: "r", amount: 8000 }));
      expect(await left("rug")).toBe(3);
      await atOnce(3, () => shop.cancelOrder(order.id));
      expect(await left("rug")).toBe(5);
    });

    test("either orders or releases a reservation, when asked for both at once", async () => {
      const outcomes = await atOnce(9, async (index) => {
        const attempt = await sale(`k${index}`, ["cup", 1]);
        await shop.reserve(attempt);
        const calls = index % 2 ? ["placeOrder", "release"] : ["release", "placeOrder"];
        return (await Promise.all(calls.map((call) => shop[call](attempt)))).find(Boolean);
      });
      expect(await left("cup")).toBe(outcomes.filter(({ refused }) => refused).length);
    });
  });
}
