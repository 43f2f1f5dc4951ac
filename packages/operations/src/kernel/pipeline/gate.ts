// The steps that turn a request into a caller. Platforms come through one gate, and buyers through another.
import type { Contract } from "@tillgate/protocol";
import type { Caller } from "../identity/caller.ts";
import type { Sender } from "../insight/report.ts";
import type { Invocation } from "./invocation.ts";

export interface Gate<Claimant = unknown, Identity = unknown> {
  /** Who the call says that it comes from. */
  identify(invocation: Invocation): Promise<Claimant>;
  /** Checks their proof. Undefined for a caller who must learn no more than that nothing is there. */
  verify(claimant: Claimant, invocation: Invocation, contract: Contract): Promise<Identity | undefined>;
  /** Whom a refusal by `authorize` is reported of. */
  senderOf?(identity: Identity): Sender;
  /** Throws unless they are within their rate limit, and may use the operation. */
  authorize(identity: Identity, invocation: Invocation, contract: Contract): Promise<void>;
  /** Their release, and the capabilities that they share with the business. */
  negotiate(identity: Identity, invocation: Invocation): Caller;
}
