// What a text asks for, for a caller that has no conversation and does nothing about it.
import { type Clause, clausesOf } from "./clauses.ts";
import { languageIn, languageOf } from "./language.ts";

/** Its first clause. "Can I get a refund?" is no "add", since only a catalog tells it from a purchase. */
export function parseRequest(text: string): Clause | undefined {
  const english = languageOf("en");
  const [first] = clausesOf(text, languageIn(text, english) ?? english);
  return first?.kind === "take" ? { ...first, kind: "add" } : first;
}
