// The terms that a search finds an order by. Stores keep them, so a change needs a migration.
import type { Buyer, PostalAddress } from "@tillgate/protocol";
import type { OrderRecord } from "../../ports/records/order.ts";

/** A word's starts are terms of their own, so that a search reads one list however many words begin that way. */
const START_LENGTHS = { least: 2, most: 20 };
/** Of one name, address or tracking number. It bounds what a buyer can make a commit write. */
const MAX_WORDS = 8;
const MAX_TITLE_WORDS = 16;
/** Of a text that is found by any part. */
const MAX_LETTERS = 40;
/** A code's parts of these lengths are terms. The longer ones are rare however many orders there are. */
const PART_LENGTHS = [7, 4];
/** So many of a phone number's last digits are the same with any prefix. */
const PHONE_DIGITS = 6;
/** As in "the number that ends in 0142". */
const FEWEST_PHONE_DIGITS = 4;
/** More than of a name, because each start is one more row for every line in a purchase's commit. */
const PRODUCT_START_LENGTH = 4;

/** Scripts that put no spaces between words, or between family and given name. */
export const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Hangul}\p{sc=Thai}]+/u;

/** Letters that Unicode does not take apart into a plain one and an accent. */
const PLAIN: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  đ: "d",
  ð: "d",
  þ: "th",
  ł: "l",
  ħ: "h",
  ı: "i",
  ς: "σ",
};

/** Without letter case, accents and full-width forms. */
export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/(?<=[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}])\p{M}+/gu, "")
    .normalize("NFC")
    .replace(/\P{ASCII}/gu, (letter) => PLAIN[letter] ?? letter);
}

export const bare = (text: string): string => text.replace(/[^\p{L}\p{M}\p{N}]/gu, "");
const partsOf = (text: string, part: RegExp): string[] => (text.match(part) ?? []).slice(0, MAX_WORDS);
const spaced = (text: string): string[] => partsOf(text, /\S+/g).map(bare);

function withStarts(word: string, least: number): string[] {
  const letters = [...word].slice(0, START_LENGTHS.most);
  const starts = letters.map((_, index) => letters.slice(0, index + 1).join(""));
  return [word, ...starts.slice(least - 1)];
}

const nameStarts = (word: string): string[] => withStarts(word, START_LENGTHS.least);

const wordsWithStarts = (text: string): string[] => partsOf(text, /[\p{L}\p{M}]+/gu).flatMap(nameStarts);

/** "O'Neil" is found as "oneil" and as "neil". */
const nameTerms = (name: string): string[] => [...spaced(name).flatMap(nameStarts), ...wordsWithStarts(name)];

/** A code that is printed in groups is found with or without its spaces. */
const codeTerms = (code: string): string[] => [bare(code), ...spaced(code)];

function emailTerms(email: string): string[] {
  const [mailbox = "", domain = ""] = email.split("@");
  return [email, bare(mailbox), ...wordsWithStarts(mailbox), bare(domain), bare(domain.split(".")[0] ?? "")];
}

const distinct = (terms: string[]): string[] => [...new Set(terms)].filter(Boolean);
const folded = (texts: (string | undefined)[]): string[] => texts.flatMap((text) => (text ? [fold(text)] : []));

/** Of a title or an SKU. "MUG-BLUE-L" is found as "mug-blue" and as "blue". A number's start would pass for an order's. */
function productTerms(text: string): string[] {
  const words = text.split(/\s+/).slice(0, MAX_TITLE_WORDS);
  return words
    .flatMap((word) => [bare(word), ...word.split(UNSPACED).flatMap((run) => partsOf(run, /[\p{L}\p{M}\p{N}]+/gu))])
    .flatMap((word) => (/^\d+$/.test(word) || UNSPACED.test(word) ? word : withStarts(word, PRODUCT_START_LENGTH)));
}

function runsOf(text: string, length: number): string[] {
  const letters = [...text].slice(0, MAX_LETTERS);
  return letters.slice(length - 1).map((_, start) => `part:${letters.slice(start, start + length).join("")}`);
}

/** A list for each length that the text is long enough for, the longest first. */
export function partTerms(text: string): string[][] {
  const lists = UNSPACED.test(text)
    ? [runsOf(text, 2).filter((pair) => UNSPACED.test(pair))]
    : PART_LENGTHS.map((length) => runsOf(text, length));
  return lists.filter((list) => list.length > 0);
}

const peopleOf = ({ buyer, quote }: OrderRecord): (Buyer | PostalAddress)[] =>
  [buyer, ...quote.groups.map(({ destination }) => destination)].filter((person) => person !== undefined);

/** What is found by any part: tracking numbers, and the names and titles that have no spaces to part them by. */
export function textsFoundInPart(order: OrderRecord): string[] {
  const names = peopleOf(order).flatMap(({ first_name = "", last_name = "" }) => [
    last_name + first_name,
    first_name + last_name,
  ]);
  const unspaced = folded([...names, ...order.quote.lines.map(({ title }) => title)]).filter((text) =>
    UNSPACED.test(text),
  );
  // A pickup's events carry the order's own number.
  const tracking = order.events.map(({ tracking_number }) => tracking_number).filter((code) => code !== order.label);
  return distinct([...folded(tracking), ...unspaced].map(bare));
}

/** Without an extension. */
export const phoneDigits = (text: string): string => text.replace(/\(0\)|(?<=\d\D*)[x#].*|\D/g, "");

/** The rarest first. */
export const phoneTerms = (digits: string): string[] =>
  [PHONE_DIGITS, FEWEST_PHONE_DIGITS].flatMap((count) =>
    digits.length < count ? [] : `phone:${digits.slice(-count)}`,
  );

/** A pickup's number is the shop's own. */
export function phonesOf({ buyer, quote }: OrderRecord): string[] {
  const recipients = quote.groups.map(({ method, destination }) => (method === "pickup" ? undefined : destination));
  return folded([buyer, ...recipients].map((person) => person?.phone_number)).map(phoneDigits);
}

export function termsOf(order: OrderRecord): string[] {
  const { id, label, checkoutId, payments, buyer, quote, events } = order;
  return distinct([
    ...folded([
      id,
      label,
      checkoutId,
      ...payments.flatMap(({ reference, key, transfers = [] }) => [
        reference,
        key,
        ...transfers.map((each) => each.reference),
      ]),
      ...events.map(({ tracking_number }) => tracking_number),
      ...quote.lines.flatMap(({ itemId, sku }) => [itemId, sku]),
    ]).flatMap(codeTerms),
    ...folded(peopleOf(order).flatMap(({ first_name, last_name }) => [first_name, last_name])).flatMap(nameTerms),
    ...folded([buyer?.email]).flatMap(emailTerms),
    ...folded(quote.lines.flatMap(({ title, sku, itemId }) => [title, sku ?? itemId])).flatMap(productTerms),
    ...textsFoundInPart(order).flatMap(partTerms).flat(),
    ...phonesOf(order).flatMap(phoneTerms),
  ]);
}
