// The tool with which a model reads what the settings say.
import { CTPErrorCode, ToolError } from "@tillgate/tools";
import { z } from "zod";
import { type AnyAssistantTool, tool } from "../tool.ts";
import type { FactSources } from "./fact.ts";
import { placesCalled } from "./places.ts";
import { factsOn } from "./topics.ts";
import { TOPICS } from "./vocabulary.ts";

const Parameters = z.object({
  topic: z.enum([...TOPICS, "links"]),
  country: z.string().max(100).optional().describe("Its ISO code or name. A US state's name will do"),
  location: z.string().max(100).optional().describe("The name or city of one of the shop's locations"),
});

export function factsTool(sources: FactSources): AnyAssistantTool {
  return tool({
    category: "knowledge",
    tags: ["knowledge"],
    name: "get_shop_facts",
    displayName: "Read the shop's facts",
    icon: "🏪",
    description:
      "Gives what the shop's settings say of shipping prices, times and countries, payment, locations, contact and " +
      "policy links. Its amounts are written out. Where a knowledge base answers the question, prefer that.",
    staffRole: "view",
    annotations: { readOnlyHint: true },
    parameters: Parameters,
    async execute({ topic, country, location: text = "" }) {
      const places = country ? placesCalled(country) : [];
      if (country && places.length === 0)
        throw new ToolError(CTPErrorCode.INVALID_PARAMS, "That is no country. Give its ISO code.");
      const inquiry = { ...sources, wording: sources.texts.in(), places, text };
      const facts = await (topic === "links"
        ? factsOn([], inquiry, sources.business.links)
        : factsOn([topic], inquiry));
      return facts?.text ?? "The settings say nothing of this.";
    },
  });
}
