// The report step: every call is traced, logged and counted once, whatever its outcome.
import { Fault } from "@tillgate/protocol";
import { claimedProfileUrl, shownProfileUrl } from "../identity/profile-url.ts";
import { logCall } from "../insight/log-line.ts";
import type { CallReport, Sender } from "../insight/report.ts";
import { inCallSpan } from "../insight/spans.ts";
import type { Operation } from "../module.ts";
import type { Answer, Invocation } from "./invocation.ts";
import type { Kernel } from "./kernel.ts";

/** For a call that was refused before its proof had been checked. */
function claimedSender({ exchange, profileUrl, buyer }: Invocation): Sender | undefined {
  try {
    const named = buyer ? undefined : claimedProfileUrl(exchange.headers, profileUrl);
    const platform = named && shownProfileUrl(named);
    return platform ? { platform, proof: "none" } : undefined;
  } catch {
    // The name itself is what it was refused for.
    return undefined;
  }
}

/** `steps` fill in the report as they go. Whatever they throw leaves as a `Fault`. */
export function reporting(
  { runtime, onReport }: Kernel,
  invocation: Invocation,
  operation: Operation | undefined,
  steps: (report: CallReport) => Promise<Answer>,
): Promise<Answer> {
  const { exchange, transport, unnegotiated } = invocation;
  const report: CallReport = {
    requestId: exchange.requestId,
    operation: operation ? operation.contract.name : "unknown",
    transport,
    traceId: undefined,
    caller: undefined,
    sender: undefined,
    target: invocation.id,
    input: undefined,
    priced: undefined,
    negotiated: !unnegotiated,
    probing: invocation.probing,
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
      report.sender ??= claimedSender(invocation);
      throw report.fault;
    } finally {
      report.ms = performance.now() - started;
      logCall(runtime.log, report);
      onReport(report);
    }
  });
}
