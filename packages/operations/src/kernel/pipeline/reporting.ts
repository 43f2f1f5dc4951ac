// The report step: every call is traced, logged and counted once, whatever its outcome.
import { Fault } from "@tillgate/protocol";
import { logCall } from "../insight/log-line.ts";
import type { CallReport } from "../insight/report.ts";
import { inCallSpan } from "../insight/spans.ts";
import type { Operation } from "../module.ts";
import type { Answer, Invocation } from "./invocation.ts";
import type { Kernel } from "./kernel.ts";

/** `steps` fill in the report as they go. Whatever they throw leaves as a `Fault`. */
export function reporting(
  { runtime, onReport }: Kernel,
  { exchange, transport, unnegotiated }: Invocation,
  operation: Operation | undefined,
  steps: (report: CallReport) => Promise<Answer>,
): Promise<Answer> {
  const report: CallReport = {
    requestId: exchange.requestId,
    operation: operation ? operation.contract.name : "unknown",
    transport,
    traceId: undefined,
    caller: undefined,
    negotiated: !unnegotiated,
    addressed: undefined,
    replayed: false,
    created: [],
    outcome: undefined,
    fault: undefined,
    ms: 0,
  };
  return inCallSpan(report, exchange.headers, async () => {
    const started = performance.now();
    try {
      return await steps(report);
    } catch (error) {
      report.fault = Fault.from(error);
      throw report.fault;
    } finally {
      report.ms = performance.now() - started;
      logCall(runtime.log, report);
      onReport(report);
    }
  });
}
