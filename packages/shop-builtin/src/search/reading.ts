// What a query means for one product: which of its variants are asked for, and which of its words stood in for the query's.
import type { CatalogProduct, CatalogVariant, QueryReading } from "@tillgate/operations";
import { wordsOfOption } from "./indexing.ts";
import type { Lexicon } from "./lexicon.ts";
import type { SoughtTerm } from "./ranking.ts";
import type { Sense } from "./senses.ts";
import { PLACE, type WordIndex } from "./word-index.ts";
import { fold, joined, partsOf, sizeOf } from "./words.ts";

interface Match {
  sense: Sense;
  /** The product's word for each part, and the worst of their places. */
  words: string[];
  place: number;
}

function matchIn(index: WordIndex, sense: Sense, number: number): Match | undefined {
  const found: { id: number; place: number }[] = [];
  for (const { ids, best = 0, worst = PLACE.description } of sense.parts) {
    const own = ids.flatMap((id) => {
      const place = index.placeIn(id, number, best);
      return place !== undefined && place <= worst ? { id, place } : [];
    });
    if (own.length === 0) return undefined;
    found.push(own.reduce((a, b) => (b.place < a.place ? b : a)));
  }
  return { sense, words: found.map(({ id }) => index.word(id)), place: Math.max(...found.map(({ place }) => place)) };
}

/** The best place first, and there the best sense. */
function matchesIn(index: WordIndex, { senses }: SoughtTerm, number: number): Match[] {
  const rankOf = ({ place }: Match): number => Math.max(place, PLACE.endOfTitle);
  const matches = senses.flatMap((sense) => matchIn(index, sense, number) ?? []);
  return matches.sort((a, b) => rankOf(a) - rankOf(b) || b.sense.quality - a.sense.quality);
}

export interface Fit {
  /** Those that have the colour and the size that were asked for. */
  variants: CatalogVariant[];
  options: NonNullable<QueryReading["options"]>;
}

/** Sets each variant's `relevance`. A word of the title names the product, and chooses no variant. */
export function fitOf(
  { index, language }: Lexicon,
  terms: readonly SoughtTerm[],
  number: number,
  product: CatalogProduct,
): Fit {
  const asked = terms.flatMap((term) => (term.isAsked ? { term, best: matchesIn(index, term, number)[0] } : []));
  const choices = asked.filter(({ best }) => best?.place === PLACE.option).map(({ term }) => term);
  const isColour = (word: string): boolean => language.colours.has(language.stem(word));
  const values = new Set(product.variants.flatMap(({ options }) => options.map(({ value }) => value)));
  const isSize = (text: string): boolean => sizeOf(partsOf(text)) !== undefined;
  // A red shirt that "goes with blue jeans" is no blue shirt, and a tag "XL" makes no size.
  const isContradicted = asked.some(
    ({ term: { word }, best: { place = 0 } = {} }) =>
      place >= PLACE.label &&
      (isColour(word)
        ? [...values].some((value) => partsOf(value).some(isColour))
        : place === PLACE.label && isSize(word) && [...values].some(isSize)),
  );
  if (choices.length === 0) return { variants: isContradicted ? [] : product.variants, options: [] };

  const choicesIn = new Map<string, SoughtTerm[]>();
  for (const value of values) {
    const own = wordsOfOption(value).flatMap((word) => index.idsOf(word));
    const has = ({ parts }: Sense): boolean =>
      parts.every(({ ids, worst = PLACE.option }) => worst >= PLACE.option && own.some((id) => ids.includes(id)));
    choicesIn.set(
      value,
      choices.filter(({ senses }) => senses.some(has)),
    );
  }
  // The index knows every variant, and a market may sell no L. Of "red or blue", one is enough.
  const met = new Set([...choicesIn.values()].flat());
  const hasColour = [...met].some(({ word }) => isColour(word));
  const isUnsold = asked.some(
    ({ term, best }) =>
      best?.place === PLACE.option && best.words.length === 1 && !met.has(term) && !(hasColour && isColour(term.word)),
  );
  const chosenOf = ({ options }: CatalogVariant): Fit["options"] =>
    options.filter(({ value }) => choicesIn.get(value)?.length);
  const metBy = (variant: CatalogVariant): Set<SoughtTerm> =>
    new Set(variant.options.flatMap(({ value }) => choicesIn.get(value) ?? []));
  for (const variant of product.variants) variant.relevance = metBy(variant).size;
  const most = product.variants.reduce((so, { relevance = 0 }) => Math.max(so, relevance), 0);
  // "Red or blue" asks for one of an option's values, and "blue in L" for a value of each.
  const names = new Set(product.variants.flatMap(chosenOf).map(({ name }) => name));
  const meetsAll = (variant: CatalogVariant): boolean =>
    most === choices.length || chosenOf(variant).length >= names.size;
  const variants = product.variants.filter(
    (each) => most > 0 && !isContradicted && !isUnsold && each.relevance === most && meetsAll(each),
  );
  return {
    variants,
    options: [...new Map(variants.flatMap(chosenOf).map((option) => [option.value, option])).values()],
  };
}

/** Puts the variant first whose id is the query, or whose SKU is the query or one of its words. */
export function featureSku(query: string, terms: readonly SoughtTerm[], { variants }: CatalogProduct): void {
  const whole = joined(partsOf(query));
  const codes = new Set([
    whole,
    ...terms.flatMap(({ word, parts }) => (/\d/.test(word) && (parts.length > 1 || word.length > 3) ? word : [])),
  ]);
  for (const variant of variants) {
    if (variant.id === query) variant.relevance = terms.length + 2;
    if (variant.sku === undefined || !codes.has(joined(partsOf(variant.sku)))) continue;
    variant.relevance = terms.length + (fold(variant.sku) === fold(query) ? 2 : 1);
  }
}

/** Of a description, as far as it is read for how it spells a word. */
const LONGEST_PROSE = 4000;
const WORD = /[\p{L}\p{M}\p{N}]+/gu;

/** Gives folded words the capitals and accents that they have in the text. */
function spellingsIn(text: string): (words: string) => string {
  const spellings = new Map(text.match(WORD)?.map((word) => [fold(word), word]));
  return (words) => words.replace(WORD, (word) => spellings.get(word) ?? word);
}

/** By the best product, if there is one. */
export function wordsRead(
  index: WordIndex,
  query: string,
  terms: readonly SoughtTerm[],
  best: { number: number; product: CatalogProduct } | undefined,
): Pick<QueryReading, "words" | "unknown"> {
  const told = new Map<Sense, { sent: string[]; read: string[] }>();
  const unknown: string[] = [];
  for (const term of terms) {
    const [match] = best && term.isAsked ? matchesIn(index, term, best.number) : [];
    if (match?.sense.isTold)
      told.set(match.sense, { sent: [...(told.get(match.sense)?.sent ?? []), term.sent], read: match.words });
    if (!match && term.isUnknown) unknown.push(term.sent);
  }
  if (told.size + unknown.length === 0) return {};
  const [asSent, asListed] = [
    spellingsIn(query),
    spellingsIn(`${best?.product.description?.slice(0, LONGEST_PROSE) ?? ""} ${best?.product.title ?? ""}`),
  ];
  const words = [...told.values()].map(({ sent, read }) => ({
    sent: asSent(sent.join(" ")),
    read: asListed(read.join(" ")),
  }));
  return { words: words.length > 0 ? words : undefined, unknown: unknown.length > 0 ? unknown.map(asSent) : undefined };
}
