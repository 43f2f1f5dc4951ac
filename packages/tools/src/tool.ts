// Checks a tool and a provider when they are registered, so that a mistake shows there and not in an agent's call.
import { toToolError } from "./errors.ts";
import { compileParameters, type Parameters } from "./parameters.ts";
import type { AnyTool, Tool, ToolInfo, ToolProvider } from "./types.ts";

export interface Entry {
  readonly info: ToolInfo;
  readonly tool: AnyTool;
  readonly parameters: Parameters;
}

export interface Registration {
  readonly scope: string;
  readonly description: string;
  /** By qualified name. */
  readonly entries: Map<string, Entry>;
}

const SEPARATOR = "__";
const MAX_NAME_LENGTH = 64;
/** `setTimeout` fires at once for anything longer. */
const MAX_TIMEOUT_MS = 2 ** 31 - 1;

/** Returns the tool as it is, with `args` typed from a zod schema or from the type argument. */
export function defineTool<Args = Record<string, unknown>, Context = Record<string, unknown>>(
  tool: Tool<Args, Context>,
): Tool<Args, Context> {
  return tool;
}

export const scopeOf = (qualifiedName: string): string => qualifiedName.split(SEPARATOR, 1)[0] as string;

export function checkTimeout(ms: number): void {
  if (!(ms > 0 && (ms <= MAX_TIMEOUT_MS || ms === Infinity)))
    throw new RangeError(`timeoutMs must be from 1 to ${MAX_TIMEOUT_MS}, or Infinity.`);
}

/** With `_` only between other characters, a qualified name splits one way, so two tools never share one. */
function checkName(kind: string, name: unknown): void {
  if (typeof name !== "string" || !/^[a-zA-Z0-9-]+(_[a-zA-Z0-9-]+)*$/.test(name))
    throw new TypeError(`The ${kind} ${JSON.stringify(name)} must be letters, digits and "-", joined by single "_".`);
}

function qualify(scope: string, name: string): string {
  checkName("scope", scope);
  checkName("tool name", name);
  const qualifiedName = scope + SEPARATOR + name;
  if (qualifiedName.length > MAX_NAME_LENGTH)
    throw new TypeError(`${qualifiedName} is longer than ${MAX_NAME_LENGTH} characters.`);
  return qualifiedName;
}

export function compileTool(scope: string, tool: AnyTool): Entry {
  const { name, description, version, category } = tool;
  const qualifiedName = qualify(scope, name);
  if (typeof description !== "string" || !description) throw new TypeError(`${qualifiedName} needs a description.`);
  if (typeof tool.execute !== "function") throw new TypeError(`${qualifiedName} needs an execute function.`);
  if (tool.timeoutMs !== undefined) checkTimeout(tool.timeoutMs);
  const requires = (tool.requires ?? []).map((other) =>
    other.includes(SEPARATOR)
      ? qualify(scopeOf(other), other.slice(other.indexOf(SEPARATOR) + SEPARATOR.length))
      : qualify(scope, other),
  );
  const annotations = { ...tool.annotations };
  const info = { qualifiedName, scope, name, description, version, category, requires, annotations };
  for (const part of [info, requires, annotations]) Object.freeze(part);
  try {
    return { info, tool, parameters: compileParameters(tool.parameters) };
  } catch (cause) {
    throw new TypeError(`${qualifiedName} has unusable parameters. ${toToolError(cause).message}`, { cause });
  }
}

export function compileProvider(scope: string, { description, tools }: ToolProvider): Registration {
  checkName("scope", scope);
  const entries = new Map<string, Entry>();
  for (const tool of tools) {
    const entry = compileTool(scope, tool);
    if (entries.has(entry.info.qualifiedName)) throw new TypeError(`${entry.info.qualifiedName} is listed twice.`);
    entries.set(entry.info.qualifiedName, entry);
  }
  return { scope, description, entries };
}
