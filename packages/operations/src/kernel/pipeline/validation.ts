// Validation for the schemas that every call meets.
import { validate } from "@tillgate/protocol";
import { z } from "zod";

const compiled = new WeakMap<z.ZodType, z.ZodType>();

/** As `validate`, but compiles the schema at its first use. That takes `new Function`, which the pages' CSP forbids. */
export function validateOften<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  if (!compiled.has(schema)) compiled.set(schema, z.compile(schema));
  return validate(compiled.get(schema) as Schema, input);
}
