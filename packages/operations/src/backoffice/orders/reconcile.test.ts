import fc from "fast-check";
import { expect, it } from "vitest";
import { refundedOf, statusOf } from "../../sale/order/progress.ts";
import { reconciled } from "./reconcile.ts";

const lines = [
  { id: "li_1", itemId: "mug", quantity: 2, requiresShipping: true },
  { id: "li_2", itemId: "mug", quantity: 1, requiresShipping: true },
  { id: "li_3", itemId: "font", quantity: 1, requiresShipping: false },
];
const payments = [{ key: "pay", amount: 1000 }];
const ORDER = { id: "ord", quote: { lines, total: 1000 }, payments, events: [], adjustments: [] };

const hear = (order, report) => ({
  ...order,
  ...reconciled(order, { id: "1", canceled: false, shipments: [], refunds: [], ...report }, 0),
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
    undefined,
    undefined,
    "shipped",
  ]);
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
