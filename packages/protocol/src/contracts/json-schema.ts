// Contracts as self-contained JSON Schemas, for tool lists and the OpenAPI document.
import { z } from "zod";
import type { JsonObject } from "../json.ts";
import { OLDER } from "../releases/index.ts";
import { Envelope, ErrorAnswer } from "../schemas/messages.ts";
import type { Contract } from "./contract.ts";

/** Converting is most of a gateway's start, and operations and adapters share schemas. Callers share the result too. */
function oncePerSchema<Schema extends z.ZodType>(convert: (schema: Schema) => JsonObject) {
  const converted = new WeakMap<Schema, JsonObject>();
  return (schema: Schema): Readonly<JsonObject> => {
    const json = converted.get(schema) ?? convert(schema);
    converted.set(schema, json);
    return json;
  };
}

export const toJsonSchema = oncePerSchema((schema: z.ZodType) => {
  const { $schema: _, ...json } = z.toJSONSchema(schema, {
    // Leaves objects open to unknown members, as UCP's are.
    io: "input",
    // Every integer would otherwise repeat the safe range, which only costs a model tokens.
    override({ jsonSchema }) {
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });
  return json;
});

const OlderAnswer = z
  .object({ ucp: z.object({ version: z.enum(OLDER.map(({ version }) => version)) }) })
  .describe("The same answer in the shape of an older release, for a platform whose profile names it.");

const answersWith = oncePerSchema((output: Contract["output"]) => {
  const answers = z.union([z.object({ ucp: Envelope }).and(output), ErrorAnswer, OlderAnswer]);
  return { type: "object", ...toJsonSchema(answers) };
});

/** Everything an operation can answer. MCP clients refuse a result that its schema does not admit. */
export const answerSchema = ({ output }: Contract): Readonly<JsonObject> => answersWith(output);
