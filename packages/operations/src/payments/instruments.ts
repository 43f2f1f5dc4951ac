// Reads the instruments that a completion offers.
import { type CompletionRequest, errorMessage, Instrument, type Message } from "@tillgate/protocol";
import { Failure } from "../kernel/module.ts";
import type { Runtime } from "../kernel/runtime.ts";
import type { AuthorizationRequest } from "../ports/payments.ts";
import type { PaymentRecord } from "../ports/records/payment.ts";
import type { Quote } from "../ports/sale.ts";
import type { PaymentOffer, PlannedPayment } from "../sale/extension.ts";
import { paymentKey } from "./keys.ts";
import { processorFor } from "./processors.ts";

/** They live in memory for one call, so a resumed completion has none. */
export type PaymentDetails = Pick<AuthorizationRequest, "instrument" | "credential" | "signals">;

export type Offer = NonNullable<CompletionRequest["payment"]["instruments"]>[number];

export const INSTRUMENTS = "$.payment.instruments";

/** A planned payment as it is charged. */
export type ScheduledPayment = PlannedPayment & Pick<PaymentRecord, "instrumentIndex" | "giftCard">;

export const instrumentError = (index: number, content: string, member = ""): Message =>
  errorMessage("payment_failed", content, `${INSTRUMENTS}[${index}]${member}`);

/** Why the instrument at this place in a request cannot be charged, if it cannot. */
export function flawInInstrument(
  runtime: Runtime,
  { handler_id, credential }: Offer,
  index: number,
): Message | undefined {
  if (!processorFor(runtime, handler_id)) {
    const content = `There is no payment handler "${handler_id}". Use an id from ucp.payment_handlers.`;
    return instrumentError(index, content, ".handler_id");
  }
  return credential ? undefined : instrumentError(index, "The instrument has no credential.", ".credential");
}

/** The whole total from one instrument, or why the offer will not do. */
export function onePayment(
  runtime: Runtime,
  { payment }: CompletionRequest,
  { total }: Quote,
): PlannedPayment[] | Message {
  if (total === 0) return [];
  const [offered, another] = payment.instruments ?? [];
  if (!offered || another) return errorMessage("payment_failed", "Send exactly one payment instrument.", INSTRUMENTS);
  const planned = { instrument: Instrument.parse(offered), credential: offered.credential, amount: total };
  return flawInInstrument(runtime, offered, 0) ?? [planned];
}

function whyNotChargeable(
  { instrument, credential, amount, dueAt }: PlannedPayment,
  { checkout: { quote }, view: { runtime, wording }, balances }: PaymentOffer,
): string | undefined {
  if (amount === 0 || dueAt !== undefined) return undefined;
  const { currency } = quote;
  const balance = credential && balances.get(credential)?.amount;
  if (balance !== undefined && balance < amount) {
    const amounts = { balance: wording.money(balance, currency), amount: wording.money(amount, currency) };
    return wording.say("gift_card.too_little", amounts);
  }
  return processorFor(runtime, instrument.handler_id)?.whyNotPayable?.({ amount, currency }, wording);
}

/**
 * The instruments to show, and the payments to charge. Gift cards go first: their holds cost nothing to undo, their codes
 * are gone once a bank has asked for the buyer, and refunds follow this order.
 */
export function schedule(
  planned: readonly PlannedPayment[],
  offer: PaymentOffer,
): { instruments: Instrument[]; payments: ScheduledPayment[] } | Failure {
  const errors = planned.flatMap((payment, index) => {
    const reason = whyNotChargeable(payment, offer);
    return reason ? instrumentError(index, reason) : [];
  });
  if (errors.length > 0) return new Failure(...errors);
  const all = planned.map((payment, instrumentIndex): ScheduledPayment => {
    const card = payment.credential && offer.balances.get(payment.credential);
    if (!card) return planned.length === 1 ? payment : { ...payment, instrumentIndex };
    const instrument = { ...payment.instrument, display: { last_digits: card.lastDigits } };
    return { ...payment, instrument, instrumentIndex, giftCard: { id: card.cardId, lastDigits: card.lastDigits } };
  });
  const payments = all
    .filter(({ amount }) => amount > 0)
    .sort((one, other) => Number(!one.giftCard) - Number(!other.giftCard));
  return { instruments: all.map(({ instrument }) => instrument), payments };
}

export function paymentRecords(
  attempt: string,
  planned: readonly ScheduledPayment[],
  currency: string,
): PaymentRecord[] {
  return planned.map(({ instrument, instrumentIndex, giftCard, amount, dueAt }, index) => ({
    key: paymentKey(attempt, index),
    handlerId: instrument.handler_id,
    instrument: { id: instrument.id, type: instrument.type },
    instrumentIndex,
    giftCard,
    amount,
    currency,
    dueAt,
  }));
}
