// Turns English into terms, so that a buyer's words meet a merchant's.
import { stemmer } from "stemmer";

const STOP_WORDS = new Set(
  `a about after again all allowed also am an and any anything anyone are arent as at be been before being best but by can
  cannot cant could did didnt do does doesnt dont each else ever for from get gets getting give go going good got had
  happen happens has hasnt have havent he hello her here hey hi his how i id if ill im in into is isnt it its ive just
  know let like long many may me might much must my need needs no not of off offer often ok okay on one or our out please
  policy policies possible really s she should so some someone something still take takes taken taking tell than thank
  thanks that thats the their them then there these they thing things this those to too took up us use very want wanted
  was way we were what whats when where which while who why will with wont would yet you your`.split(/\s+/),
);

/** Phrases whose meaning is in none of their words. */
const PHRASES: [RegExp, string][] = [
  [/\bmoney back\b/g, "refund"],
  [/\b(?:send|sent|ship|post|mail|give|bring|take)\w*((?: \w+){0,4}?) back\b/g, "return$1"],
  [/\bchanged? (?:my|our|your) minds?\b/g, "return"],
  [/\b(?:other|another|foreign) countr(?:y|ies)\b/g, "abroad"],
  [/\bget in touch\b/g, "contact"],
];

/** Words that shops and their buyers use for one thing. */
const SYNONYMS = [
  "ship deliver delivery postage dispatch arrive send sent",
  "return refund exchange",
  "refund reimburse",
  "cost price fee charge expensive",
  "pay paid payment",
  "damage broken broke crack faulty defective smashed",
  "abroad international overseas worldwide",
  "warranty guarantee",
  "contact phone email call",
  "discount coupon voucher promo",
  "fast quick quickly express urgent",
  "buy bought purchase order",
  "item product goods",
  "cancel cancellation",
  "die died dead dying",
].map((group) => group.split(" ").map((word) => stemmer(word)));

/** In so many of a shop's pages that they do not say what a question is about. */
const GENERIC = new Set(
  ["time", "option", "order", "item", "product", "purchase", "buy", "bought", "parcel", "package"].map((word) =>
    stemmer(word),
  ),
);

/** A kind of question, the word for what it asks, and what its answer tends to hold. */
const KINDS = [
  {
    asks: /\b(how (long|soon|fast|quickly|often)|when)\b/i,
    term: "time",
    answers: /\b(hour|day|week|month|year)s?\b/i,
  },
  { asks: /\b(how much|costs?|price)\b/i, term: "cost", answers: /\p{Sc}/u },
];

export function termsOf(text: string): string[] {
  const folded = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{Diacritic}|['’]/gu, "");
  const spaced = folded.replace(/[^\p{L}\p{M}\p{N}]+/gu, " ");
  const words = PHRASES.reduce((so, [phrase, word]) => so.replace(phrase, word), spaced).split(" ");
  return words.filter((word) => word !== "" && !STOP_WORDS.has(word)).map((word) => stemmer(word));
}

/** `subjects` decide whether a passage answers the question. `hints` only order the passages that have a subject. */
export function questionTerms(question: string): { subjects: string[]; hints: string[]; isVague: boolean } {
  const terms = [...new Set(termsOf(question))];
  const specific = terms.filter((term) => !GENERIC.has(term));
  const subjects = specific.length > 0 ? specific : terms;
  const implied = KINDS.filter(({ asks }) => asks.test(question)).map(({ term }) => term);
  const hints = [...new Set([...terms, ...implied])].filter((term) => !subjects.includes(term));
  return { subjects, hints, isVague: specific.length === 0 };
}

export function synonymsOf(term: string): string[] {
  return [...new Set(SYNONYMS.filter((group) => group.includes(term)).flat())].filter((other) => other !== term);
}

/** Whether the text has a time for "how long", or a price for "how much". */
export function hasExpectedAnswer(question: string, text: string): boolean {
  return KINDS.some(({ asks, answers }) => asks.test(question) && answers.test(text));
}
