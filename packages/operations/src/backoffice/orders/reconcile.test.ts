import fc from "fast-check";
import { expect, it } from "vitest";
import { refundedOf } from "../../sale/order/progress.ts";
import { statusOf } from "../../sale/order/status.ts";
import { reconciled } from "./reconcile.ts";

const lines = [
  { id: "li_1", itemId: "mug", quantity: 2, requiresShipping: true },
  { id: "li_2", itemId: "mug", quantity: 1, requiresShipping: true },
  { id: "li_3", itemId: "font", quantity: 1, requiresShipping: false },
];
const payments = [{ key: "pay", amount: 1000 }];
const ORDER = {
  id: "ord",
  buyer: {},
  quote: { lines, groups: [], total: 1000 },
  payments,
  events: [],
  adjustments: [],
};

const PAGE = "https://shop.example/order";

const hear = (order, report) => ({
  ...order,
  ...reconciled(order, { id: "1", canceled: false, shipments: [], refunds: [], ...report }, 0, PAGE),
});
const parcel = (id, itemId, quantity, more = {}) => ({ id, lines: [{ itemId, quantity }], delivered: false, ...more });
const paidBack = ({ adjustments }) => adjustments.map(({ type, totals }) => [type, totals?.[0].amount]);
const earlier = (amount, status = "completed", id = "re_1") => ({
  id,
  type: "refund",
  status,
  totals: [{ amount: -amount }],
});

it("spreads a shipment over the lines of its item, and keeps only a web address for tracking", () => {
  const shipments = [
    parcel("a", "mug", 1, { trackingUrl: "javascript:x", trackingNumber: "" }),
    parcel("b", "mug", 5, { delivered: true }),
    parcel("c", "font", 1),
    parcel("d", "added later by staff", 1),
  ];
  const order = hear(ORDER, { shipments });
  expect(
    order.events.map(({ type, line_items }) => `${type} ${line_items.map(({ id, quantity }) => `${quantity} ${id}`)}`),
  ).toEqual(["shipped 1 li_1", "shipped 1 li_1,1 li_2", "delivered 1 li_1,1 li_2", "delivered 1 li_3"]);
  expect([order.events[0].tracking_url, order.events[0].tracking_number, statusOf(order)]).toEqual([
    PAGE,
    undefined,
    "shipped",
  ]);
});

const story = ({ events }) =>
  events.map(({ type, line_items, tracking_number = "-", tracking_url = "-" }) =>
    [type, line_items.map(({ quantity }) => quantity), tracking_number, tracking_url].join(" "),
  );
const hearEach = (order, ...reports) => reports.reduce((heard, shipments) => hear(heard, { shipments }), order);
const mugs = (id, quantity, trackingNumber = undefined, more = {}) =>
  parcel(id, "mug", quantity, { trackingNumber, ...more });

it("adds tracking that comes later or is corrected, once, until the parcel has arrived", () => {
  const linked = mugs("a", 2, "1Z", { trackingUrl: "https://ups.example/1Z" });
  const order = hearEach(
    ORDER,
    ...[mugs("a", 2), linked, linked, mugs("a", 2), mugs("a", 2, "2Z")].map((shipment) => [shipment]),
    [mugs("a", 2, "3Z", { delivered: true })],
    [mugs("a", 2, "4Z", { delivered: true })],
  );
  expect(story(order)).toEqual([
    `shipped 2 - ${PAGE}`,
    "in_transit 2 1Z https://ups.example/1Z",
    `in_transit 2 2Z ${PAGE}`,
    `delivered 2 3Z ${PAGE}`,
  ]);
  const [{ id }] = order.events;
  expect(order.events.map(({ corrects }) => corrects)).toEqual([undefined, id, id, undefined]);
});

it("takes a new parcel for the one that staff have canceled, and ships nothing twice", () => {
  const second = [mugs("b", 2, "2Z")];
  const arrived = [mugs("b", 2, "2Z", { delivered: true }), mugs("c", 1, "3Z", { delivered: true })];
  const order = hearEach(ORDER, [mugs("a", 1)], [], second, second, arrived, [mugs("d", 3, "4Z")]);
  expect(story(order).map((event) => event.replace(` ${PAGE}`, ""))).toEqual([
    "shipped 1 -",
    "shipped 1 2Z",
    "in_transit 2 2Z",
    "delivered 2 2Z",
    "shipped 1 3Z",
    "delivered 1 3Z",
  ]);
});

