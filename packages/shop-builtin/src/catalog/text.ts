// Text analysis. Products and queries go through the same steps, so a database only has to compare tokens.

import type { Product, Variant } from "@tillgate/product-files";
import pluralize from "pluralize";
import { stemmer } from "stemmer";

/** From the most telling to the least. Labels are options, SKUs, tags, the brand and categories. */
export const FIELDS = ["title", "labels", "description"] as const;
export type Field = (typeof FIELDS)[number];

/** Tokens that must stand next to each other. A token holds only letters, marks and digits. */
export type Term = readonly string[];

/** Bounds the work that one query can ask for. */
const MAX_TERMS = 16;
const MAX_TERM_TOKENS = 16;

/** Scripts that put no spaces between words. Each character is a token, so a word of any length can be found. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Hangul}\p{sc=Thai}`;
const LETTER = String.raw`(?:(?![${UNSPACED}])[\p{L}\p{M}\p{N}])`;
const TOKEN = new RegExp(`[${UNSPACED}]|${LETTER}+`, "gu");
const RUN = new RegExp(`([${UNSPACED}]+)|${LETTER}+(?:[-_./]${LETTER}+)*`, "gu");

/** Letters that Unicode does not take apart into a base and an accent. */
const PLAIN: Record<string, string> = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ", ё: "е" };
const SPECIAL_LETTERS = new RegExp(`[${Object.keys(PLAIN).join("")}]`, "g");

/** What people put around the words that matter. */
const FILLER = new Set(
  `a an the and or of for to in on at by from with as is are be do does i im me my we our you your it its this that
  some any something what which who have has want need would like looking find show buy sell please
  の は が を に で と も や な へ です ます ください 欲しい ほしい 的 了 和 吗 我 想 要 想要 买 一个`.split(/\s+/),
);

/** Without letter case, accents, full-width forms, apostrophes and invisible characters. */
function fold(text: string): string {
  return text
    .replace(/[™℠]/g, " ")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/(?<=[\p{sc=Latin}\p{sc=Greek}])\p{M}+/gu, "")
    .normalize("NFC")
    .replace(SPECIAL_LETTERS, (letter) => PLAIN[letter] ?? letter)
    .replace(/['’\p{Default_Ignorable_Code_Point}]/gu, "");
}

const STEMS_KEPT = 50_000;
const stems = new Map<string, string>();

/** Porter's stemmer alone parts knife from knives, tie from ties, men from mens, and lens from lenses. */
function stemOf(word: string): string {
  let stem = stems.get(word);
  if (stem === undefined) {
    stem = stemmer(pluralize.singular(pluralize.singular(word))).replace(/(?<=.[^s])s$/, "");
    if (stems.size >= STEMS_KEPT) stems.clear();
    stems.set(word, stem);
  }
  return stem;
}

/** How far a katakana is from its hiragana. Shops and buyers write the same word in either. */
const KANA_OFFSET = 0x60;

function canonical(token: string): string {
  if (/^[a-z]{3,30}$/.test(token)) return stemOf(token);
  return /^[ぁ-ゖ]$/.test(token) ? String.fromCharCode(token.charCodeAt(0) + KANA_OFFSET) : token;
}

const tokensOf = (folded: string): string[] => (folded.match(TOKEN) ?? []).map(canonical);

/** Also has "T-shirt" as "tshirt", and "AB-12" as "ab12". */
function nameTokens(names: readonly (string | undefined)[]): string[] {
  const folded = fold([...new Set(names)].join(" "));
  const compounds = folded.split(/\s+/).filter((word) => word.includes("-"));
  return tokensOf(`${folded} ${compounds.join(" ").replaceAll("-", "")}`);
}

type Named = Pick<Variant, "sku" | "options">;
type Described = Pick<Product, "title" | "description" | "brand" | "tags" | "categories"> & { variants: Named[] };

const variantNames = ({ sku, options }: Named): (string | undefined)[] => [sku, ...options.map(({ value }) => value)];

/** Each field's tokens, with spaces between them. */
export function documentOf(product: Described): Record<Field, string> {
  const { title, description = "", brand, tags, categories, variants } = product;
  return {
    title: nameTokens([title]).join(" "),
    labels: nameTokens([brand, ...tags, ...categories, ...variants.flatMap(variantNames)]).join(" "),
    description: tokensOf(fold(description)).join(" "),
  };
}

const segmenter = new Intl.Segmenter("und", { granularity: "word" });

function wordsOf([run, unspaced]: RegExpMatchArray): string[] {
  // Two characters are one word, whether or not the dictionary knows it.
  if (unspaced) return run.length <= 2 ? [run] : [...segmenter.segment(run)].map(({ segment }) => segment);
  // A code such as AB-12 stays whole, or it would find every AB.
  return /\d/.test(run) ? [run] : run.split(/[-_./]/);
}

export function termsOf(query: string): Term[] {
  const words = [...fold(query).matchAll(RUN)].flatMap(wordsOf);
  const telling = words.filter((word) => !FILLER.has(word));
  const distinct = new Set((telling.length > 0 ? telling : words).map((word) => tokensOf(word).join(" ")));
  return [...distinct].slice(0, MAX_TERMS).map((term) => term.split(" ", MAX_TERM_TOKENS));
}

/** How many of the terms are in the variant's own options and SKU. */
export function termsIn(variant: Variant, terms: readonly Term[]): number {
  const text = ` ${nameTokens(variantNames(variant)).join(" ")} `;
  return terms.filter((term) => text.includes(` ${term.join(" ")} `)).length;
}
