// Why a mandate is not accepted. The words never quote the mandate.
import type { MandateErrorCode } from "@tillgate/protocol";

/** Thrown by each check, and turned into a message for the platform in `approval.ts`. */
export class Refusal extends Error {
  readonly code: MandateErrorCode;

  constructor(code: MandateErrorCode, reason: string) {
    super(reason);
    this.code = code;
  }
}

export const unverifiable = (reason: string): Refusal => new Refusal("mandate_invalid_signature", reason);
export const outOfScope = (reason: string): Refusal => new Refusal("mandate_scope_mismatch", reason);

/** AP2's code for a constraint that cannot be evaluated. UCP has none, so the message begins with it. */
export const UNRESOLVED = "unresolved_constraint";
export const unresolved = (reason: string): Refusal => outOfScope(`${UNRESOLVED}: ${reason}`);
