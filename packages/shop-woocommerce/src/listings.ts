// Products and variations as the Store API shows them to a guest: the prices and texts of their pages.
import { type Api, inBatches, PAGE } from "./api.ts";
import type { StoreSettings } from "./store-settings.ts";

export interface Listing {
  id: number;
  is_purchasable: boolean;
  is_in_stock: boolean;
  prices: { price: string; regular_price: string; currency_code: string; currency_minor_unit: number };
}

export interface ProductListing extends Listing {
  description: string;
  short_description: string;
  categories: { id: number }[];
  tags: { name: string }[];
  brands?: { name: string }[];
  attributes: { id: number; name: string; taxonomy: string | null; terms: { name: string; slug: string }[] }[];
}

const FIELDS = "id,is_purchasable,is_in_stock,prices";
const KINDS = {
  product: { _fields: `${FIELDS},description,short_description,categories,tags,brands,attributes` },
  variation: { _fields: FIELDS, type: "variation" },
};

export async function listings<Kind extends keyof typeof KINDS>(
  store: Api,
  { options }: StoreSettings,
  kind: Kind,
  ids: readonly number[],
): Promise<Map<number, Kind extends "product" ? ProductListing : Listing>> {
  // What has sold out must be found, to be said to have.
  const hidesSoldOut = options.get("woocommerce_hide_out_of_stock_items") === "yes";
  const stock_status = hidesSoldOut ? ["instock", "outofstock", "onbackorder"] : undefined;
  const rows = await inBatches(ids, (include) =>
    store.get<(Kind extends "product" ? ProductListing : Listing)[]>("/products", {
      include,
      per_page: PAGE,
      stock_status,
      ...KINDS[kind],
    }),
  );
  return new Map(rows.map((row) => [row.id, row]));
}
