// Which of a permalink's fields to give up when its checkout is refused, so that one bad field costs no other.
import { isObject, type JsonObject, jsonPath } from "@tillgate/protocol";

/** A fault, or a failure's first message. */
export interface Objection {
  code: string;
  path?: string;
}

function leadsInto(path: string, member: PropertyKey[]): boolean {
  return [".", "["].some((step) => `${path}.`.startsWith(jsonPath(member) + step));
}

/** Without the innermost member that `path` leads into. Undefined if that is the value itself, or all that it had. */
function without(value: unknown, path: string, at: PropertyKey[] = []): unknown {
  const isList = Array.isArray(value);
  const entries: [PropertyKey, unknown][] = isList
    ? [...value.entries()]
    : Object.entries(isObject(value) ? value : {});
  if (!entries.some(([key]) => leadsInto(path, [...at, key]))) return undefined;
  const kept = entries.flatMap(([key, member]) => {
    const rest = leadsInto(path, [...at, key]) ? without(member, path, [...at, key]) : member;
    return rest === undefined ? [] : [[key, rest] as const];
  });
  if (kept.length === 0) return undefined;
  return isList ? kept.map(([, member]) => member) : Object.fromEntries(kept);
}

/** The codes alone, and after that no field at all. */
export function lastResort({ discounts, ...others }: JsonObject): JsonObject | undefined {
  if (Object.keys(others).length > 0) return discounts ? { discounts } : {};
  return discounts ? {} : undefined;
}

/** The fields to try next. Undefined if none of them can be the cause. */
export function retreat(fields: JsonObject, { code, path = "" }: Objection): JsonObject | undefined {
  const blamed = code === "rate_limited" ? "$.discounts" : path;
  if (Object.keys(fields).some((name) => leadsInto(blamed, [name]))) {
    return (without(fields, blamed) as JsonObject | undefined) ?? {};
  }
  if (code === "rate_limited") return undefined;
  // The place chooses the price list, in which an item or a fee may be missing.
  const { fulfillment, context, ...others } = fields;
  const { address_country, currency, ...placeless } = isObject(context) ? context : ({} as JsonObject);
  if (fulfillment || address_country || currency) return { ...others, context: placeless };
  return path.startsWith("$.line_items") ? undefined : lastResort(fields);
}
