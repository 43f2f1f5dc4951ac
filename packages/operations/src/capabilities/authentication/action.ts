// A paused completion's challenge as an action. All of it derives from the checkout, so nothing more is stored.
import { challengedPayment } from "../../completion/paused.ts";
import { digestOf, UNGUESSABLE_LENGTH } from "../../kernel/ids.ts";
import type { CheckoutRecord } from "../../ports/records/checkout.ts";
import type { PaymentRecord } from "../../ports/records/payment.ts";

export interface ChallengeAction {
  id: string;
  /** Opens this one challenge. The checkout's own secret cannot be worked out from it. */
  secret: string;
  payment: PaymentRecord;
}

/** Another payment's challenge, or the same one's after an answer, is another action. */
export function outstandingAction({ completion, secret }: CheckoutRecord): ChallengeAction | undefined {
  const payment = completion?.paused && completion.buyer?.viaPlatform && challengedPayment(completion);
  if (!payment) return undefined;
  const id = `act_${digestOf(payment.key, completion.challengesAnswered ?? 0).slice(0, UNGUESSABLE_LENGTH)}`;
  return { id, secret: digestOf(secret, id), payment };
}
