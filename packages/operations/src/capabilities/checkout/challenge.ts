// A completion that has paused while the buyer confirms the payment with their bank.
import { type BuyerView, type Checkout, type CompletionRequest, Fault, Instrument } from "@tillgate/protocol";
import { runCompletion, unpause } from "../../completion/run.ts";
import type { Completing, Tender } from "../../completion/steps.ts";
import type { Call } from "../../kernel/module.ts";
import { showSettled } from "./access.ts";

/** Stock is held meanwhile. After this the attempt is undone, unless the bank has approved. */
export const CHALLENGE_MS = 600_000;

/** Runs a completion for as long as it can go on, and shows where it has got to. */
export async function pursue(call: Call, record: Completing, tender: Tender | undefined): Promise<Checkout> {
  let challenge: BuyerView["challenge"];
  const settled = await runCompletion(call.runtime, record, tender, (issued) => {
    challenge = issued;
  });
  const { message, retryAfter } = settled.setback ?? {};
  if (message && retryAfter) throw new Fault("unavailable", message.content, { retryAfter });
  // That also keeps the challenge out of the store.
  if (settled.phase !== "completed") call.releaseKey();
  return showSettled(call, settled, challenge);
}

/** Asks the processor again. Where the bank's answer comes through the browser, it is the request's credential. */
export async function answerChallenge(call: Call<CompletionRequest>, record: Completing): Promise<Checkout> {
  const [offered] = call.input.payment.instruments ?? [];
  const credential = offered?.handler_id === record.completion.handlerId ? offered?.credential : undefined;
  const tender = credential && { instrument: Instrument.parse(offered), credential };
  return pursue(call, await unpause(call.runtime, record), tender);
}
