// The one path that every call takes, whichever adapter decoded it. docs/architecture.md has it as a diagram.
import { Fault } from "@tillgate/protocol";
import { urgencyOf } from "./admission.ts";
import { commit } from "./commit.ts";
import { oncePerKey } from "./idempotency.ts";
import type { Answer, Invocation } from "./invocation.ts";
import type { Kernel } from "./kernel.ts";
import { incompatible, lower, nothingThere } from "./lower.ts";
import { handleIfUnchanged } from "./precondition.ts";
import { reporting } from "./reporting.ts";
import { liftAndValidate } from "./request.ts";

/** Throws nothing but `Fault`. */
export function runPipeline(kernel: Kernel, invocation: Invocation): Promise<Answer> {
  const operation = kernel.registry.operation(invocation.operation);
  const gate = invocation.buyer ? kernel.buyerGate : kernel.platformGate;

  // The last step, which follows whatever becomes of the others.
  return reporting(kernel, invocation, operation, async (report) => {
    if (!operation) throw new Fault("invalid_request", `There is no operation "${invocation.operation}".`);
    const { contract } = operation;

    await kernel.admission.enter(urgencyOf(contract));
    const claimant = await gate.identify(invocation);
    const identity = await gate.verify(claimant, invocation, contract);
    if (!identity) return nothingThere(contract, report);
    report.sender = gate.senderOf?.(identity);
    await gate.authorize(identity, invocation, contract);
    const caller = gate.negotiate(identity, invocation);
    report.caller = caller;
    report.sender = caller;

    const call = { kernel, invocation, operation, caller, report };
    if (!caller.capabilities.has(contract.capability)) return lower(call, incompatible(contract));
    for (const module of kernel.runtime.hooks) module.admit?.(caller, contract, kernel.runtime);
    const request = await liftAndValidate(call);
    const outcome = await oncePerKey(call, request, async (claim) => {
      const handled = await handleIfUnchanged(call, request, claim);
      return commit(call, request, handled, claim);
    });
    return lower(call, outcome);
  });
}
