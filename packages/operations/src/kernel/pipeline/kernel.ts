// What the pipeline's steps work with.
import type { JsonObject, Release } from "@tillgate/protocol";
import type { Caller } from "../identity/caller.ts";
import type { CallReport } from "../insight/report.ts";
import type { Registered, Registry } from "../registry.ts";
import type { Runtime } from "../runtime.ts";
import type { Admission } from "./admission.ts";
import type { Gate } from "./gate.ts";
import type { Invocation } from "./invocation.ts";

/** The same for every call. */
export interface Kernel {
  runtime: Runtime;
  registry: Registry;
  admission: Admission;
  platformGate: Gate;
  buyerGate: Gate;
  /** Members for the `ucp` block of an answer that has a `continue_url`. */
  bindingOf(release: Release, resource: string): JsonObject;
  onReport(report: CallReport): void;
}

/** A call that has come through its gate. */
export interface AdmittedCall {
  kernel: Kernel;
  invocation: Invocation;
  operation: Registered;
  caller: Caller;
  report: CallReport;
}
