// The tools with which a model reads the bases that its caller may see.
import { CTPErrorCode, ToolError } from "@tillgate/tools";
import { z } from "zod";
import { type AnyAssistantTool, tool } from "../tool.ts";
import type { KnowledgeBase } from "./base.ts";
import { rank } from "./rank.ts";

const MAX_OUTLINE_LINES = 200;

const baseName = z.string().max(255).optional().describe("A name from list_kbs. Without it, every base");
const noParameters = z.object({});
const mindmapParameters = z.object({
  base: baseName,
  offset: z.int().min(0).default(0).describe("The nextOffset of the previous call"),
});
const queryParameters = z.object({
  query: z.string().min(1).max(500).describe("A question, or its key words"),
  base: baseName,
  limit: z.int().min(1).max(10).default(4),
});
const shared = {
  category: "knowledge",
  tags: ["knowledge"],
  staffRole: "view",
  annotations: { readOnlyHint: true },
} as const;

export function knowledgeTools(bases: readonly KnowledgeBase[]): AnyAssistantTool[] {
  const chosen = (name: string | undefined): readonly KnowledgeBase[] => {
    if (!name) return bases;
    const base =
      bases.find((each) => each.name === name) ?? bases.find((each) => each.name.toLowerCase() === name.toLowerCase());
    if (base) return [base];
    const names = bases.map((each) => each.name).join(", ") || "none";
    throw new ToolError(CTPErrorCode.INVALID_PARAMS, `There is no such knowledge base. The bases are: ${names}.`);
  };
  return [
    tool({
      ...shared,
      name: "list_kbs",
      displayName: "List knowledge bases",
      icon: "📚",
      description: "Lists the shop's knowledge bases, such as its policies and guides.",
      parameters: noParameters,
      execute: () => ({
        bases: bases.map(({ name, description, outline }) => ({ name, description, files: outline.length })),
      }),
    }),
    tool({
      ...shared,
      name: "get_mindmap",
      displayName: "Outline a knowledge base",
      icon: "🗺️",
      description: "Gives the outline of files and headings. Use it to find the words for query_kb.",
      parameters: mindmapParameters,
      execute: ({ base, offset }) => {
        const lines = chosen(base).flatMap(({ name, outline }) =>
          outline.flatMap(({ source, headings }) => [`${name}/${source}`, ...headings.map((line) => `  ${line}`)]),
        );
        const end = offset + MAX_OUTLINE_LINES;
        return { outline: lines.slice(offset, end).join("\n"), ...(end < lines.length && { nextOffset: end }) };
      },
    }),
    tool({
      ...shared,
      name: "query_kb",
      displayName: "Search the knowledge bases",
      icon: "🔎",
      description:
        "Finds passages of the shop's policies and guides by their words, best first, each with its source. " +
        "A passage marked weakMatch has few of the words, and may be about something else.",
      parameters: queryParameters,
      execute: ({ query, base, limit }) => ({
        passages: rank(chosen(base), query)
          .slice(0, limit)
          .map(({ passage, isAnswer }) => (isAnswer ? passage : { ...passage, weakMatch: true })),
      }),
    }),
  ];
}
