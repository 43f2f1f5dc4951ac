// Searches in the buyer's market, and tells which of the variants found a phrase means. The ranking is the catalog's.
import {
  type LineItem,
  type LookupAnswer,
  lookupCatalog,
  type ProductAnswer,
  type SearchAnswer,
  searchCatalog,
  type VariantAnswer,
} from "@tillgate/protocol";
import { withChoices } from "../toolkits/builtin.ts";
import type { Choice, Listing } from "./dialogue.ts";
import { placeIn, type RequestedItem } from "./items.ts";
import { describes, type Language, lacking } from "./language.ts";
import type { Visit } from "./visit.ts";
import { describeOptions, describeProduct, priced } from "./wording.ts";

export interface Candidate extends Choice {
  /** The title with the options. */
  name: string;
  /** The search that finds it again, where that is not the list's. */
  query?: string;
  /** Absent for a choice that an earlier release has stored. */
  product?: ProductAnswer;
  variant?: VariantAnswer;
}

export interface Found {
  query: string;
  products: ProductAnswer[];
  candidates: Candidate[];
  /** No product has every word. */
  isApproximate: boolean;
  /** How the catalog has read the query, and how many products are only near in meaning. */
  reading?: string;
  similar?: string;
}

/** `probing` is for words that may be no product's at all, and keeps them out of the reply and the merchant's reports. */
export async function find(visit: Visit, query: string, { probing = false } = {}): Promise<Found> {
  const { runner, wording } = visit;
  // Only a search that the caller has asked for may be refused.
  if (!(probing ? visit.may(searchCatalog) : runner.isInstalled(searchCatalog)))
    return { query, products: [], candidates: [], isApproximate: true };
  const context = { address_country: await visit.country(), language: wording.language };
  const { products = [], messages = [] } = (await runner.run(searchCatalog, { query, context }, undefined, { probing }))
    .body as Partial<SearchAnswer>;
  const candidates = products.flatMap((product) =>
    product.variants.map((variant): Candidate => {
      const { id, options = [], price, quantity_unit: unit } = variant;
      const name = [product.title, ...options.map(({ label }) => label)].join(", ");
      return { id, name, unit, label: `${name} (${priced(price, unit, wording)})`, product, variant };
    }),
  );
  const told = (about: string): string | undefined => messages.find(({ code }) => code === about)?.content;
  return {
    query,
    products,
    candidates,
    isApproximate: products.length === 0 || told("partial_match") !== undefined,
    reading: told("query_interpreted"),
    similar: told("similar_products"),
  };
}

/** A new search, within the message's price limit. */
export const findWithin = (visit: Visit, words: string): Promise<Found> =>
  find(visit, [words, visit.limit].filter(Boolean).join(" "));

/** Those whose own names have the words. One that has no other words goes before the rest. */
export function named(candidates: readonly Candidate[], thing: string, language: Language): Candidate[] {
  const isCode = ({ id, variant }: Candidate): boolean =>
    [id, variant?.sku].some((code) => code?.toLowerCase() === thing.toLowerCase());
  const fitting = candidates.filter(({ name }) => describes(thing, name, language));
  const exact = fitting.filter(({ name }) => describes(name, thing, language));
  const titled = fitting.filter(({ product }) => product && describes(product.title, thing, language));
  return [exact, titled, fitting, candidates.filter(isCode)].find((some) => some.length > 0) ?? [];
}

/** "Brass lamp" is a lamp whose description says brass. A word that is nowhere was only guessed by the search. */
export function described(candidates: readonly Candidate[], thing: string, language: Language): Candidate[] {
  const everyWord = lacking(thing, "", language).length;
  return candidates.filter(({ name, product }) => {
    const about = [
      product?.description.plain,
      product?.metadata?.brand,
      ...(product?.categories ?? []).map(({ value }) => value),
    ];
    return describes(thing, [name, ...about].join(" "), language) && lacking(thing, name, language).length < everyWord;
  });
}

/** All that cost the least, or the most. Prices for different units cannot be compared. */
export function ranked(candidates: Candidate[], rank: RequestedItem["rank"]): Candidate[] {
  if (!rank || new Set(candidates.map(({ unit }) => unit?.unit)).size > 1) return candidates;
  const prices = candidates.map(({ variant }) => variant?.price.amount ?? 0);
  const best = rank === "cheapest" ? Math.min(...prices) : Math.max(...prices);
  return candidates.filter((_, place) => prices[place] === best);
}

