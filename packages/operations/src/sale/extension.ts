// How an extension takes part in a session: what it reads, keeps, asks of the shop, and shows.
import type { Checkout, Message } from "@tillgate/protocol";
import type { z } from "zod";
import type { Caller } from "../kernel/identity/caller.ts";
import type { Failure } from "../kernel/module.ts";
import type { Runtime } from "../kernel/runtime.ts";
import type { Basket, Quote } from "../ports/shop.ts";

export interface CompletionReview<Request = unknown> {
  /** Without the guard's members if the caller has not negotiated its extension. */
  request: Request;
  /** As it stands, in the newest release's shape. */
  checkout: Checkout;
  caller: Caller;
  runtime: Runtime;
}

/**
 * A condition on completing a checkout. It holds from the first time the open checkout is shown to a caller
 * that has negotiated the extension, and from then on for every caller, whatever they have negotiated.
 */
export interface CompletionGuard<Request = unknown> {
  /** The members it adds to a completion. */
  request: z.ZodType<Request>;
  /** Runs before anything is claimed or charged. Returns the extension's state, which is kept with the order. */
  approve(review: CompletionReview<Request>): Promise<object | Failure>;
}

/** Its hooks must not have side effects. All but `guard` run only for callers that have negotiated it. */
export interface SessionExtension<Request = unknown, State = unknown, Members = unknown> {
  /** The members it adds to create and update requests. */
  request: z.ZodType<Request>;
  /** The members it adds to answers. */
  response: z.ZodType<Members>;
  /** Whether a completion may carry those members too. They must not affect the price. */
  readsCompletion?: boolean;
  /** The JSON to keep with the session. A `Failure` rejects the request and leaves the session as it was. */
  accept(request: Request, previous: State | undefined): State | Failure | undefined;
  /** What the shop needs to know in order to quote. */
  basket?(state: State): Partial<Omit<Basket, "lines">>;
  /** An error among the messages keeps a checkout from being completed. */
  present(state: State | undefined, quote: Quote): { members?: NoInfer<Members>; messages?: Message[] };
  guard?: CompletionGuard;
}

/** Infers the hooks' types from the schemas. */
export function sessionExtension<Request, State, Members>(
  extension: SessionExtension<Request, State, Members>,
): SessionExtension {
  return extension;
}
