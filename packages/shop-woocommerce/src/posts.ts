// Products and variations as the REST API has them. It shows its user everything, so what is for sale is decided here.
import { type Api, inBatches, PAGE } from "./api.ts";

interface Post {
  id: number;
  status: string;
  /** A variation without one has its product's. */
  sku: string;
  global_unique_id?: string;
  permalink: string;
  weight: string;
  virtual: boolean;
  manage_stock: boolean | "parent";
  stock_quantity: number | null;
  stock_status: string;
  backorders_allowed: boolean;
}

export interface ProductPost extends Post {
  name: string;
  type: string;
  post_password: string;
  catalog_visibility: "visible" | "catalog" | "search" | "hidden";
  purchasable: boolean;
  images: { src: string }[];
  /** `id` is 0 for an attribute of this product alone. */
  attributes: { id: number; name: string; variation: boolean }[];
  /** In the merchant's order. */
  variations: number[];
}

export interface VariationPost extends Post {
  parent_id: number;
  purchasable: boolean;
  image: { src: string } | null;
  /** Without those that may have any value. */
  attributes: { id: number; name: string; option: string }[];
}

const FIELDS =
  "id,status,sku,global_unique_id,permalink,weight,virtual,manage_stock,stock_quantity,stock_status,backorders_allowed,purchasable,attributes";
export const PRODUCT_FIELDS = `${FIELDS},name,type,post_password,catalog_visibility,images,variations`;
const VARIATION_FIELDS = `${FIELDS},parent_id,image`;

/** Other types are bought elsewhere, or need input that a basket does not have. */
const SOLD_TYPES = ["simple", "variable"];

export function isSold({ status, post_password, type, purchasable }: ProductPost): boolean {
  return status === "publish" && post_password === "" && SOLD_TYPES.includes(type) && purchasable;
}

/** Only those that are for sale. */
export async function productPosts(rest: Api, ids: readonly number[]): Promise<ProductPost[]> {
  const posts = await inBatches(ids, (include) =>
    rest.get<ProductPost[]>("/products", { include, status: "publish", per_page: PAGE, _fields: PRODUCT_FIELDS }),
  );
  return posts.filter(isSold);
}

/** Only those that are for sale, provided that their product is. */
export async function variationPosts(rest: Api, ids: readonly number[]): Promise<VariationPost[]> {
  const posts = await inBatches(ids, (include) =>
    rest.get<VariationPost[]>("/variations", { include, status: "publish", per_page: PAGE, _fields: VARIATION_FIELDS }),
  );
  return posts.filter(({ status, purchasable }) => status === "publish" && purchasable);
}

/** The posts with these ids, and those with these SKUs in any letter case. */
export async function postIdsOf(rest: Api, keys: readonly (number | string | undefined)[]): Promise<number[]> {
  const skus = keys.filter((key) => typeof key === "string");
  const found = await inBatches(
    skus,
    (sku) => rest.get<{ id: number }[]>("/products", { sku, status: "publish", per_page: PAGE, _fields: "id" }),
    // So that the URL stays within what web servers take.
    10,
  );
  return [...keys.filter((key) => typeof key === "number"), ...found.map(({ id }) => id)];
}

/** The products and variations with these ids, and the products of those variations. */
export async function postsAround(
  rest: Api,
  ids: readonly number[],
): Promise<{ products: ProductPost[]; variations: VariationPost[] }> {
  const [products, variations] = await Promise.all([productPosts(rest, ids), variationPosts(rest, ids)]);
  const parents = variations.map(({ parent_id }) => parent_id).filter((id) => !ids.includes(id));
  return { products: [...products, ...(await productPosts(rest, parents))], variations };
}
