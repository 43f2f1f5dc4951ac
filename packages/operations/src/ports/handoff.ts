// The merchant's own checkout, where the buyer pays when the gateway has no processor.
import type { Basket } from "./sale.ts";

export interface OwnCheckout {
  /** Opens it with this basket. */
  linkTo(basket: Basket): string;
}
