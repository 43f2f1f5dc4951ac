// Turns a completion's instruments into payments, or says why they will not do.
import {
  errorMessage,
  GIFT_CARD,
  Instrument,
  type InstrumentGroup,
  type Message,
  type SplitRequest,
  sum,
} from "@tillgate/protocol";
import { Failure } from "../../kernel/module.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import { flawInInstrument, INSTRUMENTS, instrumentError, type Offer } from "../../payments/instruments.ts";
import { processorFor } from "../../payments/processors.ts";
import type { PaymentOffer, PaymentPlan } from "../../sale/extension.ts";
import { unlessForBuyer } from "../../sale/view.ts";
import { isAllowed } from "./combinations.ts";
import { sharesOf } from "./shares.ts";

type SplitOffer = Offer & NonNullable<SplitRequest["payment"]["instruments"]>[number];

/** As it counts in a combination. */
function typeOf(runtime: Runtime, { handler_id, type }: Offer): string {
  const processor = processorFor(runtime, handler_id);
  if (processor?.balanceOf) return GIFT_CARD;
  const handler = processor?.handlers.find(({ id }) => id === handler_id);
  return handler?.available_instruments ? type : "card";
}

/** Calling a second card a gift card must not get it past the combinations. */
function falseType(runtime: Runtime, offer: Offer, index: number): Message | undefined {
  if (typeOf(runtime, offer) !== GIFT_CARD || processorFor(runtime, offer.handler_id)?.balanceOf) return undefined;
  return instrumentError(index, `The handler "${offer.handler_id}" takes no gift cards.`, ".type");
}

function flawsIn(runtime: Runtime, combinations: InstrumentGroup[][], offers: readonly Offer[]): Message[] {
  const flaws = offers.flatMap(
    (offer, at) => flawInInstrument(runtime, offer, at) ?? falseType(runtime, offer, at) ?? [],
  );
  const types = offers.map((offer) => typeOf(runtime, offer));
  if (flaws.length > 0 || isAllowed(combinations, types)) return flaws;
  const content = `These instruments match none of the allowed_combinations: ${JSON.stringify(combinations)}`;
  return [errorMessage("payment_failed", content, INSTRUMENTS)];
}

export function planSplit(
  combinations: InstrumentGroup[][],
  { request, checkout, view, balances }: PaymentOffer,
): PaymentPlan<never> | Failure | undefined {
  const { runtime, wording } = view;
  const { total, currency } = checkout.quote;
  const offers: SplitOffer[] = request.payment.instruments ?? [];
  // Without an instrument, or without anything to pay, there is nothing to split.
  if (offers.length === 0 || (total === 0 && !offers.some(({ amount }) => amount))) return undefined;
  const flaws = flawsIn(runtime, combinations, offers);
  if (flaws.length > 0) return new Failure(...flaws.map((flaw) => unlessForBuyer(flaw, "payment.unusable", view)));

  const claims = offers.map(({ amount, credential }) => ({
    specified: amount,
    balance: credential && balances.get(credential)?.amount,
  }));
  const canCharge = (amount: number): boolean =>
    offers.every(
      ({ handler_id }) => !processorFor(runtime, handler_id)?.whyNotPayable?.({ amount, currency }, wording),
    );
  const shares = sharesOf(total, claims, canCharge);
  if (sum(shares) === total) {
    const payments = offers.map((offer, at) => ({
      instrument: Instrument.parse(offer),
      credential: offer.credential,
      amount: shares[at] ?? 0,
    }));
    return { payments };
  }

  const money = (amount: number): string => wording.money(amount, currency);
  const content = wording.say("split.not_the_total", { offered: money(sum(shares)), total: money(total) });
  const holdings = claims.flatMap(({ balance }, at): Message[] =>
    balance === undefined
      ? []
      : [
          {
            type: "info",
            code: "gift_card_balance",
            path: `${INSTRUMENTS}[${at}]`,
            content: wording.say("gift_card.holds", { balance: money(balance) }),
          },
        ],
  );
  return new Failure(errorMessage("payment_failed", content, INSTRUMENTS), ...holdings);
}
