// Prices a basket by putting it in one of the store's carts.
import type { Basket, Quote } from "@tillgate/operations";
import { Fault } from "@tillgate/protocol";
import {
  type ConnectorContext,
  chargedAt,
  chosenAmong,
  destinationOf,
  groupsWith,
  refuseSplit,
  wrongSetting,
} from "@tillgate/shop-remote";
import { z } from "zod";
import { type Addresses, addressBook, placeOf } from "./address.ts";
import { problemsWith } from "./address-problems.ts";
import { amountsOf, shownIn } from "./amounts.ts";
import { Rejection, textOf } from "./api.ts";
import type { Cart, CartItem, RunSteps } from "./cart.ts";
import { type Code, lookUp, rejectedAmong } from "./coupons.ts";
import { discountsOf } from "./discounts.ts";
import { type Filled, fill } from "./filling.ts";
import { linesOf } from "./lines.ts";
import { type Choice, choicesIn } from "./shipping.ts";
import type { WooStore } from "./store.ts";

export interface Priced {
  quote: Quote;
  filled: Filled;
  addresses: Addresses;
  codes: Code[];
}

export type Pricer = (basket: Basket, run: RunSteps) => Promise<Priced>;

const isEntry = (answer: CartItem | Rejection | undefined): answer is CartItem =>
  answer !== undefined && !(answer instanceof Rejection);

/** The coupon has been taken off the cart by then, and is reported as a rejected code. */
const COUPON_ERROR = "woocommerce_rest_cart_coupon_error";

export function pricer(woo: WooStore, pickup: Record<string, string>, { texts, now, log }: ConnectorContext): Pricer {
  const addressesFor = addressBook(woo.rest);

  async function listedPrices({ lines, entries }: Filled, { context }: Basket): Promise<Map<string, number>> {
    const ids = lines.map(({ item }) => item.id).filter((id) => !isEntry(entries.get(id)));
    const products = ids.length > 0 ? await woo.catalog.find(ids, context) : [];
    return new Map(products.flatMap(({ variants }) => variants.map(({ id, price }) => [id, price])));
  }

  return async (basket, run) => {
    if (basket.fees.length > 0)
      throw new Fault("invalid_request", "This shop cannot charge a fee on top of its prices.");
    refuseSplit(basket.groups);
    const wording = texts.in(basket.context.language);
    const email = z.email().safeParse(basket.buyer?.email).data;
    const [settings, items, codes] = await Promise.all([
      woo.settings(),
      woo.items(basket.lines.map(({ itemId }) => itemId)),
      lookUp(woo.rest, basket.discountCodes ?? [], email),
    ]);
    const sold = basket.lines.flatMap((line) => {
      const item = items.get(line.itemId);
      return item ? { ...line, item } : [];
    });
    const ships = sold.some(({ item }) => item.requiresShipping);
    const [group] = basket.groups;
    const place = placeOf(basket, ships);
    const addresses = await addressesFor(basket, ships, settings);
    const isDeliverable = ships && place !== undefined && place === destinationOf(group);

    function choicesFor(cart: Cart): Choice[] {
      if (!group || !isDeliverable || cart.items.length === 0) return [];
      const shown = shownIn(cart, settings);
      return choicesIn(cart, { group, pickup, priceOf: ({ price, taxes }) => shown(price, taxes), wording });
    }
    const tried = codes.flatMap(({ code, problem }) => (problem ? [] : code));
    // Only a coupon has any use for the email, and a plug-in might write to it.
    const billing_address = { ...addresses.billing_address, email: (tried.length > 0 && email) || "" };
    const filled = await fill(run, {
      lines: sold,
      addresses: { ...addresses, billing_address },
      codes: tried,
      rateId: isDeliverable ? (group?.optionId ?? z.string().safeParse(basket.state?.optionId).data) : undefined,
      choose: (cart) => choicesFor(cart).find(({ option }) => option.id === (group?.optionId ?? option.id)),
    });
    const { cart, entries, refused } = filled;
    if (cart.totals.currency_code !== settings.currency)
      throw wrongSetting(
        `business.currency: is ${settings.currency}, and a plug-in has priced a cart in ${cart.totals.currency_code}.`,
      );

    const offered = chosenAmong(
      choicesFor(cart).map(({ option }) => option),
      group,
    );
    if (isDeliverable && group?.method === "pickup" && !offered.option) {
      const rates = cart.shipping_rates.flatMap(({ shipping_rates }) => shipping_rates.map(({ name }) => name));
      log.warn({ rates }, `shop.pickup.${group.locationId}: the store has no such rate for this cart`);
    }
    const taxedIn =
      settings.taxBasedOn === "base" ? settings.country : place && addresses[`${settings.taxBasedOn}_address`].country;
    const amounts = amountsOf(cart, {
      settings,
      asked: new Set([...entries.values()].filter(isEntry)),
      hasOption: offered.option !== undefined,
      country: settings.hasTaxes ? taxedIn : undefined,
      wording,
    });
    const listed = await listedPrices(filled, basket);
    const { lines, discounts, objections, beyondCart } = linesOf(filled, amounts, listed, wording);

    const isDownload = !ships && sold.length > 0;
    const problems = problemsWith({ addresses, refused, place, isDownload }, settings, wording);
    const addressProblem = isDeliverable ? problems.destination : undefined;
    const quote: Quote = {
      currency: settings.currency,
      lines,
      groups: groupsWith({ ...chargedAt(offered, amounts.shipping), addressProblem }, basket, lines),
      addressProblem: problems.buyer,
      discounts: [...discountsOf(cart, discounts, wording), ...amounts.reductions],
      rejectedCodes: rejectedAmong(codes, filled, now(), wording),
      objections: [
        ...objections,
        ...cart.errors.flatMap(({ code, message }) => (code === COUPON_ERROR ? [] : { content: textOf(message) })),
      ],
      fees: amounts.fees,
      taxes: amounts.taxes,
      total: amounts.total + beyondCart,
      state: offered.option && { optionId: offered.option.id },
    };
    return { quote, filled, addresses, codes };
  };
}
