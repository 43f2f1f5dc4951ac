// `complete_checkout`: asks the guards, checks the payment that was offered, claims the checkout, and starts the completion.
import { CHECKOUT, type Checkout, type CompletionRequest, completeCheckout, type JsonObject } from "@tillgate/protocol";
import { claim } from "../../completion/run.ts";
import { chargeStored } from "../../kernel/budgets/storage.ts";
import { asOwner, editableBy } from "../../kernel/identity/caller.ts";
import { type Call, Failure, implement } from "../../kernel/module.ts";
import { offeredPayments } from "../../payments/instruments.ts";
import type { CheckoutRecord } from "../../ports/records/checkout.ts";
import { obstacleTo, presentCheckout } from "../../sale/checkout/present.ts";
import { extensionsIn, saleExtensions } from "../../sale/extension.ts";
import { unlessForBuyer, viewOf } from "../../sale/view.ts";
import { changeCheckout, show } from "./access.ts";
import { answerChallenge, CHALLENGE_MS, pursue, showPursued } from "./challenge.ts";
import { withinDeclines } from "./declines.ts";
import { guarded, inCallersLanguage } from "./pricing.ts";

/** The extensions' states once every guard that holds has approved, or the first refusal. */
async function approvedStates(call: Call, record: CheckoutRecord): Promise<JsonObject | Failure> {
  const { runtime, caller, input } = call;
  const states = { ...guarded(call, record.contents).extensions };
  for (const [name, { guard }] of saleExtensions(runtime, CHECKOUT)) {
    if (!guard || states[name] === undefined) continue;
    const checkout = presentCheckout(runtime, record, caller);
    const state = await guard.approve({ request: input, checkout, caller, runtime });
    if (state instanceof Failure) return state;
    states[name] = state;
  }
  return states;
}

/** What a buyer says of themselves is no signal, so on their own page the gateway looks for itself. */
function signalsOf({ caller, input, origin: { exchange } }: Call<CompletionRequest>): CompletionRequest["signals"] {
  if (caller.proof !== "buyer") return input.signals;
  return {
    "dev.ucp.buyer_ip": exchange.address,
    "dev.ucp.user_agent": exchange.headers.get("user-agent") ?? undefined,
  };
}

async function begin(call: Call<CompletionRequest>, record: CheckoutRecord): Promise<Checkout> {
  const { runtime, caller, input } = call;
  if (obstacleTo(runtime, record, caller)) return show(call, record);
  const extensions = await approvedStates(call, record);
  if (extensions instanceof Failure) return show(call, record, ...extensions.messages);
  const offered = offeredPayments(runtime, { payment: input.payment, signals: signalsOf(call) }, record.quote);
  const view = viewOf(runtime, caller, record.contents);
  if (!Array.isArray(offered)) return show(call, record, unlessForBuyer(offered, "payment.unusable", view));
  const details = offered.map((payment) => payment.details);
  const instruments = details.map(({ instrument }) => instrument);

  for (const [name, { readsCompletion, accept }] of editableBy(caller, extensionsIn(call, CHECKOUT))) {
    const state = readsCompletion ? accept(input, extensions[name], view) : extensions[name];
    if (state instanceof Failure) return show(call, record, ...state.messages);
    extensions[name] = state;
  }
  const contents = {
    ...inCallersLanguage(call, record.contents),
    extensions,
    attribution: input.attribution ?? record.contents.attribution,
    instruments: instruments.length > 0 ? instruments : undefined,
    billingAddress: instruments[0]?.billing_address ?? record.contents.billingAddress,
  };
  const buyer =
    caller.proof === "buyer"
      ? { capabilities: [...caller.capabilities.keys()], waitsUntil: runtime.now() + CHALLENGE_MS }
      : undefined;
  const { transport } = call.origin;
  const attempt = { owner: asOwner(caller), spenders: caller.spenders, transport, buyer };
  // The completion commits these itself, whatever becomes of it.
  const refusal = await chargeStored(runtime.budgets, caller.spenders, contents);
  if (refusal) throw refusal;
  const pursued = await withinDeclines(call, record, async () => {
    const claimed = await claim(runtime, { ...record, contents }, attempt, offered);
    call.report(() => show(call, claimed));
    return pursue(call, claimed, details);
  });
  return showPursued(call, pursued);
}

export const complete = implement(completeCheckout, (call) =>
  changeCheckout(
    call,
    "complete",
    (record) => begin(call, record),
    (record) => answerChallenge(call, record),
  ),
);
