// What the pipeline tells of a call, and the part of that which may be kept and shown.

import type { CallView } from "@tillgate/admin-api";
import type { Fault, Message } from "@tillgate/protocol";
import type { Outcome } from "../../ports/records/idempotency.ts";
import type { Proof } from "../../ports/records/record.ts";
import type { Priced } from "../../ports/records/session.ts";
import type { Kind } from "../../ports/store.ts";
import type { Caller } from "../identity/caller.ts";
import type { Transport } from "../module.ts";

export type Sender = Pick<Caller, "platform" | "proof">;

/** Filled in as the call goes along. It holds what the buyer wrote, so none of it is kept as it is. */
export interface CallReport {
  requestId: string;
  /** A registered operation's name, or "unknown". */
  operation: string;
  transport: Transport;
  traceId: string | undefined;
  caller: Caller | undefined;
  /** Who it is from, also if it was refused before it had a `caller`. Without proof, that is only what it says. */
  sender: Sender | undefined;
  /** The id that was named or recalled, which may be of nothing. */
  target: string | undefined;
  /** Once it has been validated. */
  input: unknown;
  /** What the answer's messages are about. */
  priced: Priced | undefined;
  /** Whether the caller's release and capabilities are a platform's own. */
  negotiated: boolean;
  /** See `Invocation`. */
  probing?: boolean;
  /** Whether a resource was named, or recalled from the conversation. Undefined until that is known. */
  addressed: boolean | undefined;
  replayed: boolean;
  /** The kinds of the records that the call's commit created. */
  created: Kind[];
  outcome: Outcome | undefined;
  fault: Fault | undefined;
  ms: number;
}

/** success, error, or a fault's code. */
export function resultOf({ fault, outcome }: Partial<CallReport>): string {
  return fault?.code ?? outcome?.status ?? "error";
}

/** A buyer's call counts with the proof of the platform that sent them. */
export function proofOf({ sender, caller }: CallReport): Proof {
  return (sender?.proof === "buyer" ? caller?.owner?.proof : sender?.proof) ?? "none";
}

export function errorsOf({ fault, outcome }: CallReport): { code: string; path?: string }[] | undefined {
  if (fault) return [fault];
  const messages = outcome?.body.messages as Message[] | undefined;
  if (!Array.isArray(messages)) return undefined;
  const errors = messages.filter(({ type }) => type === "error");
  return errors.length > 0 ? errors.map(({ code, path }) => ({ code: code ?? "error", path })) : undefined;
}

const MAX_PROBLEMS = 10;
const MAX_STEPS = 10;
const STEP = /^\$|\.[a-z][a-z0-9_]{0,39}(?=$|[.[])|\[\d{1,6}\]/gy;
/** Callers choose the names of the members below these. */
const OPEN_MEMBERS = [".attribution", ".signals", ".credential", ".display"];

function redactedPath(path: string): string {
  const steps = path.match(STEP)?.slice(0, MAX_STEPS) ?? [];
  const open = steps.findIndex((step) => OPEN_MEMBERS.includes(step));
  return (open < 0 ? steps : steps.slice(0, open + 1)).join("");
}

export type RedactedCall = Omit<CallView, "at"> & { at: number };

/** The id is the answer's, because the one in a request is whatever its sender wrote. */
export function redacted(report: CallReport, at: number): RedactedCall {
  const { caller, sender, outcome } = report;
  const { id, status } = outcome?.body ?? {};
  return {
    request_id: report.requestId,
    at,
    operation: report.operation,
    transport: report.transport,
    platform: sender?.platform,
    proof: sender?.proof,
    release: caller?.release.version,
    outcome: resultOf(report),
    status: typeof status === "string" ? status : undefined,
    resource_id: typeof id === "string" ? id : undefined,
    problems: errorsOf(report)
      ?.slice(0, MAX_PROBLEMS)
      .map(({ code, path }) => ({ code, path: (path && redactedPath(path)) || undefined })),
    ms: Math.round(report.ms * 10) / 10,
    trace_id: report.traceId,
  };
}
