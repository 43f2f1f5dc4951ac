// The protocol's six failures, and how one is written.

export const CTPErrorCode = {
  TOOL_NOT_FOUND: "TOOL_NOT_FOUND",
  TOOL_DISABLED: "TOOL_DISABLED",
  INVALID_PARAMS: "INVALID_PARAMS",
  EXECUTION_FAILED: "EXECUTION_FAILED",
  TIMEOUT: "TIMEOUT",
  FORBIDDEN: "FORBIDDEN",
} as const;
export type CTPErrorCode = keyof typeof CTPErrorCode;

/** What a failed call's string parses to. */
export interface ToolFailure {
  error: { code: CTPErrorCode; message: string; details: unknown };
}

/** Thrown by a tool or a middleware to fail with a code of its choice. */
export class ToolError extends Error {
  override readonly name = "ToolError";
  readonly code: CTPErrorCode;
  readonly details: unknown;

  constructor(code: CTPErrorCode, message: string, details?: unknown) {
    super(message);
    this.code = code;
    this.details = details;
  }
}

export function toToolError(thrown: unknown): ToolError {
  if (thrown instanceof ToolError && Object.hasOwn(CTPErrorCode, thrown.code)) return thrown;
  const message = typeof thrown === "string" ? thrown : (thrown as Error | undefined)?.message;
  return new ToolError("EXECUTION_FAILED", typeof message === "string" && message ? message : "The tool failed.");
}

export function writeFailure(thrown: unknown): string {
  const { code, message, details = null } = toToolError(thrown);
  try {
    return JSON.stringify({ error: { code, message, details } });
  } catch {
    // Details that are not JSON must not cost the caller the code and the message.
    return JSON.stringify({ error: { code, message, details: null } });
  }
}

/** Guards a limit: NaN or 0 would silently mean none. */
export function checkCount(name: string, value: number): void {
  if (!Number.isSafeInteger(value) || value < 1) throw new RangeError(`${name} must be a whole number from 1.`);
}
