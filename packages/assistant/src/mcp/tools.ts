// Turns the tools that a server lists into the assistant's own.
import { createHash } from "node:crypto";
import type { CallToolResult, Tool } from "@modelcontextprotocol/sdk/types.js";
import { ToolRegistry } from "@tillgate/tools";
import { type AnyAssistantTool, qualifiedName } from "../tool.ts";
import { clip, MAX_RESULT_LENGTH, textOf } from "./results.ts";
import { type McpSettings, withoutSecrets } from "./settings.ts";

const MAX_TOOLS = 64;
const MAX_QUALIFIED_NAME_LENGTH = 64;
const MAX_DESCRIPTION_LENGTH = 2000;
const MAX_SCHEMA_LENGTH = 32_000;

export type Call = (name: string, args: Record<string, unknown>, signal: AbortSignal) => Promise<CallToolResult>;

export interface Offered {
  tools: AnyAssistantTool[];
  leftOut: { tool: string; reason: string }[];
}

/** A valid name stays. Another gets a digest if it would collide, so no name depends on the list's order. */
function nameFor(name: string, all: readonly string[], category: string): string {
  const room = MAX_QUALIFIED_NAME_LENGTH - qualifiedName({ category, name: "" }).length;
  const clean = (text: string, length = room): string =>
    text
      .replace(/[^a-zA-Z0-9-]+/g, "_")
      .replace(/^_/, "")
      .slice(0, Math.max(length, 0))
      .replace(/_$/, "");
  const cleaned = clean(name);
  const collides = cleaned !== name && all.some((other) => other !== name && clean(other) === cleaned);
  if (cleaned && !collides) return cleaned;
  const digest = createHash("sha256").update(name).digest("hex").slice(0, 8);
  return [clean(name, room - digest.length - 1), digest].filter(Boolean).join("_");
}

function adopt(listed: Tool, name: string, settings: McpSettings, call: Call): AnyAssistantTool {
  if (listed.execution?.taskSupport === "required") throw new Error("It runs only as an MCP task.");
  if (JSON.stringify(listed.inputSchema).length > MAX_SCHEMA_LENGTH)
    throw new Error(`Its schema is longer than ${MAX_SCHEMA_LENGTH} characters.`);
  const displayName = clip(listed.title || listed.annotations?.title || listed.name, 200);
  return {
    name,
    displayName,
    category: settings.name,
    description: clip(listed.description || displayName, MAX_DESCRIPTION_LENGTH),
    parameters: listed.inputSchema,
    annotations: { readOnlyHint: listed.annotations?.readOnlyHint, untrustedContentHint: true },
    access: settings.access,
    platforms: settings.platforms,
    staffRole: settings.staffRole,
    timeoutMs: settings.timeoutMs,
    async execute(args, { signal }) {
      const result = await call(listed.name, args, signal);
      if (result.isError) throw new Error(clip(withoutSecrets(textOf(result), settings), MAX_RESULT_LENGTH));
      return clip(textOf(result), MAX_RESULT_LENGTH);
    },
  };
}

export function offer(listing: readonly (Tool | undefined)[], settings: McpSettings, call: Call): Offered {
  const sound = listing.filter((listed) => listed !== undefined);
  const allowed = sound.filter(({ name }) => settings.tools?.includes(name) ?? true);
  const names = allowed.map(({ name }) => name);
  const tools = new Map<string, AnyAssistantTool>();
  const leftOut = (settings.tools ?? [])
    .filter((name) => !names.includes(name))
    .map((tool) => ({ tool, reason: "The server does not list it." }));
  if (sound.length < listing.length) leftOut.push({ tool: "", reason: "An entry of the list is not an MCP tool." });

  for (const listed of allowed) {
    try {
      if (tools.size === MAX_TOOLS) throw new Error(`The limit is ${MAX_TOOLS} tools a server.`);
      const tool = adopt(listed, nameFor(listed.name, names, settings.name), settings, call);
      if (tools.has(tool.name)) throw new Error("Its name is taken.");
      // A registry takes all of a scope or none, so each tool is tried alone first.
      new ToolRegistry().register(tool.category, { description: tool.category, tools: [tool] });
      tools.set(tool.name, tool);
    } catch (error) {
      const reason = clip(withoutSecrets((error as Error).message, settings), 300);
      leftOut.push({ tool: clip(listed.name, 200), reason });
    }
  }
  return { tools: [...tools.values()], leftOut };
}
