// Makes queries from a catalog. Each has its `text`, the products that are `right` for it, and perhaps a price `range`.
import { seededRandom } from "../harness.mjs";
import { priceLimit } from "./prices.mjs";
import { fold, isWithinOneEdit, segmentsOf, wordsOf } from "./words.mjs";

const QUERIES_A_KIND = 300;
const ATTEMPTS = 20 * QUERIES_A_KIND;
const SHORTEST = { word: 4, cut: 3 };

const isPlainWord = (word) => word.length >= SHORTEST.word && /^\p{L}+$/u.test(word);

/** Fits the word, also with one of the language's endings more or less. */
const formOf = (word, { endings }) => {
  const forms = new Set([word]);
  for (const ending of endings) {
    forms.add(word + ending);
    if (word.endsWith(ending)) forms.add(word.slice(0, -ending.length));
  }
  return (other) => forms.has(other);
};

const hasAll = (words, wanted) => wanted.every((fits) => words.some(fits));
const hasJust = (words, wanted) => hasAll(words, wanted) && words.every((word) => wanted.some((fits) => fits(word)));

function title({ products, pick }) {
  const { title: text, titleWords } = pick(products);
  if (titleWords.length === 0) return undefined;
  return { text, right: products.filter((product) => product.titleWords.join() === titleWords.join()) };
}

/** A whole title, or up to three words of it, with `damage` done to one word. */
function damaged(shop, damage) {
  const { products, vocabulary, pick, random } = shop;
  const product = pick(products);
  const all = segmentsOf(product.title);
  const start = random(Math.max(all.length, 1));
  const segments = random(2) === 0 ? all : all.slice(start, start + 1 + random(3));
  const target = pick(segments);
  if (!target || !isPlainWord(target.segment)) return undefined;
  const { typed, fits, isUnfinished } = damage(target.segment.toLowerCase());
  // A word that the shop has is no mistake.
  if (typed === undefined || vocabulary.has(fold(typed))) return undefined;

  const intact = segments.filter((each) => each !== target).map(({ segment }) => formOf(fold(segment), shop));
  const meant = formOf(fold(target.segment), shop);
  const wanted = [...intact, (word) => meant(word) || fits(word, fold(typed))];
  const isWhole = segments.length === all.length;
  const suits = isWhole && !isUnfinished ? hasJust : hasAll;
  const right = products.filter(({ titleWords }) => suits(titleWords, wanted));
  // In a part of a title the damaged word must matter, so that leaving it out is no way to be right.
  const withoutIt = products.filter(({ titleWords }) => hasAll(titleWords, intact));
  if (!isWhole && right.length > withoutIt.length / 2) return undefined;

  const endOf = ({ index, segment }) => index + segment.length;
  const before = product.title.slice(segments[0].index, target.index);
  const after = product.title.slice(endOf(target), endOf(segments.at(-1)));
  return { text: (before + typed + after).toLowerCase(), right };
}

function typo(shop) {
  const { letters, pick, random } = shop;
  return damaged(shop, (word) => {
    const at = random(word.length);
    const [head, letter, tail] = [word.slice(0, at), word[at], word.slice(at + 1)];
    const typed = pick([
      head + tail,
      head + pick([letter + pick(letters), pick(letters) + letter]) + tail,
      head + pick(letters) + tail,
      head + tail.slice(0, 1) + letter + tail.slice(1),
    ]);
    return {
      typed: typed.length >= SHORTEST.word ? typed : undefined,
      fits: (other, folded) => isWithinOneEdit(other, folded) || other.startsWith(folded),
    };
  });
}

function cut(shop) {
  return damaged(shop, (word) => {
    const fewest = Math.max(SHORTEST.cut, Math.ceil(word.length / 2));
    const typed = word.slice(0, fewest + shop.random(word.length - fewest));
    return { typed, fits: (other, folded) => other.startsWith(folded), isUnfinished: true };
  });
}

function inSentence(name, { phrases: { openings, requests, closings }, pick }) {
  return [pick(openings), pick(requests).replace("{}", () => name), pick(closings)].join(" ");
}

function sentence(shop) {
  const { products, pick } = shop;
  const { title: name, titleWords } = pick(products);
  if (titleWords.length === 0) return undefined;
  const wanted = titleWords.map((word) => formOf(word, shop));
  const right = products.filter((product) => hasJust(product.titleWords, wanted));
  return { text: inSentence(pick([name, name.toLowerCase()]), shop), right };
}

export const isWithin = (price, { min = 0, max = Infinity }) => price >= min && price <= max;

function price(shop) {
  const { products, phrases, pick, random } = shop;
  const segments = segmentsOf(pick(products).title).map(({ segment }) => segment.toLowerCase());
  const start = random(Math.max(segments.length, 1));
  const words = segments.slice(start, start + 1 + random(2));
  if (words.length === 0 || !words.every((word) => isPlainWord(word) && !phrases.joining.includes(word))) {
    return undefined;
  }
  const wanted = words.map((word) => formOf(fold(word), shop));
  const named = products.filter(({ titleWords }) => hasAll(titleWords, wanted));
  const prices = named.flatMap((product) => product.prices);
  const { phrase, range } = priceLimit(prices, shop);
  const isKept = (product) => product.prices.some((each) => isWithin(each, range));
  const kept = named.filter(isKept).length;
  // The limit must exclude half of them, and nothing may hang on whether "under 40" includes 40.
  if (kept === 0 || kept > named.length / 2 || prices.includes(range.min) || prices.includes(range.max)) {
    return undefined;
  }
  const right = products.filter(
    (product) => hasAll([...product.titleWords, ...product.categoryWords], wanted) && isKept(product),
  );
  return { text: `${words.join(" ")} ${phrase}`, right, range };
}

/** Things that no word of the catalog names, holds or is one edit from. */
function absentThings({ phrases, vocabulary }) {
  const words = [...vocabulary];
  const isAbsent = (thing) => !words.some((word) => word.includes(thing) || isWithinOneEdit(word, thing));
  return phrases.things.filter((thing) => isAbsent(fold(thing)));
}

function distinct(make) {
  const queries = new Map();
  for (let attempt = 0; attempt < ATTEMPTS && queries.size < QUERIES_A_KIND; attempt++) {
    const query = make();
    if (query) queries.set(query.text, query);
  }
  return [...queries.values()];
}

/** Without `phrases`, only the kinds that need no knowledge of the language. */
export function makeQueries(products, { language, phrases, currency, seed }) {
  const random = seededRandom(seed);
  const shop = {
    products,
    language,
    phrases,
    currency,
    endings: phrases?.endings ?? [],
    vocabulary: new Set(products.flatMap((each) => [each.title, each.labels, each.description].flatMap(wordsOf))),
    letters: products.flatMap((each) => each.title.toLowerCase().match(/\p{L}/gu) ?? []),
    random,
    pick: (list) => list[random(Math.max(list.length, 1))],
  };
  const makers = { Title: title, "One typo": typo, "Cut word": cut };
  if (phrases) Object.assign(makers, { "Long sentence": sentence, "Price limit": price });
  const kinds = Object.entries(makers).map(([name, make]) => ({ name, queries: distinct(() => make(shop)) }));
  if (!phrases) return { kinds, absent: [] };

  const things = absentThings(shop);
  const absent = [
    { name: "Not sold: finds nothing", queries: things.map((text) => ({ text })) },
    { name: "The same in a sentence", queries: things.map((thing) => ({ text: inSentence(thing, shop) })) },
  ];
  return { kinds, absent };
}
