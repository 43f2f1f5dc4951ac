// Gives money back, once for each refund key, however long after the first try.
import type { Declined, Refund } from "@tillgate/operations";
import type Stripe from "stripe";
import { toStripeAmount } from "./amounts.ts";
import { type Api, isReplay, once, StripeFailure } from "./api.ts";
import { declined } from "./outcomes.ts";

/** The metadata that holds the refund's key. */
export const REFUND_KEY = "tillgate_refund";

type Outcome = { outcome: "refunded" } | Declined;

/** A pending refund counts: Stripe has taken it on, and reports by webhook if it fails, as a succeeded one can. */
export const isAccepted = ({ status }: Stripe.Refund): boolean => status === "succeeded" || status === "pending";
export const hasFailed = ({ status }: Stripe.Refund): boolean => status === "failed" || status === "canceled";

function outcomeOf(refund: Stripe.Refund): Outcome {
  if (isAccepted(refund)) return { outcome: "refunded" };
  if (hasFailed(refund)) return declined("The refund could not be paid to the card.");
  throw new Error(`Stripe has no outcome yet for ${refund.id}, which is ${refund.status}.`);
}

/** Unlike search, a list shows a write at once. */
function findRefund(api: Api, { reference, refundKey }: Refund): Promise<Stripe.Refund | undefined> {
  return api.send("list the refunds", async (stripe) => {
    for await (const refund of stripe.refunds.list({ payment_intent: reference, limit: 100 })) {
      if (refund.metadata?.[REFUND_KEY] === refundKey) return refund;
    }
    return undefined;
  });
}

export async function refund(api: Api, request: Refund): Promise<Outcome> {
  const { key, reference, refundKey } = request;
  const amount = toStripeAmount(request);
  if (amount === undefined) return declined("This exact amount cannot be refunded in this currency.");

  // The idempotency key covers a race, and the metadata covers the time after Stripe has forgotten the key.
  const earlier = await findRefund(api, request);
  if (earlier) return outcomeOf(earlier);
  const answer = await api.attempt("refund the payment", (stripe) =>
    stripe.refunds.create(
      { payment_intent: reference, amount, metadata: { [REFUND_KEY]: refundKey } },
      once("refund", key, refundKey),
    ),
  );
  if (!(answer instanceof StripeFailure) && !isReplay(answer.lastResponse.headers)) return outcomeOf(answer);

  const found = await findRefund(api, request);
  if (found) return outcomeOf(found);
  if (!(answer instanceof StripeFailure)) return outcomeOf(answer);
  // Stripe may yet carry out a request that it answered with 500, so a new key could refund twice.
  if (!answer.isRefusal) throw answer;
  return declined(
    answer.code === "charge_disputed"
      ? "The payment is disputed, and cannot be refunded."
      : "The processor refused the refund. It may be more than is left of the payment.",
  );
}
