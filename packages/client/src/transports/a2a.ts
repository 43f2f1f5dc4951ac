// The A2A binding, for versions 1.0 and 0.3, through the official SDK.
import { randomUUID } from "node:crypto";
import { type Message, type Part, SendMessageRequest, type Task, TaskState } from "@a2a-js/sdk";
import { ClientFactory, DefaultAgentCardResolver, JsonRpcTransportFactory } from "@a2a-js/sdk/client";
import { a2aExtensionUri, completeCheckout, getCheckout, isObject, type JsonObject } from "@tillgate/protocol";
import { LRUCache } from "lru-cache";
import { notUcp, UcpError } from "../error.ts";
import { getRequest, jsonIn } from "../http.ts";
import type { Wire } from "../wire.ts";
import { type Call, reconnecting, type Transport } from "./transport.ts";

const legacyCompat = { enabled: true };
const REMEMBERED_RESOURCES = 10_000;

/** Where the talk about one resource goes on. A task counts only until it has ended. */
interface Thread {
  contextId: string;
  taskId?: string;
}

/** UCP describes only a completion's parts. Any other operation is an action with its MCP tool's arguments. */
function dataOf({ operation: { name, resource }, id, payload }: Call): JsonObject[] {
  if (name !== completeCheckout.name) return [{ action: name, id, [resource]: payload }];
  const keyed = Object.entries(payload ?? {}).map(([member, value]) => [
    ["payment", "signals", "risk_signals"].includes(member) ? `a2a.ucp.${resource}.${member}` : member,
    value,
  ]);
  return [{ action: name, id }, Object.fromEntries(keyed)];
}

/** The latest last. */
function partsOf(reply: Message | Task): Part[] {
  if ("parts" in reply) return reply.parts;
  return [...reply.artifacts.flatMap(({ parts }) => parts), ...(reply.status?.message?.parts ?? [])];
}

function answerIn(reply: Message | Task, resource: string): JsonObject {
  const contents = partsOf(reply).map(({ content }) => content);
  const data = contents.map((content) =>
    content?.$case === "data" ? content.value?.[`a2a.ucp.${resource}`] : undefined,
  );
  const answer = data.findLast(isObject);
  if (answer) return answer;
  const said = contents.flatMap((content) => (content?.$case === "text" ? [JSON.stringify(content.value)] : []));
  throw notUcp([`has no a2a.ucp.${resource}`, ...said].join(": "));
}

function threadOf(reply: Message | Task): Thread {
  const waits = "status" in reply && reply.status?.state === TaskState.TASK_STATE_INPUT_REQUIRED;
  return { contextId: reply.contextId, taskId: waits ? reply.id : undefined };
}

export function a2aTransport(wire: Wire, cardUrl: string): Transport {
  const { http, release } = wire.context;
  const threads = new LRUCache<string, Thread>({ max: REMEMBERED_RESOURCES });
  const extension = a2aExtensionUri(release.version);
  const cardResolver = new DefaultAgentCardResolver({ legacyCompat });
  const unusable = (cause: Error): never => {
    throw new UcpError("unreachable", "card_unusable", `The agent card cannot be used: ${cause.message}`, { cause });
  };

  const card = reconnecting(async () => {
    const request = getRequest(cardUrl);
    request.headers.set("a2a-version", "1.0");
    const response = await http.send(request);
    if (response.status !== 200) throw new Error(`${cardUrl} answered HTTP ${response.status}.`);
    return cardResolver.normalizeAgentCard(jsonIn(response));
  });

  async function send(call: Call): Promise<JsonObject> {
    const { operation, id, idempotencyKey, signal } = call;
    // An agent may ignore the id and pay for its context's checkout, so a context must first have shown this one.
    if (operation.name === completeCheckout.name && id !== undefined && !threads.has(id)) {
      const shown = await send({ operation: getCheckout, id, signal });
      if (shown.id === undefined) return shown;
      if (shown.id !== id) throw new UcpError("unreachable", "context_lost", "The agent shows another checkout.");
    }
    // A2A's key is the message's id, not a header.
    const options = { ...call, idempotencyKey: undefined };
    const fetchImpl: typeof fetch = (url, init) => wire.fetch(url, init, options);
    const factory = new ClientFactory({
      transports: [new JsonRpcTransportFactory({ fetchImpl, legacyCompat })],
      cardResolver,
    });
    const client = await card
      .get()
      .then((found) => factory.createFromAgentCard(found))
      .catch(unusable);

    const message = {
      ...threads.get(id ?? ""),
      messageId: idempotencyKey ?? randomUUID(),
      role: "ROLE_USER",
      parts: JSON.parse(JSON.stringify(dataOf(call).map((data) => ({ data })))),
      extensions: [extension],
    };
    // UCP names the header as A2A 0.3 did.
    const serviceParameters = { "A2A-Extensions": extension, "X-A2A-Extensions": extension };
    const reply = await client
      .sendMessage(SendMessageRequest.fromJSON({ message }), { serviceParameters })
      .catch((error) => {
        signal?.throwIfAborted();
        throw error instanceof UcpError ? error : notUcp("is not an A2A result", error);
      });
    const answer = answerIn(reply, operation.resource);
    if (typeof answer.id === "string") threads.set(answer.id, threadOf(reply));
    return answer;
  }

  return { send };
}
