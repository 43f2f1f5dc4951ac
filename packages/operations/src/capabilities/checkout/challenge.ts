// A completion that has paused while the buyer confirms the payment with their bank.
import { type BuyerView, type Checkout, type CompletionRequest, Fault, Instrument } from "@tillgate/protocol";
import { runCompletion, unpause } from "../../completion/run.ts";
import type { Call } from "../../kernel/module.ts";
import { isDueNow, type Offered } from "../../payments/authorizations.ts";
import type { CheckoutRecord, Completing } from "../../ports/records/checkout.ts";
import { explain } from "../../sale/checkout/failure.ts";
import { viewOf } from "../../sale/view.ts";
import { showSettled } from "./access.ts";

/** After this the attempt is undone, unless the bank has approved. */
export const CHALLENGE_MS = 600_000;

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

/** Asks the processor again. Where the bank's answer comes through the browser, it is the request's credential. */
export async function answerChallenge(call: Call<CompletionRequest>, record: Completing): Promise<Checkout> {
  const [answer] = call.input.payment.instruments ?? [];
  const { payments } = record.completion;
  const waiting = payments.find((payment) => isDueNow(payment) && payment.reference === undefined);
  const credential = answer?.handler_id === waiting?.handlerId ? answer?.credential : undefined;
  const details = credential && { instrument: Instrument.parse(answer), credential };
  const offered = payments.map((payment) => (payment === waiting ? details : undefined));
  return showPursued(call, await pursue(call, await unpause(call.runtime, record), offered));
}
