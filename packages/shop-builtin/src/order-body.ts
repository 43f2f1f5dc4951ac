// An order as the shop stores it, and the step from its singular form.
import { liftBasket, liftQuote, type Quote as SingularQuote } from "@tillgate/compat";
import type { Quote } from "@tillgate/operations";
import type { Buyer, JsonObject, PostalAddress } from "@tillgate/protocol";
import { type Migration, rewriteColumn } from "@tillgate/store";

/** What the merchant needs to fulfil an order. It is a copy, so later changes to the catalog leave it as sold. */
export interface OrderBody
  extends Pick<Quote, "currency" | "lines" | "groups" | "discounts" | "fees" | "taxes" | "total"> {
  buyer?: Buyer;
  /** Where the buyer was taxed, if there is no destination. */
  location?: PostalAddress;
  /** All that is left of the addresses once the buyer is erased. */
  taxedIn?: Pick<PostalAddress, "address_country" | "address_region">;
  extensions?: JsonObject;
}

export const toPluralOrders: Migration = async (database) => {
  await rewriteColumn(database, "shop_orders", "body", (body) => {
    const { destination, ...sold }: SingularQuote & { destination?: PostalAddress } = JSON.parse(body);
    const basket = liftBasket({ lines: [], fees: [], destination }, { currency: sold.currency });
    return JSON.stringify(liftQuote({ ...sold, shippingOptions: sold.shipping ? [sold.shipping] : [] }, basket));
  });
  await rewriteColumn(database, "shop_orders", "receipt", (receipt) => `[${receipt}]`);
};
