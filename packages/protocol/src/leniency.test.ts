import { expect, it } from "vitest";
import { z } from "zod";
import { toJsonSchema } from "./contracts/json-schema.ts";
import { asIntended } from "./leniency.ts";
import { Id } from "./schemas/common.ts";

const Line = z.object({ id: Id.optional(), item: z.object({ id: Id }) });
const SCHEMA = toJsonSchema(
  z.object({
    lines: z.array(Line).nullable().optional(),
    note: z.string().optional(),
    either: z.union([z.string(), Line]).optional(),
    wrap_id: z.string().optional(),
    thread: z.object({ id: Id }).optional(),
    tags: z.record(z.string(), z.string()).optional(),
  }),
);

it.each([
  [{ lines: JSON.stringify([JSON.stringify({ id: "", item: '{"id":"a"}' })]) }, { lines: [{ item: { id: "a" } }] }],
  [{ wrap_id: "", thread: { id: "" }, note: "" }, { note: "" }],
])("reads %j", (sent, meant) => {
  expect(asIntended(sent, SCHEMA)).toEqual(meant);
});

it.each([
  { note: "{}", either: "{}", unknown: "{", constructor: "[" },
  { lines: [{ item: { id: "" } }], tags: { click_id: "" } },
  { lines: "lamp", thread: {} },
])("leaves %j alone", (sent) => {
  expect(asIntended(sent, SCHEMA)).toEqual(sent);
});

it("holds the strings together to the limits of a body, and quotes none of them", () => {
  const wide = JSON.stringify({ junk: Array(4000).fill(0) });
  expect(() => asIntended({ lines: [wide, wide, wide] }, SCHEMA)).toThrow(/10000 members/);
  expect(() => asIntended({ lines: "[".repeat(40) + "]".repeat(40) }, SCHEMA)).toThrow(/32 levels/);
  expect(() => asIntended({ lines: ["{secret"] }, SCHEMA)).toThrow(
    /^\$\.lines\[0\]: is a string that is not valid JSON\. Send the value itself$/,
  );
});
