// Contracts as MCP tools.
import type { Tool } from "@modelcontextprotocol/server";
import { answerSchema, type Contract, needsId, takesKey, toJsonSchema } from "@tillgate/protocol";
import { z } from "zod";

function metaOf(contract: Contract, guests: boolean): z.ZodType {
  const agent = z.object({ profile: z.string().describe("The URL of your platform's UCP profile.") });
  const key = z.string().describe("A new UUID for each request. Repeat it only to retry the same request.");
  const needsKey = contract.effect === "finalize";
  const meta = z.object({
    "ucp-agent": guests ? agent.optional().describe("Leave it out unless you have been given a profile URL.") : agent,
    ...(takesKey(contract) && { "idempotency-key": needsKey ? key : key.optional() }),
  });
  return guests && !needsKey ? meta.optional() : meta;
}

export function toolOf(contract: Contract, guests: boolean): Tool {
  const { name, title, description, resource, effect, input } = contract;
  const parameters = z.object({
    meta: metaOf(contract, guests),
    ...(needsId(contract) && { id: z.string().describe(`The ${resource}'s id.`) }),
    ...(input && { [resource]: input }),
  });
  return {
    name,
    title,
    description,
    inputSchema: toJsonSchema(parameters) as Tool["inputSchema"],
    outputSchema: answerSchema(contract) as Tool["outputSchema"],
    annotations: {
      title,
      readOnlyHint: effect === "read",
      destructiveHint: effect === "update" || effect === "finalize",
      idempotentHint: effect !== "create",
      openWorldHint: false,
    },
  };
}
