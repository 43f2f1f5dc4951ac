// What a language's file holds. Commas part its phrases, and "(a|b|)" stands for each alternative in turn.
// Case, accents and apostrophes do not count.

/** What a clause may begin with. */
export interface Cues {
  add: string;
  /** Also chooses from a list of ways to ship. */
  take: string;
  /** Has the form of a question. */
  request: string;
  /** Adds what is counted or pointed at, and searches for anything else. */
  want: string;
  find: string;
  remove: string;
  /** Sets a quantity, or puts one item in another's place. */
  change: string;
  /** A code or a way of shipping follows. */
  use: string;
  question: string;
  /** A name follows only if it is written like one. */
  introduction: string;
  /** The country that the buyer is in. */
  whereabouts: string;
  pickup: string;
  /** These may also begin in the middle of a sentence. */
  email: string;
  name: string;
  phone: string;
  code: string;
  address: string;
  /** One part of an address. */
  street_address: string;
  address_locality: string;
  address_region: string;
  postal_code: string;
  address_country: string;
  house: string;
  /** These are a whole clause. */
  yes: string;
  /** Answers a question, but is too weak to take up an offer. */
  ok: string;
  no: string;
  /** Asks for time or for help, and answers nothing. */
  aside: string;
  everything: string;
  show: string;
  pay: string;
  clear: string;
  dropCodes: string;
}

export interface Lists {
  /** Means nothing at the start of a clause, and at its end. */
  opening: string;
  closing: string;
  /** Makes a request of what has the form of a question. */
  polite: string;
  correction: string;
  /** A verb at the end. */
  addAfter: string;
  removeAfter: string;
  findAfter: string;
  negation: string;
  /** Before or after what is to be taken out. */
  unwanted: string;
  /** Nothing in its sentence is done. */
  condition: string;
  and: string;
  but: string;
  /** Between a thing and its address or its replacement. */
  to: string;
  /** Between a label and its value. */
  is: string;
  /** The indefinite article. */
  a: string;
  /** Points at something that has been named. */
  the: string;
  filler: string;
  /** What a product's options are called. */
  options: string;
  more: string;
  fewer: string;
  /** Before a place in a list. */
  number: string;
  last: string;
  cheapest: string;
  dearest: string;
  fastest: string;
  usual: string;
  shipping: string;
  /** What ways of shipping tend to be called. */
  service: string;
  /** In a street's name. A "-" at the start marks the end of a compound. */
  street: string;
  /** Begins a line such as "Flat 2". */
  dwelling: string;
}

export interface Words {
  language: string;
  /** Where it is spoken, and how a street is written there. */
  countries: string[];
  isHouseNumberFirst: boolean;
  /** Whether a word also names the compounds that end in it. */
  hasCompounds?: boolean;
  /** Endings that leave a word the same. "y>ies" replaces one. */
  endings: string;
  cues: Cues;
  lists: Lists;
  numbers: Record<number, string>;
  ordinals: string[];
  /** By the code of the unit, whose symbol is known in every language. */
  units: Record<string, string>;
  /** By the letters on the label. */
  sizes: Record<string, string>;
}

/** Words in counting order, from `first` in steps of `step`. */
export function counting(words: string, first = 0, step = 1): Record<number, string> {
  return Object.fromEntries(words.split(" ").map((word, place) => [first + place * step, word]));
}
