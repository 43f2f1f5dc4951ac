// The step that runs an operation's handler and its extensions. What the handler stages is not written yet.
import type { Outcome } from "../../ports/records/idempotency.ts";
import type { Customer } from "../../ports/sale.ts";
import type { Write } from "../../ports/store.ts";
import { extendAnswer } from "../extensions.ts";
import type { AdmittedCall } from "./kernel.ts";
import { answerFor, outcomeOf, signatureFor } from "./lower.ts";
import type { ValidRequest } from "./request.ts";

export interface Handled {
  outcome: Outcome;
  writes: Write[];
  /** Whether a retry is given this outcome, or runs again. */
  isFinal: boolean;
}

async function prefilled(
  { kernel: { runtime }, operation: { contract } }: AdmittedCall,
  request: ValidRequest,
  customer: Customer,
): Promise<unknown> {
  let { input } = request;
  for (const module of runtime.hooks) {
    if (module.prefill) input = await module.prefill({ contract, id: request.id, input, customer }, runtime);
  }
  return input;
}

export async function handle(call: AdmittedCall, request: ValidRequest): Promise<Handled> {
  const { kernel, invocation, operation, caller } = call;
  const { runtime } = kernel;
  const { id, conversation } = request;
  const input = caller.customer ? await prefilled(call, request, caller.customer) : request.input;
  const writes: Write[] = [];
  let isFinal = true;
  let existed = false;
  let progress: Promise<void> | undefined;

  const output = await operation.handle({
    id,
    input,
    caller,
    runtime,
    origin: {
      transport: invocation.transport,
      exchange: invocation.exchange,
      unseen: invocation.unseen,
      relayed: invocation.relayed,
    },
    stage: (...staged) => writes.push(...staged),
    releaseKey() {
      isFinal = false;
    },
    foundExisting() {
      existed = true;
    },
    concerns(priced) {
      call.report.priced = priced;
    },
    report(standing) {
      if (!invocation.onProgress) return;
      const interim = outcomeOf(standing(), conversation?.id);
      progress = Promise.resolve(progress)
        .then(async () => invocation.onProgress?.(await answerFor(call, interim)))
        .catch((err: unknown) => runtime.log.error({ err }, "progress could not be reported"));
    },
  });
  // The handler does not wait for its progress to be signed, but the answer must not overtake it.
  await progress;

  const outcome = outcomeOf(output, conversation?.id);
  if (existed) outcome.existed = true;
  if (outcome.status === "success") {
    const context = { capability: operation.contract.capability, request: input, caller, runtime };
    outcome.body = await extendAnswer(outcome.body, caller.capabilities, context);
    // Ahead of the commit, so that a replay has the same signature.
    outcome.signature = await signatureFor(call, outcome);
  }
  return { outcome, writes, isFinal };
}
