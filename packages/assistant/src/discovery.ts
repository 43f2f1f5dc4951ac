// Finds the tools in a merchant's folder.
import { readdir } from "node:fs/promises";
import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { ROLES } from "@tillgate/operations";
import { isObject } from "@tillgate/protocol";
import { ToolError, ToolRegistry } from "@tillgate/tools";
import { z } from "zod";
import { CLEARANCES } from "./access.ts";
import { type AnyAssistantTool, qualifiedName, tool } from "./tool.ts";

/** Handed to a module's default function, so that it needs no imports and works wherever Tillgate is installed. */
const KIT = { tool, z, ToolError };

/** A slip in these would otherwise leave a tool open to everyone. */
const Declared = z.looseObject({
  category: z.string().default("custom"),
  access: z.enum(CLEARANCES).optional(),
  platforms: z.array(z.url({ normalize: true })).optional(),
  staffRole: z.enum(ROLES).optional(),
  tags: z.array(z.string()).optional(),
});

/** Helpers, tests and what editors leave behind are passed over. */
function isToolModule(file: string): boolean {
  const isSetAside = file.split(sep).some((part) => /^[._]/.test(part) || part === "node_modules");
  return !isSetAside && /\.[cm]?[jt]s$/i.test(file) && !/\.(test|spec|d)\.\w+$/i.test(file);
}

async function toolsIn(path: string, reservedCategories: readonly string[]): Promise<AnyAssistantTool[]> {
  const { default: main, ...named } = await import(pathToFileURL(path).href);
  const exported = new Set([typeof main === "function" ? await main(KIT) : main, ...Object.values(named)].flat());
  const tools = [...exported].filter((each) => isObject(each) && "execute" in each);
  if (tools.length === 0) throw new Error("it exports no tool. Begin a helper's name with _");
  return tools.map((each) => {
    const declared = Declared.safeParse(each);
    if (!declared.success) throw new Error(z.prettifyError(declared.error).replace(/\s+/g, " "));
    const checked = declared.data as unknown as AnyAssistantTool;
    if (reservedCategories.includes(checked.category)) throw new Error(`the category "${checked.category}" is taken`);
    // The registry throws on a faulty name or schema, which is better heard now than in a buyer's call.
    new ToolRegistry().register(checked.category, { description: checked.category, tools: [checked] });
    return checked;
  });
}

export async function discoverTools(
  folder: string,
  reservedCategories: readonly string[],
): Promise<AnyAssistantTool[]> {
  const found = new Map<string, AnyAssistantTool>();
  for (const file of (await readdir(folder, { recursive: true })).filter(isToolModule).sort()) {
    const tools = await toolsIn(join(folder, file), reservedCategories).catch((error: Error) => {
      throw new Error(`${file}: ${error.message}`);
    });
    for (const each of tools) {
      if (found.has(qualifiedName(each))) throw new Error(`${file}: ${qualifiedName(each)} is defined twice`);
      found.set(qualifiedName(each), each);
    }
  }
  return [...found.values()];
}
