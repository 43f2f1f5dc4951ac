// Chooses among a product's variants: by id, by options, and which one to feature.
import type { SelectedOption } from "@tillgate/protocol";
import type { CatalogProduct, CatalogVariant } from "../../ports/catalog.ts";

export interface Resolved {
  product: CatalogProduct;
  /** Absent if the id names the product. */
  variant?: CatalogVariant;
}

/** Where a product and a variant share an id, it means the variant, as it does in a checkout. */
export function byId(products: readonly CatalogProduct[]): Map<string, Resolved> {
  const resolved = new Map<string, Resolved>(products.map((product) => [product.id, { product }]));
  for (const product of products) {
    for (const variant of product.variants) resolved.set(variant.id, { product, variant });
  }
  return resolved;
}

/** What the query asked for, then what can be bought, then the merchant's order. */
export function featuredFirst(variants: readonly CatalogVariant[]): CatalogVariant[] {
  return variants.toSorted(
    (a, b) => (b.relevance ?? 0) - (a.relevance ?? 0) || Number(b.available) - Number(a.available),
  );
}

/** Those that fit the query as well as any of the product's. If the red one is too dear, the blue one is no match. */
export function bestFitting(product: CatalogProduct, variants: readonly CatalogVariant[]): CatalogVariant[] {
  const best = product.variants.reduce((most, { relevance = 0 }) => Math.max(most, relevance), -Infinity);
  return variants.filter(({ relevance = 0 }) => relevance === best);
}

/** Callers pass on what a buyer typed, so names and labels match in any letter case. */
export const optionKey = (text: string): string => text.normalize("NFKC").trim().toLowerCase();

export function selectionOf(variant: CatalogVariant): SelectedOption[] {
  return variant.options.map(({ name, value }) => ({ name, label: value }));
}

/** The variant's own spelling of a choice, if it has that choice. */
function ownChoice(variant: CatalogVariant, { name, label }: SelectedOption): SelectedOption | undefined {
  return selectionOf(variant).find(
    (own) => optionKey(own.name) === optionKey(name) && optionKey(own.label) === optionKey(label),
  );
}

export function having(variants: readonly CatalogVariant[], selection: readonly SelectedOption[]): CatalogVariant[] {
  return variants.filter((variant) => selection.every((choice) => ownChoice(variant, choice)));
}

/**
 * Keeps each choice, the most important first, if some variant has it together with those already kept.
 * Choices that `preferences` does not name come last, in the order of the request.
 */
export function relax(
  variants: readonly CatalogVariant[],
  asked: readonly SelectedOption[],
  preferences: readonly string[],
): SelectedOption[] {
  const priorities = [...preferences, ...asked.map(({ name }) => name)].map(optionKey);
  const priorityOf = ({ name }: SelectedOption): number => priorities.indexOf(optionKey(name));

  let remaining = variants;
  for (const choice of asked.toSorted((a, b) => priorityOf(a) - priorityOf(b))) {
    const narrower = having(remaining, [choice]);
    if (narrower.length > 0) remaining = narrower;
  }
  // Whatever remains has every choice that was kept, and none that was dropped.
  const [example] = remaining;
  return asked.flatMap((choice) => (example && ownChoice(example, choice)) ?? []);
}
