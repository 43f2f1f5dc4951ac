// The search to compare with.
import MiniSearch from "minisearch";
import { wordsOf } from "./words.mjs";

/** A shorter word is the start of too many others. */
const SHORTEST_PREFIX = 3;

/** Gives the first hit's id and prices. It has the gateway's fields, and ignores letter case and accents as that does. */
export function miniSearchOf(products) {
  const index = new MiniSearch({
    fields: ["title", "labels", "description"],
    storeFields: ["prices"],
    tokenize: wordsOf,
    searchOptions: {
      boost: { title: 10 },
      fuzzy: 0.2,
      prefix: (word) => word.length >= SHORTEST_PREFIX,
    },
  });
  index.addAll(products);
  return (query) => index.search(query)[0];
}
