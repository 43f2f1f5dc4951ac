import fc from "fast-check";
import { expect, it } from "vitest";
import { formatAmount, parseAmount, parsePercent, shareOf, toDecimal } from "./money.ts";

it.each([
  ["12.50", "USD", 1250],
  ["0.29", "USD", 29],
  ["12.5", "EUR", 1250],
  ["1000.00", "JPY", 1000],
  ["1.234", "KWD", 1234],
  ["1.234", "IQD", 1234],
  ["1.005", "USD", undefined],
  ["0.5", "JPY", undefined],
  ["-1", "USD", undefined],
  ["1e3", "USD", undefined],
  ["", "USD", undefined],
  ["90071992547409.92", "USD", undefined],
])("reads %j %s as %s", (text, currency, amount) => {
  expect(parseAmount(text, currency)).toBe(amount);
});

it("reads back every amount that it writes", () => {
  const property = fc.property(fc.maxSafeNat(), fc.constantFrom("JPY", "USD", "KWD"), (amount, currency) => {
    expect(parseAmount(toDecimal(amount, currency), currency)).toBe(amount);
  });
  fc.assert(property, { seed: 1 });
});

it.each([
  [2500, "7.25", 181],
  [200, "7.25", 15],
  [1000, "8.875", 89],
  [Number.MAX_SAFE_INTEGER, "100", Number.MAX_SAFE_INTEGER],
])("takes of %i %s percent, rounding half up", (amount, percent, share) => {
  expect(shareOf(amount, parsePercent(percent))).toBe(share);
});

it("formats without losing a digit", () => {
  expect([formatAmount(-5, "USD"), formatAmount(1000, "JPY")]).toEqual(["-$0.05", "¥1,000"]);
  expect(formatAmount(Number.MAX_SAFE_INTEGER, "USD")).toBe("$90,071,992,547,409.91");
});
