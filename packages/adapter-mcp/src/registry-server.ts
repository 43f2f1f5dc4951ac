// Any tool registry as a stateless MCP server. Whoever mounts it decides who may call.
import { type CallToolResult, Server, type Tool } from "@modelcontextprotocol/server";
import { type Reply, type RpcMessage, requireMethod } from "@tillgate/adapter-kit";
import type { Exchange, Service } from "@tillgate/operations";
import { asIntended, Fault, type JsonObject } from "@tillgate/protocol";
import { CTPErrorCode, type ToolRegistry } from "@tillgate/tools";
import { checkOrigin } from "./origin.ts";
import { portable } from "./portable-schema.ts";
import { answerPost, refuse } from "./post.ts";
import { dispatcher } from "./transport.ts";

/** How every failure's string begins. A result need not be JSON, so it is not parsed. */
const FAILURE = new RegExp(`^\\{"error":\\{"code":"(${Object.keys(CTPErrorCode).join("|")})","message":`);

type Tools = Pick<ToolRegistry, "getProviders" | "getTools" | "call">;

function listTools(registry: Tools): Tool[] {
  const infos = registry.getProviders().flatMap(({ tools }) => tools);
  const hints = new Map(infos.map(({ qualifiedName, annotations }) => [qualifiedName, annotations]));
  return registry.getTools().map(({ function: { name, description, parameters } }) => ({
    name,
    description,
    inputSchema: { properties: {}, ...portable({ ...parameters, type: "object" }) } as Tool["inputSchema"],
    // A hint that the tool does not give stays out, and MCP's cautious default applies.
    annotations: {
      readOnlyHint: hints.get(name)?.readOnlyHint,
      destructiveHint: hints.get(name)?.consequentialHint,
      openWorldHint: hints.get(name)?.untrustedContentHint,
    },
  }));
}

function intendedArguments(registry: Tools, name: string, args: JsonObject): unknown {
  const tool = registry.getTools().find((each) => each.function.name === name);
  try {
    return tool ? asIntended(args, tool.function.parameters) : args;
  } catch {
    // The registry refuses the string, in the form that all its failures have.
    return args;
  }
}

function resultOf(text: string): CallToolResult {
  return { content: [{ type: "text", text }], isError: FAILURE.test(text) };
}

export function registryServer<Who>(
  service: Service,
  { name, instructions }: { name: string; instructions: string },
  registryFor: (who: Who) => Promise<Tools>,
): (exchange: Exchange, who: Who) => Promise<Reply> {
  const identity = { name, title: service.business.name, version: service.version };
  const dispatch = dispatcher(service);

  async function answer(exchange: Exchange, message: RpcMessage, who: Who): Promise<Reply> {
    const server = new Server(identity, { capabilities: { tools: {} }, instructions });
    if (message.method.startsWith("tools/")) {
      // Outside the handlers, because the SDK would tell the caller the text of whatever this throws.
      const registry = await registryFor(who);
      server.setRequestHandler("tools/list", () => ({ tools: listTools(registry) }));
      server.setRequestHandler("tools/call", ({ params }) =>
        registry
          .call(params.name, intendedArguments(registry, params.name, params.arguments ?? {}), {
            signal: exchange.signal,
          })
          .then(resultOf),
      );
    }
    return dispatch(exchange, message, server);
  }

  return async (exchange, who) => {
    try {
      checkOrigin(exchange, service);
      requireMethod(exchange, "POST");
      const reply = await answerPost(service, exchange, (own, message) => answer(own, message, who), false);
      return { ...reply, headers: { ...reply.headers, "cache-control": "no-store" } };
    } catch (error) {
      if (error instanceof Fault) return refuse(error);
      throw error;
    }
  };
}
