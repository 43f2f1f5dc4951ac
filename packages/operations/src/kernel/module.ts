// How a capability or an extension is written: one module, with a handler for each contract.
import { type Capability, type Contract, errorMessage, type JsonObject, type Message } from "@tillgate/protocol";
import type { Exchange } from "../ports/http.ts";
import type { Write } from "../ports/store.ts";
import type { SessionExtension } from "../sale/extension.ts";
import type { Caller } from "./identity/caller.ts";
import type { Runtime } from "./runtime.ts";

export type Transport = "rest" | "mcp" | "a2a" | "page";

export interface Call<Input = unknown> {
  /** The resource's id. Always set when the contract's route has one. */
  id: string | undefined;
  /** Validated, and in the newest release's shape. */
  input: Input;
  caller: Caller;
  runtime: Runtime;
  /** How the call came, for a handler that invokes other operations as its caller. */
  origin: { transport: Transport; exchange: Exchange };
  /**
   * Adds writes to the commit that records the answer under its idempotency key. If one of them
   * conflicts, none is made and the handler runs again.
   */
  stage(...writes: Write[]): void;
  /** Marks the answer as not final, so that a retry with the same key runs again instead of replaying it. */
  releaseKey(): void;
  /** Shows a caller that streams how the resource stands, once slow work on it has begun. */
  report(output: () => unknown): void;
}

/** A business outcome with no resource to show. Handlers return it; only protocol faults are thrown. */
export class Failure {
  readonly messages: Message[];

  constructor(...messages: Message[]) {
    this.messages = messages;
  }
}

export function notFound(resource: string): Failure {
  return new Failure(errorMessage("not_found", `No such ${resource}.`, undefined, "unrecoverable"));
}

export interface Operation<Input = unknown, Output = unknown> {
  contract: Contract<Input, Output>;
  /** Set if it changes nothing except through `stage`. Its idempotency key then needs no commit of its own. */
  stagesOnly?: boolean;
  handle(call: Call<Input>): Promise<Output | Failure>;
}

export function implement<Input, Output>(
  contract: Contract<Input, Output>,
  handle: (call: Call<Input>) => Promise<NoInfer<Output> | Failure>,
): Operation<Input, Output> {
  return { contract, handle };
}

export function stagingOnly(operation: Operation): Operation {
  return { ...operation, stagesOnly: true };
}

export interface CapabilityModule extends Capability {
  operations?: readonly Operation[];
  /** What this extension adds to the sessions of the capabilities it extends. */
  session?: SessionExtension;
  /** Members for the `ucp` block of this capability's answers. */
  envelope?: JsonObject;
  /** Whether only a platform whose own profile lists it can take part. Guests and buyers never do. */
  needsProfile?: boolean;
  /**
   * Members that vouch for an answer of a capability it extends, such as a signature. It is given the
   * resource exactly as the caller receives it. A replay repeats the members instead of asking again.
   */
  seal?(answer: JsonObject, runtime: Runtime): Promise<JsonObject>;
}
