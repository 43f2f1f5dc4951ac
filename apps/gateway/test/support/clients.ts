// One way to call an operation over every transport. MCP and A2A go through their official clients.
import { randomUUID } from "node:crypto";
import { AgentCard, SendMessageRequest } from "@a2a-js/sdk";
import { ClientFactory, JsonRpcTransportFactory } from "@a2a-js/sdk/client";
import { LegacyJsonRpcTransport } from "@a2a-js/sdk/compat/v0_3/client";
import { Client as ModernClient, StreamableHTTPClientTransport as ModernTransport } from "@modelcontextprotocol/client";
import { AjvJsonSchemaValidator as ModernValidator } from "@modelcontextprotocol/client/validators/ajv";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import * as protocol from "@tillgate/protocol";
import { signMessage } from "@tillgate/signing";
import { onTestFinished } from "vitest";
import { expectConforming } from "./published-schemas.ts";

export const TRANSPORTS = ["rest", "mcp", "a2a"];
export const ALL_CLIENTS = [...TRANSPORTS, "mcp 2026-07-28", "a2a 0.3"];

const CONTRACTS = Object.values(protocol).filter((value) => value?.capability && value.effect);

/** Sends a request as `agent`: named in its header and, unless `unsigned`, signed. `tamper` runs after signing. */
export async function fetchAs(
  shop,
  agent,
  url,
  init = {},
  { unsigned = false, tamper = undefined, headers: extra = {} } = {},
) {
  const headers = new Headers(init.headers);
  for (const [name, value] of Object.entries(extra)) headers.set(name, value);
  // Restarts close kept-alive connections, and a request must not be lost on one.
  headers.set("connection", "close");
  if (agent) headers.set("ucp-agent", `profile="${agent.url}"`);
  const request = { method: init.method ?? "GET", url: new URL(url), headers, body: Buffer.from(init.body ?? "") };
  if (agent && !unsigned) await signMessage(request, agent.key, shop.now());
  tamper?.(request);
  const body = request.body.length > 0 ? request.body : undefined;
  return fetch(request.url.href.replace(shop.publicUrl, shop.url), { ...init, headers, body });
}

export async function postJson(shop, path, json, { agent = undefined, ...options } = {}) {
  const init = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: typeof json === "string" ? json : JSON.stringify(json),
  };
  const response = await fetchAs(shop, agent, shop.publicUrl + path, init, options);
  return { status: response.status, headers: response.headers, json: await response.json() };
}

const rest =
  async (shop, fetch) =>
  async ({ route }, { id, body, key }) => {
    const response = await fetch(`${shop.publicUrl}/ucp/v1${route.path.replace("{id}", encodeURIComponent(id))}`, {
      method: route.method,
      headers: { ...(key && { "idempotency-key": key }), ...(body && { "content-type": "application/json" }) },
      body: JSON.stringify(body),
    });
    const answer = await response.json();
    // 2026-01-23 sends a business outcome with a 4xx.
    if (!response.ok && !answer.ucp) throw new Error(`HTTP ${response.status}`);
    return answer;
  };

/** A client's own validator, which compiles each schema once for all clients and not at every `listTools`. */
function compilingOnce(validator) {
  const compiled = new Map();
  return {
    getValidator(schema) {
      const text = JSON.stringify(schema);
      if (!compiled.has(text)) compiled.set(text, validator.getValidator(schema));
      return compiled.get(text);
    },
  };
}

const validator = compilingOnce(new AjvJsonSchemaValidator());
const modernValidator = compilingOnce(new ModernValidator());

export async function mcpClient(shop, fetch, modern = false) {
  const identity = { name: "test", version: "1" };
  const client = modern
    ? new ModernClient(identity, {
        versionNegotiation: { mode: { pin: "2026-07-28" } },
        jsonSchemaValidator: modernValidator,
      })
    : new Client(identity, { jsonSchemaValidator: validator });
  await client.connect(
    new (modern ? ModernTransport : StreamableHTTPClientTransport)(new URL(`${shop.publicUrl}/ucp/mcp`), { fetch }),
  );
  onTestFinished(() => client.close());
  return client;
}

