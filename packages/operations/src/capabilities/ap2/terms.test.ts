import { expect, test } from "vitest";
import { assertSameTerms } from "./terms.ts";

const term = (id, amount, more = {}) => ({ id, title: id, schedules: [{ id, type: "deferred", amount, ...more }] });
const checkoutWith = (payment) => ({ id: "chk_1", currency: "USD", line_items: [], totals: [], payment });
const selecting = (selected_term_id, ...terms) => ({ selected_term_id, terms });
const comparing = (signed, current) => () =>
  assertSameTerms({ ucp: { version: "2026-08-25" }, ...checkoutWith(signed) }, checkoutWith(current));

test("the selected payment term is agreed to, and neither its words nor the other terms", () => {
  const signed = selecting("net30", term("now", 100), term("net30", 100));
  const reworded = term("net30", 100, { description: { plain: "In 30 Tagen" } });
  const sooner = term("net30", 100, { due_at: "2030-01-01T00:00:00Z" });
  expect(comparing(signed, selecting("net30", reworded))).not.toThrow();
  expect(comparing(undefined, { instruments: [] })).not.toThrow();
  for (const other of [
    selecting("now", ...signed.terms),
    selecting("net30", term("net30", 50)),
    selecting("net30", sooner),
    undefined,
  ]) {
    expect(comparing(signed, other)).toThrow(/payment_term/);
    expect(comparing(other, signed)).toThrow(/payment_term/);
  }
});
