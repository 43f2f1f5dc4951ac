// The AP2 mandates extension: the merchant signs every checkout, and completes it only against a mandate for it.
import { AP2_MANDATE, CHECKOUT, MandateMembers, MandateRequest } from "@tillgate/protocol";
import { z } from "zod";
import type { CapabilityModule } from "../../kernel/module.ts";
import { saleExtension } from "../../sale/extension.ts";
import { approveMandate } from "./approval.ts";
import { authorize } from "./authorization.ts";

const mandates = saleExtension({
  request: z.object({}),
  response: MandateMembers,
  // An update drops the evidence of an attempt that was undone.
  accept: () => undefined,
  present: () => ({}),
  guard: { request: MandateRequest, approve: approveMandate },
});

export const ap2: CapabilityModule = {
  name: AP2_MANDATE,
  config: { vp_formats_supported: { "dc+sd-jwt": {} } },
  needsProfile: true,
  signAnswer: async (checkout, { keys }) => ({
    ap2: { merchant_authorization: await authorize(checkout, keys().current) },
  }),
  extensions: { [CHECKOUT]: mandates },
};
