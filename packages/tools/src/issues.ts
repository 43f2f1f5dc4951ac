// Words what is wrong with arguments, the same way for both kinds of schema.
import { ToolError } from "./errors.ts";
import type { ParamIssue } from "./types.ts";

export interface Finding {
  path: readonly string[];
  expected: string;
  /** Then `actual` names the value's type instead of quoting it. */
  wrongType?: boolean;
  message?: string;
}

export const NO_SUCH_FIELD = "no such field";
const MAX_ISSUES = 50;

export const clip = (text: string, length = 80): string => (text.length > length ? `${text.slice(0, length)}…` : text);

export const typeOf = (value: unknown): string =>
  value === null ? "null" : Array.isArray(value) ? "array" : typeof value;

/** What a JSON Schema keyword asks for. */
export function expectation(keyword: string, value: unknown): string {
  const [, bound, unit] = /^(min|max)(Length|Items|Properties|Contains|imum)$/.exec(keyword) ?? [];
  if (bound) {
    const units = { Length: " character", Items: " item", Properties: " field", Contains: " matching item" }[`${unit}`];
    return `at ${bound === "min" ? "least" : "most"} ${value}${units ?? ""}${units && value !== 1 ? "s" : ""}`;
  }
  switch (keyword) {
    case "type":
      return [value].flat().join(" or ");
    case "enum":
      return (value as unknown[]).map((option) => JSON.stringify(option)).join(" or ");
    case "const":
      return JSON.stringify(value);
    case "exclusiveMinimum":
      return `more than ${value}`;
    case "exclusiveMaximum":
      return `less than ${value}`;
    case "multipleOf":
      return `a multiple of ${value}`;
    case "pattern":
    case "format":
      return `${keyword} ${value}`;
    case "uniqueItems":
      return "no item twice";
    default:
      return `a value that passes "${keyword}"`;
  }
}

export function locate(args: unknown, path: readonly string[]): { field: string; value: unknown } {
  let field = "";
  let value = args;
  for (const key of path) {
    field += Array.isArray(value) ? `[${key}]` : /^[\w$-]+$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
    value = value && typeof value === "object" && Object.hasOwn(value, key) ? Reflect.get(value, key) : undefined;
  }
  return { field: clip(field.replace(/^\./, ""), 200), value };
}

export function invalidParams(issues: ParamIssue[]): ToolError {
  const summary = issues.map(({ field, message }) => (field ? `${field}: ${message}` : message)).join("; ");
  return new ToolError("INVALID_PARAMS", `Invalid arguments. ${clip(summary, 500)}`, issues);
}

/** Keeps the first finding for each field. */
export function refusal(args: unknown, findings: readonly Finding[]): ToolError {
  const issues = new Map<string, ParamIssue>();
  for (const { path, expected, wrongType, message } of findings) {
    const { field, value } = locate(args, path);
    if (issues.has(field)) continue;
    const actual = value === undefined ? "missing" : wrongType ? typeOf(value) : clip(JSON.stringify(value));
    issues.set(field, {
      field,
      expected,
      actual,
      message: clip(message ?? `Expected ${expected}, got ${actual}`, 500),
    });
    if (issues.size === MAX_ISSUES) break;
  }
  return invalidParams([...issues.values()]);
}
