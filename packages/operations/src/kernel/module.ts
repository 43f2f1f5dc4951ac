// How a capability is written: one module, with its operations and whatever else it adds to the gateway.
import { type Capability, type Contract, errorMessage, type JsonObject, type Message } from "@tillgate/protocol";
import type { Exchange, HttpRoute } from "../ports/http.ts";
import type { Priced } from "../ports/records/session.ts";
import type { Write } from "../ports/store.ts";
import type { Pool } from "./background.ts";
import type { Caller } from "./identity/caller.ts";
import type { Extension, ModuleHooks, Runtime } from "./runtime.ts";

export type Transport = "rest" | "mcp" | "a2a" | "page";

export interface Call<Input = unknown> {
  /** The resource's id. Always set when the contract's route has one. */
  id: string | undefined;
  /** Validated, and in the newest release's shape. */
  input: Input;
  caller: Caller;
  runtime: Runtime;
  /** How the call came, for a handler that invokes other operations as its caller. */
  origin: { transport: Transport; exchange: Exchange; unseen?: boolean; relayed?: boolean };
  /**
   * Adds writes to the commit that records the answer under its idempotency key. If one of them
   * conflicts, none is made and the handler runs again.
   */
  stage(...writes: Write[]): void;
  /** Marks the answer as not final, so that a retry with the same key runs again instead of replaying it. */
  releaseKey(): void;
  /** For a create that answers with a resource that was there already. REST then says 200, and not 201. */
  foundExisting(): void;
  /** Says what the answer's messages are about, so that the merchant learns which item and amount a refusal cost. */
  concerns(priced: Priced): void;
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
  /** What must be written before an earlier, successful answer is given again. */
  onReplay?(answer: JsonObject, caller: Caller, runtime: Runtime): Promise<Write[]>;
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

/** An HTTP route that is no UCP operation. Nobody has been identified, and the address's rate limit applies. */
export interface Route extends Omit<HttpRoute, "handle"> {
  handle(call: { request: Exchange; params: Record<string, string>; runtime: Runtime }): Response | Promise<Response>;
}

/** Work between calls. Every replica runs it, so a commit must decide who gets each piece. */
export interface Job {
  /** The pause between two runs. The first is at start-up. */
  everyMs: number;
  /** What is added to `pool` goes on beside later runs. An error is logged, and the job runs again. */
  run(runtime: Runtime, pool: Pool): Promise<unknown>;
}

export interface CapabilityModule extends Capability, ModuleHooks {
  operations?: readonly Operation[];
  /** What it adds to each capability that it extends, by that one's name. `extends` defaults to these names. */
  extensions?: Readonly<Record<string, Extension>>;
  httpRoutes?: readonly Route[];
  backgroundJobs?: readonly Job[];
  /** Members for the `ucp` block of this capability's answers. */
  envelope?: JsonObject;
  /** Whether only a platform whose own profile lists it can take part. Guests and buyers never do. */
  needsProfile?: boolean;
  /** Whether a buyer has it on their own page even if their platform does not, or its release lacks it. */
  forEveryBuyer?: boolean;
  /**
   * Members that vouch for an answer of a capability it extends, such as a signature. It is given the
   * resource exactly as the caller receives it. A replay repeats the members instead of asking again.
   */
  signAnswer?(answer: JsonObject, runtime: Runtime): Promise<JsonObject>;
}
