import { inMapOrder } from "@tillgate/protocol";
import { expect, it } from "vitest";
import { disclosuresAt, policiesAt } from "./policies.ts";
import { preflight } from "./preflight.ts";

const carrying = (request_constraints) => ({ ucp: { request_constraints } });
const request = {
  line_items: [
    { id: "a", quantity: 1 },
    { id: "b", quantity: 3 },
  ],
};

it("evaluates values, alternatives, and a path that is left out", () => {
  const one = { properties: { quantity: { const: 1 } } };
  const answer = {
    ...carrying({ anyOf: [{ required: ["buyer"] }, { required: ["context"] }] }),
    line_items: [
      carrying({ path: "$.line_items[?@.id == 'b']", properties: { quantity: { enum: [3] } } }),
      carrying(one),
    ],
  };
  expect(preflight(answer, request).violations).toEqual([
    { path: "$", problem: "no_alternative" },
    { path: "$.line_items[1].quantity", problem: "not_allowed" },
  ]);
});

it.each(["$..id", "$.line_items[?match(@.id, 'a')]", "$[", "$.line_items", `$${"[0,0]".repeat(9)}`])(
  "skips a constraint with the path %s",
  (path) => expect(preflight(carrying({ path, required: ["x"] }), request)).toEqual({ violations: [], skipped: 1 }),
);

it("lets one node's policy beat a set's, and tells of a tie", () => {
  const policy = (plain, target) => ({ type: "com.example.a", description: { plain }, applies_to: [target] });
  const policies = [
    policy("all", "$.line_items[*]"),
    policy("many", "$.line_items[0:2]"),
    policy("one", "$.line_items[0]"),
  ];
  const lost = { type: "warning", code: "x", content: "x", presentation: "disclosure", path: "$.gone" };
  const answer = { ...request, policies, messages: [lost] };
  expect(policiesAt(answer, "$.line_items[0]")[0].policy).toBe(policies[2]);
  expect(policiesAt(answer, "$.line_items[1]")).toEqual([{ type: "com.example.a" }]);
  expect(disclosuresAt(answer, "$.line_items[1]")).toEqual([lost]);
});

it("walks a map by its order, and then by name", () => {
  expect(inMapOrder({ c: 1, b: 2, a: 3 }, ["b", "gone", "b"]).map(([key]) => key)).toEqual(["b", "a", "c"]);
});
