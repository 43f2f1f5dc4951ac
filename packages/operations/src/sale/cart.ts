// Whether a cart still exists for its owner.
import { type Caller, owns } from "../kernel/identity/caller.ts";
import type { Runtime } from "../kernel/runtime.ts";
import type { CartRecord } from "../ports/records/session.ts";

/** Undefined for a cart that is someone else's, or has expired, or has been canceled or bought. */
export async function findCart(
  { store, now }: Runtime,
  caller: Caller,
  id: string | undefined,
): Promise<CartRecord | undefined> {
  const cart = id === undefined ? undefined : await store.get("carts", id);
  if (!cart || !owns(caller, cart.owner) || now() >= cart.expiresAt) return undefined;
  // What was added after the checkout was made has not been bought.
  if (cart.checkoutId === undefined || cart.aheadOfCheckout) return cart;
  const checkout = await store.get("checkouts", cart.checkoutId);
  return checkout?.phase === "completed" ? undefined : cart;
}
