// The one error that the client throws.
import type { Message } from "@tillgate/protocol";
import type { TransportName } from "./transports/names.ts";

/**
 * - `incompatible`: the two sides lack a common release, transport or capability. Nothing was sent.
 * - `unreachable`: no answer came, or only a proxy's.
 * - `refused`: a protocol fault, such as a bad signature or a rate limit.
 * - `outcome`: the business has no resource to show, and `messages` say why.
 * - `untrusted`: an answer or a webhook does not verify, or is not UCP.
 */
export type UcpErrorKind = "incompatible" | "unreachable" | "refused" | "outcome" | "untrusted";

export interface UcpErrorDetails {
  /** The business may have carried the request out all the same. */
  uncertain?: boolean;
  transport?: TransportName;
  status?: number;
  /** JSONPath of the request member at fault. */
  path?: string;
  /** In seconds. */
  retryAfter?: number;
  messages?: Message[];
  continueUrl?: string;
  /** Those to ask the customer for, after `identity_required` or `insufficient_scope`. */
  scopes?: string[];
  cause?: unknown;
}

export class UcpError extends Error {
  override readonly name = "UcpError";
  readonly kind: UcpErrorKind;
  /** The business's own code where it gave one, such as `out_of_stock` or `signature_missing`. */
  readonly code: string;
  uncertain: boolean;
  transport: TransportName | undefined;
  readonly status: number | undefined;
  readonly path: string | undefined;
  readonly retryAfter: number | undefined;
  readonly messages: Message[];
  readonly continueUrl: string | undefined;
  readonly scopes: string[] | undefined;

  constructor(kind: UcpErrorKind, code: string, message: string, details: UcpErrorDetails = {}) {
    super(message, details.cause === undefined ? undefined : { cause: details.cause });
    this.kind = kind;
    this.code = code;
    this.uncertain = details.uncertain ?? false;
    this.transport = details.transport;
    this.status = details.status;
    this.path = details.path;
    this.retryAfter = details.retryAfter;
    this.messages = details.messages ?? [];
    this.continueUrl = details.continueUrl;
    this.scopes = details.scopes;
  }
}

/** Something answered a request, but not with what UCP describes. */
export function notUcp(problem: string, cause?: unknown): UcpError {
  return new UcpError("untrusted", "invalid_answer", `The business's answer ${problem}.`, { uncertain: true, cause });
}
