// Sets a price limit aside, so that "between $10 and $20" is not two things, and "no more than $10" no negation.
import { priceLimitIn } from "@tillgate/operations";
import { type Clause, clausesOf } from "./clauses.ts";
import type { Language } from "./language.ts";
import { type Kind, WISHES } from "./reading.ts";
import { type Token, tokensOf } from "./tokens.ts";

const SEARCHING: readonly Kind[] = [...WISHES, "find", "everything", "bare"];

const wordsOf = (text: string): Token[] => tokensOf(text).filter(({ raw }) => !",.!?;\n".includes(raw));

/** The limit stays in the buyer's own words, for the catalog to read. */
export function withoutLimit(
  text: string,
  language: Language,
  currency: string,
): { clauses: Clause[]; limit?: string } {
  const stated = priceLimitIn(text, currency);
  const cut = stated ? wordsOf(text) : [];
  const kept = wordsOf(stated?.query ?? "");
  while (kept.length > 0 && kept[0]?.word === cut[0]?.word) for (const words of [kept, cut]) words.shift();
  while (kept.length > 0 && kept.at(-1)?.word === cut.at(-1)?.word) for (const words of [kept, cut]) words.pop();
  const [first, last] = [cut[0], cut.at(-1)];
  if (first && last && kept.length === 0) {
    const end = last.start + last.raw.length;
    const clauses = clausesOf(text.slice(0, first.start) + text.slice(end), language);
    if (clauses.length === 0 || clauses.some(({ kind }) => SEARCHING.includes(kind)))
      return { clauses, limit: text.slice(first.start, end) };
  }
  return { clauses: clausesOf(text, language) };
}
