import { expect, it } from "vitest";
import { fine, minor, roundedTo } from "./money.ts";

it.each([
  [1.005, "USD", 101],
  [47.71498875, "USD", 4771],
  [17.999999999999996, "EUR", 1800],
  [4893.5, "JPY", 4894],
  [1.0005, "KWD", 1001],
  [1e-9, "KWD", 0],
])("rounds %d %s to %d", (major, currency, expected) => {
  expect(minor(major, currency)).toBe(expected);
});

it.each([
  ["that would each round down", 1, [0.004, 0.003, 0.003], [1, 0, 0]],
  ["that would each round up", 2, [0.006, 0.007, 0.007], [0, 1, 1]],
  ["of either sign", 4771, [46.47, -6.9705, 4.99, 3.22548875], [4647, -697, 499, 322]],
  ["but never moves a whole one to reach a wrong total", 301, [1, 2], [100, 200]],
])("rounds parts %s", (_, total, parts, expected) => {
  expect(
    roundedTo(
      total,
      parts.map((part) => fine(part, "USD")),
    ),
  ).toEqual(expected);
});
