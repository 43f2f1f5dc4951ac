// The step that lets a change go ahead only on the resource as its caller last read it.
import { Fault } from "@tillgate/protocol";
import type { KeyRecord } from "../../ports/records/idempotency.ts";
import { isTakenOver } from "./commit.ts";
import { type Handled, handle } from "./handle.ts";
import { Overtaken } from "./idempotency.ts";
import type { Answer } from "./invocation.ts";
import type { AdmittedCall } from "./kernel.ts";
import { answerFor } from "./lower.ts";
import type { ValidRequest } from "./request.ts";

/** What a read would answer this caller now. Nothing that it stages is written. */
async function currentAnswer(call: AdmittedCall, { id }: ValidRequest): Promise<Answer | undefined> {
  const operation = call.kernel.registry.readerOf(call.operation.contract);
  if (!operation) return undefined;
  const reading = { ...call, operation, invocation: { ...call.invocation, unseen: true }, report: { ...call.report } };
  const { outcome } = await handle(reading, { id, input: undefined, conversation: undefined });
  return answerFor(reading, outcome);
}

export async function handleIfUnchanged(
  call: AdmittedCall,
  request: ValidRequest,
  claim: KeyRecord | undefined,
): Promise<Handled> {
  const { kernel, invocation, operation } = call;
  const { precondition } = invocation;
  if (!precondition) return handle(call, request);

  const check = async (): Promise<void> => {
    if (precondition(await currentAnswer(call, request))) return;
    // The change may be this very call's, made by its twin with the same key.
    if (operation.stagesOnly && (await isTakenOver(kernel.runtime.store, claim))) throw new Overtaken();
    const content = `If-Match does not name the current ETag of this ${operation.contract.resource}. Read it again.`;
    throw new Fault("precondition_failed", content);
  };
  await check();
  const handled = await handle(call, request);
  // This read lies between the handler's and the commit, which fails unless the record was the same all that time.
  if (operation.stagesOnly) await check();
  return handled;
}
