// Finds the checkout's lines that a phrase means, and takes them out.
import { type LineItem, removeFromCheckout } from "@tillgate/protocol";
import type { Clause } from "./clauses.ts";
import { parseItem, type RequestedItem, stepsIn } from "./items.ts";
import { describes } from "./language.ts";
import type { Token } from "./tokens.ts";
import { isOpen, type Visit } from "./visit.ts";
import { counted } from "./wording.ts";

export async function linesMeant(visit: Visit, { thing, place, rank }: RequestedItem): Promise<LineItem[]> {
  const {
    language,
    dialogue: { focus },
  } = visit;
  const checkout = await visit.checkout();
  const all = isOpen(checkout) ? checkout.line_items : [];
  const fitting = all.filter(
    ({ item }) => describes(thing, item.title, language) || item.id.toLowerCase() === thing.toLowerCase(),
  );
  const exact = fitting.filter(({ item }) => describes(item.title, thing, language));
  const lines = thing ? (exact.length > 0 ? exact : fitting) : all;
  if (place !== undefined) return [lines.at(place) ?? []].flat();
  const price = (rank === "cheapest" ? Math.min : Math.max)(...lines.map(({ item }) => item.price));
  if (rank) return lines.filter(({ item }) => item.price === price);
  const inFocus = lines.filter(({ item }) => !thing && focus?.on === "line" && item.id === focus.id);
  return inFocus.length > 0 ? inFocus : lines;
}

/** Asks where the lines are of several items. */
export function onlyOf(visit: Visit, lines: readonly LineItem[]): LineItem | undefined {
  if (new Set(lines.map(({ item }) => item.id)).size <= 1) return lines[0];
  visit.say("assistant.which_line", { items: lines.map(({ item }) => item.title).join("; ") });
  return undefined;
}

/** All of the item, without a quantity. */
export async function takeOut(visit: Visit, { item, quantity: held }: LineItem, quantity?: number): Promise<void> {
  await visit.run(removeFromCheckout, { product_id: item.id, quantity });
  visit.say("assistant.removed", {
    item: counted(Math.min(quantity ?? held, held), item.title, item.quantity_unit, visit.wording),
  });
  visit.dialogue.focus = { on: "line", id: item.id };
  visit.shows.add("checkout");
}

export async function remove(visit: Visit, requested: RequestedItem): Promise<void> {
  visit.shows.add("checkout");
  const { focus } = visit.dialogue;
  const lines = await linesMeant(visit, requested);
  // "It" may be what has just been removed or looked at, and then is not whatever else is left.
  const isPronoun = !requested.thing && requested.place === undefined && !requested.rank;
  const isStray = isPronoun && focus && !lines.some(({ item }) => focus.on === "line" && item.id === focus.id);
  if (lines.length === 0 || isStray || requested.quantity === 0) return visit.say("assistant.not_removed");
  const line = onlyOf(visit, lines);
  if (!line) return;
  const isAll = requested.quantity === undefined && !requested.change;
  const quantity = isAll ? undefined : stepsIn(requested, line.item.quantity_unit);
  if (!isAll && !quantity) return visit.say("assistant.not_that_amount", { item: line.item.title });
  await takeOut(visit, line, quantity);
}

/** "I don't want the kettle" is the one negation that asks for something. "I don't want two" does not say how many. */
export async function removeUnwanted(visit: Visit, { parts, isAsked }: Clause): Promise<boolean> {
  const { language } = visit;
  const [tokens = [], ...others] = parts;
  const [before, after] = [language.unwanted.at(tokens), language.unwanted.atEnd(tokens)];
  if (isAsked || others.length > 0 || !(before ?? after)) return false;
  const item = parseItem(tokens.slice(before?.length, after && -after.length), language);
  if (!item.thing || !item.isDefinite || item.figure || item.change || (await linesMeant(visit, item)).length === 0)
    return false;
  await remove(visit, item);
  return true;
}

/** "The salt and pepper mill" is one line, if there is such a one. "Cancel" alone names none. */
export async function removeEach(visit: Visit, parts: Token[][]): Promise<void> {
  if (parts.flat().length === 0) return visit.say("assistant.which_item");
  const [whole, ...each] = [parts.flat(), ...parts].map((part) => parseItem(part, visit.language));
  const isOne = whole?.thing && (await linesMeant(visit, whole)).length > 0;
  const held: RequestedItem[] = [];
  for (const item of each) if ((await linesMeant(visit, item)).length > 0) held.push(item);
  // In "remove the vase, it's too dear" the second part is no item.
  for (const item of isOne ? [whole] : held.length > 0 ? held : each.slice(0, 1)) await remove(visit, item);
}
