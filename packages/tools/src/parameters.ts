// Turns either kind of `parameters` into a schema to show and a check to run.
import { refusal, typeOf } from "./issues.ts";
import { compileJsonSchema } from "./json-schema.ts";
import { explainIssues } from "./standard-schema.ts";
import type { JsonSchema, StandardResult, StandardSchema } from "./types.ts";

export interface Parameters {
  /** JSON Schema as text, so that no reader can change it for the next. */
  schema: string;
  /** Throws `INVALID_PARAMS`. A promise only if the schema is asynchronous. */
  check(input: string): { args: unknown } | Promise<{ args: unknown }>;
}

/** Converting is the one slow step of registering, and a server registers the same immutable schemas for every call. */
const converted = new WeakMap<StandardSchema, Parameters>();

function writeSchema({ $schema: _, ...schema }: JsonSchema): string {
  if ((schema.type ?? "object") !== "object") throw new Error("They must describe an object.");
  return JSON.stringify({ type: "object", ...schema });
}

function fromStandardSchema({ "~standard": standard }: StandardSchema): Parameters {
  if (!standard.jsonSchema) throw new Error("The schema does not implement Standard JSON Schema, as zod 4 does.");
  return {
    schema: writeSchema(standard.jsonSchema.input({ target: "draft-2020-12" })),
    check(input) {
      // zod reads fields through the prototype, where it would find an absent `valueOf`. So it gets objects without one.
      const objects: object[] = [];
      const bare: unknown = JSON.parse(input, (_, value) => {
        if (typeOf(value) === "object") objects.push(Object.setPrototypeOf(value, null));
        return value;
      });
      const conclude = (result: StandardResult<unknown>): { args: unknown } => {
        for (const object of objects) Reflect.setPrototypeOf(object, Object.prototype);
        if (result.issues) throw refusal(JSON.parse(input), explainIssues(result.issues));
        return { args: result.value };
      };
      const result = standard.validate(bare);
      return result instanceof Promise ? result.then(conclude) : conclude(result);
    },
  };
}

function fromJsonSchema(source: JsonSchema): Parameters {
  const schema = writeSchema(source);
  const findingsIn = compileJsonSchema(schema);
  return {
    schema,
    check(input) {
      const args: unknown = JSON.parse(input);
      const findings = findingsIn(args);
      if (findings.length) throw refusal(args, findings);
      return { args };
    },
  };
}

export function compileParameters(source: JsonSchema | StandardSchema = { properties: {} }): Parameters {
  if (!("~standard" in source)) return fromJsonSchema(source);
  const standard = source as StandardSchema;
  const parameters = converted.get(standard) ?? fromStandardSchema(standard);
  converted.set(standard, parameters);
  return parameters;
}
