// Ways to shorten a schema, since a model reads every tool before its first call. Each only ever admits more.
import { mapMembers, type Portable } from "./portable-schema.ts";

/** Changes each member of an object, of a list's entries, or of any alternative. */
function withMembers(schema: Portable, change: (member: Portable, name: string) => Portable): Portable {
  const { properties, items, anyOf } = schema;
  return {
    ...schema,
    ...(properties && { properties: mapMembers(properties, change) }),
    ...(items && { items: withMembers(items, change) }),
    ...(anyOf && { anyOf: anyOf.map((branch) => withMembers(branch, change)) }),
  };
}

/** As in `{unit, scale: integer}`. A string needs no word, and a `seldomUsed` member gets none. */
function outline({ type, properties, items, enum: choices }: Portable, seldomUsed: readonly string[]): string {
  if (items) return `[${outline(items, seldomUsed)}]`;
  if (!properties) return choices?.join("|") ?? type ?? "any";
  const shapes = Object.values(properties).map((member) => outline(member, seldomUsed));
  const members = Object.keys(properties).map((name, at) => {
    if (shapes[at] === "string" || seldomUsed.includes(name)) return name;
    return `${name}: ${shapes[at] === shapes[at - 1] ? "same" : shapes[at]}`;
  });
  return `{${members.join(", ")}}`;
}

/**
 * Shortens the payloads of one tool list, in its order. A member's description is given where it first occurs. An
 * object that is `seldomUsed` is an outline in words. It keeps its name, or Shopify's strict mode would not send it.
 */
export function payloadShortener(): (payload: Portable, tool: string, seldomUsed?: readonly string[]) => Portable {
  const firstTools = new Map<string, string>();

  return (payload, tool, seldomUsed = []) => {
    function shorten(member: Portable, name: string): Portable {
      const { description, ...rest } = member;
      const shape = member.properties && seldomUsed.includes(name) ? outline(member, seldomUsed) : undefined;
      const words = [description, shape].filter(Boolean).join(" ");
      const first = firstTools.get(`${name} ${words}`) ?? tool;
      firstTools.set(`${name} ${words}`, first);
      if (shape) return { type: "object", description: first === tool ? words : `As in ${first}.` };
      return withMembers(first === tool ? member : rest, shorten);
    }
    return withMembers(payload, shorten);
  };
}

/** Without descriptions, and with `levels` of members. An answer explains itself, and OpenAPI has the whole schema. */
export function upperLevels({ description: _, ...schema }: Portable, levels: number): Portable {
  const { type, properties, items, anyOf } = schema;
  if (anyOf) return { anyOf: anyOf.map((branch) => upperLevels(branch, levels)) };
  if (items) return { type, items: upperLevels(items, levels) };
  if (!properties) return schema;
  if (levels === 0) return { type };
  return { ...schema, properties: mapMembers(properties, (member) => upperLevels(member, levels - 1)) };
}
