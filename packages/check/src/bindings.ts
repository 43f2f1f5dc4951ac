// How each transport writes a call, and where it puts the answer.
import { randomUUID } from "node:crypto";
import { a2aExtensionUri } from "@tillgate/client";
import { type Contract, isObject, type JsonObject, type Release } from "@tillgate/protocol";
import { createParser } from "eventsource-parser";
import { z } from "zod";
import { must, needs, shaped, sinceApril } from "./verdict.ts";
import { jsonIn, type Received, type Wire } from "./wire.ts";

export interface Call {
  id?: string;
  payload?: JsonObject;
  key?: string;
  profile: string;
}

export interface Outgoing {
  method?: string;
  url: string;
  headers?: Record<string, string>;
  json?: unknown;
}

export interface Binding {
  encode(contract: Contract, call: Call): Outgoing;
  /** The UCP payload in a body, or in a JSON-RPC result. */
  unwrap(contract: Contract, result: JsonObject): unknown;
}

export const objectOr = (value: unknown): JsonObject => (isObject(value) ? value : {});
export const objectsIn = (value: unknown): JsonObject[] => (Array.isArray(value) ? value.filter(isObject) : []);

/** The body, or the response among the messages of an event stream. */
export function messageIn({ headers, text, json }: Received): JsonObject {
  if (!headers.get("content-type")?.startsWith("text/event-stream")) return objectOr(json);
  const messages: JsonObject[] = [];
  createParser({ onEvent: ({ data }) => messages.push(objectOr(jsonIn(data))) }).feed(text);
  return messages.find((message) => "result" in message || "error" in message) ?? {};
}

/** A retry under one key is the same bytes, so the key is the request's id too. */
export const rpc = (method: string, params: JsonObject, id: string = randomUUID()): JsonObject => ({
  jsonrpc: "2.0",
  id,
  method,
  params,
});

export function restBinding(endpoint: string, release: Release): Binding {
  return {
    encode({ route, effect }, { id = "", payload }) {
      const path = route?.path.replace("{id}", encodeURIComponent(id));
      const json = effect === "update" && !sinceApril(release) ? { id, ...payload } : payload;
      return { method: route?.method, url: endpoint.replace(/\/$/, "") + path, json };
    },
    unwrap: (_contract, body) => body,
  };
}

export function mcpBinding(url: string, release: Release, headers: Record<string, string>): Binding {
  return {
    encode({ name, resource }, { id, payload, key, profile }) {
      const meta = { "ucp-agent": { profile }, "idempotency-key": key };
      return { url, headers, json: rpc("tools/call", { name, arguments: { meta, id, [resource]: payload } }, key) };
    },
    unwrap({ resource }, result) {
      if (sinceApril(release)) return result.structuredContent;
      // January does not say where the payload goes, and its examples differ.
      const payload = objectOr(
        result.structuredContent ?? jsonIn(String(objectsIn(result.content)[0]?.text)) ?? result,
      );
      return payload[resource] ?? payload;
    },
  };
}

/** Starts a session, for a server that wants one. One that is stateless may refuse, and is called without. */
export async function mcpSession(
  url: string,
  version: string,
  send: (outgoing: Outgoing) => Promise<Received>,
): Promise<Record<string, string>> {
  const headers: Record<string, string> = { accept: "application/json, text/event-stream" };
  const params = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "tillgate-check", version } };
  const response = await send({ url, headers, json: rpc("initialize", params) });
  const { protocolVersion } = objectOr(messageIn(response).result);
  if (!z.iso.date().safeParse(protocolVersion).success) return headers;
  headers["mcp-protocol-version"] = String(protocolVersion);
  const session = response.headers.get("mcp-session-id");
  if (session) headers["mcp-session-id"] = session;
  await send({ url, headers, json: { jsonrpc: "2.0", method: "notifications/initialized" } });
  return headers;
}

const Card = z.object({
  url: z.string().optional(),
  preferredTransport: z.string().default("JSONRPC"),
  additionalInterfaces: z.array(z.object({ url: z.string(), transport: z.string() })).default([]),
  supportedInterfaces: z
    .array(z.object({ url: z.string(), protocolBinding: z.string(), protocolVersion: z.string() }))
    .default([]),
  capabilities: z.object({ extensions: z.array(z.object({ uri: z.string() })).default([]) }).prefault({}),
});

export interface Agent {
  url: string;
  /** Whether it is called in A2A 0.3, as UCP's examples are, or in 1.0. */
  legacy: boolean;
  extensions: string[];
}

export async function readCard(wire: Wire, address: string): Promise<Agent> {
  const { status, json } = await wire.get(address);
  must(status === 200, `The agent card at ${address} answers HTTP ${status}.`);
  const card = shaped(Card, json, "The agent card");
  const interfaces = [
    ...(card.url ? [{ url: card.url, transport: card.preferredTransport, legacy: true }] : []),
    ...card.additionalInterfaces.map((entry) => ({ ...entry, legacy: true })),
    ...card.supportedInterfaces.map(({ url, protocolBinding, protocolVersion }) => ({
      url,
      transport: protocolBinding,
      legacy: protocolVersion.startsWith("0."),
    })),
  ];
  must(interfaces.length > 0, "The agent card names no interface.");
  const chosen = interfaces.find(({ transport }) => transport === "JSONRPC");
  needs(chosen, "The agent card has no JSON-RPC interface, and only that is examined.");
  const objection = wire.objectionTo(chosen.url);
  must(!objection, `The agent card's interface ${objection}`);
  return { ...chosen, extensions: card.capabilities.extensions.map(({ uri }) => uri) };
}

export function a2aBinding({ url, legacy }: Agent, release: Release): Binding {
  const extension = a2aExtensionUri(release.version);
  const headers = {
    "x-a2a-extensions": extension,
    ...(!legacy && { "a2a-version": "1.0", "a2a-extensions": extension }),
  };
  return {
    encode({ name }, { id, payload, key: messageId = randomUUID() }) {
      const data = { action: name, id, ...payload };
      const message = legacy
        ? { kind: "message", messageId, role: "user", parts: [{ kind: "data", data }] }
        : { messageId, role: "ROLE_USER", parts: [{ data }] };
      return { url, headers, json: rpc(legacy ? "message/send" : "SendMessage", { message }, messageId) };
    },
    unwrap({ resource }, result) {
      const reply = objectOr(result.message ?? result.task ?? result);
      const holders = [reply, objectOr(objectOr(reply.status).message), ...objectsIn(reply.artifacts)];
      const parts = holders.flatMap(({ parts }) => objectsIn(parts));
      return parts.map(({ data }) => objectOr(data)[`a2a.ucp.${resource}`]).find(isObject);
    },
  };
}
