// What an adapter hands to the pipeline, and what it gets back.
import type { JsonObject, Release } from "@tillgate/protocol";
import type { Exchange } from "../../ports/http.ts";
import type { Outcome } from "../../ports/records/idempotency.ts";
import type { Transport } from "../module.ts";

export interface BuyerLink {
  page: string;
  id: string;
  secret: string;
}

export interface Invocation {
  operation: string;
  transport: Transport;
  exchange: Exchange;
  id?: string;
  payload?: unknown;
  idempotencyKey?: string;
  /** The profile that the arguments name. The header is read from `exchange`. */
  profileUrl?: string;
  /** Present when the transport has conversations; without an id, a new one starts. */
  conversation?: { id?: string };
  /** In place of a platform's identity. Without a link, the buyer can only start a checkout of their own. */
  buyer?: { link?: BuyerLink; shownRevision?: string };
  /** For an answer that the caller never gets. It needs their access, but not their release or capabilities. */
  unnegotiated?: boolean;
  /** For a read whose answer may not reach the caller, who then has not been shown what it holds. */
  unseen?: boolean;
  /** Whether the change may go ahead, given what a read would answer now. That is undefined if nothing reads it. */
  precondition?(current: Answer | undefined): boolean;
  /** For an update that was made from the last answer, and so cannot repeat what no answer shows. */
  relayed?: boolean;
  /** For a search that only tests whether some words are a product's. They may be a name or a town, and are not kept. */
  probing?: boolean;
  /** Hears of the resource as it stands once a long operation has been accepted, ahead of the answer. */
  onProgress?(answer: Answer): void;
}

export interface Answer {
  /** Whether the body is the resource, or only messages. */
  status: Outcome["status"];
  body: JsonObject;
  /** The body without the members that sign it, if it has any. */
  unsignedBody?: JsonObject;
  /** The release that the body is in. */
  release: Release;
  conversationId?: string;
  existed?: Outcome["existed"];
}
