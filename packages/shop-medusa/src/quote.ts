// Prices a basket by putting it in a Medusa cart.
import { createHash } from "node:crypto";
import type { Basket, BasketLine, Quote, QuotedLine, ShippingOption } from "@tillgate/compat";
import { allocate, Fault, sum } from "@tillgate/protocol";
import { z } from "zod";
import { amountsOf, discountsOf, type Part } from "./amounts.ts";
import { rejectionIn } from "./api.ts";
import { appliedCodes, type Cart, placeOf, recipientOf, writeCart } from "./cart.ts";
import { codesToTry, promotionsFor, rejectedAmong } from "./codes.ts";
import { minor } from "./money.ts";
import { findItems, type ShippedItem } from "./products.ts";
import { optionIdsOf, shippingChoices } from "./shipping.ts";
import { regionFor, requireManualPayment, type Storefront } from "./storefront.ts";

/** A basket's line, and how much of it is in stock. Medusa's cart takes no more than that. */
type StockedLine = BasketLine & { item: ShippedItem; covered: number };

/** By the rule of Medusa's own validator. */
export const emailOf = ({ buyer }: Basket): string | undefined => z.email().safeParse(buyer?.email).data;

function stocked(lines: BasketLine[], items: Map<string, ShippedItem>): StockedLine[] {
  const taken = new Map<string, number>();
  return lines.flatMap((line) => {
    const [item, before = 0] = [items.get(line.itemId), taken.get(line.itemId)];
    if (!item) return [];
    const covered = Math.min(line.quantity, item.stock - before);
    taken.set(line.itemId, before + covered);
    return { ...line, item, covered };
  });
}

/** Lines of one variant become one, as in a storefront, so that prices by quantity count them together. */
function cartItemsOf(lines: StockedLine[]): { variant_id: string; quantity: number }[] {
  const quantities = new Map<string, number>();
  for (const { itemId, covered } of lines)
    if (covered > 0) quantities.set(itemId, (quantities.get(itemId) ?? 0) + covered);
  return [...quantities].map(([variant_id, quantity]) => ({ variant_id, quantity }));
}

function quotedLines(lines: StockedLine[], cart: Cart, parts: Part[], currency: string): QuotedLine[] {
  return lines.map((line) => {
    const { id, itemId, quantity, covered, item } = line;
    const { product, variant } = item;
    const inCart = cart.items.find(({ variant_id }) => variant_id === itemId);
    const unitPrice = minor(inCart?.unit_price ?? item.price, currency);
    const siblings = lines.filter((each) => each.itemId === itemId);
    const shares = allocate(
      parts.find(({ variantId }) => variantId === itemId)?.price ?? 0,
      siblings.map((each) => each.covered),
    );
    return {
      id,
      itemId,
      quantity,
      title: product.variants.length > 1 ? `${product.title} (${variant.title})` : product.title,
      imageUrl: variant.thumbnail ?? product.thumbnail ?? undefined,
      unitPrice,
      subtotal: (shares[siblings.indexOf(line)] ?? 0) + unitPrice * (quantity - covered),
      requiresShipping: inCart?.requires_shipping ?? item.profileId !== undefined,
      available: covered < quantity ? covered : undefined,
    };
  });
}

/** Naming the region makes Medusa price the cart again. Undefined if the cart is gone, or locked by another call. */
function refreshed(
  front: Storefront,
  id: string,
  body: { region_id: string; promo_codes: string[] },
): Promise<Cart | undefined> {
  return writeCart(front, `/${id}`, body).catch((error: unknown) =>
    rejectionIn(error) ? undefined : Promise.reject(error),
  );
}

function withShipping(front: Storefront, cart: Cart, choice: ShippingOption): Promise<Cart> | Cart {
  const wanted = optionIdsOf(choice);
  if (wanted.every((id) => cart.shipping_methods.some(({ shipping_option_id }) => shipping_option_id === id)))
    return cart;
  return writeCart(
    front,
    `/${cart.id}/shipping-methods`,
    wanted.map((option_id) => ({ option_id })),
  );
}

