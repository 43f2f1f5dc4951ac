// Weights and classes, which the product file and the shop's settings must read alike.
import { unescape as percentDecoded } from "node:querystring";
import { wordsFor } from "./woocommerce-words.ts";

const GRAMS: Record<string, number> = {
  mg: 0.001,
  g: 1,
  kg: 1000,
  t: 1_000_000,
  oz: 28.349523125,
  lb: 453.59237,
  lbs: 453.59237,
};

/** Reads "31.5 kg" as grams, to the milligram. Undefined for anything else. */
export function parseWeight(text: string): number | undefined {
  const [, figure, unit = ""] = /^(\d+(?:\.\d+)?)\s*([a-z]+)$/.exec(text.trim().toLowerCase()) ?? [];
  const grams = Object.hasOwn(GRAMS, unit) ? GRAMS[unit] : undefined;
  return grams === undefined ? undefined : Math.round(Number(figure) * grams * 1000) / 1000;
}

/** "Reduced rate" and "reduced-rate" are one class, as they are in WooCommerce, whose exports percent-encode other scripts. */
export function classKey(name: string): string {
  return percentDecoded(name)
    .normalize("NFKC")
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, "-");
}

/** As WordPress makes a slug. */
const unaccented = (key: string): string => key.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ı", "i");

const ZERO_RATES = new Set(wordsFor("Zero rate").flatMap((name) => [classKey(name), unaccented(classKey(name))]));

/** Whether this class is the "Zero rate" that WooCommerce made when it was installed in another language. */
export const isTranslatedZeroRate = (key: string): boolean => ZERO_RATES.has(key);
