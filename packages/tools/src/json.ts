// The JSON on both sides of a call: reading arguments, and writing a result.
import { ToolError, toToolError } from "./errors.ts";
import { clip, invalidParams, locate, typeOf } from "./issues.ts";

const MAX_DEPTH = 64;

function refuse(expected: string, actual: string, field = ""): never {
  throw invalidParams([{ field, expected, actual, message: `Expected ${expected}, got ${actual}` }]);
}

function parse(args: unknown, maxLength: number): unknown {
  let text: string;
  try {
    // A model sends no text at all for a tool without parameters.
    text = typeof args === "string" ? args || "{}" : toJson(args ?? {});
  } catch {
    return refuse("a JSON object", "a value that is not JSON");
  }
  if (text.length > maxLength) refuse(`at most ${maxLength} characters`, `${text.length} characters`);
  try {
    return JSON.parse(text);
  } catch {
    return refuse("a JSON object", `text that is not JSON: ${clip(text)}`);
  }
}

/** Takes an object or its JSON. Returns JSON with sorted keys, so that equal arguments are equal text. */
export function readArgs(args: unknown, maxLength: number): string {
  const root = parse(args, maxLength);
  if (typeOf(root) !== "object") refuse("object", typeOf(root));

  const write = (value: unknown, path: string[]): string => {
    const fail = (expected: string, actual: string): never => refuse(expected, actual, locate(root, path).field);
    const key = path.at(-1) ?? "";
    // Assigning the first changes an object's prototype. The validator cannot point at the second.
    if (key === "__proto__" || /\p{Cs}/u.test(key)) fail("another field name", clip(JSON.stringify(key)));
    if (path.length > MAX_DEPTH) fail(`at most ${MAX_DEPTH} levels`, "more");
    if (typeof value === "number" && !Number.isFinite(value)) fail("a finite number", `${value}`);
    if (typeof value !== "object" || !value) return JSON.stringify(value);
    if (Array.isArray(value)) return `[${value.map((item, index) => write(item, [...path, `${index}`]))}]`;
    const names = Object.keys(value).sort();
    return `{${names.map((name) => `${JSON.stringify(name)}:${write(Reflect.get(value, name), [...path, name])}`)}}`;
  };
  return write(root, []);
}

/** Throws where `JSON.stringify` would quietly write something else. */
function toJson(root: unknown): string {
  return JSON.stringify(root, (key, value) => {
    const lost =
      typeof value === "object"
        ? value instanceof Map || value instanceof Set || value instanceof Promise || value instanceof Error
        : typeof value === "number"
          ? !Number.isFinite(value)
          : typeof value === "function" || typeof value === "symbol";
    if (lost) throw new TypeError(`JSON cannot hold ${key ? `the value of "${key}"` : "it"}.`);
    return value;
  });
}

export function writeResult(result: unknown): string {
  if (typeof result === "string") return result;
  try {
    return toJson(result) ?? "null";
  } catch (error) {
    throw new ToolError("EXECUTION_FAILED", `The tool ran, but its result is not JSON. ${toToolError(error).message}`);
  }
}
