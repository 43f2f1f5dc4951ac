// Protocol faults: the one error class, and the one table that maps its codes onto every transport.

const PARSE_ERROR = -32700;
const INVALID_REQUEST = -32600;
const INVALID_PARAMS = -32602;
const INTERNAL_ERROR = -32603;
const REFUSED = -32000;
const DISCOVERY = -32001;

interface FaultMapping {
  status: number;
  mcp: number;
  /** A2A reserves -32001 and its neighbours for task errors, so it cannot share MCP's column. */
  a2a: number;
}

export const FAULTS = {
  invalid_json: { status: 400, mcp: PARSE_ERROR, a2a: PARSE_ERROR },
  invalid_envelope: { status: 400, mcp: INVALID_REQUEST, a2a: INVALID_REQUEST },
  invalid_request: { status: 400, mcp: INVALID_PARAMS, a2a: INVALID_PARAMS },
  request_too_large: { status: 400, mcp: INVALID_PARAMS, a2a: INVALID_PARAMS },
  payload_too_large: { status: 413, mcp: INVALID_PARAMS, a2a: INVALID_PARAMS },
  route_not_found: { status: 404, mcp: REFUSED, a2a: REFUSED },
  method_not_allowed: { status: 405, mcp: REFUSED, a2a: REFUSED },
  not_acceptable: { status: 406, mcp: REFUSED, a2a: REFUSED },
  unsupported_media_type: { status: 415, mcp: REFUSED, a2a: REFUSED },

  invalid_profile_url: { status: 400, mcp: DISCOVERY, a2a: REFUSED },
  profile_unreachable: { status: 424, mcp: DISCOVERY, a2a: REFUSED },
  profile_malformed: { status: 422, mcp: DISCOVERY, a2a: REFUSED },
  version_unsupported: { status: 422, mcp: DISCOVERY, a2a: REFUSED },

  signature_missing: { status: 401, mcp: REFUSED, a2a: REFUSED },
  signature_invalid: { status: 401, mcp: REFUSED, a2a: REFUSED },
  key_not_found: { status: 401, mcp: REFUSED, a2a: REFUSED },
  digest_mismatch: { status: 400, mcp: INVALID_REQUEST, a2a: INVALID_PARAMS },
  algorithm_unsupported: { status: 400, mcp: INVALID_REQUEST, a2a: INVALID_PARAMS },
  unauthorized: { status: 401, mcp: REFUSED, a2a: REFUSED },
  profile_not_trusted: { status: 403, mcp: REFUSED, a2a: REFUSED },
  forbidden: { status: 403, mcp: REFUSED, a2a: REFUSED },
  identity_required: { status: 401, mcp: REFUSED, a2a: REFUSED },
  insufficient_scope: { status: 403, mcp: REFUSED, a2a: REFUSED },

  // Only the merchant's own API has these. To a platform the first two are business outcomes.
  not_found: { status: 404, mcp: REFUSED, a2a: REFUSED },
  not_allowed: { status: 409, mcp: REFUSED, a2a: REFUSED },
  token_revoked: { status: 401, mcp: REFUSED, a2a: REFUSED },

  idempotency_key_missing: { status: 400, mcp: INVALID_PARAMS, a2a: INVALID_PARAMS },
  idempotency_conflict: { status: 409, mcp: REFUSED, a2a: REFUSED },
  precondition_failed: { status: 412, mcp: REFUSED, a2a: REFUSED },
  rate_limited: { status: 429, mcp: REFUSED, a2a: REFUSED },
  unavailable: { status: 503, mcp: REFUSED, a2a: REFUSED },
  internal_error: { status: 500, mcp: INTERNAL_ERROR, a2a: INTERNAL_ERROR },
} as const satisfies Record<string, FaultMapping>;

export type FaultCode = keyof typeof FAULTS;

/** A fault as every transport carries it: REST's body, and the data of a JSON-RPC error. */
export interface FaultBody {
  code: FaultCode;
  content: string;
  path?: string;
  retry_after?: number;
  /** Of a fault that the customer can mend. Identity linking has platforms look for its code here. */
  messages?: { type: "error"; code: FaultCode; content: string; severity: "requires_buyer_review" }[];
}

export interface FaultOptions extends ErrorOptions {
  /** JSONPath of the request member at fault. */
  path?: string;
  /** Seconds after which the same request may succeed. */
  retryAfter?: number;
  /** The `WWW-Authenticate` that tells how to get a customer's token. */
  challenge?: string;
}

/** A request that could not be processed. Its message goes to the caller; its cause only to the log. */
export class Fault extends Error {
  override readonly name = "Fault";
  readonly code: FaultCode;
  readonly path: string | undefined;
  readonly retryAfter: number | undefined;
  readonly challenge: string | undefined;

  constructor(code: FaultCode, message: string, options: FaultOptions = {}) {
    super(message, options);
    this.code = code;
    this.path = options.path;
    this.retryAfter = options.retryAfter;
    this.challenge = options.challenge;
  }

  /** Any other error's text may hold internals, so the caller is told nothing of it. */
  static from(error: unknown): Fault {
    if (error instanceof Fault) return error;
    return new Fault("internal_error", "The gateway failed to process this request.", { cause: error });
  }

  get status(): number {
    return FAULTS[this.code].status;
  }

  toJSON(): FaultBody {
    const { code, message: content } = this;
    return {
      code,
      content,
      ...(this.challenge && { messages: [{ type: "error", code, content, severity: "requires_buyer_review" }] }),
      ...(this.path !== undefined && { path: this.path }),
      ...(this.retryAfter !== undefined && { retry_after: this.retryAfter }),
    };
  }
}
