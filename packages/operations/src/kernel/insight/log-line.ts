// The one log line of a call.

import type { Logger } from "../runtime.ts";
import { type CallReport, resultOf } from "./report.ts";

type Logged = Pick<CallReport, "requestId" | "operation" | "transport" | "ms"> & Partial<CallReport>;

export function logCall(log: Logger, report: Logged): void {
  const { sender, fault } = report;
  const line = {
    request_id: report.requestId,
    trace_id: report.traceId,
    operation: report.operation,
    transport: report.transport,
    platform: sender?.platform,
    proof: sender?.proof,
    outcome: resultOf(report),
    ms: Math.round(report.ms),
  };
  if (fault && fault.status >= 500) log.error({ ...line, err: fault.cause }, "call");
  else log.info(line, "call");
}
