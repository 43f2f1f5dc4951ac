// From item ids to the store's products and variations, and back.
import type { WooApi } from "./api.ts";
import type { ItemIds } from "./item-ids.ts";
import { attributeKey, type Item, itemsOf, leavesChoice } from "./items.ts";
import { listings } from "./listings.ts";
import { postIdsOf, postsAround } from "./posts.ts";
import type { StoreSettings } from "./store-settings.ts";

/** A line of an order, as the REST API has it. */
export interface OrderedLine {
  product_id: number;
  variation_id: number;
  sku: string | null;
  meta_data: { key: string; value: unknown }[];
}

const postIdOf = ({ product_id, variation_id }: OrderedLine): number => variation_id || product_id;

function isOrdered({ productId, variationId = productId, choices }: Item, line: OrderedLine): boolean {
  const isChosen = ({ attribute, value }: Item["choices"][number]): boolean => {
    const named = line.meta_data.filter(({ key }) => key === attributeKey(attribute));
    return (named.length > 0 ? named : line.meta_data).some((meta) => meta.value === value);
  };
  return variationId === postIdOf(line) && choices.every(isChosen);
}

export interface ItemFinder {
  /** By id. What is not for sale is left out. */
  items(ids: readonly string[]): Promise<Map<string, Item>>;
  /** One for each line of an order that the store's own checkout took, also if its item is no longer for sale. */
  itemIdsOf(lines: readonly OrderedLine[]): Promise<string[]>;
}

export function itemFinder({ rest, store }: WooApi, settings: () => Promise<StoreSettings>, ids: ItemIds): ItemFinder {
  async function itemsOfPosts(postIds: readonly number[]): Promise<Item[]> {
    const { products, variations } = await postsAround(rest, postIds);
    const pairs = variations.flatMap((variation) => {
      const product = products.find(({ id, type }) => id === variation.parent_id && type === "variable");
      return product ? [{ product, variation }] : [];
    });
    const open = pairs.flatMap(({ product, variation }) => (leavesChoice(product, variation) ? product.id : []));
    const listed = open.length > 0 ? await listings(store, await settings(), "product", open) : undefined;
    return [
      ...products.flatMap((product) => (product.type === "simple" ? itemsOf(ids, product) : [])),
      ...pairs.flatMap(({ product, variation }) => itemsOf(ids, product, variation, listed?.get(product.id))),
    ];
  }
  return {
    async itemIdsOf(lines) {
      const found = await itemsOfPosts(lines.map(postIdOf).filter((id) => id > 0));
      return lines.map(
        (line) =>
          found.find((item) => isOrdered(item, line))?.id ?? ids.of({ id: postIdOf(line), sku: line.sku ?? "" }),
      );
    },
    async items(wanted) {
      const found = await itemsOfPosts(await postIdsOf(rest, wanted.map(ids.keyOf)));
      return new Map(
        wanted.flatMap((id) => {
          // A store can be made to allow one SKU twice. Neither is then sold, since the buyer may mean the other.
          const [item, twin] = found.filter((each) => each.id === id);
          return item && !twin ? [[id, item]] : [];
        }),
      );
    },
  };
}
