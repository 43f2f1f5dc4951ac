// An operation's contract. Routes, tools, actions and documents all derive from it.
import type { z } from "zod";
import type { JsonObject } from "../json.ts";

export const ACCESS_GROUPS = ["catalog", "cart", "checkout", "complete", "order"] as const;
export type AccessGroup = (typeof ACCESS_GROUPS)[number];

/** How to follow work that takes a while. A transport with tasks, as A2A is, makes one of it. */
export interface LongRunning {
  /** The name of the operation that reads the resource by its `id`. */
  readWith: string;
  /** How the work stands, going by the resource as the caller receives it. */
  stateOf(resource: JsonObject): "working" | "done" | "failed";
  /** What the caller must do before the work can go on, if anything. One who streams hears each time that it is new. */
  awaitedIn?(resource: JsonObject): unknown;
  /** What a refusal calls the work, at the start of a sentence. By default "A task". */
  subject?: string;
}

export interface Contract<Input = unknown, Output = unknown> {
  /** The MCP tool's name and the A2A action. */
  name: string;
  title: string;
  /** Written for a model that has no other documentation. */
  description: string;
  capability: string;
  /** Names the payload's MCP argument, and the answer's A2A key `a2a.ucp.<resource>`. */
  resource: string;
  /**
   * Below the REST endpoint; `{id}` stands for the resource's id. An operation without a route
   * exists only in conversations, where it acts on the remembered resource if there is one.
   */
  route?: { method: "GET" | "POST" | "PUT"; path: string };
  access: AccessGroup;
  /** `finalize` cannot be taken back, so it needs an idempotency key. */
  effect: "read" | "create" | "update" | "finalize";
  /** For a read that must not run twice under one idempotency key. Other reads ignore a key. */
  replays?: boolean;
  /** For a read whose answer the business signs, as it does that of every change. */
  signed?: boolean;
  /** The payload, if the operation takes one. */
  input?: z.ZodType<Input>;
  /** Names of objects, anywhere in the payload, that most calls leave out. An MCP tool only outlines them, in words. */
  seldomUsed?: readonly string[];
  /** The answer, without its `ucp` member. */
  output: z.ZodType<Output>;
  /** Turns the members that A2A carries in keys of their own, as `a2a.ucp.<resource>.<member>`, into the payload's. */
  fromKeyedMembers?(members: JsonObject): JsonObject;
  longRunning?: LongRunning;
}

export function defineContract<Input = undefined, Output = unknown>(
  contract: Contract<Input, Output>,
): Contract<Input, Output> {
  return contract;
}

export function mutates(contract: Contract): boolean {
  return contract.effect !== "read";
}

export function hasSignedAnswer(contract: Contract): boolean {
  return mutates(contract) || contract.signed === true;
}

export function takesKey(contract: Contract): boolean {
  return mutates(contract) || contract.replays === true;
}

export function needsId(contract: Contract): boolean {
  return contract.route?.path.includes("{id}") ?? false;
}
