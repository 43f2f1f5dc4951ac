// Why a shop did not answer.
import { Fault } from "@tillgate/protocol";

/** A fault's own message is for buyers. The merchant needs its causes. */
export function explained(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.cause === undefined) return error.message;
  return error instanceof Fault ? explained(error.cause) : `${error.message}\n${explained(error.cause)}`;
}
