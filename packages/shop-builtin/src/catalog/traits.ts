// What a catalog asks of the shop's settings, worked out once when it is read.
import type { Product, Variant } from "@tillgate/product-files";
import { isUrl } from "../import/source.ts";

export interface CatalogTraits {
  /** Of the items that are taxed, besides the standard rate. */
  taxClasses: string[];
  shippingClasses: string[];
  /** Besides the shop's own, those in which some item has a price. */
  currencies: string[];
  /** How many items ship and have no weight, and the first of them. */
  weightless: { count: number; itemId?: string };
  /** The same of those that neither ship nor have a file. */
  fileless?: { count: number; itemId: string };
  /** What they name in the folder of downloads. */
  downloadPaths?: string[];
}

export const pathsIn = ({ downloads = [] }: Pick<Variant, "downloads">): string[] =>
  downloads.flatMap(({ source }) => (isUrl(source) ? [] : source));

export function traitsOf(products: readonly Product[]): CatalogTraits {
  const variants = products.flatMap((product) => product.variants);
  const distinct = (of: (variant: Variant) => string | string[]): string[] => [...new Set(variants.flatMap(of))];
  const weightless = variants.filter(
    ({ requiresShipping, weightGrams }) => requiresShipping && weightGrams === undefined,
  );
  const fileless = variants.filter(({ requiresShipping, downloads }) => !requiresShipping && !downloads);
  return {
    taxClasses: distinct(({ taxable, taxClass }) => (taxable && taxClass) || []),
    shippingClasses: distinct(({ requiresShipping, shippingClass }) => (requiresShipping && shippingClass) || []),
    currencies: distinct(({ prices = {} }) => Object.keys(prices)),
    weightless: { count: weightless.length, itemId: weightless[0]?.id },
    fileless: fileless[0] && { count: fileless.length, itemId: fileless[0].id },
    downloadPaths: distinct(pathsIn),
  };
}
