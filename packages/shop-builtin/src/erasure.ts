// Takes a buyer out of their orders, and leaves what the accounts need.
import type { OrderBody } from "./order-body.ts";
import { buyerKey } from "./orders.ts";
import type { ShopDatabase } from "./tables.ts";

function anonymous({ buyer: _buyer, extensions: _extensions, groups, location, ...sale }: OrderBody): OrderBody {
  const place = groups.find(({ destination }) => destination?.address_country)?.destination ?? location;
  const taxedIn = place && { address_country: place.address_country, address_region: place.address_region };
  return { ...sale, groups: groups.map(({ destination: _, ...group }) => group), taxedIn };
}

export async function eraseBuyer(transaction: ShopDatabase, email: string): Promise<void> {
  const orders = await transaction
    .selectFrom("shop_orders")
    .select(["id", "body"])
    .where("buyer_key", "=", buyerKey(email))
    .orderBy("number")
    .execute();
  for (const { id, body } of orders) {
    await transaction
      .updateTable("shop_orders")
      .set({ body: JSON.stringify(anonymous(JSON.parse(body))), buyer_key: null })
      .where("id", "=", id)
      .execute();
  }
}