/**
 * The cart in `basket.state` is used again only for the very same contents, so calls that share it cannot disturb
 * one another. A cart `toOrder` is always new, and no state names it.
 */
export async function priced(
  front: Storefront,
  basket: Basket,
  now: number,
  toOrder = false,
): Promise<{ cart: Cart; quote: Quote }> {
  if (basket.fees.length > 0) throw new Fault("invalid_request", "This shop cannot charge a fee on top of its prices.");
  const { currency } = front;
  const place = basket.destination?.address_country ? basket.destination : basket.location;
  const served = regionFor(front, place);
  const region = served ?? front.regions[0];
  requireManualPayment(region);
  const [items, promotions] = await Promise.all([
    findItems(
      front,
      region,
      basket.lines.map(({ itemId }) => itemId),
    ),
    promotionsFor(front.admin, basket.discountCodes ?? []),
  ]);
  const sold = stocked(basket.lines, items);
  const email = emailOf(basket);
  const address = served && place && placeOf(front, place);
  const pricing = { region_id: region.id, promo_codes: codesToTry(promotions, email !== undefined) };
  const contents = {
    ...pricing,
    sales_channel_id: front.channelId,
    metadata: { source: "tillgate" },
    email,
    items: cartItemsOf(sold),
    shipping_address: address,
  };
  const isDeliverable = served !== undefined && place === basket.destination;
  const digest = createHash("sha256")
    .update(JSON.stringify([contents, isDeliverable, basket.shippingOptionId]))
    .digest("base64url");
  const named = toOrder && address && { ...address, ...recipientOf(basket) };
  const known = !toOrder && basket.state?.digest === digest;
  let cart =
    (known && (await refreshed(front, String(basket.state?.cartId), pricing))) ||
    (await writeCart(front, "", { ...contents, ...(named && { shipping_address: named }) }));

  const shipped = quotedLines(sold, cart, [], currency).filter(({ requiresShipping }) => requiresShipping);
  const profileIds = shipped.map(({ itemId }) => items.get(itemId)?.profileId);
  const choices = isDeliverable && shipped.length > 0 ? await shippingChoices(front, cart.id, profileIds) : [];
  const choice = choices.find(({ id }) => id === (basket.shippingOptionId ?? id));
  // A method cannot be taken off a cart, so one that is no longer wanted takes a new cart.
  if (
    known &&
    cart.shipping_methods.some((method) => !choice || !optionIdsOf(choice).includes(method.shipping_option_id))
  )
    return priced(front, { ...basket, state: undefined }, now);
  if (choice) {
    cart = await withShipping(front, cart, choice);
    // A code for shipping had nothing to apply to until now.
    const promo_codes = pricing.promo_codes.filter((code) => !appliedCodes(cart).includes(code));
    if (promo_codes.length > 0) cart = await writeCart(front, `/${cart.id}/promotions`, { promo_codes });
  }
  if (address && !region.automatic_taxes) cart = await writeCart(front, `/${cart.id}/taxes`, {});

  const { parts, tax, includedTax, total } = amountsOf(cart, currency);
  const lines = quotedLines(sold, cart, parts, currency);
  const shipping = choice && { ...choice, price: sum(parts.map(({ variantId, price }) => (variantId ? 0 : price))) };
  const beyondStock = lines.map(({ unitPrice, quantity, available = quantity }) => unitPrice * (quantity - available));
  const isUntaxable = place?.address_country && !served && shipped.length === 0;
  const quote: Quote = {
    currency,
    lines,
    shippingOptions: choices.map((each) => (shipping?.id === each.id ? shipping : each)),
    shipping,
    addressProblem: isUntaxable
      ? { member: "address_country", content: "The shop does not sell to this country." }
      : undefined,
    discounts: discountsOf(cart, parts, lines),
    rejectedCodes: rejectedAmong(promotions, appliedCodes(cart), now),
    fees: [],
    tax: address || tax > 0 ? tax : undefined,
    includedTax: includedTax || undefined,
    total: total + sum(beyondStock),
    state: { cartId: cart.id, digest },
  };
  return { cart, quote };
}
