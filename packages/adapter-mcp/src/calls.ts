// Turns a tool call into an invocation, and its answer into a result.
import type { CallToolResult } from "@modelcontextprotocol/server";
import { decodeArguments } from "@tillgate/adapter-kit";
import type { Exchange, Service } from "@tillgate/operations";
import { type Contract, Fault, isObject, type JsonObject, takesKey } from "@tillgate/protocol";

function idempotencyKeyOf({ headers }: Exchange, inArguments: string | undefined): string | undefined {
  const inHeader = headers.get("idempotency-key") ?? undefined;
  if (inHeader && inArguments && inHeader !== inArguments) {
    throw new Fault("invalid_request", 'The Idempotency-Key header and meta["idempotency-key"] differ.');
  }
  return inArguments ?? inHeader;
}

/** Refuses what the SDK would answer with its validator's raw output, and with HTTP 200. */
export function contractFor(contracts: readonly Contract[], { name, arguments: args = {} }: JsonObject): Contract {
  const contract = contracts.find((candidate) => candidate.name === name);
  if (!contract)
    throw new Fault("invalid_request", `params.name must be one of: ${contracts.map((each) => each.name).join(", ")}.`);
  if (!isObject(args)) throw new Fault("invalid_request", "params.arguments must be an object.");
  return contract;
}

export async function callTool(
  service: Service,
  exchange: Exchange,
  contract: Contract,
  args: JsonObject,
): Promise<CallToolResult & { structuredContent: JsonObject }> {
  const decoded = decodeArguments(contract, args);
  const idempotencyKey = takesKey(contract) ? idempotencyKeyOf(exchange, decoded.idempotencyKey) : undefined;
  const { status, body, release } = await service.invoke({
    operation: contract.name,
    transport: "mcp",
    exchange,
    ...decoded,
    idempotencyKey,
  });
  const structuredContent =
    release.nestsMcpResult && status === "success" ? { ...body, [contract.resource]: body } : body;
  return { structuredContent, content: [{ type: "text", text: JSON.stringify(structuredContent) }] };
}
