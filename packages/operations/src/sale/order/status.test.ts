import { openTexts } from "@tillgate/texts";
import fc from "fast-check";
import { expect, it } from "vitest";
import { CHANGES } from "../../backoffice/orders/changes.ts";
import { offeredActions } from "../../backoffice/orders/offered.ts";
import { reconciled } from "../../backoffice/orders/reconcile.ts";
import { barOn, withFiles } from "./downloads.ts";
import { amountOf, refundedOf, shipmentsUnderWay } from "./progress.ts";
import { impliedItems } from "./refunded-items.ts";
import { statusOf, statusText } from "./status.ts";

const LINES = {
  lamp: { quantity: 1, subtotal: 3500, method: "shipping" },
  bulbs: { quantity: 3, subtotal: 1490, method: "shipping" },
  cheese: { quantity: 1250, subtotal: 1620, method: "shipping", unit: { code: "KGM", scale: 3 } },
  chair: { quantity: 2, subtotal: 9000, method: "pickup" },
  font: { quantity: 1, subtotal: 1500, method: "none" },
  lesson: { quantity: 1, subtotal: 2000, method: "none" },
};
const SHIPPING = 400;
const FILES = new Map([["font", [{ name: "Font", source: "a" }]]]);
const RUNTIME = { shop: { downloads: { filesOf: async () => FILES, open: async () => ({}) } } };
const OCCASION = { occurred_at: "2026-01-01T00:00:00.000Z", pageUrl: "https://shop.example/order" };
const ENGLISH = openTexts().in("en");

/** With a tenth of tax on top. Only the font has a file. */
function orderOf(ids, { hasShares = true } = {}) {
  const lines = ids.map((id) => {
    const { method, ...line } = LINES[id];
    const taxShares = hasShares ? [line.subtotal / 10] : undefined;
    return { id, itemId: id, ...line, requiresShipping: method !== "none", taxShares };
  });
  const groups = ["shipping", "pickup", "none"].map((method) => ({
    id: method,
    method,
    lineIds: ids.filter((id) => LINES[id].method === method),
  }));
  const net = lines.reduce((sum, { subtotal }) => sum + subtotal, 0);
  const total = net + net / 10 + (hasShares ? SHIPPING : 0);
  const quote = { currency: "USD", lines, groups, taxes: [{ amount: net / 10, included: false }], total };
  const payments = [{ key: "pay", amount: total }];
  return withFiles(RUNTIME, {
    id: "ord",
    label: "#1",
    createdAt: 0,
    buyer: {},
    quote,
    payments,
    events: [],
    adjustments: [],
  });
}

const itemsOf = (text) =>
  text?.split(" ").map((each) => {
    const [id, quantity] = each.split("=");
    return { id, quantity: quantity && Number(quantity) };
  });

/** What it leaves pending ends as `outcome`. */
function act(action, request = {}, outcome = "completed") {
  return (order) => {
    const changed = { ...order, ...CHANGES[action](order, request, OCCASION) };
    const settled = (each) => (order.adjustments.includes(each) ? each : { ...each, status: outcome });
    return { ...changed, adjustments: changed.adjustments.map(settled) };
  };
}
const ship = (items = undefined) =>
  act("ship", { line_items: itemsOf(items), untracked: true, tracking_number: items });
const deliver = (shipment = undefined) => act("deliver", { shipment });
const ready = (items = undefined) => act("ready", { line_items: itemsOf(items) });
const collect = (items = undefined) => act("collect", { line_items: itemsOf(items) });
const refund = (items, outcome = undefined) => act("refund", { line_items: itemsOf(items) }, outcome);
const takeBack = (items = undefined) => act("return", { line_items: itemsOf(items) });
const pay = (amount) => act("refund", { amount });
const payAll = (outcome = undefined) => act("refund", { all: true }, outcome);
const dispute = (status) => (order) => ({
  ...order,
  adjustments: [...order.adjustments, { id: "dp", type: "dispute", status, totals: [{ amount: -order.quote.total }] }],
});
const shopSays = (report) => (order) => ({
  ...order,
  ...reconciled(order, { canceled: false, shipments: [], refunds: [], ...report }, 0, OCCASION.pageUrl),
});
const parcel = (itemId, delivered) => ({
  id: itemId,
  lines: [{ itemId, quantity: LINES[itemId].quantity }],
  delivered,
});
const after = (order, steps) => steps.reduce((changed, step) => step(changed), order);

