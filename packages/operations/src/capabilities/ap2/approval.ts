// Decides whether a completion may begin, and what is kept of its mandate as evidence.
import { AP2_MANDATE, type Checkout, errorMessage, type Jwk, type MandateRequest } from "@tillgate/protocol";
import { publicPart } from "@tillgate/signing";
import type { Caller } from "../../kernel/identity/caller.ts";
import { Failure } from "../../kernel/module.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import type { CompletionReview } from "../../sale/extension.ts";
import { viewOf } from "../../sale/view.ts";
import { verifyCheckoutJwt } from "./authorization.ts";
import { verifyMandate } from "./mandate.ts";
import { Refusal } from "./refusal.ts";
import { assertSameTerms } from "./terms.ts";

/** Enough to verify the mandate again in a dispute, when both parties have long since rotated their keys. */
export interface Evidence {
  checkout_mandate: string;
  verified_at: string;
  platform_key: Jwk;
  merchant_key: Jwk;
}

function mandateRequired(caller: Caller, { context }: Checkout, runtime: Runtime): Refusal {
  if (caller.proof === "buyer") {
    const { wording } = viewOf(runtime, caller, { context });
    return new Refusal("mandate_required", wording.say("page.payment.needs_mandate"));
  }
  const cure = caller.capabilities.has(AP2_MANDATE)
    ? "Send it as ap2.checkout_mandate."
    : "List the AP2 mandates extension in your profile again, and send ap2.checkout_mandate.";
  return new Refusal("mandate_required", `This checkout can be completed only with a mandate. ${cure}`);
}

async function evidenceFor({
  request,
  checkout,
  caller,
  runtime,
}: CompletionReview<MandateRequest>): Promise<Evidence> {
  const token = request.ap2?.checkout_mandate;
  if (!token) throw mandateRequired(caller, checkout, runtime);
  const now = runtime.now();
  // Only its owner reaches a checkout, so the caller's keys are the owner's.
  const mandate = await verifyMandate(token, caller.keys ?? [], {
    publicUrl: runtime.publicUrl,
    nowSeconds: now / 1000,
  });
  const authorized = await verifyCheckoutJwt(mandate.checkoutJwt, runtime.keys().published);
  assertSameTerms(authorized.checkout, checkout);
  return {
    checkout_mandate: token,
    verified_at: new Date(now).toISOString(),
    platform_key: publicPart(mandate.platformKey),
    merchant_key: publicPart(authorized.key),
  };
}

export async function approveMandate(review: CompletionReview<MandateRequest>): Promise<Evidence | Failure> {
  try {
    return await evidenceFor(review);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return new Failure(errorMessage(error.code, error.message, "$.ap2.checkout_mandate"));
  }
}
