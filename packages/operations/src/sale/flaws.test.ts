import { expect, it } from "vitest";
import { flawIn, mismatchWith } from "./flaws.ts";

const line = { id: "a", itemId: "tea", quantity: 1, unitPrice: 100, subtotal: 100, taxShares: [19] };
const group = { id: "shipping", lineIds: ["a"], option: { price: 50 }, taxShares: [1] };
const QUOTE = {
  currency: "EUR",
  lines: [line],
  groups: [group],
  fees: [],
  taxes: [{ amount: 20, included: false }],
  total: 170,
};

it.each([
  [{}, undefined],
  [{ taxes: [{ amount: 20, included: true }], total: 150 }, undefined],
  [{ taxes: [{ amount: 20, included: true }] }, "does not add up: 100 + 50 is not 170"],
  [{ lines: [{ ...line, taxShares: [18] }] }, "has shares of tax that do not add up to its taxes"],
  [{ lines: [{ ...line, taxShares: [19, 1] }] }, "has shares of tax that do not add up to its taxes"],
  [{ groups: [{ ...group, lineIds: [] }] }, "does not have each line in exactly one group"],
  [{ groups: [group, { id: "gift", lineIds: ["a"] }] }, "does not have each line in exactly one group"],
  [{ groups: [group, { id: "shipping", lineIds: [] }] }, "has two groups with one id"],
])("with %j, the flaw is: %s", (changes, flaw) => {
  expect(flawIn({ ...QUOTE, ...changes })).toBe(flaw);
});

it("holds a quote to the basket's currency and units", () => {
  const basket = { context: { currency: "EUR" }, lines: [line] };
  const weighed = { ...QUOTE, lines: [{ ...line, unit: { code: "KGM", scale: 3 } }] };
  expect([QUOTE, { ...QUOTE, currency: "USD" }, weighed].map((quote) => mismatchWith(basket, quote))).toEqual([
    undefined,
    "is in USD, not EUR",
    'counts "tea" in another unit than the basket',
  ]);
});
