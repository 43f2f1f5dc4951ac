// What a handler came to, and the answer that a caller gets for it.
import { type JsonObject, relevantTo } from "@tillgate/protocol";
import type { Caller } from "../identity/caller.ts";
import { Failure } from "../module.ts";
import type { Registered } from "../registry.ts";

/** In the newest release's shape and free of any transport, so that it can be replayed over another. */
export interface Outcome {
  status: "success" | "error";
  body: JsonObject;
  conversationId?: string;
}

export function outcomeOf(output: unknown): Outcome {
  if (!(output instanceof Failure)) return { status: "success", body: output as JsonObject };
  // With no resource to act on, there is nothing for the platform to recover.
  const messages = output.messages.map((message) =>
    message.type === "error" ? { ...message, severity: "unrecoverable" } : message,
  );
  return { status: "error", body: { messages } };
}

/** Adds the `ucp` member and lowers the whole to the caller's release. */
export function answerTo(caller: Caller, { contract, module }: Registered, { status, body }: Outcome): JsonObject {
  const relevant = [...relevantTo(contract.capability, caller.capabilities)];
  const ucp = {
    version: caller.release.version,
    status,
    capabilities: Object.fromEntries(relevant.map(([name, { version }]) => [name, [{ version }]])),
    ...(status === "success" && module.envelope),
  };
  return caller.release.lower(contract.resource, { ucp, ...body });
}