const mcp = (modern) => async (shop, fetch, agent) => {
  const client = await mcpClient(shop, fetch, modern);
  // Once it has listed the tools, the client holds every result against its outputSchema.
  await client.listTools();
  return async ({ name, resource }, { id, body, key }) => {
    const meta = { "ucp-agent": agent && { profile: agent.url }, "idempotency-key": key };
    const { structuredContent, isError } = await client.callTool({ name, arguments: { meta, id, [resource]: body } });
    if (isError) return undefined;
    // January repeats the resource under its name.
    return structuredContent[resource] ?? structuredContent;
  };
};

export async function a2aClient(shop, fetchImpl, legacy = false) {
  const card = await (await fetchImpl(`${shop.publicUrl}/.well-known/agent-card.json`)).json();
  if (legacy) return new LegacyJsonRpcTransport({ endpoint: card.url, fetchImpl });
  return new ClientFactory({ transports: [new JsonRpcTransportFactory({ fetchImpl })] }).createFromAgentCard(
    AgentCard.fromJSON(card),
  );
}

export const a2aRequest = (parts, message = {}) =>
  SendMessageRequest.fromJSON({ message: { messageId: randomUUID(), role: "ROLE_USER", parts, ...message } });

const a2a = (legacy) => async (shop, fetch) => {
  const client = await a2aClient(shop, fetch, legacy);
  return async ({ name, resource }, { id, body, key }) => {
    const reply = await client.sendMessage(
      a2aRequest([{ data: { action: name, id, [resource]: body } }], key && { messageId: key }),
    );
    return reply.parts[0].content.value[`a2a.ucp.${resource}`];
  };
};

const BINDINGS = { rest, mcp: mcp(false), "mcp 2026-07-28": mcp(true), a2a: a2a(false), "a2a 0.3": a2a(true) };

function faultIn({ error, result, ...restBody }) {
  if (result) return JSON.parse(result.content[0].text);
  if (!error) return restBody;
  return { ...(Array.isArray(error.data) ? error.data[0].metadata : error.data), rpcCode: error.code };
}

/** `call` gives `{ status, body }` or `{ status, fault }`. A client makes one call at a time. Without an agent it is a guest. */
export async function connect(shop, transport, agent = undefined, defaults = {}) {
  let options = {};
  let last: Response;
  async function fetch(url, init) {
    const response = await fetchAs(shop, agent, url, init, { ...defaults, ...options });
    const isOperation = transport === "rest" || /"(tools\/call|SendMessage|message\/send)"/.test(init?.body);
    if (isOperation) last = response.clone();
    return response;
  }
  const send = await BINDINGS[transport](shop, fetch, agent);

  async function call(operation, { id = undefined, body = undefined, key = undefined, ...sending } = {}) {
    const contract = CONTRACTS.find(({ name }) => name === operation) ?? operation;
    options = sending;
    const sentKey = key === null || contract.effect === "read" ? undefined : (key ?? randomUUID());
    const answer = await send(contract, { id, body, key: sentKey }).catch((error) => {
      if (last.ok) throw error;
    });
    const exchange = { status: last.status, headers: last.headers, raw: Buffer.from(await last.arrayBuffer()) };
    if (!answer) return { ...exchange, fault: faultIn(JSON.parse(exchange.raw)) };
    expectConforming(contract.resource, answer);
    return { ...exchange, body: answer };
  }

  /** The answer of a call that must not be a protocol fault. */
  async function ask(operation, request) {
    const { body, fault } = await call(operation, request);
    if (fault) throw new Error(`${operation} was refused: ${fault.content}`);
    return body;
  }

  return { call, ask };
}
