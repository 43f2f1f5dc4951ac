// What a handler came to, and the answer that a caller gets for it.
import { type JsonObject, nameIn, relevantTo } from "@tillgate/protocol";
import canonicalize from "canonicalize";
import { embeddedBinding } from "../../sale/buyer/embedding.ts";
import type { Caller } from "../identity/caller.ts";
import { digestOf } from "../ids.ts";
import { type CapabilityModule, Failure, type Operation } from "../module.ts";
import type { Registered } from "../registry.ts";
import type { Runtime } from "../runtime.ts";

/** The members that modules added to one answer. A signature cannot be made the same twice, so a replay needs them. */
interface Seal {
  /** Of the answer without them. */
  digest: string;
  members: JsonObject;
}

/** In the newest release's shape and free of any transport, so that it can be replayed over another. */
export interface Outcome {
  status: "success" | "error";
  body: JsonObject;
  conversationId?: string;
  seal?: Seal;
}

/** A handler's output that has been sealed ahead of its commit. */
class Sealed {
  readonly outcome: Outcome;

  constructor(outcome: Outcome) {
    this.outcome = outcome;
  }
}

export function outcomeOf(output: unknown): Outcome {
  if (output instanceof Sealed) return output.outcome;
  if (!(output instanceof Failure)) return { status: "success", body: output as JsonObject };
  // With no resource to act on, there is nothing for the platform to recover.
  const messages = output.messages.map((message) =>
    message.type === "error" ? { ...message, severity: "unrecoverable" } : message,
  );
  return { status: "error", body: { messages } };
}

/** Adds the `ucp` member and lowers the whole to the caller's release. */
function lowered(
  runtime: Runtime,
  caller: Caller,
  { contract, module }: Registered,
  { status, body }: Outcome,
): JsonObject {
  const relevant = [...relevantTo(contract.capability, caller.capabilities)];
  const ucp = {
    version: caller.release.version,
    status,
    capabilities: Object.fromEntries(
      relevant.map(([name, { version }]) => [nameIn(caller.release, name), [{ version }]]),
    ),
    ...(status === "success" && module.envelope),
    ...(body.continue_url !== undefined && embeddedBinding(runtime, caller.release, contract.resource)),
  };
  return caller.release.lower(contract.resource, { ucp, ...body });
}

/** Turns the outcomes of one operation into answers for one caller. */
export class Answering {
  readonly #runtime: Runtime;
  readonly #caller: Caller;
  readonly #operation: Registered;
  readonly #sealers: readonly CapabilityModule[];

  constructor(runtime: Runtime, caller: Caller, operation: Registered, sealers: readonly CapabilityModule[]) {
    this.#runtime = runtime;
    this.#caller = caller;
    this.#operation = operation;
    this.#sealers = sealers;
  }

  async bodyOf(outcome: Outcome): Promise<JsonObject> {
    const answer = lowered(this.#runtime, this.#caller, this.#operation, outcome);
    return this.#seals(outcome) ? { ...answer, ...(await this.#seal(answer, outcome.seal)).members } : answer;
  }

  /** The operation, sealing its output at once so that the seal is committed with the idempotency key. */
  sealingEarly(): Operation {
    if (this.#sealers.length === 0) return this.#operation;
    return {
      ...this.#operation,
      handle: async (call) => {
        const output = await this.#operation.handle(call);
        const outcome = outcomeOf(output);
        if (!this.#seals(outcome)) return output;
        const seal = await this.#seal(lowered(this.#runtime, this.#caller, this.#operation, outcome));
        return new Sealed({ ...outcome, seal });
      },
    };
  }

  #seals({ status }: Outcome): boolean {
    return status === "success" && this.#sealers.length > 0;
  }

  /** A kept seal no longer fits once the caller's release or capabilities, or the merchant's settings, have changed. */
  async #seal(answer: JsonObject, kept?: Seal): Promise<Seal> {
    const digest = digestOf(canonicalize(answer));
    if (kept?.digest === digest) return kept;
    const members: JsonObject = {};
    for (const module of this.#sealers)
      Object.assign(members, await module.seal?.({ ...answer, ...members }, this.#runtime));
    return { digest, members };
  }
}
