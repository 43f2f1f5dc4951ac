import { NEWEST } from "@tillgate/protocol";
import { expect, it } from "vitest";
import { ANNOTATION_CHECKS } from "./annotations.ts";

const policy = { type: "com.example.a", description: { plain: "Text" } };
const line_items = [{}, {}];
const onFirst = { ...policy, applies_to: ["$.line_items[0]"] };
const disclosure = { type: "warning", code: policy.type, presentation: "disclosure", path: "$.line_items[1]" };

it.each([
  ["policies.targets", { policies: [policy, policy] }, "Two policies"],
  ["policies.targets", { policies: [{ type: policy.type }] }, "description"],
  ["policies.targets", { line_items, policies: [onFirst, onFirst] }, "two tie"],
  ["policies.disclosures", { line_items, policies: [onFirst], messages: [disclosure] }, "No com.example.a policy"],
  ["constraints.grammar", { ucp: { request_constraints: { properties: { a: { minimum: 1 } } } } }, "breaks its schema"],
  ["negotiation.order", { ucp: { payment_handlers: {}, map_order: { payment_handlers: ["a.b"] } } }, "lists a.b"],
])("%s finds fault %#", (id, body, problem) => {
  const channel = { business: { release: NEWEST }, answers: [{ body }] };
  const check = ANNOTATION_CHECKS.find((each) => each.id === id);
  expect(check.applies(channel)).toBe(true);
  expect(() => check.run(channel)).toThrow(problem);
});
