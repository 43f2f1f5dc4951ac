// Tells the caller how their query was read, where that was not word for word.
import { type Message, oneLine } from "@tillgate/protocol";
import type { Wording } from "@tillgate/texts";
import type { QueryReading } from "../../ports/catalog.ts";
import type { PriceBounds } from "./price-limit/limit.ts";

/** The words are a stranger's or a shop's, and a model pays for each. */
const MOST_OF_A_KIND = 4;
const LONGEST_WORD = 30;

function short(text: string): string {
  const letters = [...oneLine(text)];
  return letters.length > LONGEST_WORD ? `${letters.slice(0, LONGEST_WORD).join("")}…` : letters.join("");
}

function listed<Entry>(entries: readonly Entry[] = [], worded: (entry: Entry) => string): string {
  const shown = entries.slice(0, MOST_OF_A_KIND).map(worded);
  return (entries.length > shown.length ? [...shown, "…"] : shown).join(", ");
}

function priceIn({ say, money }: Wording, { min, max }: PriceBounds, currency: string): string {
  if (min === undefined) return max === undefined ? "" : say("search.price_at_most", { max: money(max, currency) });
  if (max === undefined) return say("search.price_at_least", { min: money(min, currency) });
  return say("search.price_between", { min: money(min, currency), max: money(max, currency) });
}

export function readingMessages(
  wording: Wording,
  { words, options, unknown }: QueryReading,
  price: PriceBounds,
  currency: string,
): Message[] {
  const { say } = wording;
  const lacking = listed(unknown, (word) => say("search.word", { word: short(word) }));
  const parts = [
    priceIn(wording, price, currency),
    listed(words, ({ sent, read }) => say("search.word_as", { sent: short(sent), read: short(read) })),
    listed(options, ({ name, value }) => `${short(name)} = ${short(value)}`),
    lacking && say("search.unknown", { words: lacking }),
  ].filter(Boolean);
  if (parts.length === 0) return [];
  return [{ type: "info", code: "query_interpreted", content: say("search.read", { reading: parts.join("; ") }) }];
}