const LAMP_ARRIVED = [ship("lamp"), deliver("lamp")];

// biome-ignore format: one case a line
const CASES = [
  ["nothing done", "lamp", [], "unfulfilled: Being prepared"],
  ["one of two lines sent", "lamp bulbs", LAMP_ARRIVED, "partial: Partly shipped"],
  ["only the second parcel delivered", "lamp bulbs", [ship("bulbs"), ...LAMP_ARRIVED], "shipped: On its way"],
  ["one line's second parcel delivered", "bulbs", [ship("bulbs=1"), ship("bulbs=2"), deliver("bulbs=2")], "shipped: On its way"],
  ["both parcels delivered", "lamp bulbs", [ship("bulbs"), ship("lamp"), deliver()], "delivered: Delivered"],
  ["a full refund before shipping", "lamp", [payAll()], "refunded: Refunded"],
  ["a full refund that is pending", "lamp", [payAll("pending")], "refunded: Refund in progress"],
  ["a full refund that failed", "lamp", [payAll("failed")], "unfulfilled: Being prepared"],
  ["all returned", "lamp", [...LAMP_ARRIVED, payAll()], "refunded: Refunded"],
  ["all returned, but the shipping kept", "lamp", [...LAMP_ARRIVED, refund("lamp")], "refunded: Refunded"],
  ["a full refund after shipping", "lamp", [ship(), payAll()], "refunded: Refunded"],
  ["one that came back is refunded, and the rest is still owed", "bulbs", [ship("bulbs=2"), takeBack("bulbs=1"), refund("bulbs=1"), deliver()], "partial: Partly shipped"],
  ["the rest is refunded, and then one comes back", "bulbs", [ship("bulbs=2"), refund("bulbs=1"), takeBack("bulbs=1"), deliver()], "delivered: Delivered"],
  ["a full refund with goods unsent", "lamp bulbs", [...LAMP_ARRIVED, payAll()], "refunded: Refunded"],
  ["a link, and then its delivery", "font", [deliver()], "delivered: Delivered"],
  ["a download that was sent, and unsent goods", "lesson lamp", [deliver()], "partial: Partly delivered"],
  ["some returned", "bulbs", [ship(), deliver(), refund("bulbs=1")], "delivered: Delivered"],
  ["a download alone", "font", [], "delivered: Delivered"],
  ["a download without a file", "lesson", [], "unfulfilled: Being prepared"],
  ["the same, once it is sent", "lesson", [deliver()], "delivered: Delivered"],
  ["one download of two", "font lesson", [], "partial: Partly delivered"],
  ["a download and unsent goods", "font lamp", [], "unfulfilled: Being prepared"],
  ["a download and a delivered parcel", "font lamp", LAMP_ARRIVED, "delivered: Delivered"],
  ["the same without a file", "lesson lamp", LAMP_ARRIVED, "shipped: Partly delivered"],
  ["the same, once both are there", "lesson lamp", [ship(), deliver()], "delivered: Delivered"],
  ["the same from a shop that sends its own", "lesson lamp", [shopSays({ shipments: [parcel("lamp", true)] })], "delivered: Delivered"],
  ["collected, with a download to send", "lesson chair", [collect()], "partial: Partly collected"],
  ["a download and refunded goods", "font lamp", [refund("lamp")], "delivered: Delivered"],
  ["a refunded download", "font", [refund("font")], "refunded: Refunded"],
  ["one line delivered, the other refunded", "lamp bulbs", [...LAMP_ARRIVED, refund("bulbs")], "delivered: Delivered"],
  ["the same, refunded first", "lamp bulbs", [refund("bulbs"), ship()], "shipped: On its way"],
  ["the same by its price", "lamp bulbs", [...LAMP_ARRIVED, pay(1490)], "delivered: Delivered"],
  ["the same by its price with tax", "lamp bulbs", [pay(1639), ...LAMP_ARRIVED], "delivered: Delivered"],
  ["the same, and then sent after all", "lamp bulbs", [...LAMP_ARRIVED, pay(1639), ship()], "shipped: On its way"],
  ["the same, but the refund failed", "lamp bulbs", [...LAMP_ARRIVED, refund("bulbs", "failed")], "partial: Partly shipped"],
  ["goodwill, with goods still owed", "lamp bulbs", [...LAMP_ARRIVED, pay(2000)], "partial: Partly shipped"],
  ["a price that fits what was sent as well", "bulbs", [ship("bulbs=2"), deliver(), pay(546)], "partial: Partly shipped"],
  ["a price that fits only the rest of a line", "bulbs", [ship("bulbs=1"), deliver(), pay(1093)], "delivered: Delivered"],
  ["goodwill before shipping", "lamp", [pay(3500)], "unfulfilled: Being prepared"],
  ["a lost parcel refunded", "lamp bulbs", [ship("bulbs"), ...LAMP_ARRIVED, refund("bulbs")], "delivered: Delivered"],
  ["short weight", "cheese", [ship("cheese=1200"), deliver()], "partial: Partly shipped"],
  ["short weight refunded", "cheese", [ship("cheese=1200"), deliver(), refund("cheese=50")], "delivered: Delivered"],
  ["canceled", "font lamp", [act("cancel")], "canceled: Canceled"],
  ["a cancellation that failed", "lamp", [act("cancel", {}, "failed")], "unfulfilled: Being prepared"],
  ["ready", "chair font", [ready()], "ready_for_pickup: Ready for pickup"],
  ["ready, with goods to ship", "chair lamp", [ready()], "partial: Partly ready for pickup"],
  ["ready, with the rest refunded", "chair", [ready("chair=1"), refund("chair=1")], "ready_for_pickup: Ready for pickup"],
  ["one collected", "chair", [collect("chair=1")], "partial: Partly collected"],
  ["one collected, the other refunded", "chair", [ready(), collect("chair=1"), refund("chair=1")], "collected: Collected"],
  ["collected, with a parcel under way", "chair lamp", [collect(), ship()], "shipped: On its way"],
  ["an open dispute", "lamp", [dispute("pending")], "on_hold: Payment disputed"],
  ["a dispute that was won", "lamp", [dispute("failed")], "unfulfilled: Being prepared"],
  ["a dispute that was lost", "lamp", [dispute("completed")], "refunded: Refunded"],
  ["a shop's second parcel delivered", "lamp bulbs", [shopSays({ shipments: [parcel("lamp", false), parcel("bulbs", true)] })], "shipped: On its way"],
  ["a shop's refund of the other line", "lamp bulbs", [shopSays({ shipments: [parcel("lamp", true)], refunds: [{ id: "a", amount: 1639 }] })], "delivered: Delivered"],
];

