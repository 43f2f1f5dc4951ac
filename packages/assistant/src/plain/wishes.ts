// "Add", "I'll take" and "I want": most often an item, but also an answer, a new count, a search or a way to ship.
import { addEach, choose, ITEMS_AT_ONCE, itemsIn } from "./adding.ts";
import { change, changeLine } from "./changing.ts";
import type { Clause } from "./clauses.ts";
import { pointedAt } from "./finding.ts";
import { note } from "./hearing.ts";
import type { RequestedItem } from "./items.ts";
import { linesMeant, remove } from "./lines.ts";
import { answerFromShop } from "./questions.ts";
import { search } from "./searching.ts";
import type { Visit } from "./visit.ts";

/** A wish adds what it counts or points at. Released programs search with "I want the blue mug", so that only offers. */
async function isSearch(visit: Visit, items: RequestedItem[]): Promise<boolean> {
  if (!items.some((item) => item.figure || item.isDefinite || item.change || item.place !== undefined)) return true;
  const [item, ...others] = items;
  const { listing } = visit.dialogue;
  if (visit.language.words.language !== "en" || !item?.thing || others.length > 0) return false;
  if ((item.figure && !item.mayBeName) || item.change || item.rank || item.place !== undefined) return false;
  return !listing || (await pointedAt(visit, listing, item)).length === 0;
}

/** `hasDetails` tells whether an email or the like is beside it, which makes a purchase of "I'd like a kettle". */
export async function answerWish(visit: Visit, clause: Clause, hasDetails: boolean): Promise<void> {
  const { kind, parts, value, isCorrection } = clause;
  const { pending, before, dialogue, said } = visit;
  // What follows a question in the same message waits for its answer.
  const waiting = pending === visit.message.memory.pending ? undefined : pending?.rest;
  if (parts.length + (waiting?.length ?? 0) > ITEMS_AT_ONCE)
    return visit.say("assistant.too_many", { most: ITEMS_AT_ONCE });
  const items = await itemsIn(visit, parts);
  const [first = { thing: "" }, ...others] = items;
  const isPlaced = first.place !== undefined || first.rank !== undefined;
  if (waiting) return void waiting.push(...items);
  // After a verb, a number counts and is no place in the list.
  if (await choose(visit, { ...first, isDefinite: true }, others)) return;
  if (first.change === "fewer") return remove(visit, first);
  if (kind !== "add" && isPlaced && !first.thing && !first.figure) {
    if (before.numbered === "shipping") return note(visit, { shipping: value });
    if (before.numbered === "pickup") return note(visit, { pickup: value });
  }

  // "I want two" and "actually, I'd like 3 mugs" count what is there.
  const isCount = kind !== "add" && first.figure && !first.change && others.length === 0 && !isPlaced;
  const isRecount = isCount && (first.thing ? isCorrection : dialogue.focus?.on === "line");
  if (isRecount && (await linesMeant(visit, first)).length > 0) return change(visit, parts.flat());

  // "Can I get a medium instead?"
  const [line] =
    isCorrection && first.thing && dialogue.focus?.on === "line" ? await linesMeant(visit, { thing: "" }) : [];
  if (line && others.length === 0 && (await changeLine(visit, line, first, false))) return;
  if (kind === "want" && !hasDetails && (await isSearch(visit, items))) {
    await search(visit, clause);
    if (dialogue.numbered) dialogue.isWished = true;
    return;
  }

  const start = said.length;
  await addEach(visit, items);
  // "Can I get a refund?"
  const isUnsold = kind === "request" && !visit.pending && !visit.shows.has("checkout");
  if (isUnsold && (await answerFromShop(visit, clause.text))) said.splice(start, said.length - start - 1);
}
