// Decides whether a completion may begin, and what is kept of its mandate as evidence.
import { AP2_MANDATE, type Checkout, errorMessage, type MandateRequest } from "@tillgate/protocol";
import { publicPart } from "@tillgate/signing";
import type { Caller } from "../../kernel/identity/caller.ts";
import { Failure } from "../../kernel/module.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import type { CompletionReview } from "../../sale/extension.ts";
import { viewOf } from "../../sale/view.ts";
import { verifyCheckoutJwt } from "./authorization.ts";
import { assertConstraints } from "./constraints.ts";
import type { Evidence } from "./evidence.ts";
import { verifyMandate } from "./mandate.ts";
import { Refusal } from "./refusal.ts";
import { type MandateSettings, verifierFor } from "./settings.ts";
import { reserve } from "./single-use.ts";
import { assertSameTerms } from "./terms.ts";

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

async function evidenceFor(
  { request, checkout, caller, runtime, withClaim }: CompletionReview<MandateRequest>,
  settings: MandateSettings,
): Promise<Evidence> {
  const token = request.ap2?.checkout_mandate;
  if (!token) throw mandateRequired(caller, checkout, runtime);
  // Only its owner reaches a checkout, so the caller's keys are the owner's.
  const verifier = verifierFor(settings, caller.keys ?? [], runtime);
  const { checkoutJwt, signer, open } = await verifyMandate(token, verifier);
  const authorized = await verifyCheckoutJwt(checkoutJwt, runtime.keys().published);
  assertSameTerms(authorized.checkout, checkout);
  if (open) {
    assertConstraints(open.contents, checkout, verifier);
    withClaim(await reserve(runtime, open.id, checkout.id));
  }
  const key = publicPart(signer.key);
  return {
    checkout_mandate: token,
    verified_at: new Date(runtime.now()).toISOString(),
    ...(signer.issuer ? { issuer: signer.issuer.iss, issuer_key: key } : { platform_key: key }),
    merchant_key: publicPart(authorized.key),
    ...(open && { open_mandate_id: open.id }),
  };
}

export async function approveMandate(
  review: CompletionReview<MandateRequest>,
  settings: MandateSettings,
): Promise<Evidence | Failure> {
  try {
    return await evidenceFor(review, settings);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return new Failure(errorMessage(error.code, error.message, "$.ap2.checkout_mandate"));
  }
}
