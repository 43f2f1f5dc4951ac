// The one log line of a call.

import type { Logger } from "../runtime.ts";
import { type CallReport, resultOf } from "./report.ts";

export function logCall(log: Logger, report: CallReport): void {
  const { caller, fault } = report;
  const line = {
    request_id: report.requestId,
    trace_id: report.traceId,
    operation: report.operation,
    transport: report.transport,
    platform: caller?.platform,
    proof: caller?.proof,
    outcome: resultOf(report),
    ms: Math.round(report.ms),
  };
  if (fault && fault.status >= 500) log.error({ ...line, err: fault.cause }, "call");
  else log.info(line, "call");
}
