// OpenTelemetry spans, through whichever provider is registered. They hold no body, message text or error text.
import {
  type Context,
  context,
  createTraceState,
  isSpanContextValid,
  type Span,
  SpanKind,
  SpanStatusCode,
  trace,
} from "@opentelemetry/api";
import { type CallReport, resultOf } from "./report.ts";

const SCOPE = "tillgate";
/** W3C Trace Context. Only versions after 00 may have more fields. */
const TRACEPARENT = /^(?!ff|00.{54})[\da-f]{2}-([\da-f]{32})-([\da-f]{16})-([\da-f]{2})(?:-|$)/;

/** An active span in the caller's trace is nearer: an HTTP server's, or that of the call which made this one. */
function parentOf(headers: Headers): Context {
  const active = context.active();
  const header = headers.get("traceparent");
  if (header === null) return active;
  const [, traceId = "", spanId = "", flags = ""] = TRACEPARENT.exec(header) ?? [];
  const remote = { traceId, spanId, traceFlags: Number.parseInt(flags, 16), isRemote: true };
  if (!isSpanContextValid(remote) || trace.getSpanContext(active)?.traceId === traceId) return active;
  const state = headers.get("tracestate");
  return trace.setSpanContext(active, { ...remote, traceState: state ? createTraceState(state) : undefined });
}

const SERVER = { kind: SpanKind.SERVER };
const CLIENT = { kind: SpanKind.CLIENT };

/** Runs a call in a span, which is described from `report` once the call has ended. */
export function inCallSpan<Result>(report: CallReport, headers: Headers, run: () => Promise<Result>): Promise<Result> {
  const parent = parentOf(headers);
  // The tracer is not kept, since a provider may be registered after the gateway has started.
  const span = trace.getTracer(SCOPE).startSpan(report.operation, SERVER, parent);
  const identity = span.spanContext();
  if (!isSpanContextValid(identity)) return run();
  report.traceId = identity.traceId;
  return context.with(trace.setSpan(parent, span), run).finally(() => {
    span.setAttributes({
      "tillgate.request_id": report.requestId,
      "tillgate.operation": report.operation,
      "tillgate.transport": report.transport,
      "tillgate.platform": report.sender?.platform,
      "tillgate.proof": report.sender?.proof,
      "tillgate.release": report.caller?.release.version,
      "tillgate.replayed": report.replayed,
    });
    end(span, resultOf(report), (report.fault?.status ?? 0) >= 500);
  });
}

function end(span: Span, outcome: string, failed: boolean): void {
  span.setAttribute("tillgate.outcome", outcome);
  if (failed) span.setStatus({ code: SpanStatusCode.ERROR });
  span.end();
}

/** Runs a port's method in a child of the active span. Background work has none, and is not traced. */
export function inPortSpan(
  port: string,
  method: string,
  call: () => Promise<unknown>,
  outcomeOf: (result: unknown) => string,
): Promise<unknown> {
  if (!trace.getActiveSpan()?.isRecording()) return call();
  return trace.getTracer(SCOPE).startActiveSpan(`${port}.${method}`, CLIENT, async (span) => {
    try {
      const result = await call();
      end(span, outcomeOf(result), false);
      return result;
    } catch (error) {
      end(span, "error", true);
      throw error;
    }
  });
}
