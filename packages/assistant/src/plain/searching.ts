// Searches for what a clause names, and offers what it finds.
import { searchCatalog } from "@tillgate/protocol";
import { settle } from "./adding.ts";
import { changeLine } from "./changing.ts";
import type { Clause } from "./clauses.ts";
import { type Found, findWithin, list, pointedAt } from "./finding.ts";
import { parseItem, type RequestedItem } from "./items.ts";
import { linesMeant } from "./lines.ts";
import { answerFromShop, answerQuestion, describe, help, inFocus } from "./questions.ts";
import { spelled, tokensOf } from "./tokens.ts";
import type { Visit } from "./visit.ts";

/** "Do you have it in red?" False if there is no "it". */
async function offerVariant(visit: Visit, item: RequestedItem): Promise<boolean> {
  const [line] = visit.dialogue.focus?.on === "line" && !visit.pending ? await linesMeant(visit, { thing: "" }) : [];
  if (line && (await changeLine(visit, line, { ...item, isTentative: true }, false))) return true;
  const { listing } = visit.dialogue;
  const candidates = !line && listing ? await pointedAt(visit, listing, item) : [];
  if (candidates.length > 0) {
    const { quantity, unit, replaces, rest } = visit.pending ?? {};
    await settle(
      visit,
      { ...listing, candidates },
      { quantity, unit, replaces, thing: item.thing, isTentative: true },
      rest,
    );
    return true;
  }
  const product = await inFocus(visit);
  if (product) visit.say("assistant.nothing_like", { thing: item.thing });
  if (product) describe(visit, product);
  return product !== undefined;
}

/** For a message that has a price limit and names nothing. */
export async function searchAgain(visit: Visit, isNarrowing: boolean): Promise<void> {
  const thing = (isNarrowing && visit.dialogue.listing?.thing?.trim()) || "";
  const found = await findWithin(visit, thing);
  if (found.products.length > 0) list(visit, found, thing);
  else sayNothingFound(visit, found);
}

function sayNothingFound(visit: Visit, { reading }: Found): void {
  if (visit.limit && reading) visit.said.push(reading);
  visit.say("assistant.nothing_found");
}

export async function search(visit: Visit, clause: Clause): Promise<void> {
  const { language } = visit;
  const tokens = clause.parts.flat();
  const item = parseItem(tokens, language);
  const isGuessed = clause.kind === "bare" || clause.isAsked;
  if (isGuessed && !visit.may(searchCatalog)) return void ((await answerFromShop(visit, clause.text)) || help(visit));
  if (visit.limit && !item.thing) return searchAgain(visit, !!item.isDefinite);
  const isAboutOptions = language.options.at(tokensOf(item.thing))?.length === tokensOf(item.thing).length;
  if (isAboutOptions || (tokens.length > 0 && (!item.thing || item.place !== undefined) && !item.rank))
    return answerQuestion(visit, clause);
  const isPronoun = language.the.at(tokens) && language.filler.at(tokens, 1);
  if (isPronoun && item.thing && (await offerVariant(visit, item))) return;
  // The catalog reads the rest as it was said, with its sizes.
  const start = tokens.findIndex(({ raw }) => raw === item.thing.split(" ")[0]);
  const found = await findWithin(
    visit,
    item.rank || item.isDefinite ? item.thing : spelled(tokens.slice(Math.max(start, 0))),
  );
  // "Do you have a returns policy?" has the form of a search.
  if (found.isApproximate && (await answerFromShop(visit, clause.text))) return;
  if (found.products.length > 0) return list(visit, found, item.thing);
  sayNothingFound(visit, found);
  if (!visit.limit && isGuessed) help(visit);
}
