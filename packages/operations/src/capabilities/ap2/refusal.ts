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
