// An assistant answers a caller's words. It acts only by invoking operations as that caller.
import type { JsonObject } from "@tillgate/protocol";
import type { Exchange } from "./http.ts";

/** Collections whose names begin with this hold what buyers have said, and are searched when one is erased. */
export const ASSISTANT_NOTES = "assistant-";

export interface Utterance {
  exchange: Exchange;
  /** A message that is sent again is answered as before, and does nothing more. */
  messageId: string;
  conversationId?: string;
  /** The turn whose question this answers. */
  turnId?: string;
  text: string;
  /** Hears that the answer will take a while, and then its words as they come. */
  listener?: { started(turn: Turn): void; wrote(text: string): void };
}

/** The work on one request, which lasts until it needs no more answers. */
export interface Turn {
  id: string;
  conversationId: string;
  state: "working" | "input-required" | "completed" | "failed" | "canceled";
  /** Whether the caller has been told of it as something to come back to. */
  isTracked: boolean;
  updatedAt: number;
  text?: string;
  /** The last answer of an operation for each kind of resource. A model has no hand in these. */
  resources?: Record<string, JsonObject>;
}

export interface SkillCard {
  slug: string;
  name: string;
  description: string;
  tags: readonly string[];
  examples: readonly string[];
}

/** A turn that is someone else's does not exist. */
export interface Assistant {
  /** Those that anyone may know of. */
  skills: readonly SkillCard[];
  /** With a `turnId`, that turn must be waiting for an answer. */
  respond(utterance: Utterance): Promise<Turn | "not_found" | "not_waiting">;
  readTurn(exchange: Exchange, id: string): Promise<Turn | undefined>;
  /** As it is once it is no longer working, or when the caller leaves. */
  awaitTurn(exchange: Exchange, id: string): Promise<Turn | undefined>;
  /** Withdraws the turn's question, if it has one. */
  cancelTurn(exchange: Exchange, id: string): Promise<Turn | undefined>;
  turnsIn(exchange: Exchange, conversationId: string, limit: number): Promise<Turn[]>;
}
