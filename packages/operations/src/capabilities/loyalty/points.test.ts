import fc from "fast-check";
import { expect, it } from "vitest";
import { keptBy } from "./points.ts";

const adjustment = (type, status, amount) => ({ type, status, totals: [{ type: "total", amount: -amount }] });
const orderOf = (total, adjustments) => ({ quote: { total }, adjustments });

it("takes points back in proportion, however the total is split, and leaves none of a full refund", () => {
  const part = fc.record({ amount: fc.integer({ min: 1, max: 10 ** 12 }), type: fc.constantFrom("refund", "dispute") });
  const property = fc.property(fc.nat(10 ** 9), fc.array(part, { minLength: 1 }), (earned, parts) => {
    const total = parts.reduce((sum, { amount }) => sum + amount, 0);
    const adjustments = [];
    let [left, kept] = [total, earned];
    for (const { type, amount } of parts) {
      adjustments.push(adjustment(type, "failed", amount), adjustment("dispute", "pending", amount));
      expect(keptBy(orderOf(total, adjustments), earned)).toBe(kept);
      adjustments.push(adjustment(type, "completed", amount));
      left -= amount;
      const now = keptBy(orderOf(total, adjustments), earned);
      expect(now).toBeLessThanOrEqual(kept);
      expect(Math.abs(now - earned * (left / total))).toBeLessThan(0.501);
      kept = now;
    }
    expect(kept).toBe(0);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

it("keeps nothing of a canceled order whose refund has failed, and never less than nothing", () => {
  expect(keptBy(orderOf(1000, [{ type: "cancellation", status: "completed" }]), 10)).toBe(0);
  const twice = [adjustment("refund", "completed", 1000), adjustment("dispute", "completed", 1000)];
  expect(keptBy(orderOf(1000, twice), 10)).toBe(0);
});
