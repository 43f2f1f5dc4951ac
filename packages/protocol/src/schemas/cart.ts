// The cart on the wire, without its extensions.
import { z } from "zod";
import { Checkout, CheckoutRequest } from "./checkout.ts";

export const CartRequest = CheckoutRequest.omit({ payment: true });
export type CartRequest = z.infer<typeof CartRequest>;

export const Cart = Checkout.omit({ status: true, payment: true, order: true }).extend({
  continue_url: z.string().optional().describe("The buyer's own page for this cart."),
});
export type Cart = z.infer<typeof Cart>;
