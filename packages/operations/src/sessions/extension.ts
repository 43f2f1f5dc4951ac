// How an extension takes part in a session: what it reads, keeps, asks of the shop, and shows.
import type { Message } from "@tillgate/protocol";
import type { z } from "zod";
import type { Failure } from "../module.ts";
import type { Basket, Quote } from "../ports/shop.ts";

/** Its hooks run only for callers that have negotiated it, and must not have side effects. */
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
}

/** Infers the hooks' types from the schemas. */
export function sessionExtension<Request, State, Members>(
  extension: SessionExtension<Request, State, Members>,
): SessionExtension {
  return extension;
}
