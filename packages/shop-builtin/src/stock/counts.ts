// Reads the counts of the items that are on sale.
import type { StockCount, StockListing } from "@tillgate/operations";
import { itemTitle, type Variant } from "@tillgate/product-files";
import { liveItems } from "../items.ts";
import { FREE_STOCK } from "../stock.ts";
import type { ShopDatabase } from "../tables.ts";
import { countsShelf } from "./shelf.ts";

export async function readCounts(database: ShopDatabase, { ids, after, limit }: StockListing): Promise<StockCount[]> {
  let items = liveItems(database)
    .select(["shop_products.body as product", "shop_variants.body as variant"])
    .select(["on_hand", "shelf", "owed", "held", FREE_STOCK.as("free")])
    .where("shop_variants.id", ">", after ?? "")
    .orderBy("shop_variants.id")
    .limit(limit);
  if (ids) {
    const live = liveItems(database).select("shop_variants.id");
    const sharers = live.where("shop_products.id", "in", ids).where("stock_id", "is not", null);
    items = items.where("shop_variants.id", "in", live.where("shop_variants.id", "in", ids).unionAll(sharers));
  }
  const isShelfCounted = await countsShelf(database);
  return (await items.execute()).map(({ on_hand: unsold, shelf, owed, held, free, ...bodies }) => {
    const variant: Variant = JSON.parse(bodies.variant);
    const title = itemTitle(JSON.parse(bodies.product), variant);
    const count = { id: variant.id, title, unit: variant.unit, sharedId: variant.stockId, owed, held };
    if (unsold === null || shelf === null || free === null) return count;
    return { ...count, onHand: isShelfCounted ? shelf : unsold + owed, forSale: free };
  });
}
