// The Shop port on a back end that implements the HTTP contract.
import type { Basket, NewOrder, PlacedOrder, Quote, Refusal, Sale, Shop } from "@tillgate/operations";
import { Fault } from "@tillgate/protocol";
import {
  agreedBasket,
  type ConnectorContext,
  changed,
  declined,
  keyedOrders,
  refusal,
  refuseSplit,
  soldOut,
  wholePayment,
  withTrackingUrls,
  wrongSetting,
} from "@tillgate/shop-remote";
import { httpCatalog } from "./catalog.ts";
import { discoverFeatures } from "./features.ts";
import { httpFeed } from "./feed.ts";
import { askedGroups } from "./groups.ts";
import { httpLoyalty } from "./loyalty.ts";
import { quoteOf, wireBasket } from "./quote.ts";
import type { HttpSettings } from "./settings.ts";

/** The back end keeps nothing before the order, so all there is to remember is the key. */
interface Draft {
  key: string;
}

export async function openHttpShop(settings: HttpSettings, context: ConnectorContext): Promise<Shop> {
  const features = await discoverFeatures(settings, context);
  const { has, call } = features;
  const onlyLanguage = (): string | undefined => (has("language") ? undefined : context.texts.in().language);

  /** A back end ignores members that it does not know, and would ship a whole order to the first address. */
  async function askable(basket: Basket): Promise<Basket> {
    await features.ready(basket.context);
    if (!has("groups")) refuseSplit(askedGroups(basket));
    if (!has("pickup") && basket.groups.some(({ method }) => method === "pickup"))
      throw wrongSetting("locations: one has pickup, and the back end has not named the feature pickup.");
    return has("discounts") ? basket : { ...basket, discountCodes: undefined };
  }

  async function quote(basket: Basket): Promise<Quote> {
    const asked = await askable(basket);
    if (basket.fees.length > 0 && !has("fees"))
      throw new Fault("invalid_request", `This shop cannot charge for "${basket.fees[0]?.title}".`);
    return quoteOf(asked, await call("quote", wireBasket(asked)));
  }

  async function prepare({ key, basket, quote: agreed }: Sale): Promise<Draft | Refusal> {
    const { lines, total } = await quote(basket);
    const wording = context.texts.in(onlyLanguage() ?? basket.context.language);
    if (lines.length < agreed.lines.length || lines.some(({ available }) => available !== undefined))
      return soldOut(wording);
    return total === agreed.total ? { key } : changed(wording);
  }

  async function place({ key }: Draft, order: NewOrder): Promise<PlacedOrder | Refusal> {
    if (order.paymentDueAt && !has("invoices")) {
      context.log.error({}, "invoices is set, and the back end has not named the feature invoices");
      return declined(context.texts.in(onlyLanguage() ?? order.basket.context.language));
    }
    const sold = wireBasket(await askable(agreedBasket(order)));
    const payment_due_at = order.paymentDueAt && Math.floor(order.paymentDueAt / 1000);
    const answer = await call("place_order", {
      ...sold,
      key,
      payment_due_at,
      total: order.quote.total,
      extensions: order.extensions,
    });
    if (answer.status === "refused") return refusal(answer.code, answer.message);
    return { id: answer.order_id, label: answer.label ?? answer.order_id };
  }

  return {
    portVersion: 2,
    catalog: has("catalog") ? httpCatalog(features) : undefined,
    orders: has("order_feed")
      ? withTrackingUrls(httpFeed(call, has("order_changes")), settings.tracking_urls)
      : undefined,
    hasDiscounts: has("discounts"),
    // Platforms are told of a member price as a discount, and may then send codes too.
    hasMemberPrices: has("member_prices") && has("discounts"),
    loyalty: has("loyalty") ? httpLoyalty(features) : undefined,
    // A back end that is down must not stop the start. What it turns out to lack is then never asked of it.
    currencies: features.currencies(),
    offersPickup: features.isKnown() ? has("pickup") : (settings.features?.pickup ?? true),
    splitsOrders: has("groups"),
    takesInvoices: features.isKnown() ? has("invoices") : (settings.features?.invoices ?? true),
    get language() {
      return onlyLanguage();
    },
    sendsConfirmations: has("confirmations"),
    holdsStock: false,
    quote,
    ...keyedOrders<Draft, NewOrder>(context, { prepare, place }),
    async markPaid(order_id, receipts) {
      const whole = wholePayment(receipts);
      const payment = whole && {
        handler_id: whole.handlerId,
        reference: whole.reference,
        amount: whole.amount,
        currency: receipts[0]?.currency,
      };
      await call("mark_paid", { order_id, payment });
    },
    async cancelOrder(order_id) {
      await call("cancel_order", { order_id });
    },
  };
}
