// What MCP and A2A share: the JSON-RPC envelope, and an operation's arguments.

import { validateOften } from "@tillgate/operations";
import {
  asIntended,
  type Contract,
  Fault,
  Id,
  isObject,
  type JsonObject,
  toJsonSchema,
  withoutNulls,
} from "@tillgate/protocol";
import { z } from "zod";
import { faultHeaders, jsonReply, type Reply } from "./exchange.ts";

export type RpcId = string | number | null;

export type RpcMessage = JsonObject & { id?: RpcId; method: string };

export function rpcMessage(message: unknown): RpcMessage {
  if (Array.isArray(message)) throw new Fault("invalid_envelope", "A JSON-RPC batch is not allowed here.");
  if (!isObject(message) || message.jsonrpc !== "2.0" || typeof message.method !== "string") {
    throw new Fault("invalid_envelope", 'The body must be a JSON-RPC request, with jsonrpc "2.0" and a method.');
  }
  const { id = null } = message;
  if (id !== null && typeof id !== "string" && !Number.isInteger(id)) {
    throw new Fault("invalid_envelope", "The JSON-RPC id must be a string or an integer.");
  }
  return message as RpcMessage;
}

export function rpcFaultReply(id: RpcId, fault: Fault, code: number, data: unknown): Reply {
  const error = { code, message: fault.message, data };
  return jsonReply(fault.status, { jsonrpc: "2.0", id, error }, faultHeaders(fault));
}

const Arguments = z.object({
  id: Id.optional(),
  /** Where the service definition of 2026-01-23 has it. */
  idempotency_key: z.string().min(1).optional(),
  meta: z
    .object({
      "ucp-agent": z.object({ profile: z.string().min(1).optional() }).optional(),
      "idempotency-key": z.string().min(1).optional(),
    })
    .optional(),
});

/** Whether the arguments name a platform, whatever else is wrong with them. */
export function namesProfile({ meta }: JsonObject): boolean {
  try {
    const intended = asIntended({ meta }, toJsonSchema(Arguments)) as z.input<typeof Arguments>;
    return typeof intended.meta?.["ucp-agent"]?.profile === "string";
  } catch {
    // A string that cannot be parsed names nobody.
    return false;
  }
}

export interface DecodedArguments {
  id: string | undefined;
  payload: unknown;
  profileUrl: string | undefined;
  idempotencyKey: string | undefined;
}

/** An operation without a route takes its payload as bare arguments, as UCP's A2A examples do. */
export function decodeArguments(contract: Contract, args: JsonObject): DecodedArguments {
  const { [contract.resource]: payload, ...others } = args;
  const intended = withoutNulls(asIntended(others, toJsonSchema(Arguments)));
  const { id, meta, idempotency_key } = validateOften(Arguments, intended);
  // The pipeline reads what lies within the payload, since only it knows which extensions are active.
  const whole = contract.input && typeof payload === "string" ? asIntended(payload, { type: "object" }) : payload;
  return {
    id,
    payload: contract.route ? whole : args,
    profileUrl: meta?.["ucp-agent"]?.profile,
    idempotencyKey: meta?.["idempotency-key"] ?? idempotency_key,
  };
}
