// `complete_checkout`: asks the guards, checks the payment that was offered, claims the checkout, and starts the completion.
import {
  CHECKOUT,
  type Checkout,
  type CompletionRequest,
  completeCheckout,
  type JsonObject,
  sum,
} from "@tillgate/protocol";
import { claim } from "../../completion/run.ts";
import { chargeStored } from "../../kernel/budgets/storage.ts";
import { asOwner, editableBy, secretFor } from "../../kernel/identity/caller.ts";
import { type Call, Failure, implement } from "../../kernel/module.ts";
import { giftCardBalances } from "../../payments/gift-cards/balances.ts";
import { onePayment, schedule } from "../../payments/instruments.ts";
import type { CheckoutRecord } from "../../ports/records/checkout.ts";
import type { Write } from "../../ports/store.ts";
import { obstacleTo, presentCheckout } from "../../sale/checkout/present.ts";
import { forCustomerOf } from "../../sale/contents.ts";
import { extensionsIn, type PaymentOffer, type PlannedPayment, saleExtensions } from "../../sale/extension.ts";
import { unlessForBuyer, type View, viewOf } from "../../sale/view.ts";
import { changeCheckout, show } from "./access.ts";
import { answerChallenge, pursue, reachableBuyer, showPursued } from "./challenge.ts";
import { withinDeclines } from "./declines.ts";
import { guarded, inCallersLanguage } from "./pricing.ts";

/** The extensions' states once every guard that holds has approved, or the first refusal. */
async function approvedStates(call: Call, record: CheckoutRecord, writes: Write[]): Promise<JsonObject | Failure> {
  const { runtime, caller, input } = call;
  const states = { ...guarded(call, record.contents).extensions };
  for (const [name, { guard }] of saleExtensions(runtime, CHECKOUT)) {
    if (!guard || states[name] === undefined) continue;
    const checkout = presentCheckout(runtime, record, caller);
    const withClaim = (...added: Write[]): void => void writes.push(...added);
    const state = await guard.approve({ request: input, checkout, caller, runtime, state: states[name], withClaim });
    if (state instanceof Failure) return state;
    states[name] = state;
  }
  return states;
}

/** The extension whose plan it is leaves its new state in `states`. */
async function plannedPayments(
  call: Call,
  offer: PaymentOffer,
  states: JsonObject,
): Promise<PlannedPayment[] | Failure> {
  const { request, checkout, view } = offer;
  for (const [name, extension] of extensionsIn(call, CHECKOUT)) {
    const plan = extension.planPayments && (await extension.planPayments(states[name], offer));
    if (plan instanceof Failure) return plan;
    if (!plan) continue;
    if (sum(plan.payments.map(({ amount }) => amount)) !== checkout.quote.total)
      throw new Error(`The payments that "${name}" has planned do not add up to the total.`);
    if (plan.state !== undefined) states[name] = plan.state;
    return plan.payments;
  }
  const planned = onePayment(call.runtime, request, checkout.quote);
  return Array.isArray(planned) ? planned : new Failure(unlessForBuyer(planned, "payment.unusable", view));
}

/** Gift cards are looked up ahead of any plan, so that no extension can become a way to guess their codes. */
async function scheduledPayments(
  call: Call<CompletionRequest>,
  checkout: CheckoutRecord,
  states: JsonObject,
  view: View,
): Promise<ReturnType<typeof schedule>> {
  const { caller, input: request } = call;
  const offered = checkout.quote.total > 0 ? (request.payment.instruments ?? []) : [];
  const balances = await giftCardBalances(caller, checkout, offered, view);
  if (balances instanceof Failure) return balances;
  const offer = { request, checkout, caller, view, balances };
  const planned = await plannedPayments(call, offer, states);
  return planned instanceof Failure ? planned : schedule(planned, offer);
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
  const guardsWrites: Write[] = [];
  const extensions = await approvedStates(call, record, guardsWrites);
  if (extensions instanceof Failure) return show(call, record, ...extensions.messages);
  const view = viewOf(runtime, caller, record.contents);
  for (const module of runtime.hooks) {
    const objection =
      module.vetPurchase && (await module.vetPurchase(forCustomerOf(caller, record.contents), view.wording, runtime));
    if (objection) return show(call, record, objection);
  }
  const scheduled = await scheduledPayments(call, record, extensions, view);
  if (scheduled instanceof Failure) return show(call, record, ...scheduled.messages);
  const { instruments, payments: planned } = scheduled;
  const signals = signalsOf(call);
  const details = planned.map(({ instrument, credential }) => credential && { instrument, credential, signals });

  for (const [name, { readsCompletion, accept }] of editableBy(caller, extensionsIn(call, CHECKOUT))) {
    const state = readsCompletion ? accept(input, extensions[name], view) : extensions[name];
    if (state instanceof Failure) return show(call, record, ...state.messages);
    extensions[name] = state;
  }
  const contents = {
    ...forCustomerOf(caller, inCallersLanguage(call, record.contents)),
    extensions,
    attribution: input.attribution ?? record.contents.attribution,
    instruments: instruments.length > 0 ? instruments : undefined,
    billingAddress:
      instruments.find(({ billing_address }) => billing_address)?.billing_address ?? record.contents.billingAddress,
  };
  const buyer = reachableBuyer(call);
  const { transport } = call.origin;
  const attempt = { owner: asOwner(caller), spenders: caller.spenders, transport, buyer };
  // The completion commits these itself, whatever becomes of it.
  const refusal = await chargeStored(runtime.budgets, caller.spenders, contents);
  if (refusal) throw refusal;
  const pursued = await withinDeclines(call, record, async () => {
    const secret = secretFor(record, contents);
    const claimed = await claim(runtime, { ...record, contents, secret }, attempt, planned, guardsWrites);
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
