// The A2A binding, for versions 1.0 and 0.3: an action for each contract, over JSON-RPC.
import { LegacyJsonRpcTransportHandler } from "@a2a-js/sdk/compat/v0_3/server";
import { toJsonRpcError, VersionNotSupportedError } from "@a2a-js/sdk/errors";
import { JsonRpcTransportHandler, ServerCallContext } from "@a2a-js/sdk/server";
import {
  type Adapter,
  jsonBody,
  jsonReply,
  on,
  READ,
  type Reply,
  type RpcId,
  type RpcMessage,
  rpcMessage,
} from "@tillgate/adapter-kit";
import { type Assistant, type Exchange, PATHS, perKeyRing, type Service } from "@tillgate/operations";
import { a2aExtensionUri, Fault, isObject, releasesOf } from "@tillgate/protocol";
import { Agent } from "./agent.ts";
import { publishCard } from "./card.ts";
import { checkedSendRequest } from "./message.ts";
import { streamReply } from "./stream.ts";
import { withoutUnsetStatus } from "./task-list.ts";
import { assertFollowable } from "./tasks.ts";
import { faultReplyIn, requestedVersion, VERSIONS } from "./versions.ts";

const SEND_METHODS = ["SendMessage", "SendStreamingMessage", "message/send", "message/stream"];

/** Confirms the UCP extensions that the caller asked for, under the header name that it used. */
function activatedExtensions({ business }: Service, { headers }: Exchange): Record<string, string> {
  const served = releasesOf(business).served.map(({ version }) => a2aExtensionUri(version));
  const confirmed = ["a2a-extensions", "x-a2a-extensions"].map((name): [string, string] => {
    const requested = headers.get(name)?.split(",") ?? [];
    return [name, served.filter((uri) => requested.some((candidate) => candidate.trim() === uri)).join(", ")];
  });
  return Object.fromEntries(confirmed.filter(([, uris]) => uris));
}

/** Even a broken envelope is answered under its id, where that can be read, so the caller can match the error. */
function idIn(request: unknown): RpcId {
  const id = isObject(request) ? request.id : undefined;
  return typeof id === "string" || (typeof id === "number" && Number.isInteger(id)) ? id : null;
}

export async function a2aAdapters(service: Service, assistant: Assistant): Promise<Adapter[]> {
  assertFollowable(service.contracts);
  const published = perKeyRing(service.keys, () => publishCard(service, assistant.skills));
  // A card that cannot be made must stop the start.
  await published();

  async function answer(exchange: Exchange, version: string, rpc: RpcMessage): Promise<Reply> {
    const id = rpc.id ?? null;
    if (!VERSIONS.includes(version)) {
      const error = toJsonRpcError(new VersionNotSupportedError(`This agent speaks A2A ${VERSIONS.join(" and ")}.`));
      return jsonReply(200, { jsonrpc: "2.0", id, error });
    }
    const agent = new Agent(service, assistant, (await published()).card, exchange);
    const isLegacy = version === "0.3";
    const transport = isLegacy ? new LegacyJsonRpcTransportHandler(agent) : new JsonRpcTransportHandler(agent);
    const request = SEND_METHODS.includes(rpc.method) ? checkedSendRequest(rpc) : withoutUnsetStatus(rpc);
    const response = await transport.handle(request, new ServerCallContext({ requestedVersion: version }));
    const encodeError = isLegacy ? LegacyJsonRpcTransportHandler.mapToLegacyJSONRPCError : toJsonRpcError;
    const reply =
      Symbol.asyncIterator in response
        ? await streamReply(service, exchange, agent, response).catch((error) =>
            jsonReply(200, { jsonrpc: "2.0", id, error: encodeError(error) }),
          )
        : jsonReply(200, response);
    if (agent.fault) return { ...faultReplyIn(version, agent.fault, id), signed: agent.signed };
    return {
      signed: agent.signed,
      ...reply,
      headers: Object.assign({}, reply.headers, activatedExtensions(service, exchange)),
    };
  }

  async function handle(exchange: Exchange): Promise<Reply> {
    const version = requestedVersion(exchange);
    let request: unknown;
    try {
      request = jsonBody(exchange);
      return await answer(exchange, version, rpcMessage(request));
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      return faultReplyIn(version, error, idIn(request));
    }
  }

  const card = async (exchange: Exchange): Promise<Reply> => (await published()).serve(exchange);
  const refuse: Adapter["refuse"] = (fault, exchange) => faultReplyIn(requestedVersion(exchange), fault, null);
  const routes = [
    on("POST", PATHS.a2a, handle),
    // An HTTP client that is given the endpoint as its base URL, as Python's httpx is, adds a slash.
    on("POST", `${PATHS.a2a}/`, handle),
    on(READ, PATHS.agentCard, card),
  ];
  return [
    { routes, refuse },
    { routes: [on(READ, PATHS.formerAgentCard, card)], refuse, yields: true },
  ];
}
