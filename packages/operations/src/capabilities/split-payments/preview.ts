// Tells a buyer what their gift cards would pay of a checkout, before they pay. It holds and stores nothing.
import { CompletionRequest, Fault, type GiftCardPreview, validate } from "@tillgate/protocol";
import { networkOf } from "../../kernel/budgets/spenders.ts";
import { Failure } from "../../kernel/module.ts";
import type { BuyerLink } from "../../kernel/pipeline/invocation.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import { isBalance, lookUpGiftCards } from "../../payments/gift-cards/balances.ts";
import type { Exchange } from "../../ports/http.ts";
import type { CheckoutRecord } from "../../ports/records/checkout.ts";
import { followLink } from "../../sale/buyer/gate.ts";
import { stageOf } from "../../sale/checkout/lifecycle.ts";
import { viewOf } from "../../sale/view.ts";
import { sharesOf } from "./shares.ts";

/** `request` is a completion's, with only the gift cards in it. */
export async function previewGiftCards(
  runtime: Runtime,
  link: BuyerLink,
  { address, headers }: Exchange,
  request: unknown,
): Promise<GiftCardPreview> {
  const checkout = link.page === "checkout" && ((await followLink(runtime, link)) as CheckoutRecord | undefined);
  if (!checkout || stageOf(checkout, runtime.now()) !== "open") throw new Fault("not_found", "No such open checkout.");
  const { instruments = [] } = validate(CompletionRequest, request).payment;
  const acceptLanguage = headers.get("accept-language") ?? undefined;
  const view = viewOf(runtime, { proof: "buyer", capabilities: new Set(), acceptLanguage }, checkout.contents);
  const answers = await lookUpGiftCards({ spenders: [networkOf(address)] }, checkout, instruments, view);
  if (answers instanceof Failure) throw new Fault("invalid_request", answers.messages[0]?.content ?? "");

  const { total, currency } = checkout.quote;
  const cards = instruments.map(({ credential }) => credential && answers.get(credential));
  const claims = cards.map((card) => ({ balance: card && isBalance(card) ? card.amount : 0 }));
  // The buyer has yet to choose what pays the rest.
  const canCharge = (amount: number): boolean =>
    runtime.processors.every((processor) => !processor.whyNotPayable?.({ amount, currency }, view.wording));
  const shares = sharesOf(total, [...claims, {}], canCharge);
  const { say, money } = view.wording;
  return {
    gift_cards: cards.map((card, at) => {
      if (!card || !isBalance(card)) return { problem: card?.content ?? say("payment.unusable") };
      if (card.amount === 0) return { problem: say("gift_card.holds", { balance: money(0, currency) }) };
      return { last_digits: card.lastDigits, balance: card.amount, amount: shares[at] ?? 0 };
    }),
  };
}
