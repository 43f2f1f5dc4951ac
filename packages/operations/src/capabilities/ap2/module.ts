// The AP2 mandates extension: the merchant signs every checkout, and completes it only against a mandate for it.
import { AP2_MANDATE, CHECKOUT, type Checkout, MandateMembers, MandateRequest } from "@tillgate/protocol";
import { z } from "zod";
import type { CapabilityModule } from "../../kernel/module.ts";
import { type CompletionReview, type SaleExtension, saleExtension } from "../../sale/extension.ts";
import { approveMandate } from "./approval.ts";
import { authorize } from "./authorization.ts";
import { receiptFor, settledReceipt } from "./receipt.ts";
import type { MandateSettings } from "./settings.ts";
import { spendWithOrder } from "./single-use.ts";

function mandates(settings: MandateSettings): SaleExtension {
  return saleExtension({
    request: z.object({}),
    response: MandateMembers,
    // An update drops the evidence of an attempt that was undone.
    accept: () => undefined,
    present: () => ({}),
    guard: {
      request: MandateRequest,
      approve: (review: CompletionReview<MandateRequest>) => approveMandate(review, settings),
    },
    // As part of the outcome, a completion's receipt is the same in each replay.
    async addTo(checkout, { request, runtime }) {
      const mandate = (request as MandateRequest | undefined)?.ap2?.checkout_mandate;
      const checkout_receipt = mandate && (await receiptFor(mandate, checkout as Checkout, runtime));
      return checkout_receipt ? { members: { ap2: { checkout_receipt } } } : {};
    },
  });
}

export function ap2(settings: MandateSettings): CapabilityModule {
  return {
    name: AP2_MANDATE,
    config: { vp_formats_supported: { "dc+sd-jwt": {} } },
    needsProfile: true,
    async signAnswer(answer, runtime) {
      const checkout = answer as Checkout & MandateMembers;
      // A read's receipt is added here, where it is no part of the ETag.
      const checkout_receipt = checkout.ap2?.checkout_receipt ?? (await settledReceipt(checkout, runtime));
      const merchant_authorization = await authorize(answer, runtime.keys().current);
      return { ap2: { merchant_authorization, ...(checkout_receipt && { checkout_receipt }) } };
    },
    onOrder: spendWithOrder,
    extensions: { [CHECKOUT]: mandates(settings) },
  };
}
