import { sum } from "@tillgate/protocol";
import fc from "fast-check";
import { expect, it } from "vitest";
import { CHANGES } from "../../backoffice/orders/changes.ts";
import { paidBackOf } from "./paid-back.ts";
import { impliedItems } from "./refunded-items.ts";

const OCCASION = { occurred_at: "2026-01-01T00:00:00.000Z", pageUrl: "https://shop.example/order" };
const RATES = [0.19, 0.07];

/** Each line is `[quantity, unit price, which rate]`. Shipping is taxed at the first. */
function orderOf(bought, shipping, included) {
  const sharesOf = (price, index) =>
    RATES.map((rate, each) => (each === index ? Math.round((price * rate) / (included ? 1 + rate : 1)) : 0));
  const lines = bought.map(([quantity, unitPrice, rate], index) => {
    const subtotal = quantity * unitPrice;
    return { id: `li_${index}`, quantity, subtotal, requiresShipping: true, taxShares: sharesOf(subtotal, rate) };
  });
  const lineIds = lines.map(({ id }) => id);
  const group = { id: "g", method: "shipping", lineIds, option: { price: shipping }, taxShares: sharesOf(shipping, 0) };
  const amounts = RATES.map((_, index) => sum([...lines, group].map(({ taxShares }) => taxShares[index])));
  const total = sum(lines.map(({ subtotal }) => subtotal)) + shipping + (included ? 0 : sum(amounts));
  const taxes = amounts.map((amount) => ({ amount, included }));
  const quote = { currency: "EUR", lines, groups: [group], taxes, total };
  return { label: "#1", quote, payments: [{ key: "pay", amount: total }], events: [], adjustments: [] };
}

const refunded = (order, request) => ({ ...order, ...CHANGES.refund(order, request, OCCASION) });

it("gives a line and the shipping their own tax, and shares out that of a bare amount", () => {
  const requests = [{ line_items: [{ id: "li_1", quantity: 1 }] }, { shipping: true }, { amount: 1130 }];
  const order = requests.reduce(
    refunded,
    orderOf(
      [
        [1, 1000, 0],
        [2, 1000, 1],
      ],
      500,
      false,
    ),
  );
  expect(paidBackOf(order).map(({ amount, taxShares }) => [amount, ...taxShares])).toEqual([
    [1070, 0, 70],
    [595, 95, 0],
    [1130, 95, 35],
  ]);
  expect(() => refunded(order, { shipping: true })).toThrow("has no shipping left to refund");
});

it("gives back the same tax and goods when gift cards have paid a part, and takes no part for a refund of its own", () => {
  const whole = orderOf(
    [
      [1, 1000, 0],
      [2, 1000, 1],
    ],
    500,
    false,
  );
  const payments = [70, 300, whole.quote.total - 370].map((amount, index) => ({ key: `pay${index}`, amount }));
  const split = { ...whole, payments };
  const ofLine = refunded(split, { line_items: [{ id: "li_1", quantity: 1 }] });
  const parts = paidBackOf(ofLine);
  expect(parts.map(({ amount }) => amount)).toEqual([70, 300, 700]);
  expect(RATES.map((_, index) => sum(parts.map(({ taxShares }) => taxShares[index])))).toEqual([0, 70]);
  const lines = parts.flatMap((part) => part.lines);
  expect([sum(lines.map(({ quantity }) => quantity)), sum(lines.map(({ amount }) => amount))]).toEqual([1, 1070]);

  const canceled = {
    ...split,
    ...CHANGES.cancel({ ...split, payments: [payments[0], { amount: 3855 }] }, {}, OCCASION),
  };
  expect(impliedItems(canceled).size).toBe(0);
  const implied = (order) => [...impliedItems(refunded(order, { all: true })).values()];
  expect(implied(split)).toEqual(implied(whole));
});

it("leaves a refund's tax as it was when an earlier dispute is lost later", () => {
  const dispute = {
    id: "dp_1",
    type: "dispute",
    status: "pending",
    occurred_at: "2025-12-01T00:00:00Z",
    totals: [{ amount: -1190 }],
  };
  const order = refunded({ ...orderOf([[1, 1000, 0]], 0, false), adjustments: [dispute] }, { amount: 595 });
  Object.assign(dispute, { status: "completed", lostAt: Date.parse("2026-03-01") });
  expect(paidBackOf(order).map(({ amount, taxShares }) => [amount, taxShares[0]])).toEqual([
    [595, 95],
    [1190, 95],
  ]);
});

it("never gives back more of a tax than was charged, and all of it with the whole total", () => {
  const price = fc.integer({ min: 1, max: 5000 });
  const lines = fc.array(fc.tuple(fc.integer({ min: 1, max: 4 }), price, fc.nat(1)), { minLength: 1, maxLength: 3 });
  const line_items = fc.nat(2).map((index) => [{ id: `li_${index}`, quantity: 1 }]);
  const request = fc.record({ amount: price, line_items, shipping: fc.constant(true) }, { requiredKeys: [] });
  const property = fc.property(
    lines,
    fc.nat(900),
    fc.boolean(),
    fc.array(request),
    fc.nat(3000),
    (bought, shipping, included, requests, balance) => {
      let order = orderOf(bought, shipping, included);
      const byGiftCard = Math.min(balance, order.quote.total);
      order.payments = [byGiftCard, order.quote.total - byGiftCard].map((amount, at) => ({ key: `pay${at}`, amount }));
      for (const each of [...requests, { all: true }]) {
        try {
          order = refunded(order, each);
        } catch (error) {
          expect(["not_allowed", "invalid_request"]).toContain(error.code);
        }
      }
      const paidBack = paidBackOf(order);
      for (const { amount, taxShares } of paidBack) {
        expect(Math.min(...taxShares)).toBeGreaterThanOrEqual(0);
        expect(sum(taxShares)).toBeLessThanOrEqual(amount);
      }
      expect(sum(paidBack.map(({ amount }) => amount))).toBe(order.quote.total);
      expect(RATES.map((_, index) => sum(paidBack.map(({ taxShares }) => taxShares[index])))).toEqual(
        order.quote.taxes.map(({ amount }) => amount),
      );
    },
  );
  fc.assert(property, { seed: 21, numRuns: 300 });
});