it.each(CASES)("%s", async (_, ids, steps, expected) => {
  const order = after(await orderOf(ids.split(" ")), steps);
  expect(`${statusOf(order)}: ${statusText(order, ENGLISH)}`).toBe(expected);
});

it.each([true, false])("refunds a line in parts at just what was paid for it (tax by line: %s)", async (hasShares) => {
  const order = after(await orderOf(["lamp", "bulbs"], { hasShares }), Array(3).fill(refund("bulbs=1")));
  expect(order.adjustments.map(amountOf)).toEqual([546, 547, 546]);
  expect(() => refund("bulbs=1")(order)).toThrow('Line "bulbs" of order #1 has 0 left to refund.');
  expect(() => refund("lamp lamp")(order)).toThrow("has 0 left to refund");
  expect(() => ship("bulbs")(order)).toThrow("has 0 left to ship");
});

it("tells the items of a refund that names none, where its amount does", async () => {
  const named = async (...steps) => [...impliedItems(after(await orderOf(["lamp", "bulbs"]), steps)).values()];
  expect(await named(...LAMP_ARRIVED, pay(1639))).toEqual([[{ id: "bulbs", quantity: -3 }]]);
  expect(await named(refund("bulbs"), payAll())).toEqual([[{ id: "lamp", quantity: -1 }]]);
  expect(await named(...LAMP_ARRIVED, pay(500))).toEqual([]);
  expect(await named(...LAMP_ARRIVED, pay(546), pay(1093))).toEqual([]);
  expect(await named(pay(5800), payAll())).toEqual([]);
});

