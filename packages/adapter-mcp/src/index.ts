// The MCP binding: a tool for each contract, over stateless streamable HTTP.
import { type CallToolResult, Server } from "@modelcontextprotocol/server";
import {
  type Adapter,
  decodeArguments,
  type Exchange,
  PATHS,
  type Reply,
  type RpcId,
  readRpc,
  requireMethod,
  rpcFaultReply,
  type Service,
} from "@tillgate/operations";
import { type Contract, FAULTS, Fault, isObject, type JsonObject, mutates } from "@tillgate/protocol";
import { checkOrigin } from "./origin.ts";
import { toolOf } from "./tools.ts";
import { dispatch } from "./transport.ts";

function refuse(fault: Fault, id: RpcId = null): Reply {
  return rpcFaultReply(id, fault, FAULTS[fault.code].mcp, fault);
}

function idempotencyKeyOf({ headers }: Exchange, inArguments: string | undefined): string | undefined {
  const inHeader = headers.get("idempotency-key") ?? undefined;
  if (inHeader && inArguments && inHeader !== inArguments) {
    throw new Fault("invalid_request", 'The Idempotency-Key header and meta["idempotency-key"] differ.');
  }
  return inArguments ?? inHeader;
}

export function mcpAdapter(service: Service): Adapter {
  const contracts = new Map(
    service.contracts.filter(({ route }) => route).map((contract) => [contract.name, contract]),
  );
  const tools = [...contracts.values()].map((contract) => toolOf(contract, service.guests));
  const identity = { name: "tillgate", title: service.business.name, version: service.version };
  const instructions =
    `Buy from ${service.business.name} through the Universal Commerce Protocol. Amounts are integers in the ` +
    "currency's minor unit. Read each answer's status and messages: they say what is missing, and where. " +
    "Always get the buyer's consent to the total before complete_checkout.";

  /** Refuses what the SDK would answer with its validator's raw output, and with HTTP 200. */
  function contractFor(params: unknown): Contract {
    const { name, arguments: args = {} } = isObject(params) ? params : ({} as JsonObject);
    const contract = contracts.get(String(name));
    if (!contract)
      throw new Fault("invalid_request", `params.name must be one of: ${[...contracts.keys()].join(", ")}.`);
    if (!isObject(args)) throw new Fault("invalid_request", "params.arguments must be an object.");
    return contract;
  }

  async function callTool(exchange: Exchange, contract: Contract, args: JsonObject): Promise<CallToolResult> {
    const decoded = decodeArguments(contract, args);
    const idempotencyKey = mutates(contract) ? idempotencyKeyOf(exchange, decoded.idempotencyKey) : undefined;
    const { body } = await service.invoke({
      ...decoded,
      idempotencyKey,
      operation: contract.name,
      transport: "mcp",
      exchange,
    });
    return { structuredContent: body, content: [{ type: "text", text: JSON.stringify(body) }] };
  }

  return {
    paths: [PATHS.mcp],
    refuse: (fault) => refuse(fault),
    async handle(exchange) {
      checkOrigin(exchange, service);
      requireMethod(exchange, "POST");
      const message = readRpc(exchange);
      const server = new Server(identity, { capabilities: { tools: {} }, instructions });
      server.setRequestHandler("tools/list", () => ({ tools }));
      if (message.method !== "tools/call") return dispatch(exchange, message, server);

      let contract: Contract;
      try {
        contract = contractFor(message.params);
      } catch (error) {
        return refuse(Fault.from(error), message.id);
      }
      // The SDK answers every error with HTTP 200, where UCP wants the fault's own status.
      let fault: Fault | undefined;
      server.setRequestHandler("tools/call", ({ params }) =>
        callTool(exchange, contract, params.arguments ?? {}).catch((error) => {
          fault = Fault.from(error);
          throw fault;
        }),
      );
      const reply = await dispatch(exchange, message, server);
      return { ...(fault ? refuse(fault, message.id) : reply), signed: mutates(contract) };
    },
  };
}
