// What INVALID_PARAMS says, for both kinds of schema.
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { failure, holding, tool } from "./support.ts";

const call = (parameters, args) => holding(tool("a", { parameters, execute: (given) => given })).call("s__a", args);

async function issues(parameters, args) {
  const { code, details } = await failure(call(parameters, args));
  expect(code).toBe("INVALID_PARAMS");
  for (const { message } of details) expect(message).toMatch(/\w/);
  return details.map(({ field, expected, actual }) => [field, expected, actual]).sort();
}

// Cloned, because what zod converts still has a hidden `~standard`.
describe.each([
  ["zod", (schema) => schema],
  ["JSON Schema", (schema) => structuredClone(z.toJSONSchema(schema, { io: "input" }))],
  ["JSON Schema with references", (schema) => structuredClone(z.toJSONSchema(schema, { io: "input", reused: "ref" }))],
])("%s", (_, as) => {
  it("has one entry for each field", async () => {
    const line = z.object({ quantity: z.int().min(1) });
    const schema = z.strictObject({
      name: z.string(),
      code: z
        .string()
        .min(3)
        .regex(/^[A-Z]+$/),
      email: z.number().positive(),
      speed: z.enum(["slow", "fast"]),
      lines: z.array(line),
      gift: line.nullable(),
      id: z.union([z.string(), z.number()]),
      "a/b ü": z.boolean(),
    });
    const args = {
      code: "x",
      email: 0,
      speed: "now",
      lines: [{ quantity: 0 }, { quantity: 1.5 }],
      gift: { quantity: -1 },
      id: true,
      "a/b ü": null,
      extra: 1,
    };
    expect(await issues(as(schema), args)).toEqual([
      ['["a/b ü"]', "boolean", "null"],
      ["code", "at least 3 characters", '"x"'],
      ["email", "more than 0", "0"],
      ["extra", "no such field", "1"],
      ["gift.quantity", "at least 1", "-1"],
      ["id", "string or number", "boolean"],
      ["lines[0].quantity", "at least 1", "0"],
      ["lines[1].quantity", "integer", "number"],
      ["name", "string", "missing"],
      ["speed", '"slow" or "fast"', '"now"'],
    ]);
  });

  it("follows a discriminator", async () => {
    const to = z.discriminatedUnion("kind", [
      z.object({ kind: z.literal("home"), street: z.string() }),
      z.object({ kind: z.literal("shop"), id: z.number() }),
    ]);
    expect(await issues(as(z.object({ to })), { to: { kind: "shop" } })).toEqual([["to.id", "number", "missing"]]);
  });

  it("does not take Object's members for fields", async () => {
    const schema = as(z.strictObject({ constructor: z.string(), valueOf: z.string().optional() }));
    expect(await issues(schema, { toString: 1 })).toEqual([
      ["constructor", "string", "missing"],
      ["toString", "no such field", "1"],
    ]);
    expect(await call(schema, { constructor: "x" })).toBe('{"constructor":"x"}');
  });

  it("keeps the answer short", async () => {
    const schema = as(z.object({ list: z.array(z.string().max(1)) }));
    const found = await issues(schema, { list: Array(200).fill("x".repeat(200)) });
    expect([found.length, found[0][2].length]).toEqual([50, 81]);
  });
});

it("applies zod's defaults, transforms and asynchronous refinements", async () => {
  const code = z
    .string()
    .toUpperCase()
    .refine(async (text) => text !== "OLD", "It has expired");
  const schema = z.object({ code, count: z.number().default(1) });
  expect(JSON.parse(await call(schema, '{"code":"new"}'))).toEqual({ code: "NEW", count: 1 });
  expect((await failure(call(schema, { code: "old" }))).details).toEqual([
    { field: "code", expected: "a valid value", actual: '"old"', message: "It has expired" },
  ]);
});

it.each([
  [{ dependentRequired: { a: ["b"] } }, { a: 1 }, ["b", "a value", "missing"]],
  [{ propertyNames: { maxLength: 1 } }, { ab: 1 }, ["ab", "another field name", "1"]],
  [{ minProperties: 1 }, {}, ["", "at least 1 field", "{}"]],
  [{ oneOf: [{ required: ["a"] }, { required: ["b"] }] }, {}, ["", "a value in a or a value in b", "{}"]],
  [{ oneOf: [{}, {}, { required: ["b"] }] }, {}, ["", 'a value that passes "oneOf"', "{}"]],
  [{ properties: { a: { items: false } } }, { a: [1] }, ["a[0]", "no such field", "1"]],
  [{ properties: { a: { format: "email" } } }, { a: "x" }, ["a", "format email", '"x"']],
])("explains %j", async (schema, args, issue) => {
  expect(await issues(Object.freeze(schema), args)).toEqual([issue]);
});

it.each([
  ["{", "a JSON object"],
  ["[]", "object"],
  ["null", "object"],
  [{ a: 1n }, "a JSON object"],
  ['{"a":1e999}', "a finite number"],
  ['{"a":{"__proto__":{}}}', "another field name"],
  ['{"\\ud800":1}', "another field name"],
  [`{"a":${"[".repeat(9000)}${"]".repeat(9000)}}`, "at most 64 levels"],
  [{ a: "x".repeat(100_000) }, "at most 100000 characters"],
])("refuses unreadable arguments (%#)", async (args, expected) => {
  expect((await issues(undefined, args))[0][1]).toBe(expected);
});

it("gives a tool ordinary objects", async () => {
  const execute = ({ extra }) => extra instanceof Object;
  const registry = holding(tool("a", { parameters: z.object({ extra: z.unknown() }), execute }));
  expect(await registry.call("s__a", { extra: {} })).toBe("true");
});
