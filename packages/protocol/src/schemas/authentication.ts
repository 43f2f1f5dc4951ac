// The actions that the payment authentication extension adds to a checkout.
import { z } from "zod";

export const THREE_DS_CHALLENGE = "dev.ucp.common.payment.three_ds_challenge";
export const DEVICE_DATA_COLLECTION = "dev.ucp.common.payment.device_data_collection";

export const PaymentAction = z.object({
  id: z.string(),
  config: z.object({ payment_instrument_id: z.string(), url: z.string() }),
});
export type PaymentAction = z.infer<typeof PaymentAction>;

export const AuthenticationMembers = z.object({
  actions: z.looseObject({ [THREE_DS_CHALLENGE]: z.array(PaymentAction).optional() }).optional(),
});
export type AuthenticationMembers = z.infer<typeof AuthenticationMembers>;
