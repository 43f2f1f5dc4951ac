// `complete_checkout`: asks the guards, checks the payment that was offered, claims the checkout, and starts the completion.
import {
  CHECKOUT,
  type Checkout,
  type CompletionRequest,
  completeCheckout,
  errorMessage,
  Instrument,
  type JsonObject,
  type Message,
} from "@tillgate/protocol";
import { claim } from "../../completion/run.ts";
import { processorFor, type Tender } from "../../completion/steps.ts";
import { asOwner } from "../../kernel/identity/caller.ts";
import { type Call, Failure, implement } from "../../kernel/module.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import type { CheckoutRecord } from "../../ports/records/checkout.ts";
import { editableBy } from "../../sale/buyer/edits.ts";
import { obstacleTo, presentCheckout } from "../../sale/checkout/present.ts";
import { extensionsIn } from "../../sale/present.ts";
import { changeCheckout, show } from "./access.ts";
import { answerChallenge, CHALLENGE_MS, pursue } from "./challenge.ts";
import { guarded } from "./pricing.ts";

const INSTRUMENTS = "$.payment.instruments";

function tenderIn(runtime: Runtime, { payment, signals }: CompletionRequest): Tender | Message {
  const [offered, another] = payment.instruments ?? [];
  if (!offered || another) return errorMessage("payment_failed", "Send exactly one payment instrument.", INSTRUMENTS);
  if (!processorFor(runtime, offered.handler_id)) {
    const content = `There is no payment handler "${offered.handler_id}". Use an id from ucp.payment_handlers.`;
    return errorMessage("payment_failed", content, `${INSTRUMENTS}[0].handler_id`);
  }
  if (!offered.credential) {
    return errorMessage("payment_failed", "The instrument has no credential.", `${INSTRUMENTS}[0].credential`);
  }
  return { instrument: Instrument.parse(offered), credential: offered.credential, signals };
}

/** The extensions' states once every guard that holds has approved, or the first refusal. */
async function approvedStates(call: Call, record: CheckoutRecord): Promise<JsonObject | Failure> {
  const { runtime, caller, input } = call;
  const states = { ...guarded(call, record.contents).extensions };
  for (const [name, { guard }] of runtime.extensionsOf(CHECKOUT)) {
    if (!guard || states[name] === undefined) continue;
    const checkout = presentCheckout(runtime, record, caller.capabilities);
    const state = await guard.approve({ request: input, checkout, caller, runtime });
    if (state instanceof Failure) return state;
    states[name] = state;
  }
  return states;
}

async function begin(call: Call<CompletionRequest>, record: CheckoutRecord): Promise<Checkout> {
  const { runtime, caller, input } = call;
  if (obstacleTo(runtime, record, caller.capabilities)) return show(call, record);
  const extensions = await approvedStates(call, record);
  if (extensions instanceof Failure) return show(call, record, ...extensions.messages);
  const tender = record.quote.total > 0 ? tenderIn(runtime, input) : undefined;
  if (tender && "content" in tender) return show(call, record, tender);

  for (const [name, { readsCompletion, accept }] of editableBy(caller, extensionsIn(call, CHECKOUT))) {
    const state = readsCompletion ? accept(input, extensions[name]) : extensions[name];
    if (state instanceof Failure) return show(call, record, ...state.messages);
    extensions[name] = state;
  }
  const contents = {
    ...record.contents,
    extensions,
    attribution: input.attribution ?? record.contents.attribution,
    instruments: tender && [tender.instrument],
    billingAddress: tender?.instrument.billing_address ?? record.contents.billingAddress,
  };
  const buyer =
    caller.proof === "buyer"
      ? { capabilities: [...caller.capabilities.keys()], waitsUntil: runtime.now() + CHALLENGE_MS }
      : undefined;
  const { transport } = call.origin;
  const attempt = { owner: asOwner(caller), transport, handlerId: tender?.instrument.handler_id, buyer };
  const claimed = await claim(runtime, { ...record, contents }, attempt);
  call.report(() => show(call, claimed));
  return pursue(call, claimed, tender);
}

export const complete = implement(completeCheckout, (call) =>
  changeCheckout(
    call,
    "complete",
    (record) => begin(call, record),
    (record) => answerChallenge(call, record),
  ),
);
