// Finding one's way through a JSON Schema, whoever wrote it.
import { isObject, type JsonObject } from "./json.ts";

/** What a `$ref` within `root` points at. Any other gives undefined. */
export function referredTo(ref: unknown, root: JsonObject): unknown {
  if (typeof ref !== "string" || !/^#(\/|$)/.test(ref)) return undefined;
  const steps = ref.split("/").slice(1);
  return steps.reduce<unknown>(
    (node, step) => (node as JsonObject | undefined)?.[step.replaceAll("~1", "/").replaceAll("~0", "~")],
    root,
  );
}

export const listOf = (value: unknown): unknown[] => (value === undefined ? [] : [value].flat());

export const propertiesOf = ({ properties }: JsonObject): JsonObject => (isObject(properties) ? properties : {});

/** These schemas and all that they combine or refer to, each of which may apply to the same value. */
export function applying(schemas: readonly unknown[], root: JsonObject): JsonObject[] {
  const found = new Set(schemas.filter(isObject));
  for (const { $ref, allOf, anyOf, oneOf } of found) {
    if (!($ref || allOf || anyOf || oneOf)) continue;
    for (const part of [referredTo($ref, root), allOf, anyOf, oneOf].flat()) if (isObject(part)) found.add(part);
  }
  return [...found];
}
