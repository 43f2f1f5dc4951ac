// Checks a caller's input against a schema, and turns the first problem into a fault that names its place.
import type { z } from "zod";
import { Fault } from "./faults.ts";
import { jsonPath } from "./json.ts";

export function validate<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input, { error: describe });
  if (result.success) return result.data;
  const { issues } = result.error;
  const overLimit = issues.find((issue) => issue.code === "too_big" && issue.origin === "array");
  const issue = overLimit ?? issues[0];
  const path = jsonPath(issue?.path ?? []);
  throw new Fault(overLimit ? "request_too_large" : "invalid_request", `${path}: ${issue?.message}`, { path });
}

function describe(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "invalid_type" && issue.input === undefined) return `is required (${issue.expected})`;
  if (issue.code !== "too_big") return undefined;
  if (issue.origin === "array") return `has more than the limit of ${issue.maximum} entries`;
  return issue.origin === "string" ? `is longer than the limit of ${issue.maximum} characters` : undefined;
}
