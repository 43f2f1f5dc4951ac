// The link between a cart and its one open checkout: the cart fills the checkout, and follows its lines and codes.
import { isDeepStrictEqual } from "node:util";
import { CART, CHECKOUT, type Checkout, DISCOUNT, errorMessage, type LineItemRequest } from "@tillgate/protocol";
import { leadsTo } from "../../kernel/identity/caller.ts";
import { type Call, Failure, notFound } from "../../kernel/module.ts";
import { revise } from "../../kernel/revisions.ts";
import type { CheckoutRecord } from "../../ports/records/checkout.ts";
import type { Contents } from "../../ports/records/session.ts";
import { beforeEdit } from "../../sale/buyer/edits.ts";
import { findCart } from "../../sale/cart.ts";
import { stageOf } from "../../sale/checkout/lifecycle.ts";
import { extensionsIn } from "../../sale/extension.ts";
import { price } from "../../sale/pricing.ts";
import { ownsCheckout, save, showAsRead } from "./access.ts";
import { newCheckout, repriced } from "./pricing.ts";
import { keepingShownTotal, NOT_SHOWN } from "./shown-total.ts";

/**
 * Whatever the cart has wins. The rest, such as the address, is the checkout's own. With `changed`, only those parts
 * win, so that an email that was corrected in the checkout stays so.
 */
function filledFrom(cart: Contents, own: Contents, changed?: readonly string[]): Contents {
  const choose = <Part>(name: string, carts: Part, owns: Part): Part =>
    (changed?.includes(name) ?? true) ? (carts ?? owns) : (owns ?? carts);
  const carried = Object.entries(cart.extensions).map(([name, state]) => [
    name,
    choose(name, state, own.extensions[name]),
  ]);
  return {
    ...own,
    lines: cart.lines,
    linesIssued: Math.max(cart.linesIssued, own.linesIssued),
    buyer: choose("buyer", cart.buyer, own.buyer),
    customer: own.customer ?? cart.customer,
    linkId: own.linkId ?? cart.linkId,
    context: choose("context", cart.context, own.context),
    language: cart.language ?? own.language,
    attribution: choose("attribution", cart.attribution, own.attribution),
    extensions: { ...own.extensions, ...Object.fromEntries(carried) },
  };
}

/** `accept` reads the request as if it had the given lines, which its fulfillment methods may name. */
export async function checkOutCart(
  call: Call,
  cartId: string,
  accept: (lines: LineItemRequest[], previous: Contents) => Contents | Failure,
): Promise<Checkout | Failure> {
  const { runtime, caller } = call;
  if (!caller.capabilities.has(CART)) {
    return new Failure(
      errorMessage("capabilities_incompatible", `cart_id needs ${CART} in both profiles.`, "$.cart_id"),
    );
  }
  const cart = await findCart(runtime, caller, cartId);
  if (!cart) return notFound("cart");
  const { lines, linesIssued } = cart.contents;
  const named = lines.map(({ id, itemId, quantity }) => ({ id, item: { id: itemId }, quantity }));
  const requested = accept(named, { lines, linesIssued, extensions: {} });
  if (requested instanceof Failure) return requested;

  const earlier = cart.checkoutId === undefined ? undefined : await runtime.store.get("checkouts", cart.checkoutId);
  const existing = earlier && leadsTo(caller.customer ? caller : cart.contents, earlier.contents) ? earlier : undefined;
  const stage = existing && stageOf(existing, runtime.now());
  let record: CheckoutRecord | Failure;
  if (existing && (stage === "open" || stage === "completing")) {
    if (!(await ownsCheckout(call, existing))) return notFound("cart");
    call.foundExisting();
    if (stage === "completing" || !cart.aheadOfCheckout) return showAsRead(call, existing);
    const contents = filledFrom(cart.contents, existing.contents, cart.partsAhead);
    const { current } = await beforeEdit(call, CHECKOUT, keepingShownTotal(existing));
    record = await repriced(call, current, contents, cart);
    // The cart shows no shipping or final tax, so a rise in those would pass for the buyer's own change.
    if (current.quote.total > existing.quote.total) record.failure = NOT_SHOWN;
  } else {
    record = await newCheckout(call, filledFrom(cart.contents, requested), cart);
    if (record instanceof Failure) return record;
  }
  // Of two conversions at once, the second conflicts on the cart, runs again, and finds the first one's checkout.
  call.stage({ kind: "carts", record: revise(cart, { checkoutId: record.id, aheadOfCheckout: false }) });
  return save(call, { ...record, cartId });
}

/**
 * A buyer who goes back to the cart finds the quantities and codes that they changed in the checkout. Who they are stays
 * out of it, since a cart may open with less proof than its checkout.
 */
export async function mirrorToCart(call: Call, { id, cartId, contents, policies }: CheckoutRecord): Promise<void> {
  const cart = await findCart(call.runtime, call.caller, cartId);
  if (cart?.checkoutId !== id || cart.aheadOfCheckout) return;
  const { lines, linesIssued } = contents;
  const own = cart.contents.extensions;
  const codes = contents.extensions[DISCOUNT] ?? own[DISCOUNT];
  if (isDeepStrictEqual([cart.contents.lines, own[DISCOUNT]], [lines, codes])) return;
  const mirrored = { ...cart.contents, lines, linesIssued, extensions: { ...own, [DISCOUNT]: codes } };
  const priced = await price(call.runtime, mirrored, extensionsIn(call, CART), cart);
  call.stage({ kind: "carts", record: revise(cart, { ...priced, policies }) });
}
