// What may be kept of a stranger's text. In doubt, nothing is.

const LONGEST = 60;
const MOST_WORDS = 6;
/** Enough for "size 10" and "2026 calendar", and too few for a phone, a card or most postal codes. */
const MOST_DIGITS = 4;

const LINK_OR_MAILBOX = /@|%40|:\/\/|www\.|[([]at[)\]]|\p{L}{2}\.\p{L}{2}|\bdot (com|net|org)\b/u;
/** With a number, one of these makes an address. */
const STREETS = [
  /\b(street|st|road|rd|avenue|ave|av|lane|ln|drive|dr|boulevard|blvd|way|court|ct|place|pl|square|close)\b/,
  /\b(terrace|crescent|highway|hwy|apt|apartment|suite|flat|po box)\b/,
  /\b(rue|chemin|impasse|quai|route|calle|avenida|plaza|paseo|carrera|camino|via|viale|piazza|corso|rua|ul|ulica)\b/,
  /(stra(ss|ß)e|str|weg|gasse|platz|all[eé]e|damm|ufer|straat|laan|gracht|gatan|vägen|gade|vej|veien|katu)\b/,
  /[〒丁番区區市町村県路街로길]|улица|ул\.|شارع/,
];
/** A postal code of the United Kingdom or of Canada, which has few digits. */
const POSTAL_CODE = /\b([a-z]{1,2}\d[a-z\d]? ?\d[a-z]{2}|[a-z]\d[a-z] ?\d[a-z]\d)\b/;

/** A search's words in one spelling, unless they look like a way to reach or charge somebody. */
export function keptQuery(query: string): string | undefined {
  if (query.length > 2 * LONGEST) return undefined;
  const words = query
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{Cf}/gu, "")
    .replace(/[\s\p{C}]+/gu, " ")
    .trim();
  if (words.length > LONGEST || words.split(" ").length > MOST_WORDS || LINK_OR_MAILBOX.test(words)) return undefined;
  const digits = words.match(/\p{Nd}/gu)?.length ?? 0;
  const isAddress =
    /丁目|番地/.test(words) || (digits > 0 && [POSTAL_CODE, ...STREETS].some((sign) => sign.test(words)));
  return digits > MOST_DIGITS || isAddress ? undefined : words || undefined;
}

const ID = /^[\p{L}\d_.:/#-]{1,80}$/u;
const LONG_NUMBER = /\d(?:[_.:/#-]*\d){6,}/g;

/** An id that the shop does not know, if it has an id's form. Of a number as long as a phone's, only the end is kept. */
export function keptItemId(id: string): string | undefined {
  return ID.test(id) ? id.replace(LONG_NUMBER, (number) => `…${number.slice(-4)}`) : undefined;
}
