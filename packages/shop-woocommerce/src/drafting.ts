// Has the store make a draft order from a cart, so that it has the lines, tax and plug-ins' notes of any other order.
import type { Logger, Refusal, Sale } from "@tillgate/operations";
import { agreedBasket, changed, declined, optionIdIn, refusal, soldOut, wrongSetting } from "@tillgate/shop-remote";
import type { Wording } from "@tillgate/texts";
import { named } from "./address.ts";
import { refusedIn } from "./address-problems.ts";
import { type Rejection, rejectionIn, textOf } from "./api.ts";
import { type Cart, newCartToken, runIn } from "./cart.ts";
import { isAppliedIn, isLimited } from "./coupons.ts";
import { minorOfDecimal } from "./money.ts";
import { cancelOrder, deleteOrder } from "./orders.ts";
import type { Priced, Pricer } from "./quote.ts";
import { type Claim, claimsOf } from "./stock.ts";
import { NO_GUESTS, type WooStore } from "./store.ts";

/** What the checkout answers once it has made its draft, and finds no way to pay. */
const UNPAYABLE = [
  "woocommerce_rest_checkout_missing_payment_method",
  "woocommerce_rest_checkout_payment_method_disabled",
];
const OFFLINE_METHODS = ["cheque", "bacs", "cod"];
const MIXED_CLASSES =
  "The store's cart taxes shipping by the goods that ship, and its order by the virtual ones too. Choose a fixed shipping tax class in WooCommerce > Settings > Tax.";

export interface Draft {
  orderId: number;
  /** By the id of the order's line. */
  itemIds: Record<string, string>;
  claims: Claim[];
  /** Of the coupons that may be used only so often. */
  couponIds: number[];
}

export interface Drafting {
  woo: WooStore;
  price: Pricer;
  wording: Wording;
  log: Logger;
}

function obstacleIn({ quote }: Priced, agreed: Sale["quote"], wording: Wording): Refusal | undefined {
  if (quote.lines.some(({ available }) => available !== undefined)) return soldOut(wording);
  const isSame =
    quote.lines.length === agreed.lines.length &&
    quote.lines.every(({ allowed }) => allowed === undefined) &&
    !quote.objections?.length &&
    optionIdIn(quote) === optionIdIn(agreed) &&
    quote.total === agreed.total;
  return isSame ? undefined : changed(wording);
}

/** The checkout would go through with an order that costs nothing, unless it is told of a method that is turned off. */
function stoppingMethod({ totals, payment_methods }: Cart): string | undefined {
  return Number(totals.total_price) > 0 ? "" : OFFLINE_METHODS.find((method) => !payment_methods.includes(method));
}

function refusalFor(rejection: Rejection, { wording, log }: Drafting): Refusal {
  const refused = [...refusedIn(rejection, "billing_address"), ...refusedIn(rejection, "shipping_address")];
  if (refused.includes("email")) return refusal("invalid", wording.say("connector.email_refused"));
  if (rejection.code.endsWith("_out_of_stock")) return soldOut(wording);
  if (rejection.code === "woocommerce_rest_guest_checkout_disabled") throw wrongSetting(NO_GUESTS);
  log.warn({ err: rejection }, "the store's checkout refused an order");
  const [detail] = Object.values(Object(Object(rejection.data).params));
  const reason = typeof detail === "string" ? textOf(detail) : rejection.sentence;
  return refusal(
    "not_allowed",
    wording.say("connector.with_reason", { verdict: wording.say("connector.declined"), reason }),
  );
}

export async function draftOf({ basket, quote: agreed }: Sale, drafting: Drafting): Promise<Draft | Refusal> {
  const { woo, price, wording, log } = drafting;
  // A cart goes on changing its draft, so this one is for no other sale.
  const token = await newCartToken(woo.store);
  const priced = await price(agreedBasket({ basket, quote: agreed }), (steps) => runIn(woo.store, token, steps));
  const obstacle = obstacleIn(priced, agreed, wording);
  if (obstacle) return obstacle;
  const { filled, addresses, codes } = priced;
  const payment_method = stoppingMethod(filled.cart);
  if (payment_method === undefined) {
    log.warn({}, "an order that costs nothing needs one of the store's three offline payment methods to be off");
    return declined(wording);
  }

  const checkout = { path: "/checkout", query: { _fields: "order_id" }, headers: { "cart-token": token } };
  const body = { ...named(addresses, basket), payment_method };
  try {
    const { json } = await woo.store.send<{ order_id: number }>({ ...checkout, method: "POST", body });
    log.error({ order: json.order_id }, "a plug-in let the store's checkout place an order without a payment");
    await cancelOrder(woo.rest, String(json.order_id));
    return declined(wording);
  } catch (error) {
    const rejection = rejectionIn(error);
    if (!rejection) throw error;
    if (!UNPAYABLE.includes(rejection.code)) return refusalFor(rejection, drafting);
  }

  const orderId = (await woo.store.send<{ order_id: number }>({ ...checkout, method: "GET" })).json.order_id;
  // By now the session has filled an empty state with the store's own, and written "&" as an entity.
  const ships = agreed.lines.some(({ requiresShipping }) => requiresShipping);
  const { total, line_items } = await woo.rest.post<{ total: string; line_items: { id: number }[] }>(
    `/orders/${orderId}`,
    { billing: body.billing_address, shipping: ships ? body.shipping_address : undefined },
    { _fields: "total,line_items" },
  );
  // An order works out its tax anew.
  if (minorOfDecimal(total, agreed.currency) !== agreed.total) {
    await deleteOrder(woo.rest, orderId, true);
    const isMixed = ships && agreed.lines.some(({ requiresShipping }) => !requiresShipping);
    const isKnown = isMixed && (await woo.settings()).options.get("woocommerce_shipping_tax_class") === "inherit";
    log.warn(
      { total, quoted: agreed.total },
      isKnown ? MIXED_CLASSES : "the store's order has another total than its cart",
    );
    return isKnown ? refusal("not_allowed", wording.say("connector.order_apart")) : declined(wording);
  }
  // The order's lines are in the order of the cart's entries.
  const itemIdOf = new Map([...filled.entries].map(([itemId, entry]) => [entry, itemId]));
  const itemIds = filled.cart.items.map((entry, index) => [line_items[index]?.id, itemIdOf.get(entry)]);
  const applied = codes.filter((code) => isAppliedIn(filled.cart, code));
  return {
    orderId,
    itemIds: Object.fromEntries(itemIds),
    claims: claimsOf(filled.lines),
    couponIds: applied.flatMap(({ coupon }) => (coupon && isLimited(coupon) ? coupon.id : [])),
  };
}
