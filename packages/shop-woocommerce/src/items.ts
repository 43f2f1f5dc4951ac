// The items that a basket can name: simple products, and variations with every choice made.
import { textOf } from "./api.ts";
import { CHOICE_MARK, choiceId, type ItemIds } from "./item-ids.ts";
import type { ProductListing } from "./listings.ts";
import type { ProductPost, VariationPost } from "./posts.ts";

/** Of the items that one variation with "any" attributes makes. */
const MOST_CHOICES = 250;

export interface Item {
  id: string;
  productId: number;
  variationId?: number;
  /** A value for each attribute that the variation leaves open, as the cart takes it. */
  choices: { attribute: string; value: string }[];
  /** Every attribute that tells it from its siblings, as a buyer reads it. */
  options: { name: string; value: string }[];
  /** Its own, and never its product's. */
  sku?: string;
  title: string;
  imageUrl?: string;
  requiresShipping: boolean;
  /** Infinite where it is not counted, or can be backordered. */
  stock: number;
  /** The post whose count it draws on, which its siblings may share. */
  stockId: number;
}

type Selection = Pick<Item, "id" | "choices" | "options">;
type Attribute = { id: number; name: string };

const named = <Row extends Attribute>(rows: Row[], wanted: Attribute): Row | undefined =>
  rows.find(({ id, name }) => id === wanted.id && (id > 0 || name === wanted.name));

/** An attribute's name in a URL and on an order's line. The store also drops accents and punctuation. */
export const attributeKey = (attribute: string): string => attribute.toLowerCase().replaceAll(" ", "-");

function stockOf(post: ProductPost | VariationPost): number {
  if (post.stock_status === "outofstock") return 0;
  if (!post.manage_stock || post.backorders_allowed) return Number.POSITIVE_INFINITY;
  return Math.max(0, Math.floor(post.stock_quantity ?? 0));
}

export function leavesChoice(product: ProductPost, variation: VariationPost): boolean {
  return product.attributes.some((attribute) => attribute.variation && !named(variation.attributes, attribute));
}

function selectionsOf(
  id: string,
  product: ProductPost,
  variation: VariationPost,
  listing?: ProductListing,
): Selection[] {
  let selections: Selection[] = [{ id, choices: [], options: [] }];
  for (const attribute of product.attributes.filter((each) => each.variation)) {
    const name = textOf(attribute.name);
    const fixed = named(variation.attributes, attribute);
    if (fixed) {
      for (const { options } of selections) options.push({ name, value: textOf(fixed.option) });
      continue;
    }
    const { taxonomy, terms = [] } = named(listing?.attributes ?? [], attribute) ?? {};
    const longer = selections.flatMap(({ id, choices, options }) =>
      terms.map((term) => ({
        id: id + CHOICE_MARK + (taxonomy ? term.slug : choiceId(term.slug)),
        choices: [...choices, { attribute: taxonomy ?? attribute.name, value: term.slug }],
        options: [...options, { name, value: textOf(term.name) }],
      })),
    );
    selections = longer.slice(0, MOST_CHOICES);
  }
  return selections;
}

/** Of a simple product, or of one variation. Only the product's `listing` has the values of an open attribute. */
export function itemsOf(
  ids: ItemIds,
  product: ProductPost,
  variation?: VariationPost,
  listing?: ProductListing,
): Item[] {
  const post = variation ?? product;
  const sku = variation?.sku === product.sku ? "" : post.sku;
  const postItemId = ids.of({ id: post.id, sku });
  const name = textOf(product.name);
  const selections = variation
    ? selectionsOf(postItemId, product, variation, listing)
    : [{ id: postItemId, choices: [], options: [] }];
  return selections.map(({ id, choices, options }) => ({
    id,
    productId: product.id,
    variationId: variation?.id,
    choices,
    options,
    sku: sku || undefined,
    title: options.length > 0 ? `${name} (${options.map(({ value }) => value).join(" / ")})` : name,
    imageUrl: variation?.image?.src ?? product.images[0]?.src,
    requiresShipping: !post.virtual,
    stock: stockOf(post),
    stockId: post.manage_stock === "parent" ? product.id : post.id,
  }));
}
