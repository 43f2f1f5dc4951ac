// The OpenTelemetry SDK. Its imports are static, since a bundle's import() of CommonJS has no named exports.
import { context, trace } from "@opentelemetry/api";
import { AsyncLocalStorageContextManager } from "@opentelemetry/context-async-hooks";
import { OTLPTraceExporter as JsonExporter } from "@opentelemetry/exporter-trace-otlp-http";
import { OTLPTraceExporter as ProtobufExporter } from "@opentelemetry/exporter-trace-otlp-proto";
import { defaultResource, detectResources, envDetector, resourceFromAttributes } from "@opentelemetry/resources";
import { BasicTracerProvider, BatchSpanProcessor } from "@opentelemetry/sdk-trace-base";
import type { Logger } from "@tillgate/operations";
import { VERSION } from "./version.ts";

const EXPORTERS = { "http/protobuf": ProtobufExporter, "http/json": JsonExporter };

export function exportTraces(url: string, protocol: keyof typeof EXPORTERS, log: Logger): () => Promise<void> {
  const provider = new BasicTracerProvider({
    resource: defaultResource()
      .merge(resourceFromAttributes({ "service.name": "tillgate", "service.version": VERSION }))
      .merge(detectResources({ detectors: [envDetector] })),
    spanProcessors: [new BatchSpanProcessor(new EXPORTERS[protocol]({ url }))],
  });
  // An SDK that was preloaded into the process keeps its place, and gets the spans.
  const ownsProvider = trace.setGlobalTracerProvider(provider);
  const ownsContext = ownsProvider && context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
  return async () => {
    await provider.shutdown().catch((err: unknown) => log.warn({ err }, "the last spans could not be sent"));
    if (ownsProvider) trace.disable();
    if (ownsContext) context.disable();
  };
}
