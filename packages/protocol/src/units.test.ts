import fc from "fast-check";
import { expect, test } from "vitest";
import { releaseOf } from "./releases/index.ts";
import { liftUnitPrices, lowerUnits } from "./releases/units.ts";
import { convertQuantity, formatQuantity, parseQuantity, priceOfQuantity, quantityToDecimal } from "./units.ts";

const KG = { code: "KGM", scale: 3 };
const SEEDED = { seed: 1 };

test("a quantity is written in the reader's way, with one reading", () => {
  const written = [
    formatQuantity(1250, KG),
    formatQuantity(1250, KG, "de-DE"),
    formatQuantity(1_000_000, KG, "de"),
    formatQuantity(-5, { scale: 2, display_text: "bunch" }),
    formatQuantity(2000),
  ];
  expect(written).toEqual(["1.25 kg", "1,25 kg", "1000 kg", "-0.05 bunch", "2000"]);
});

test("any quantity is read back from its decimal", () => {
  const isKept = (steps, scale) => parseQuantity(quantityToDecimal(steps, scale), scale) === steps;
  fc.assert(fc.property(fc.maxSafeNat(), fc.nat(15), isKept), SEEDED);
  expect([parseQuantity("1.2345", 3), parseQuantity("1e3"), parseQuantity("")]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test("a line is rounded once, half up, and exactly where the product is too large for a float", () => {
  expect([priceOfQuantity(79, 150, 2), priceOfQuantity(1299, 125, 2)]).toEqual([119, 1624]);
  expect(priceOfQuantity(99_999_999_999_999, 999_999, 6)).toBe(99_999_899_999_999);
});

test("units convert within a dimension only", () => {
  const pounds = { code: "LBR", scale: 2 };
  expect(convertQuantity(275, pounds, { code: "KGM", scale: 2 })).toEqual({ quantity: 125, isExact: false });
  expect(convertQuantity(2, { code: "bunch", scale: 0 }, { code: "bunch", scale: 1 }).quantity).toBe(20);
  for (const code of ["LTR", "C62", "bunch"]) expect(convertQuantity(1, { code, scale: 0 }, KG)).toBeUndefined();
});

test("in an older release, price times quantity is the subtotal, and shipments add up to what is fulfilled", () => {
  const part = fc.oneof(fc.integer({ min: 1, max: 3000 }), fc.constantFrom(500, 1000));
  const holds = (price, parts, unsent) => {
    const fulfilled = parts.reduce((a, b) => a + b, 0);
    const original = fulfilled + unsent;
    const amount = priceOfQuantity(price, original, 3);
    const item = { id: "a", title: "A", price, quantity_unit: { unit: "KGM", scale: 3, display_text: "kg" } };
    const { line_items, fulfillment } = lowerUnits("order", {
      line_items: [
        { id: "l", item, quantity: { original, total: original, fulfilled }, totals: [{ type: "subtotal", amount }] },
      ],
      fulfillment: {
        expectations: [{ line_items: [{ id: "l", quantity: original }] }],
        events: parts.map((quantity) => ({ type: "shipped", line_items: [{ id: "l", quantity }] })),
      },
    });
    const [{ item: shown, quantity }] = line_items;
    const shipped = fulfillment.events
      .flatMap((event) => event.line_items)
      .reduce((sum, each) => sum + each.quantity, 0);
    expect([shown.price * quantity.original, shipped]).toEqual([amount, quantity.fulfilled]);
    expect(quantity.fulfilled === quantity.total).toBe(unsent === 0);
    expect(fulfillment.expectations[0].line_items).toEqual([{ id: "l", quantity: quantity.original }]);
  };
  fc.assert(
    fc.property(fc.nat(100_000), fc.array(part, { minLength: 1 }), fc.constantFrom(0, 1, 500, 1000), holds),
    SEEDED,
  );
});

test("in an older release, a line that was refunded in part is still expected, and fulfilled at its total", () => {
  const cheese = { id: "a", title: "A", price: 1200, quantity_unit: { unit: "KGM", scale: 3, display_text: "kg" } };
  const { line_items, fulfillment } = releaseOf("2026-01-23").lower("order", {
    ucp: {},
    line_items: [
      { id: "l", item: cheese, quantity: { original: 1250, total: 1200, fulfilled: 0 }, totals: [] },
      { id: "m", item: { id: "b" }, quantity: { original: 3, total: 2, fulfilled: 2 }, totals: [] },
    ],
    fulfillment: { expectations: [{ line_items: [{ id: "l", quantity: 1200 }] }], events: [] },
    totals: [],
  });
  expect(fulfillment.expectations[0].line_items).toEqual([{ id: "l", quantity: 1 }]);
  expect(line_items[1].quantity).toEqual({ total: 2, fulfilled: 2 });
});

test("a platform reads an older unit price in the newest shape", () => {
  const unit_price = { amount: 1200, measure: { value: 0.75, unit: "l" }, reference: { value: 100, unit: "l" } };
  expect(liftUnitPrices({ product: { variants: [{ unit_price }] } }).product.variants[0].unit_price).toMatchObject({
    measure: { value: 75, scale: 2, display_text: "l" },
    reference: { value: 100, scale: 0 },
  });
});
