// Two habits of models and generated clients whose meaning is plain: an object sent as its JSON, and "" for no id.
import { embeddedJsonParser, isObject, type JsonObject } from "./json.ts";
import { applying, listOf, propertiesOf } from "./subschemas.ts";

const ID_NAME = /(^|_)id$/;

function takes(schemas: JsonObject[], wanted: string): boolean {
  return schemas.some(({ type }) => type === wanted || (Array.isArray(type) && type.includes(wanted)));
}

function requires(schemas: JsonObject[], name: string): boolean {
  return schemas.some(({ required }) => listOf(required).includes(name));
}

const LOOKS_EMBEDDED = /^\s*[[{]/;

/** Most input has neither habit, and needs no walk through its schema. */
function mayHaveHabit(value: unknown): boolean {
  if (typeof value === "string") return value === "" || LOOKS_EMBEDDED.test(value);
  return typeof value === "object" && value !== null && Object.values(value).some(mayHaveHabit);
}

/** The input as its sender meant it, going by its JSON Schema. It is still to be validated. */
export function asIntended(input: unknown, root: JsonObject): unknown {
  if (!mayHaveHabit(input)) return input;
  const parse = embeddedJsonParser();

  function memberSchemas(owners: JsonObject[], name: string): JsonObject[] {
    const declared = owners.map(propertiesOf).map((members) => Object.hasOwn(members, name) && members[name]);
    return applying(declared, root);
  }

  /** An id is known by its name, or by a schema that has no use for "". An object that needs only such ids is one too. */
  function isEmptyId(value: unknown, name: string, schemas: JsonObject[]): boolean {
    if (value === "") return takes(schemas, "string") && (ID_NAME.test(name) || schemas.some((each) => each.minLength));
    if (!isObject(value)) return false;
    const members = Object.entries(value);
    return (
      members.length > 0 &&
      members.every(([key, id]) => id === "" && requires(schemas, key) && memberSchemas(schemas, key)[0]?.minLength)
    );
  }

  function read(sent: unknown, schemas: JsonObject[], place: PropertyKey[]): unknown {
    if (schemas.length === 0) return sent;
    const isEmbedded =
      typeof sent === "string" &&
      !takes(schemas, "string") &&
      (takes(schemas, "object") || takes(schemas, "array")) &&
      LOOKS_EMBEDDED.test(sent);
    const value = isEmbedded ? parse(sent, place) : sent;
    if (Array.isArray(value)) {
      const entries = schemas.map(({ items }) => items);
      const entrySchemas = applying(entries, root);
      return value.map((entry, index) => read(entry, entrySchemas, [...place, index]));
    }
    if (!isObject(value)) return value;
    const kept: [string, unknown][] = [];
    for (const name of Object.keys(value)) {
      const own = memberSchemas(schemas, name);
      const member = read(value[name], own, [...place, name]);
      if (!isEmptyId(member, name, own) || requires(schemas, name)) kept.push([name, member]);
    }
    return Object.fromEntries(kept);
  }

  return read(input, applying([root], root), []);
}
