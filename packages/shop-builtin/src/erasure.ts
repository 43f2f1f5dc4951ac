// Takes a buyer out of their orders, and leaves what the accounts need.
import type { PostalAddress } from "@tillgate/protocol";
import type { OrderBody } from "./order-body.ts";
import { buyerKey } from "./orders.ts";
import type { ShopDatabase } from "./tables.ts";

const taxAreaOf = (place: PostalAddress | undefined): PostalAddress | undefined =>
  place && { address_country: place.address_country, address_region: place.address_region };

function anonymous({ buyer: _buyer, extensions: _extensions, groups, location, ...sale }: OrderBody): OrderBody {
  const place = groups.find(({ destination }) => destination?.address_country)?.destination ?? location;
  return { ...sale, groups: groups.map(({ destination: _, ...group }) => group), taxedIn: taxAreaOf(place) };
}

/** The location is the billing address of whoever paid. */
function withoutSender({ extensions: _extensions, location, ...sale }: OrderBody): OrderBody {
  return { ...sale, location: taxAreaOf(location) };
}

export async function eraseBuyer(
  transaction: ShopDatabase,
  email: string,
  sentToOthers: readonly string[],
): Promise<void> {
  const key = buyerKey(email);
  const orders = await transaction
    .selectFrom("shop_orders")
    .select(["id", "body", "buyer_key"])
    .where((row) =>
      row.or([row("buyer_key", "=", key), ...(sentToOthers.length > 0 ? [row("id", "in", sentToOthers)] : [])]),
    )
    .orderBy("number")
    .execute();
  for (const { id, body, buyer_key } of orders) {
    const erased =
      buyer_key === key
        ? { body: JSON.stringify(anonymous(JSON.parse(body))), buyer_key: null }
        : { body: JSON.stringify(withoutSender(JSON.parse(body))) };
    await transaction.updateTable("shop_orders").set(erased).where("id", "=", id).execute();
  }
}
