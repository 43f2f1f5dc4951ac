// A completion that has paused while the buyer confirms the payment with their bank.
import { type BuyerView, CHECKOUT, type Checkout, type CompletionRequest, Fault } from "@tillgate/protocol";
import { canceledWhilePaused, offeredAsAnswer } from "../../completion/paused.ts";
import { checkpoint, runCompletion } from "../../completion/run.ts";
import type { Call } from "../../kernel/module.ts";
import type { Offered } from "../../payments/authorizations.ts";
import type { CheckoutRecord, Completing, Completion } from "../../ports/records/checkout.ts";
import { explain } from "../../sale/checkout/failure.ts";
import { extensionsIn } from "../../sale/extension.ts";
import { viewOf } from "../../sale/view.ts";
import { save, showSettled } from "./access.ts";

/** After this the attempt is undone, unless the bank has approved. */
const CHALLENGE_MS = 600_000;

/** Undefined if this caller has no way to let the buyer answer their bank. */
export function reachableBuyer(call: Call): Completion["buyer"] {
  const { caller, runtime } = call;
  const buyer = { capabilities: [...caller.capabilities.keys()], waitsUntil: runtime.now() + CHALLENGE_MS };
  if (caller.proof === "buyer") return buyer;
  const extensions = [...extensionsIn(call, CHECKOUT).values()];
  return extensions.some(({ presentsChallenges }) => presentsChallenges) ? { ...buyer, viaPlatform: true } : undefined;
}

interface Pursued {
  settled: CheckoutRecord;
  challenge: BuyerView["challenge"];
}

/** Runs a completion for as long as it can go on. */
export async function pursue({ runtime }: Call, record: Completing, offered: Offered): Promise<Pursued> {
  let challenge: BuyerView["challenge"];
  const settled = await runCompletion(runtime, record, offered, (issued) => {
    challenge = issued;
  });
  return { settled, challenge };
}

export function showPursued(call: Call, { settled, challenge }: Pursued): Checkout {
  const { failure, contents } = settled;
  if (failure?.retryAfter) {
    call.concerns(settled);
    const { content } = explain(failure, viewOf(call.runtime, call.caller, contents));
    throw new Fault("unavailable", content, { retryAfter: failure.retryAfter });
  }
  // That also keeps the challenge out of the store.
  if (settled.phase !== "completed") call.releaseKey();
  return showSettled(call, settled, challenge);
}

/** Asks the processor again. Only the buyer may: a platform must not use a completion to resume one. */
export function answerChallenge(call: Call<CompletionRequest>, record: Completing): Promise<Checkout> | undefined {
  if (call.caller.proof !== "buyer") return undefined;
  const offered = offeredAsAnswer(record.completion, call.input);
  // Of two calls that take it up, the second gets a `Conflict`.
  return checkpoint(call.runtime, record, {})
    .then((resumed) => pursue(call, resumed, offered))
    .then((pursued) => showPursued(call, pursued));
}

/** A platform may give up a challenge that it was to present, and not one that the buyer has begun on their own page. */
export function cancelChallenge(call: Call, record: Completing): Checkout | undefined {
  return record.completion.buyer?.viaPlatform && save(call, canceledWhilePaused(record, call.runtime.now()));
}
