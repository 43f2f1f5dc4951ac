// The facts about one node. Those of the catalog are derived when asked for, since it may be large.
import { type Catalog, type CatalogProduct, categoryKey } from "@tillgate/operations";
import type { Relation } from "./relations.ts";

export interface Sources {
  relations: readonly Relation[];
  catalog?: Catalog | undefined;
}

/** What a step of the walk starts from. */
export interface Node {
  name: string;
  product?: CatalogProduct;
}

export const MAX_FACTS = 50;
const MAX_NAMED = 5;

const indexes = new WeakMap<readonly Relation[], Map<string, Relation[]>>();

function keyOf(name: string): string {
  return name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replace(/\s+/g, " ").trim();
}

function indexOf(relations: readonly Relation[]): Map<string, Relation[]> {
  const known = indexes.get(relations);
  if (known) return known;
  const index = new Map<string, Relation[]>();
  for (const relation of relations) {
    for (const key of new Set([keyOf(relation.subject), keyOf(relation.object)])) {
      const list = index.get(key) ?? [];
      list.push(relation);
      index.set(key, list);
    }
  }
  indexes.set(relations, index);
  return index;
}

/** One node for each name, with its product where it is a product's or an item's id. */
export async function nodesOf({ catalog }: Sources, names: readonly string[]): Promise<Node[]> {
  const products = catalog && names.length > 0 ? await catalog.find(names) : [];
  return names.map((name) => {
    const product = products.find(({ id, variants }) => id === name || variants.some((variant) => variant.id === name));
    return product ? { name, product } : { name };
  });
}

/** An id, or else the words themselves, with the products and the file's phrases that they name. */
export async function resolve(sources: Sources, name: string): Promise<Node[]> {
  const nodes = await nodesOf(sources, [name]);
  if (nodes[0]?.product) return nodes;
  const key = keyOf(name);
  const page = await sources.catalog?.search({ query: name, filters: {}, limit: MAX_NAMED });
  const products = page && !page.approximate ? page.products.slice(0, page.products.length - (page.similar ?? 0)) : [];
  const exact = products.filter(({ id, title }) => keyOf(title) === key || keyOf(id) === key);
  const named = (exact.length > 0 ? exact : products).map((product) => ({ name: product.id, product }));
  const index = indexOf(sources.relations);
  const phrases =
    index.has(key) || exact.length > 0 ? [] : [...index.keys()].filter((other) => ` ${other}`.includes(` ${key}`));
  return [...nodes, ...named, ...phrases.slice(0, MAX_NAMED).map((phrase) => ({ name: phrase }))];
}

function productFacts({ id, categories, brand, tags, variants }: CatalogProduct, name: string): Relation[] {
  const about = (relation: string, object: string): Relation => ({ subject: id, relation, object });
  const items = variants.filter((variant) => name === id || variant.id === name);
  return [
    ...categories.map((path) => about("category", path)),
    ...(brand ? [about("brand", brand)] : []),
    ...items.filter((item) => item.id !== id).map((item) => about("variant", item.id)),
    ...items
      .flatMap(({ options }) => options)
      .map((option) => ({ subject: name, relation: "option", object: `${option.name}: ${option.value}` })),
    ...tags.map((tag) => about("tag", tag)),
  ];
}

/** The products of a category, brand or tag. The port filters by category only, so the rest come from a search. */
async function memberFacts(catalog: Catalog, name: string): Promise<Relation[]> {
  const limit = MAX_FACTS + 1;
  const inCategory = await catalog.search({ filters: { categories: [categoryKey(name)] }, limit });
  const mentioning = await catalog.search({ query: name, filters: {}, limit });
  const key = keyOf(name);
  const isNamed = ({ relation, object }: Relation): boolean =>
    relation === "category"
      ? object.split(">").some((step) => keyOf(step) === key)
      : relation !== "variant" && keyOf(object) === key;
  return [
    ...inCategory.products.flatMap(({ id, categories }) =>
      categories
        .filter((path) => `${categoryKey(path)}>`.startsWith(`${categoryKey(name)}>`))
        .map((object) => ({ subject: id, relation: "category", object })),
    ),
    ...mentioning.products.flatMap((product) => productFacts(product, product.id).filter(isNamed)),
  ];
}

/** What is said of a product holds for its items, and a product is asked about together with its items. */
function aliasesOf({ name, product }: Node): string[] {
  if (!product) return [name];
  return [name, product.id, product.title, ...(name === product.id ? product.variants.map(({ id }) => id) : [])];
}

/** The merchant's own statements first. */
export async function factsOf(
  { relations, catalog }: Sources,
  node: Node,
): Promise<{ from: Relation[]; to: Relation[] }> {
  const keys = new Set(aliasesOf(node).map(keyOf));
  const stated = [...keys].flatMap((key) => indexOf(relations).get(key) ?? []);
  const own = node.product ? productFacts(node.product, node.name) : [];
  const members = catalog && !node.product ? await memberFacts(catalog, node.name) : [];
  const isToItem = ({ relation, object }: Relation): boolean => relation === "variant" && object === node.name;
  return {
    from: [...stated.filter(({ subject }) => keys.has(keyOf(subject))), ...own],
    to: [...stated.filter(({ object }) => keys.has(keyOf(object))), ...own.filter(isToItem), ...members],
  };
}
