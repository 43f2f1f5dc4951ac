// Exports traces when OpenTelemetry's standard variables name a collector. Only then is the SDK loaded.
import type { Logger } from "@tillgate/operations";
import type { Environment } from "./config/yaml-file.ts";
import { SetupError } from "./setup-error.ts";

/** Sends the spans that are left, and stops. */
export type StopTracing = () => Promise<void>;

export async function startTracing(environment: Environment, log: Logger): Promise<StopTracing | undefined> {
  const base = environment.OTEL_EXPORTER_OTLP_ENDPOINT;
  const url = environment.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT || (base && `${base.replace(/\/$/, "")}/v1/traces`);
  const isOff = environment.OTEL_SDK_DISABLED?.toLowerCase() === "true" || environment.OTEL_TRACES_EXPORTER === "none";
  if (!url || isOff) return undefined;
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
    throw new SetupError("The OTLP endpoint must be an http or https URL, such as http://localhost:4318.");
  }
  const protocol =
    environment.OTEL_EXPORTER_OTLP_TRACES_PROTOCOL || environment.OTEL_EXPORTER_OTLP_PROTOCOL || "http/protobuf";
  if (protocol !== "http/protobuf" && protocol !== "http/json") {
    throw new SetupError(`Traces cannot be sent by ${protocol}. Set the OTLP protocol to http/protobuf or http/json.`);
  }
  const { exportTraces } = await import("./tracing-sdk.ts");
  return exportTraces(url, protocol, log);
}
