// The tables of keys in docs/configuration.md.
import { alternatives, type JsonSchema, settingsSchema } from "./json-schema.ts";

/** The top-level keys that have tables of their own. */
const SECTIONS = ["shop", "payments", "platforms", "budgets", "assistant"];

const code = (value: unknown): string => `\`${String(value)}\``;

function defaultOf({ default: value }: JsonSchema): string {
  if (Array.isArray(value)) return value.map(code).join(", ");
  if (typeof value !== "object") return value === undefined ? "" : code(value);
  return Object.entries(value ?? {})
    .map(([key, member]) => code(`${key}: ${member}`))
    .join(", ");
}

function meaningOf({ description, items, enum: choices, propertyNames, const: only }: JsonSchema): string {
  const several = items?.enum ?? (propertyNames as JsonSchema | undefined)?.enum;
  if (only) return `${description} Only ${code(only)}.`;
  if (several) return `${description} Any of ${several.map(code).join(", ")}.`;
  return choices ? `${description} One of ${choices.map(code).join(", ")}.` : `${description}`;
}

function rowsBelow(schema: JsonSchema, path: string): string[] {
  if (schema.items) return rowsBelow(schema.items, `${path}[]`);
  if (schema.additionalProperties) return rowsBelow(schema.additionalProperties, `${path}.NAME`);
  return Object.entries(schema.properties ?? {}).flatMap(([key, value]) => {
    const name = path ? `${path}.${key}` : key;
    const isKind = key === "type" && value.const !== undefined;
    const label = isKind ? `${name}: ${value.const}` : name;
    const row = `| ${code(label)} | ${schema.required?.includes(key) ? "required" : defaultOf(value)} | ${isKind ? value.description : meaningOf(value)} |`;
    return SECTIONS.includes(name) ? [row] : [row, ...rowsBelow(value, name)];
  });
}

function table(schema: JsonSchema): string {
  return ["| Key | Default | Meaning |", "| --- | --- | --- |", ...rowsBelow(schema, "")].join("\n");
}

export function referenceTables(): string {
  const root = settingsSchema();
  const sections = SECTIONS.flatMap((key) => {
    const block = root.properties?.[key] ?? {};
    const tables = alternatives(block.items ?? block).map((each) => table(each));
    return [`### ${key}`, ...tables];
  });
  const legend =
    "`[]` stands for each entry of a list. A key in an optional block is required only if the block is there.";
  return ["### Keys", legend, table(root), ...sections].join("\n\n");
}
