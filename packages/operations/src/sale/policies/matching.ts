// Which of the merchant's policies governs an item. Of each type, only one does.
import { withinTime } from "../../kernel/background.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import { type CatalogProduct, categoryKeysOf } from "../../ports/catalog.ts";
import type { PolicyRule, SalePolicy } from "../../ports/policy.ts";
import type { Priced } from "../../ports/records/session.ts";

const LONGEST_LOOKUP_MS = 10_000;
/** Above the depth of any category. */
const [FOR_PRODUCT, FOR_ITEM] = [1000, 1001];

/** What is known of a product, or of one of its items. */
export interface Goods {
  itemId?: string;
  productId?: string;
  /** With those above them. */
  categoryKeys: readonly string[];
}

export const isGeneral = ({ items, categories }: PolicyRule): boolean => !items && !categories;

/** Zero unless the rule names the goods. */
function closenessOf({ items = [], categories = [] }: PolicyRule, { itemId, productId, categoryKeys }: Goods): number {
  if (itemId !== undefined && items.includes(itemId)) return FOR_ITEM;
  if (productId !== undefined && items.includes(productId)) return FOR_PRODUCT;
  return Math.max(0, ...categories.filter((key) => categoryKeys.includes(key)).map((key) => key.split(">").length));
}

/** Of each type, the rule that names the goods most closely. General ones name nothing. */
export function rulesNaming(rules: readonly PolicyRule[], goods: Goods): PolicyRule[] {
  const closest = new Map<string, { rule: PolicyRule; closeness: number }>();
  for (const rule of rules) {
    const closeness = closenessOf(rule, goods);
    if (closeness > (closest.get(rule.type)?.closeness ?? 0)) closest.set(rule.type, { rule, closeness });
  }
  return [...closest.values()].map(({ rule }) => rule);
}

function goodsOf(itemId: string, products: readonly CatalogProduct[]): Goods {
  const product = products.find(({ variants }) => variants.some(({ id }) => id === itemId));
  return { itemId, productId: product?.id, categoryKeys: categoryKeysOf(product?.categories ?? []) };
}

/** It throws if the catalog does not answer: nothing is sold without a disclosure that may be due. */
export async function policiesFor({ business, shop }: Runtime, { basket, quote }: Priced): Promise<SalePolicy[]> {
  const rules = business.policies ?? [];
  const itemIds = [...new Set(quote.lines.map(({ itemId }) => itemId))];
  const products =
    shop.catalog && itemIds.length > 0 && !rules.every(isGeneral)
      ? await withinTime(shop.catalog.find(itemIds, basket.context), LONGEST_LOOKUP_MS)
      : [];
  const naming = new Map(itemIds.map((id) => [id, rulesNaming(rules, goodsOf(id, products))]));
  return rules.flatMap((rule): SalePolicy | [] => {
    if (isGeneral(rule)) return rule;
    const { items: _items, categories: _categories, ...terms } = rule;
    const governed = itemIds.filter((id) => naming.get(id)?.includes(rule));
    return governed.length > 0 ? { ...terms, itemIds: governed } : [];
  });
}
