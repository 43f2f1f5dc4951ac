import { ToolRegistry } from "@tillgate/tools";
import { expect, test } from "vitest";
import type { AssistantContext } from "../tool.ts";
import { calculator } from "./calculator.ts";

const registry = new ToolRegistry<AssistantContext>();
registry.register("builtin", { description: "", tools: [calculator] });
const calculate = async (expression: string) => JSON.parse(await registry.call("builtin__calculator", { expression }));

test.each([
  ["0.1 + 0.2", "0.3", false],
  ["2 + 3 × 4 - 10 / 4", "11.5", false],
  ["-2^2", "-4", false],
  ["2^3^2", "512", false],
  ["2**-2", "0.25", false],
  ["9^0.5", "3", false],
  ["15% of 80", "12", false],
  ["80 * (1 - 15%)", "68", false],
  ["max(1, abs(-7), min(9, 8))", "8", false],
  ["round(1.005, 2)", "1.01", true],
  ["round(-2.5)", "-3", true],
  ["1/3", `0.${"3".repeat(40)}`, true],
  ["2^0.5", "1.41421356237309504880168872420969807857", true],
  ["1e50 + 1 - 1e50", "0", true],
])("%s is %s", async (expression, result, rounded) => {
  expect(await calculate(expression)).toMatchObject({ result, rounded });
});

test.each([
  ["1/0", /Division by zero/],
  ["0^-1", /Division by zero/],
  ["(-8)^0.5", /not a real number/],
  ["9^9^9", /exponent must be/],
  ["(9^999)^999", /outside/],
  ["1e-999999", /outside/],
  ["80 - 15%", /percentage of what/],
  ["10 % 3", /Expected an operator/],
  ["max(1,000, 2)", /thousands/],
  ["$5", /without units/],
  ["sqrt(4)", /round, min, max or abs/],
  ["(1", /Expected "\)"/],
  ["round(1, 0.5)", /whole number/],
  [`${"(".repeat(40)}1${")".repeat(40)}`, /deeper/],
])("refuses %s", async (expression, message) => {
  expect((await calculate(expression)).error).toMatchObject({
    code: "INVALID_PARAMS",
    message: expect.stringMatching(message),
  });
});
