// A scripted OpenAI-compatible model on loopback, and a caller that speaks to the assistant.
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { TaskState } from "@a2a-js/sdk";
import { onTestFinished } from "vitest";
import { a2aClient, a2aRequest, fetchAs } from "./clients.ts";
import { expectConforming } from "./published-schemas.ts";
import { PRODUCTS } from "./shop.ts";

export const MUGS = `${PRODUCTS}mug,Stoneware mug,14.00,50,true,Kitchen,Glazed by hand
enamel,Enamel mug,9.00,50,true,Kitchen,For camping
`;

export const KNOWLEDGE = {
  "kb/help/returns.md":
    "---\nurl: https://shop.example/returns\ntype: refund_policy\n---\n# Returns\n\nYou can return any item within 30 days for a refund.\n",
  "kb/trade/terms.md": "# Wholesale discount\n\nPartners get a wholesale discount of 40 percent.\n",
};

export const call = (name, args = {}) => ({ name, args });

/**
 * Each request takes the next step of `script`: text, one call or several, an HTTP status, or a function of the
 * results so far that gives one of those.
 */
export async function startModel(...script) {
  const requests = [];
  const resultsIn = ({ messages }) => messages.filter(({ role }) => role === "tool").map(({ content }) => content);
  const server = createServer(async (request, response) => {
    const body = await json(request);
    requests.push({ ...body, authorization: request.headers.authorization });
    const next = script.shift() ?? "Done.";
    const step = typeof next === "function" ? await next(resultsIn(body)) : next;
    if (typeof step === "number") return response.writeHead(step).end('{"error":{"message":"refused"}}');

    const isText = typeof step === "string";
    const toolCall = ({ name, args }, index) => ({
      tool_calls: [
        {
          index,
          id: `call_${requests.length}_${index}`,
          type: "function",
          function: { name, arguments: JSON.stringify(args) },
        },
      ],
    });
    const deltas = isText ? step.split(/(?= )/).map((content) => ({ content })) : [step].flat().map(toolCall);
    const choices = [
      ...deltas.map((delta) => ({ delta })),
      { delta: {}, finish_reason: isText ? "stop" : "tool_calls" },
    ];
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const choice of choices)
      response.write(`data: ${JSON.stringify({ id: "1", choices: [{ index: 0, ...choice }] })}\n\n`);
    response.end("data: [DONE]\n\n");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return {
    settings: { url: `http://127.0.0.1:${server.address().port}/v1`, name: "scripted", api_key: "model-key" },
    requests,
    script,
    results: () => resultsIn(requests.at(-1)),
    offered: () => requests.at(-1).tools.map((tool) => tool.function.name),
  };
}

export function readReply(reply) {
  const { parts = [] } = reply.status ? (reply.status.message ?? {}) : reply;
  const contentOf = (kind) => parts.find(({ content }) => content.$case === kind)?.content.value;
  const checkout = contentOf("data")?.["a2a.ucp.checkout"];
  if (checkout) expectConforming("checkout", checkout);
  const state = reply.status && TaskState[reply.status.state].replace("TASK_STATE_", "");
  return {
    text: contentOf("text"),
    data: contentOf("data"),
    checkout,
    state,
    taskId: reply.status && reply.id,
    contextId: reply.contextId,
  };
}

/** `say` stays in the conversation of its first answer. */
export async function speaker(shop, agent = undefined, { legacy = false, ...options } = {}) {
  const a2a = await a2aClient(shop, (url, init) => fetchAs(shop, agent, url, init, options), legacy);
  let contextId: string | undefined;
  async function say(text, message = {}) {
    const reply = readReply(await a2a.sendMessage(a2aRequest([{ text }], { contextId, ...message })));
    contextId ??= reply.contextId;
    return reply;
  }
  return { a2a, say };
}

export const linesOf = ({ checkout }) => checkout.line_items.map(({ item, quantity }) => `${quantity} ${item.id}`);
