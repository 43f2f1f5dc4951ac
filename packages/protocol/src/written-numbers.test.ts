import { expect, it } from "vitest";
import { readAmount } from "./written-numbers.ts";

it.each([
  ["12.50", "USD", 1250],
  ["12,50", "USD", 1250],
  [" $12.50 ", "USD", 1250],
  ["12.5 usd", "USD", 1250],
  [".5", "USD", 50],
  ["$1,200.00", "USD", 120_000],
  ["1.200,50\u00a0€", "EUR", 120_050],
  ["1\u202f200,50", "EUR", 120_050],
  ["CHF 1’200.50", "CHF", 120_050],
  ["¥1,200", "JPY", 1200],
  ["１，２００円", "JPY", 1200],
  ["1.250", "KWD", 1250],
])("reads %j in %s as %i", (typed, currency, amount) => {
  expect(readAmount(typed, currency)).toEqual({ amount });
});

it.each([
  ["1,250", "USD", "two readings"],
  ["1.250", "EUR", "two readings"],
  ["1,250", "KWD", "two readings"],
  ["€12.50", "USD", "an amount of USD"],
  ["12.5", "JPY", "such as 1250"],
  ["0.005", "USD", "such as 12.50"],
  ["12 50", "USD", "such as 12.50"],
  ["-5", "USD", "above zero"],
  ["0", "USD", "above zero"],
  ["1e3", "USD", "above zero"],
  ["", "USD", "above zero"],
])("refuses %j in %s", (typed, currency, problem) => {
  expect(readAmount(typed, currency)).toEqual({ problem: expect.stringContaining(problem) });
});
