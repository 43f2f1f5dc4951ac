// Finds the fields behind a Standard Schema's issues. The standard gives a path and a message, and zod gives more.
import { expectation, type Finding, NO_SUCH_FIELD } from "./issues.ts";
import type { StandardIssue } from "./types.ts";

interface ZodIssue extends StandardIssue {
  code?: string;
  expected?: string;
  origin?: string;
  minimum?: number;
  maximum?: number;
  inclusive?: boolean;
  format?: string;
  pattern?: string;
  divisor?: number;
  values?: unknown[];
  options?: unknown[];
  keys?: string[];
  errors?: ZodIssue[][];
}

function expectedBy(issue: ZodIssue): string {
  switch (issue.code) {
    case "invalid_type":
      return issue.expected === "int" ? "integer" : `${issue.expected}`;
    case "too_small":
    case "too_big": {
      const [bound, limit] = issue.code === "too_small" ? ["min", issue.minimum] : ["max", issue.maximum];
      if (issue.inclusive === false)
        return expectation(bound === "min" ? "exclusiveMinimum" : "exclusiveMaximum", limit);
      return expectation(bound + ({ string: "Length", array: "Items" }[`${issue.origin}`] ?? "imum"), limit);
    }
    case "invalid_format":
      return issue.format === "regex" ? expectation("pattern", issue.pattern) : expectation("format", issue.format);
    case "not_multiple_of":
      return expectation("multipleOf", issue.divisor);
    case "invalid_value":
      return expectation("enum", issue.values ?? []);
    case "invalid_key":
      return "another field name";
    case "invalid_union": {
      const options = issue.errors?.flatMap(([first]) => (first && !first.path?.length ? expectedBy(first) : []));
      return [...new Set(options)].join(" or ") || expectation("enum", issue.options ?? []) || "one of its forms";
    }
    default:
      return "a valid value";
  }
}

const isWrongType = ({ code, errors }: ZodIssue): boolean =>
  errors?.length
    ? errors.every(([first]) => first && !first.path?.length && isWrongType(first))
    : code === "invalid_type";

export function explainIssues(issues: readonly ZodIssue[]): Finding[] {
  return issues.flatMap((issue): Finding[] => {
    const path = (issue.path ?? []).map((part) => String(typeof part === "object" ? part.key : part));
    if (issue.code === "unrecognized_keys" && issue.keys)
      return issue.keys.map((key) => ({ path: [...path, key], expected: NO_SUCH_FIELD }));
    return [{ path, expected: expectedBy(issue), wrongType: isWrongType(issue), message: issue.message }];
  });
}
