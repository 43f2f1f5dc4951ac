// What the assistant keeps of a conversation, and whose conversation it is.
import { ASSISTANT_NOTES, type Caller, type Collection, type Service } from "@tillgate/operations";
import type { ModelMessage } from "ai";
import type { Asker } from "./access.ts";
import type { Dialogue, PendingChoice } from "./plain/dialogue.ts";

export const KEPT_MS = 24 * 3_600_000;
/** The oldest exchanges are forgotten beyond this many characters. */
const LONGEST_HISTORY = 40_000;
const IDS_KEPT = 50;

export interface Memory {
  /** Each begins with the caller's message, so that dropping one never parts a tool's call from its result. */
  exchanges: ModelMessage[][];
  ids: string[];
  pending?: PendingChoice;
  dialogue?: Dialogue;
  /** The turn whose question is open. */
  askingTurn?: string;
  /** By which erasure finds it. */
  customerId?: string;
}

export const NO_MEMORY: Memory = { exchanges: [], ids: [] };

export function askerOf({ proof, platform }: Caller): Asker {
  return { clearance: proof === "buyer" ? "none" : proof, platform };
}

/** What was learned under one proof, or for one customer, may not be open to another, and anyone can name a platform. */
export function keyFor({ platform, proof, customer }: Caller, id: string): string {
  return JSON.stringify(customer ? [platform, proof, id, customer.id] : [platform, proof, id]);
}

export function memories(service: Service): Collection<Memory> {
  return service.collection(`${ASSISTANT_NOTES}memory`, KEPT_MS);
}

export function heardIn({ exchanges }: Memory): string {
  return exchanges.map(([first]) => first?.content).join("\n");
}

export function remembering({ exchanges }: Memory, latest: ModelMessage[], ids: Iterable<string>): Memory {
  const kept = [...exchanges, latest];
  while (kept.length > 1 && JSON.stringify(kept).length > LONGEST_HISTORY) kept.shift();
  return { exchanges: kept, ids: [...ids].slice(-IDS_KEPT) };
}
