// Has the processors hold a sale's payments, and says what each kind of answer means for the attempt. Safe to repeat.
import { type BuyerView, errorMessage, type Severity } from "@tillgate/protocol";
import { ENGLISH, isTextKey } from "@tillgate/texts";
import type { Runtime } from "../kernel/runtime.ts";
import {
  type Authorization,
  type AuthorizationRequest,
  AuthorizationUnderWay,
  ProcessorRefusal,
  type Reason,
} from "../ports/payments.ts";
import type { CompletionFailure } from "../ports/records/checkout.ts";
import type { PaymentRecord } from "../ports/records/payment.ts";
import { type Explanation, explainedBy } from "../sale/checkout/failure.ts";
import type { PaymentDetails } from "./instruments.ts";
import { checkoutIdOf } from "./keys.ts";
import { askProcessor, asPayment, isLastingRefusal } from "./processors.ts";

/** In the order of the payments. */
export type Offered = readonly (PaymentDetails | undefined)[];

interface Attempt {
  offered: Offered;
  payer: Pick<AuthorizationRequest, "buyer" | "shippingAddress" | "buyerPresent" | "language">;
  /** Whether a bank has asked for the buyer, so that an earlier call may have held money. */
  wasChallenged: boolean;
}

/** How far the payments have got. Work stops at the first that is not paid or is under way. */
export interface Charging {
  payments: PaymentRecord[];
  unpaid?: Omit<CompletionFailure, "needsUpdate">;
  /** That of the first payment whose bank wants the buyer. */
  challenge?: BuyerView["challenge"];
  isUnfinished?: boolean;
}

const RETRY_AFTER_SECONDS = { passing: 2, lasting: 60 };

export const isDueNow = ({ dueAt }: PaymentRecord): boolean => dueAt === undefined;

const pathOf = (index: number): string => `$.payment.instruments[${index}]`;

export function failedAt(
  index: number,
  { reason, reasonKey, language }: Reason,
  code = "payment_failed",
  severity: Severity = "recoverable",
): Explanation {
  const message = errorMessage(code, reason, pathOf(index), severity);
  // A wrapper around a built-in processor may have put in a reason of its own.
  const isOurs = reasonKey !== undefined && isTextKey(reasonKey) && reason === ENGLISH.say(reasonKey);
  return isOurs ? { message, text: { key: reasonKey } } : { message, language };
}

/** It is no decline: another card would fare no better. It counts as one if the credential may have brought it on. */
function unavailable({ isPassing, hadNoEffect }: ProcessorRefusal): Charging["unpaid"] {
  const explanation = explainedBy("payment.unavailable", { code: "unavailable" });
  const retryAfter = RETRY_AFTER_SECONDS[isPassing ? "passing" : "lasting"];
  return { ...explanation, retryAfter, byProcessor: !isPassing && !hadNoEffect };
}

/** An unknown outcome is looked up, never guessed. Undefined if the processor has nothing under the payment's key. */
async function answerTo(
  runtime: Runtime,
  record: PaymentRecord,
  request: AuthorizationRequest | undefined,
): Promise<Authorization | ProcessorRefusal | AuthorizationUnderWay | undefined> {
  let refusal: ProcessorRefusal | undefined;
  try {
    if (request) return await askProcessor(runtime, record, (processor) => processor.authorize(request));
  } catch (err) {
    runtime.log.warn({ checkout: checkoutIdOf(record.key), err }, "an authorization got no verdict");
    if (err instanceof AuthorizationUnderWay) return err;
    refusal = err instanceof ProcessorRefusal ? err : undefined;
    if (refusal && (refusal.hadNoEffect || !refusal.isPassing)) return refusal;
  }
  try {
    return (await askProcessor(runtime, record, (processor) => processor.lookup(asPayment(record)))) ?? refusal;
  } catch (error) {
    // Nothing has been captured, so the attempt can be given up without knowing more.
    if (isLastingRefusal(error)) return error;
    throw error;
  }
}

export async function authorizeAll(
  runtime: Runtime,
  records: readonly PaymentRecord[],
  { offered, payer, wasChallenged }: Attempt,
): Promise<Charging> {
  const payments = [...records];
  let challenge: Charging["challenge"];
  for (const [index, payment] of records.entries()) {
    const { key, handlerId, answerDueAt, instrumentIndex = index } = payment;
    if (!isDueNow(payment) || payment.reference !== undefined) continue;
    const details = answerDueAt === undefined ? offered[index] : undefined;
    const answer = await answerTo(runtime, payment, details && Object.assign(asPayment(payment), details, payer));

    if (answer instanceof AuthorizationUnderWay) {
      payments[index] = { ...payment, answerDueAt: runtime.now() + answer.mayTakeMs };
      return { payments, isUnfinished: true };
    }
    if (answer instanceof ProcessorRefusal) {
      // What has never reached a processor is left out of the undoing.
      const begun = answer.hadNoEffect && !wasChallenged ? payments.slice(0, index) : payments;
      return { payments: begun, unpaid: unavailable(answer) };
    }
    if (!answer) {
      if (runtime.now() < (answerDueAt ?? 0)) throw new Error(`The processor has yet to answer for ${key}.`);
      return {
        payments,
        unpaid: explainedBy("payment.unanswered", { code: "payment_failed", path: pathOf(instrumentIndex) }),
      };
    }
    if (answer.outcome === "authorized") {
      payments[index] = { ...payment, reference: answer.reference };
      continue;
    }
    if (answer.outcome === "declined") {
      runtime.log.info({ checkout: checkoutIdOf(key), detail: answer.detail }, "a payment was declined");
      return { payments, unpaid: { ...failedAt(instrumentIndex, answer), byProcessor: true } };
    }
    if (payer.buyerPresent && answer.challenge) {
      payments[index] = { ...payment, answerDueAt: undefined };
      // The later payments are not left until the buyer has answered, when their credentials would be gone.
      challenge ??= { ...answer.challenge, handler_id: handlerId };
      continue;
    }
    const explanation = failedAt(instrumentIndex, answer, "requires_3ds", "requires_buyer_input");
    return { payments, unpaid: { ...explanation, byProcessor: true } };
  }
  return { payments, challenge };
}
