// A completion that has paused for the buyer's bank: which payment waits, and the two ways out.
import { type CompletionRequest, Instrument } from "@tillgate/protocol";
import { revise } from "../kernel/revisions.ts";
import { isDueNow, type Offered } from "../payments/authorizations.ts";
import type { CheckoutRecord, Completing, Completion } from "../ports/records/checkout.ts";
import type { PaymentRecord } from "../ports/records/payment.ts";
import { explainedBy } from "../sale/checkout/failure.ts";

/** Where several banks want the buyer, they are answered in the payments' order. */
export function challengedPayment({ payments }: Completion): PaymentRecord | undefined {
  return payments.find((payment) => isDueNow(payment) && payment.reference === undefined);
}

/** Where the bank's answer comes through the browser, it is a credential. Without one, the payment is looked up. */
export function offeredAsAnswer(completion: Completion, { payment }: Pick<CompletionRequest, "payment">): Offered {
  const [answer] = payment.instruments ?? [];
  const waiting = challengedPayment(completion);
  const credential = answer?.handler_id === waiting?.handlerId ? answer?.credential : undefined;
  const details = credential && { instrument: Instrument.parse(answer), credential };
  return completion.payments.map((each) => (each === waiting ? details : undefined));
}

/**
 * Once this revision is stored the attempt can only unwind, whatever the bank says, so the checkout is canceled at once.
 * The recovery then voids the payments and releases the stock.
 */
export function canceledWhilePaused(record: Completing, now: number): CheckoutRecord {
  const failure = { ...explainedBy("checkout.canceled", { code: "not_allowed" }), needsUpdate: false };
  const completion = { ...record.completion, paused: undefined, failure };
  return revise(record, { phase: "canceled", completion, dueAt: now });
}
