import { expect, it } from "vitest";
import { portable } from "./portable-schema.ts";

const [string, integer] = [{ type: "string" }, { type: "integer" }];
const object = (properties, more = {}) => ({ type: "object", properties, ...more });

it.each([
  [{ type: "object", propertyNames: string, additionalProperties: string }, { type: "object" }],
  [
    { ...string, maxLength: 9, format: "email", pattern: "@" },
    { ...string, description: '(format "email")' },
  ],
  [
    { ...integer, description: "Pieces.", minimum: 1 },
    { ...integer, description: "Pieces. (minimum 1)" },
  ],
  [{ const: "a" }, { ...string, enum: ["a"] }],
  [
    { ...integer, enum: [1, 2] },
    { ...integer, description: "(one of [1,2])" },
  ],
  [{ type: ["string", "null"] }, { anyOf: [string, { type: "null" }] }],
  [
    { allOf: [{ a: string }, { b: integer }].map((members) => ({ type: "array", items: object(members) })) },
    { type: "array", items: object({ a: string, b: integer }) },
  ],
  [{ oneOf: [string, integer] }, { anyOf: [string, integer] }],
  [
    { type: "array", prefixItems: [string], items: integer },
    { type: "array", items: {} },
  ],
  [
    object({ pattern: string, any: true }, { required: ["pattern", "other"] }),
    object({ pattern: string, any: {} }, { required: ["pattern"] }),
  ],
  [
    { allOf: [object({ a: object({ b: string }) }, { required: ["a"] }), object({ a: object({ c: integer }) })] },
    object({ a: object({ b: string, c: integer }) }, { required: ["a"] }),
  ],
  [
    { type: "object", oneOf: [object({ a: string }, { required: ["a"] }), object({ a: integer, b: string })] },
    object({ a: { anyOf: [string, integer] }, b: string }),
  ],
  [
    object({ a: { $ref: "#/$defs/a" }, b: { $ref: "#/$defs/a" }, next: { $ref: "#" } }, { $defs: { a: string } }),
    object({ a: string, b: string, next: { type: "object" } }),
  ],
])("rewrites %j", (schema, expected) => {
  expect(portable(schema)).toEqual(expected);
});

it("stops writing out references that multiply", () => {
  const twice = (level) => object({ a: { $ref: `#/$defs/${level}` }, b: { $ref: `#/$defs/${level}` } });
  const $defs = Object.fromEntries(Array.from({ length: 40 }, (_, level) => [level, twice(level + 1)]));
  expect(JSON.stringify(portable({ ...twice(0), $defs })).length).toBeLessThan(20_000);
});
