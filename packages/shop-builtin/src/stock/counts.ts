// Reads the counts of the items that are on sale.
import type { StockCount, StockListing } from "@tillgate/operations";
import { itemTitle, type Variant } from "@tillgate/product-files";
import { LIVE } from "../catalog/live.ts";
import { liveItems } from "../items.ts";
import { FREE_STOCK } from "../stock.ts";
import type { ShopDatabase } from "../tables.ts";
import { countsShelf } from "./shelf.ts";

export async function readCounts(database: ShopDatabase, { ids, after, limit }: StockListing): Promise<StockCount[]> {
  let items = liveItems(database)
    .select(["shop_products.body as product", "shop_variants.body as variant"])
    .select(["on_hand", "shelf", "owed", "held", FREE_STOCK.as("free")])
    .orderBy("shop_variants.id")
    .limit(limit);
  if (after !== undefined) items = items.where("shop_variants.id", ">", after);
  if (ids) {
    const variants = database.selectFrom("shop_variants").select("id").where("generation", "=", LIVE);
    const products = database.selectFrom("shop_products").select("number").where("generation", "=", LIVE);
    const sharers = variants
      .where("product_number", "in", products.where("id", "in", ids))
      .where("stock_id", "is not", null);
    items = items.where("shop_variants.id", "in", variants.where("id", "in", ids).unionAll(sharers));
  }
  const isShelfCounted = await countsShelf(database);
  return (await items.execute()).map(({ on_hand: unsold, shelf, owed, held, free, ...bodies }) => {
    const variant: Variant = JSON.parse(bodies.variant);
    const title = itemTitle(JSON.parse(bodies.product), variant);
    const count = { id: variant.id, title, unit: variant.unit, sharedId: variant.stockId, owed, held };
    if (unsold === null || shelf === null || free === null) return count;
    const [onHand, figure] = isShelfCounted ? [shelf, shelf] : [unsold + owed, unsold];
    return { ...count, onHand, figure, forSale: free };
  });
}