it("does not pay for a line again that an amount has paid back", async () => {
  const order = after(await orderOf(["lamp", "bulbs"]), [...LAMP_ARRIVED, pay(1639)]);
  expect(() => refund("bulbs")(order)).toThrow("To pay for them again, give an amount.");
  expect(refundedOf(act("refund", { line_items: [{ id: "bulbs" }], amount: 400 })(order))).toBe(2039);
  expect(refundedOf(refund("lamp")(order))).toBe(1639 + 3850);
  expect(() => refund("lamp")(payAll()(order))).toThrow("0.00 left to refund");
});

it.each([
  [SHIPPING, 3850],
  [SHIPPING + 499, 3500],
])("takes a discount of %i on the whole order off shipping, and the rest off the lines", async (amount, price) => {
  const order = await orderOf(["lamp", "bulbs"]);
  order.quote.groups[0].option = { price: SHIPPING };
  Object.assign(order.quote, { discounts: [{ amount }], total: order.quote.total - amount });
  expect(refundedOf(refund("lamp")(order))).toBe(price);
});

it("ends a download with its own refund or the order's, and holds it during a dispute", async () => {
  const order = await orderOf(["font", "lamp"]);
  const steps = [
    refund("lamp"),
    pay(100),
    refund("font", "failed"),
    refund("font", "pending"),
    payAll(),
    act("cancel"),
    dispute("pending"),
  ];
  expect(steps.map((step) => barOn(step(order), "font") ?? "-").join(" ")).toBe("- - - ended ended ended on_hold");
});

it("holds its meaning whatever the merchant does, and offers only what can be done", async () => {
  const items = fc.constantFrom(undefined, "lamp", "bulbs=1", "bulbs=2", "cheese=600", "chair=1", "font");
  const outcomes = fc.constantFrom("completed", "pending", "failed");
  const step = fc.oneof(
    ...[ship, deliver, ready, collect].map((make) => items.map(make)),
    fc.tuple(items, outcomes).map(([named, outcome]) => (named ? refund(named, outcome) : payAll(outcome))),
  );
  const offers = {
    ship: ship(),
    track: (order) => act("track", { shipment: shipmentsUnderWay(order)[0].id, tracking_number: "new" })(order),
    return: takeBack(),
    deliver: deliver(),
    ready: ready(),
    collect: collect("chair"),
    refund: payAll(),
    credit: act("credit", { amount: 1 }),
    cancel: act("cancel"),
  };
  const ids = fc.subarray(Object.keys(LINES), { minLength: 1 });
  const property = fc.asyncProperty(ids, fc.array(step, { maxLength: 14, size: "max" }), async (bought, steps) => {
    let order = await orderOf(bought);
    for (const next of steps) {
      try {
        order = next(order);
      } catch (error) {
        expect(error.code).toBe("not_allowed");
      }
      const count = (type, lineId) =>
        [...order.events, ...order.adjustments]
          .filter((entry) => entry.type === type && entry.status !== "failed")
          .flatMap(({ line_items = [] }) => line_items.filter(({ id }) => id === lineId))
          .reduce((sum, { quantity }) => sum + Math.abs(quantity), 0);
      const kept = bought.filter((id) => count("refund", id) < LINES[id].quantity);
      const goods = kept.filter((id) => LINES[id].method !== "none");
      const isOwed = goods.some(
        (id) => count("shipped", id) + count("collected", id) + count("refund", id) < LINES[id].quantity,
      );
      const isUnderWay = goods.some((id) => count("delivered", id) < count("shipped", id));
      const status = statusOf(order);

      const isPaidBack = kept.length === 0 || refundedOf(order) === order.quote.total;
      if (!isPaidBack) expect(status).not.toBe("refunded");
      if (isPaidBack) expect(status).toBe("refunded");
      else if (kept.includes("lesson") && count("delivered", "lesson") === 0)
        expect(["delivered", "collected"]).not.toContain(status);
      else if (goods.length > 0) {
        expect(["unfulfilled", "partial", "ready_for_pickup"].includes(status)).toBe(isOwed);
        expect(status === "shipped").toBe(!isOwed && isUnderWay);
      }
      expect(statusOf({ ...order, adjustments: order.adjustments.filter((each) => each.status !== "failed") })).toBe(
        status,
      );
      for (const action of offeredActions(RUNTIME, order)) expect(() => offers[action](order), action).not.toThrow();
    }
  });
  await fc.assert(property, { seed: 20, numRuns: 200 });
});
