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
  /** How the catalog has read the query, where that was not to the letter. */
  reading?: string;
}

/** `probing` is for words that may be no product's at all, and keeps them out of the reply and the merchant's reports. */
export async function find(visit: Visit, query: string, { probing = false } = {}): Promise<Found> {
  const { runner, wording } = visit;
  if (!runner.isInstalled(searchCatalog)) return { query, products: [], candidates: [], isApproximate: true };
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
  return {
    query,
    products,
    candidates,
    isApproximate: products.length === 0 || messages.some(({ code }) => code === "partial_match"),
    reading: messages.find(({ code }) => code === "query_interpreted")?.content,
  };
}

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
  const [both, own] = [`${thing ?? ""} ${item.thing}`, item.thing].map((words) => named(reach, words, language));
  return ranked(both?.length ? both : item.thing ? (own ?? []) : reach, item.rank);
}

/** The variants of a line's product that have the words, and as many of its other options as any has. */
export async function siblingsOf(
  visit: Visit,
  { item }: LineItem,
  thing: string,
): Promise<{ candidates: Candidate[]; query?: string }> {
  if (!visit.runner.isInstalled(lookupCatalog)) return { candidates: [] };
  const context = { address_country: await visit.country() };
  const [product] =
    ((await visit.runner.run(lookupCatalog, { ids: [item.id], context })).body as Partial<LookupAnswer>).products ?? [];
  if (!product) return { candidates: [] };
  const own = product.variants[0]?.options ?? [];
  const all = (await find(visit, product.title)).candidates.filter((each) => each.product?.id === product.id);
  const fitting = named(all, thing, visit.language);
  const shared = ({ variant }: Candidate): number =>
    own.filter(({ name, label }) => variant?.options?.some((each) => each.name === name && each.label === label))
      .length;
  const most = Math.max(...fitting.map(shared));
  return { candidates: fitting.filter((each) => shared(each) === most), query: product.title };
}

export function list(visit: Visit, { query, products, isApproximate, reading }: Found): void {
  const { wording, dialogue } = visit;
  const labels = products.map((product) => {
    const options = describeOptions(product.variants);
    return describeProduct(product, wording) + (options && ` (${options})`);
  });
  if (reading) visit.said.push(reading);
  visit.said.push(withChoices(wording.say(isApproximate ? "assistant.nearest" : "assistant.found"), labels));
  const isOnSale = products.some(({ variants }) => variants.some(({ availability }) => availability.available));
  if (isOnSale) visit.say(products.length === 1 ? "assistant.offer_one" : "assistant.offer_several");
  dialogue.listing = { query, thing: query, choices: products.map(({ id, title }) => ({ id, label: title })) };
  dialogue.focus = { on: "listing" };
  dialogue.numbered = products.length === 1 ? "offer" : "products";
  visit.pending = undefined;
}
