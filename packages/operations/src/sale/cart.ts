// Whether a cart still exists for its owner, and what its checkout has yet to hear of.
import canonicalize from "canonicalize";
import { actsFor, type Caller, owns } from "../kernel/identity/caller.ts";
import type { Runtime } from "../kernel/runtime.ts";
import type { CheckoutRecord } from "../ports/records/checkout.ts";
import type { CartRecord, Contents } from "../ports/records/session.ts";
import type { Store } from "../ports/store.ts";

/** The checkout in which the cart has been bought, if it has. */
export async function purchaseOf(store: Store, cart: CartRecord): Promise<CheckoutRecord | undefined> {
  // What was added after the checkout was made has not been bought.
  if (cart.checkoutId === undefined || cart.aheadOfCheckout) return undefined;
  const checkout = await store.get("checkouts", cart.checkoutId);
  return checkout?.phase === "completed" ? checkout : undefined;
}

/** Undefined for a cart that is someone else's, or has expired, or has been canceled or bought. */
export async function findCart(
  { store, now }: Runtime,
  caller: Caller,
  id: string | undefined,
): Promise<CartRecord | undefined> {
  const cart = id === undefined ? undefined : await store.get("carts", id);
  if (!cart || !owns(caller, cart.owner) || !actsFor(caller, cart.contents.customer)) return undefined;
  if (now() >= cart.expiresAt) return undefined;
  return (await purchaseOf(store, cart)) ? undefined : cart;
}

/** The parts that differ from when the cart was last copied to its checkout, once it has these contents. */
export function partsAhead(cart: CartRecord, contents: Contents): string[] | undefined {
  const earlier = cart.aheadOfCheckout ? cart.partsAhead : [];
  if (cart.checkoutId === undefined || !earlier) return undefined;
  const [before, after] = [cart.contents, contents].map(
    ({ buyer, context, attribution, extensions }): Record<string, unknown> => ({
      buyer,
      context,
      attribution,
      ...extensions,
    }),
  );
  const changed = Object.keys(after ?? {}).filter(
    (part) => canonicalize(before?.[part]) !== canonicalize(after?.[part]),
  );
  return [...new Set([...earlier, ...changed])];
}