/** The variants behind a list that a phrase such as "the second one in blue" leaves. */
export async function pointedAt(
  visit: Visit,
  { query, thing, choices }: Listing,
  item: RequestedItem,
): Promise<Candidate[]> {
  const { language } = visit;
  const all =
    query === undefined
      ? choices.map((choice): Candidate => ({ ...choice, name: choice.label.replace(/ \([^(]*\)$/, "") }))
      : (await find(visit, query)).candidates;
  const place = placeIn(item, choices.length);
  const ids = (place === undefined ? choices : choices.slice(place, place + 1)).map(({ id }) => id);
  const listed = all.filter(({ id, product }) => ids.includes(id) || ids.includes(product?.id ?? ""));
  // A list shows only the first of many variants, and words may name any of them.
  const isSibling = ({ product }: Candidate): boolean => listed.some((each) => each.product === product);
  const reach = place === undefined && item.thing ? all.filter(isSibling) : listed;
  const both = named(reach, `${thing ?? ""} ${item.thing}`, language);
  if (both.length > 0 || !item.thing) return ranked(both.length > 0 ? both : reach, item.rank);
  // The search has left out the colours and sizes that it was not asked for.
  const meant = named(listed, thing ?? "", language);
  const [product, ...others] = productsOf(meant.length > 0 ? meant : listed);
  const own = named(reach, item.thing, language);
  const isOption = product && others.length === 0 && hasOption(product, item.thing, language);
  const fitting = isOption ? named(await variantsOf(visit, product), item.thing, language) : own;
  return ranked(closest(fitting, `${thing ?? ""} ${item.thing}`, language), item.rank);
}

export const productsOf = (candidates: readonly Candidate[]): ProductAnswer[] => [
  ...new Map(candidates.flatMap(({ product }) => (product ? [[product.id, product] as const] : []))).values(),
];

/** Whether one of the words is a colour, a size or the like of the product. */
function hasOption({ options = [] }: ProductAnswer, words: string, language: Language): boolean {
  const labels = options.flatMap(({ values }) => values.map(({ label }) => label)).join(" ");
  return lacking(words, labels, language).length < lacking(words, "", language).length;
}

/** An exact title is narrowed by nothing. */
async function variantsOf(visit: Visit, { id, title }: ProductAnswer): Promise<Candidate[]> {
  const { candidates } = await find(visit, title);
  return candidates.flatMap((each) => (each.product?.id === id ? { ...each, query: title } : []));
}

/** Of one product's variants, those with the most options among the words that have been chosen. */
function closest(candidates: Candidate[], chosen: string, language: Language): Candidate[] {
  if (productsOf(candidates).length > 1) return candidates;
  const kept = candidates.map(
    ({ variant }) => variant?.options?.filter(({ label }) => describes(label, chosen, language)).length ?? 0,
  );
  const most = Math.max(...kept);
  return candidates.filter((_, place) => kept[place] === most);
}

/** With the one variant that the id names. */
export async function productOf(visit: Visit, id: string): Promise<ProductAnswer | undefined> {
  if (!visit.may(lookupCatalog)) return undefined;
  const context = { address_country: await visit.country() };
  return ((await visit.runner.run(lookupCatalog, { ids: [id], context })).body as Partial<LookupAnswer>).products?.[0];
}

/** The variants of a line's product that have the words, and as many of its other options as any has. */
export async function siblingsOf(visit: Visit, { item }: LineItem, thing: string): Promise<Candidate[]> {
  const product = await productOf(visit, item.id);
  if (!product) return [];
  const chosen = product.variants[0]?.options?.map(({ label }) => label).join(" ") ?? "";
  return closest(named(await variantsOf(visit, product), thing, visit.language), `${chosen} ${thing}`, visit.language);
}

export function list(visit: Visit, { query, products, isApproximate, reading, similar }: Found, thing: string): void {
  const { wording, dialogue } = visit;
  const labels = products.map((product) => {
    const options = describeOptions(product.variants);
    return describeProduct(product, wording) + (options && ` (${options})`);
  });
  if (reading) visit.said.push(reading);
  visit.said.push(withChoices(wording.say(isApproximate ? "assistant.nearest" : "assistant.found"), labels));
  const isOnSale = products.some(({ variants }) => variants.some(({ availability }) => availability.available));
  if (similar && !isApproximate) visit.said.push(similar);
  if (isOnSale) visit.say(products.length === 1 ? "assistant.offer_one" : "assistant.offer_several");
  dialogue.listing = { query, thing, choices: products.map(({ id, title }) => ({ id, label: title })) };
  dialogue.focus = { on: "listing" };
  dialogue.isWished = undefined;
  dialogue.numbered = products.length === 1 ? "offer" : "products";
  visit.pending = undefined;
}
