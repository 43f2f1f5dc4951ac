// The tool that walks the graph from a name, within bounds.
import { z } from "zod";
import { type AnyAssistantTool, tool } from "../tool.ts";
import { factsOf, MAX_FACTS, type Node, nodesOf, resolve, type Sources } from "./facts.ts";
import { type Relation, relationKey } from "./relations.ts";

/** Each costs up to two searches of the catalog. */
const MAX_NODES_PER_STEP = 12;

const parameters = z.object({
  entity: z
    .string()
    .trim()
    .min(1)
    .max(500)
    .describe("A product's id or name, an item id, a category, a brand or a phrase"),
  relation: z.string().max(100).optional().describe("Follow only this relation"),
  direction: z.enum(["out", "in", "both"]).default("both").describe("out: the entity is the subject. in: the object"),
  depth: z.int().min(1).max(2).default(1),
});

interface Walk {
  facts: Relation[];
  /** Relations that the filter left out, so that a wrong guess at a name can be corrected. */
  others: Set<string>;
  truncated: boolean;
}

async function walk(sources: Sources, query: z.output<typeof parameters>, signal: AbortSignal): Promise<Walk> {
  const wanted = relationKey(query.relation ?? "");
  const facts = new Map<string, Relation>();
  const others = new Set<string>();
  let truncated = false;
  let nodes = await resolve(sources, query.entity);
  const visited = new Set(nodes.map(({ name }) => name));
  for (let step = 1; step <= query.depth; step += 1) {
    const reached = new Set<string>();
    for (const node of nodes) {
      signal.throwIfAborted();
      const { from, to } = await factsOf(sources, node);
      for (const fact of [...(query.direction === "in" ? [] : from), ...(query.direction === "out" ? [] : to)]) {
        if (wanted && fact.relation !== wanted) {
          others.add(fact.relation);
          continue;
        }
        const key = JSON.stringify([fact.subject, fact.relation, fact.object, fact.note]);
        if (facts.size === MAX_FACTS && !facts.has(key)) return { facts: [...facts.values()], others, truncated: true };
        facts.set(key, fact);
        for (const name of [fact.subject, fact.object]) if (!visited.has(name)) reached.add(name);
      }
    }
    if (step === query.depth) break;
    truncated = reached.size > MAX_NODES_PER_STEP;
    nodes = await nodesOf(sources, [...reached].slice(0, MAX_NODES_PER_STEP));
  }
  return { facts: [...facts.values()], others, truncated };
}

function titleEntries({ name, product }: Node): [string, string][] {
  if (!product) return [];
  const options = name === product.id ? [] : (product.variants.find(({ id }) => id === name)?.options ?? []);
  return [[name, [product.title, ...options.map(({ value }) => value)].join(", ")]];
}

export function graphTool(sources: Sources): AnyAssistantTool {
  return tool({
    name: "query_knowledge_graph",
    category: "builtin",
    staffRole: "view",
    displayName: "Related products",
    icon: "🕸️",
    tags: ["catalog", "knowledge"],
    description:
      "Gives facts as subject, relation and object: the category, brand, tag, variant and option of products, and " +
      "what the shop says fits, replaces or goes with what. `titles` names the ids that are in the catalog.",
    parameters,
    annotations: { readOnlyHint: true, untrustedContentHint: true },
    execute: async (query, { signal }) => {
      const { facts, others, truncated } = await walk(sources, query, signal);
      const nodes = await nodesOf(sources, [...new Set(facts.flatMap(({ subject, object }) => [subject, object]))]);
      return {
        facts,
        titles: Object.fromEntries(nodes.flatMap(titleEntries)),
        ...(others.size > 0 && { otherRelations: [...others].slice(0, MAX_FACTS) }),
        ...(truncated && { truncated }),
      };
    },
  });
}
