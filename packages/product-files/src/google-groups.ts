// Makes products of a feed's items. A feed has no row for a product: only variants that share a group id.
import type { ConsumerNotice, Product, Variant } from "./product.ts";

export interface FeedItem {
  group?: string;
  /** Often with the variant's colour or size in it. */
  title: string;
  /** Its product's, where the feed tells. */
  groupTitle?: string;
  /** Whether the feed names its options. Otherwise they are guessed from its attributes. */
  statesOptions: boolean;
  imageUrls: string[];
  url?: string;
  notices?: ConsumerNotice[];
  /** On the first item of a group. */
  details?: Pick<Product, "description" | "categories" | "brand" | "googleCategory">;
  variant: Variant;
}

/** A buyer wants to see these even where there is no choice. The others describe the product unless they differ. */
const ALWAYS_SHOWN = ["Color", "Size"];

const SEPARATOR = /^[-–—|/,:]+$/;

function wordsOf(title: string): string[] {
  return title.split(/ |(?=, )/);
}

/** Without the dashes and commas that led to the words that were taken out. */
function phraseOf(words: readonly string[]): string {
  const isWord = (word: string): boolean => !SEPARATOR.test(word);
  const phrase = words.slice(words.findIndex(isWord), words.findLastIndex(isWord) + 1);
  return phrase.join(" ").replaceAll(" ,", ",");
}

/** The words that every title has, so that the product is not named after one of its variants. */
function sharedWords([first, ...others]: readonly FeedItem[]): string[] {
  const words = wordsOf(first?.title ?? "");
  if (others.length === 0) return words;
  let shared = new Set(words);
  for (const { title } of others) shared = new Set(wordsOf(title).filter((word) => shared.has(word)));
  return words.filter((word) => shared.has(word));
}

function dropConstantOptions(variants: readonly Variant[]): void {
  const constant = (variants[0]?.options ?? [])
    .filter(({ name }) => !ALWAYS_SHOWN.includes(name))
    .filter(({ name, value }) =>
      variants.every(({ options }) => options.some((o) => o.name === name && o.value === value)),
    )
    .map(({ name }) => name);
  if (constant.length === 0) return;
  for (const variant of variants) variant.options = variant.options.filter(({ name }) => !constant.includes(name));
}

function areDistinct(items: readonly FeedItem[], extras: readonly string[] = []): boolean {
  return (
    new Set(items.map(({ variant }, index) => JSON.stringify([variant.options, extras[index]]))).size === items.length
  );
}

/** Where the attributes leave two items alike, what differs in their titles becomes an option, or else their ids. */
function tellApart(items: readonly FeedItem[], shared: readonly string[]): void {
  if (areDistinct(items)) return;
  const inEveryTitle = new Set(shared);
  const styles = items.map(({ title, variant }) => {
    const inOptions = new Set(variant.options.flatMap(({ value }) => wordsOf(value)));
    return phraseOf(wordsOf(title).filter((word) => !inEveryTitle.has(word) && !inOptions.has(word))) || "Standard";
  });
  const values = areDistinct(items, styles) ? styles : [];
  for (const [index, { variant }] of items.entries()) {
    variant.options.push({ name: "Style", value: values[index] ?? variant.id });
  }
}

/** Any item's notice holds for the product, so that none is lost. */
function noticesOf(items: readonly FeedItem[]): ConsumerNotice[] | undefined {
  const all = items.flatMap(({ notices = [] }) => notices);
  if (all.length === 0) return undefined;
  return [...new Map(all.map((notice) => [`${notice.type} ${notice.message}`, notice])).values()];
}

function productOf(id: string, items: readonly [FeedItem, ...FeedItem[]]): Product {
  const [first] = items;
  const variants = items.map((item) => item.variant);
  const shared = sharedWords(items);
  if (!items.every(({ statesOptions }) => statesOptions)) dropConstantOptions(variants);
  tellApart(items, shared);
  const isOneTitle = items.every(({ title }) => title === first.title);
  if (items.some(({ url }) => url !== first.url)) for (const { variant, url } of items) variant.url = url;
  return {
    id,
    title: first.groupTitle ?? (isOneTitle ? first.title : phraseOf(shared) || first.title),
    categories: [],
    tags: [],
    ...first.details,
    url: first.url,
    notices: noticesOf(items),
    imageUrls: [...new Set(items.flatMap((item) => item.imageUrls))],
    variants,
  };
}

export function productsOf(items: readonly FeedItem[]): Product[] {
  const groups = new Map<string | FeedItem, [FeedItem, ...FeedItem[]]>();
  for (const item of items) {
    const members = groups.get(item.group ?? item);
    if (members) members.push(item);
    else groups.set(item.group ?? item, [item]);
  }
  const itemsById = new Map(items.map((item) => [item.variant.id, item]));
  const groupIds = new Set(groups.keys());
  return [...groups].map(([key, members]) => {
    if (typeof key !== "string") return productOf(key.variant.id, members);
    // Groups and items are numbered apart, so a group's id can also be an unrelated item's.
    const isTaken = (id: string): boolean =>
      (itemsById.has(id) && itemsById.get(id)?.group !== key) || (id !== key && groupIds.has(id));
    let id = key;
    while (isTaken(id)) id += "-group";
    groupIds.add(id);
    return productOf(id, members);
  });
}
