// Any JSON Schema in the keywords that the APIs of Gemini, OpenAI and Anthropic all document. One other keyword can
// make a client lose every tool. What the result no longer says is still checked when a tool is called.
import { applying, isObject, type JsonObject, listOf, propertiesOf, referredTo } from "@tillgate/protocol";

export interface Portable {
  type?: string;
  description?: string;
  properties?: Record<string, Portable>;
  required?: string[];
  items?: Portable;
  enum?: string[];
  anyOf?: Portable[];
}

/** These go into the description. Limits on length do not: few calls meet one, and the refusal names it. */
const TOLD = ["minimum", "exclusiveMinimum", "maximum", "exclusiveMaximum", "multipleOf", "format", "default"];

/** References are written out, and a few of them can stand for millions of schemas. */
const MOST_REFERENCES = 200;

export function mapMembers<From, To>(
  members: Record<string, From>,
  map: (member: From, name: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(members).map(([name, member]) => [name, map(member, name)]));
}

/** One schema for a value that must fit both. Where they say the same thing differently, the first is enough. */
function both(first: JsonObject, second: JsonObject): JsonObject {
  const [own, others] = [propertiesOf(first), propertiesOf(second)];
  const properties = mapMembers({ ...own, ...others }, (_, name) => ({ allOf: [own[name], others[name]] }));
  const items = first.items && second.items ? { allOf: [first.items, second.items] } : (first.items ?? second.items);
  return { ...second, ...first, properties, items, required: [...listOf(first.required), ...listOf(second.required)] };
}

function described(schema: JsonObject, choices: unknown[]): Pick<Portable, "description"> {
  // A format's pattern only spells it out.
  const told = [...TOLD, ...(schema.format ? [] : ["pattern"])].filter((keyword) => schema[keyword] !== undefined);
  const notes = told.map((keyword) => `${keyword} ${JSON.stringify(schema[keyword])}`);
  if (choices.length > 0) notes.push(`one of ${JSON.stringify(choices)}`);
  const description = [schema.description, notes.length > 0 && `(${notes.join(", ")})`].filter(Boolean).join(" ");
  return description ? { description } : {};
}

export function portable(root: JsonObject): Portable {
  let references = 0;

  /** Without `$ref` and `allOf`. `within` gathers what has been followed, so that a recursive schema ends open. */
  function flattened(schema: unknown, within: Set<unknown>): JsonObject {
    if (!isObject(schema)) return {};
    const { $ref, allOf, ...own } = schema;
    const parts = listOf(allOf);
    const target = referredTo($ref, root);
    if (isObject(target) && (within.has(target) || ++references > MOST_REFERENCES)) own.type ??= target.type;
    else if (target) {
      within.add(target);
      parts.push(target);
    }
    return parts.map((part) => flattened(part, within)).reduce(both, own);
  }

  function convert(original: unknown, outer: ReadonlySet<unknown>): Portable {
    const within = new Set(outer);
    const schema = flattened(original, within);
    const choices = "const" in schema ? [schema.const] : listOf(schema.enum);
    // Gemini has only enums of strings.
    if (choices.length > 0 && choices.every((choice) => typeof choice === "string")) {
      return { type: "string", enum: choices, ...described(schema, []) };
    }
    const description = described(schema, choices);
    const types = listOf(schema.type ?? (Object.keys(propertiesOf(schema)).length > 0 ? "object" : undefined));
    const branches = listOf(schema.anyOf ?? schema.oneOf);
    // No API takes `anyOf` beside a type, or a list of types.
    const anyOf =
      types.length > 0
        ? types.map((type) => typed(String(type), schema, within))
        : branches.map((branch) => convert(branch, within));
    return { ...(anyOf.length > 1 ? { anyOf } : anyOf[0]), ...description };
  }

  function typed(type: string, schema: JsonObject, within: ReadonlySet<unknown>): Portable {
    // OpenAI refuses an array without `items`.
    if (type === "array") return { type, items: schema.prefixItems ? {} : convert(schema.items, within) };
    if (type !== "object") return { type };
    const members = { ...membersOfBranches(schema), ...propertiesOf(schema) };
    if (Object.keys(members).length === 0) return { type };
    const required = Object.keys(members).filter((name) => listOf(schema.required).includes(name));
    const properties = mapMembers(members, (member) => convert(member, within));
    return { type, properties, ...(required.length > 0 && { required }) };
  }

  /** An object's alternatives become optional members. */
  function membersOfBranches({ anyOf, oneOf }: JsonObject): JsonObject {
    const branches = applying(listOf(anyOf ?? oneOf), root).map(propertiesOf);
    return mapMembers(Object.assign({}, ...branches), (_, name) => ({
      anyOf: branches.flatMap((members) => members[name] ?? []),
    }));
  }

  return convert(root, new Set([root]));
}
