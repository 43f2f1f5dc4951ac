// What a language needs in order to tell which facts a question asks for.
export const TOPICS = [
  "shipping",
  "delivery_time",
  "payment",
  "currency",
  "locations",
  "hours",
  "pickup",
  "returns",
  "privacy",
  "terms",
  "contact",
  "seller",
] as const;

export type Topic = (typeof TOPICS)[number];

/**
 * Each string is a regular expression over whole words, in lower case and without accents or punctuation. `@` stands for
 * a place, and ` … ` for up to five words. A line break is one more `|`.
 */
export interface Cues {
  /** They name the topic only if the rest is filler, since a "shipping box" is a product. */
  words?: string;
  /** They name it whatever else is said. */
  phrases?: string;
}

export interface Vocabulary {
  topics: Record<Topic, Cues>;
  /** Words that change no question's subject. */
  filler: string;
  /** One of them stands before a place, so that "turkey" and "china" alone are goods. Without any, none is needed. */
  beforePlace?: string;
  /** It may be about another country than the buyer's own. */
  elsewhere: string;
  /** It is about what no setting tells: an order that has been placed, or where goods come from. */
  unknowable: string;
}
