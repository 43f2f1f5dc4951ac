import fc from "fast-check";
import { expect, test } from "vitest";
import { assertConstraints } from "./constraints.ts";
import { matchesExactly } from "./matching.ts";

/** Tries each way to hand out the units, one at a time. */
function byTrial(slots, units) {
  if (slots.length === 0) return units.length === 0;
  const [accepts, ...rest] = slots;
  return accepts.some((id) => units.includes(id) && byTrial(rest, units.toSpliced(units.indexOf(id), 1)));
}

const lineOf = (id, quantity) => ({ item: { id }, quantity });

test("the flow agrees with trying every assignment", () => {
  const ids = ["a", "b", "c", "d"];
  const requirement = fc.record({ quantity: fc.integer({ min: 1, max: 3 }), accepts: fc.subarray(ids) });
  const cases = fc.array(requirement, { minLength: 1, maxLength: 4 }).chain((requirements) => {
    const slots = requirements.flatMap(({ quantity, accepts }) => Array(quantity).fill(accepts));
    const units = fc.array(fc.constantFrom(...ids), { minLength: slots.length - 1, maxLength: slots.length + 1 });
    return fc.tuple(fc.constant(requirements), fc.constant(slots), units);
  });
  const outcomes = fc.sample(cases, { seed: 1, numRuns: 3000 }).map(([requirements, slots, units]) => {
    const matches = matchesExactly(
      requirements,
      units.map((id) => lineOf(id, 1)),
      () => {},
    );
    expect(matches, JSON.stringify([requirements, units])).toBe(byTrial(slots, units));
    return matches;
  });
  expect(outcomes.filter(Boolean).length).toBeGreaterThan(100);
});

test("the largest checkout is matched in large quantities, and a chain's work is bounded", () => {
  const items = Array.from({ length: 250 }, (_, index) => ({ id: `item_${index}` }));
  const checkout = { line_items: items.map(({ id }) => lineOf(id, 1_000_000)) };
  const dense = {
    type: "checkout.line_items",
    items: items.map(() => ({ quantity: 1_000_000, acceptable_items: items })),
  };
  expect(() => assertConstraints([{ constraints: [dense] }], checkout, {})).not.toThrow();
  expect(() => assertConstraints([{ constraints: Array(10).fill(dense) }], checkout, {})).toThrow(/too long to match/);
});
