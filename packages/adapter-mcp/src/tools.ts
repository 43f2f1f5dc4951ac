// Contracts as MCP tools.
import type { Tool } from "@modelcontextprotocol/server";
import { answerSchema, type Contract, needsId, takesKey, toJsonSchema } from "@tillgate/protocol";
import { payloadShortener, upperLevels } from "./lean-schema.ts";
import { type Portable, portable } from "./portable-schema.ts";

const STRING = { type: "string" };

function object(properties: Record<string, Portable>, required: string[]): Portable {
  return { type: "object", properties, ...(required.length > 0 && { required }) };
}

function metaOf(contract: Contract, guests: boolean): Portable {
  const description = guests ? "Leave it out unless you have been given a profile URL." : "Your UCP profile's URL.";
  const agent = object({ profile: { ...STRING, description } }, []);
  const key = { ...STRING, description: "A new UUID for each request. Repeat it only to retry." };
  return object({ "ucp-agent": agent, ...(takesKey(contract) && { "idempotency-key": key }) }, [
    ...(guests ? [] : ["ucp-agent"]),
    ...(contract.effect === "finalize" ? ["idempotency-key"] : []),
  ]);
}

function parametersOf(contract: Contract, guests: boolean): Portable {
  const { resource, input } = contract;
  const meta = metaOf(contract, guests);
  const others = {
    ...(needsId(contract) && { id: STRING }),
    ...(input && { [resource]: portable(toJsonSchema(input)) }),
  };
  return object({ meta, ...others }, [...(meta.required ? ["meta"] : []), ...Object.keys(others)]);
}

/** MCP wants a type at the top, also beside alternatives. */
function outputOf(contract: Contract): Portable {
  const { type: _, ...answers } = answerSchema(contract);
  const [resource = {}, failure = {}, older = {}] = portable(answers).anyOf ?? [];
  return { type: "object", anyOf: [upperLevels(resource, 2), upperLevels(failure, 1), upperLevels(older, 2)] };
}

export function toolsOf(contracts: readonly Contract[], guests: boolean): Tool[] {
  const shorten = payloadShortener();
  return contracts.map((contract) => {
    const { name, title, description, effect, seldomUsed } = contract;
    return {
      name,
      title,
      description,
      inputSchema: shorten(parametersOf(contract, guests), name, seldomUsed) as Tool["inputSchema"],
      outputSchema: outputOf(contract) as Tool["outputSchema"],
      annotations: {
        title,
        readOnlyHint: effect === "read",
        destructiveHint: effect === "update" || effect === "finalize",
        idempotentHint: effect !== "create",
        openWorldHint: false,
      },
    };
  });
}