it("knows a shipment that an earlier version recorded", () => {
  const shipped = { id: "shop_a", type: "shipped", line_items: [{ id: "li_1", quantity: 1 }], tracking_number: "1Z" };
  const order = hearEach(
    { ...ORDER, events: [shipped] },
    [mugs("a", 1, "1Z")],
    [mugs("a", 1, "", { delivered: true })],
  );
  expect(story(order)).toEqual(["shipped 1 1Z -", `delivered 1 1Z ${PAGE}`]);
});

it("does not bring back the tracking of a buyer who has been erased", () => {
  const reports = [[mugs("a", 1, "1Z")], [mugs("a", 1, "2Z")], [mugs("a", 1, "2Z", { delivered: true })]];
  expect(story(hearEach({ ...ORDER, buyer: undefined }, ...reports))).toEqual(["shipped 1 - -", "delivered 1 - -"]);
});

it("pays back what is left on a cancellation, unless goods have gone out", () => {
  const refunds = [{ id: "a", amount: 300 }];
  const canceled = hear(ORDER, { refunds, canceled: true });
  expect(paidBack(canceled)).toEqual([
    ["refund", -300],
    ["cancellation", -700],
  ]);
  expect(hear(canceled, { refunds: [...refunds, { id: "b", amount: 700 }], canceled: true })).toEqual(canceled);
  expect(paidBack(hear(ORDER, { shipments: [parcel("a", "mug", 1)], canceled: true }))).toEqual([
    ["cancellation", undefined],
  ]);
});

it("does not pay again what was refunded at the processor and then recorded in the shop", () => {
  const order = { ...ORDER, adjustments: [earlier(300)] };
  expect(hear(order, { refunds: [{ id: "a", amount: 300 }] })).toEqual(order);
  expect(paidBack(hear(order, { refunds: [{ id: "a", amount: 500 }] })).at(-1)).toEqual(["refund", -200]);
});

it("neither repeats a refund that was declined, nor adds it to the next", () => {
  const order = { ...ORDER, adjustments: [earlier(300, "failed", "shop_ord_refund_a")] };
  const refunds = [
    { id: "a", amount: 300 },
    { id: "b", amount: 100 },
  ];
  expect(paidBack(hear(order, { refunds }))).toEqual([
    ["refund", -300],
    ["refund", -100],
  ]);
});

it("pays back what the shop has on record, never more than was paid, however its reports are spaced or repeated", () => {
  const steps = fc.array(fc.record({ amount: fc.integer({ min: 1, max: 600 }), isRead: fc.boolean() }), {
    maxLength: 6,
  });
  const property = fc.property(steps, fc.boolean(), (made, canceled) => {
    const refunds = made.map(({ amount }, index) => ({ id: String(index), amount }));
    let order = ORDER;
    for (const [index, { isRead }] of made.entries())
      if (isRead) order = hear(order, { refunds: refunds.slice(0, index + 1) });
    order = hear(order, { refunds, canceled });
    expect(refundedOf(order)).toBe(
      canceled
        ? 1000
        : Math.min(
            1000,
            made.reduce((sum, { amount }) => sum + amount, 0),
          ),
    );
    expect(hear(order, { refunds, canceled })).toEqual(order);
  });
  fc.assert(property, { seed: 8 });
});

const FOR_PICKUP = { ...ORDER, quote: { ...ORDER.quote, groups: [{ method: "pickup", lineIds: ["li_2"] }] } };

it("counts goods for pickup that the shop has fulfilled as collected, once", () => {
  const shipments = [parcel("a", "mug", 2), parcel("b", "mug", 1, { delivered: true })];
  const order = hear(hear(FOR_PICKUP, { shipments }), { shipments });
  expect(order.events).toMatchObject([
    { type: "shipped", line_items: [{ id: "li_1", quantity: 2 }] },
    { type: "collected", line_items: [{ id: "li_2", quantity: 1 }] },
  ]);
});

it("pays back a canceled order whose goods were only ready for pickup", () => {
  const events = [{ id: "ready_1", type: "ready_for_pickup", line_items: [{ id: "li_2", quantity: 1 }] }];
  expect(paidBack(hear({ ...FOR_PICKUP, events }, { canceled: true }))).toEqual([["cancellation", -1000]]);
});
