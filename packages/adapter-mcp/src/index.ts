// The MCP binding: a tool for each contract, and live resources, over streamable HTTP.
import { type CallToolResult, Server } from "@modelcontextprotocol/server";
import { type Adapter, all, jsonReply, type Reply, type RpcMessage, requireMethod } from "@tillgate/adapter-kit";
import { type Exchange, PATHS, type Service } from "@tillgate/operations";
import { type Contract, Fault, hasSignedAnswer, isObject, type JsonObject, LIMITS, validate } from "@tillgate/protocol";
import { z } from "zod";
import { callTool, contractFor } from "./calls.ts";
import { mistakeAsResult } from "./input-errors.ts";
import { checkOrigin } from "./origin.ts";
import { plainCallAdditions } from "./plain-call.ts";
import { answerPost, refuse } from "./post.ts";
import { RESOURCE_TEMPLATES, readerOf, readResource } from "./resources.ts";
import { hasSession, sessions } from "./sessions.ts";
import { toolsOf } from "./tools.ts";
import { dispatcher } from "./transport.ts";

export { registryServer } from "./registry-server.ts";

const Listening = z.object({
  notifications: z.object({ resourceSubscriptions: z.array(z.string()).max(LIMITS.entries).default([]) }),
});

const Addressed = z.object({ uri: z.string() });

function operationIn(method: string, params: JsonObject): unknown {
  if (method === "resources/read") return readerOf(params.uri)?.operation;
  return method === "tools/call" ? params.name : method;
}

export function mcpAdapter(service: Service): Adapter {
  const contracts = service.contracts.filter(service.offers).filter(({ route }) => route);
  const tools = toolsOf(contracts, service.guests);
  const identity = { name: "tillgate", title: service.business.name, version: service.version };
  const instructions =
    `Buy from ${service.business.name} through the Universal Commerce Protocol. Amounts are integers in the ` +
    "currency's minor unit. Read each answer's status and messages: they say what is missing, and where. " +
    "Always get the buyer's consent to the total before complete_checkout.";
  const dispatch = dispatcher(service);
  const session = sessions(service);

  function runTool(exchange: Exchange, contract: Contract, args: JsonObject): Promise<CallToolResult> {
    return callTool(service, exchange, contract, args).catch((error) =>
      mistakeAsResult(error, service, exchange, args),
    );
  }

  /** Has the SDK answer the message. It gives every error HTTP 200, so a fault is thrown past it instead. */
  async function serve(exchange: Exchange, message: RpcMessage, params: JsonObject): Promise<Reply> {
    let fault: Fault | undefined;
    const keepingFault = <Result>(work: Promise<Result>): Promise<Result> =>
      work.catch((error) => {
        fault = Fault.from(error);
        throw fault;
      });
    const subscribe = async (uri: string, wanted: boolean): Promise<object> => {
      if (wanted) await readResource(service, exchange, params, uri, { unseen: true });
      await session.subscribe(exchange, uri, wanted);
      return {};
    };

    const server = new Server(identity, { capabilities: { tools: {}, resources: { subscribe: true } }, instructions });
    server.setRequestHandler("tools/list", () => ({ tools }));
    server.setRequestHandler("tools/call", (call) =>
      keepingFault(runTool(exchange, contractFor(contracts, params), call.params.arguments ?? {})),
    );
    // Resources are private, and are reached only by id.
    server.setRequestHandler("resources/list", () => ({ resources: [] }));
    server.setRequestHandler("resources/templates/list", () => ({ resourceTemplates: RESOURCE_TEMPLATES }));
    server.setRequestHandler("resources/read", (read) =>
      keepingFault(readResource(service, exchange, params, read.params.uri)),
    );
    server.setRequestHandler("resources/subscribe", (request) => keepingFault(subscribe(request.params.uri, true)));
    server.setRequestHandler("resources/unsubscribe", (request) => keepingFault(subscribe(request.params.uri, false)));

    const reply = await dispatch(exchange, message, server);
    if (fault) throw fault;
    return reply;
  }

  async function answer(exchange: Exchange, message: RpcMessage, params: JsonObject): Promise<Reply> {
    const { id, method } = message;
    // The examples of 2026-01-23 use the operation's name as the method, and take the resource as the result.
    const named = contracts.find(({ name }) => name === method);
    if (named) {
      if (id === undefined) throw new Fault("invalid_envelope", `${method} needs a JSON-RPC id.`);
      const result = await callTool(service, exchange, named, params);
      return jsonReply(200, { jsonrpc: "2.0", id, result: { ...result.structuredContent, ...result } });
    }
    const contract = method === "tools/call" ? contractFor(contracts, params) : undefined;
    const additions = contract && plainCallAdditions(exchange, message, identity);
    if (contract && additions) {
      const result = await runTool(exchange, contract, (params.arguments ?? {}) as JsonObject);
      return jsonReply(200, { jsonrpc: "2.0", id, result: Object.assign(result, additions) });
    }
    if (method === "resources/read") validate(Addressed, params);
    // Ahead of the SDK, whose set-up is dear. A call or a read is counted by its operation.
    else if (!contract) await service.meter.countOther(exchange);
    if (method === "subscriptions/listen") {
      const uris = validate(Listening, params).notifications.resourceSubscriptions;
      for (const uri of uris) await readResource(service, exchange, params, uri, { unseen: true });
    }
    const reply = await serve(exchange, message, params);
    return method === "initialize" ? { ...reply, headers: { ...reply.headers, ...session.start() } } : reply;
  }

  async function replyTo(exchange: Exchange, message: RpcMessage): Promise<Reply> {
    const params = isObject(message.params) ? message.params : {};
    const operation = operationIn(message.method, params);
    const reply = await answer(exchange, message, params).catch((error) => {
      if (error instanceof Fault) return refuse(error, message.id);
      throw error;
    });
    return { signed: contracts.some((contract) => contract.name === operation && hasSignedAnswer(contract)), ...reply };
  }

  async function handle(exchange: Exchange): Promise<Reply> {
    checkOrigin(exchange, service);
    if (exchange.method === "GET" && hasSession(exchange)) {
      await service.meter.countOther(exchange);
      return session.listen(exchange);
    }
    requireMethod(exchange, "POST");
    return answerPost(service, exchange, replyTo);
  }

  // Many clients add a slash, and few repeat a POST after a redirect.
  return { routes: [all(PATHS.mcp, handle), all(`${PATHS.mcp}/`, handle)], refuse: (fault) => refuse(fault) };
}
