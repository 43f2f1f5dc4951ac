// "Make it 3", "change the shirt to blue" and "a kettle instead".
import type { LineItem } from "@tillgate/protocol";
import { addEach, addItem, choose, settle } from "./adding.ts";
import { siblingsOf } from "./finding.ts";
import { parseItem, type RequestedItem, stepsIn } from "./items.ts";
import { linesMeant, onlyOf, takeOut } from "./lines.ts";
import type { Token } from "./tokens.ts";
import type { Visit } from "./visit.ts";

async function setQuantity(visit: Visit, line: LineItem, wanted: RequestedItem): Promise<void> {
  const { id, title, quantity_unit: unit } = line.item;
  const steps = stepsIn(wanted, unit);
  visit.shows.add("checkout");
  if (steps === undefined) return visit.say("assistant.not_that_amount", { item: title });
  if (steps < line.quantity) return takeOut(visit, line, line.quantity - steps);
  const more = { quantity: steps - line.quantity, unit: unit && { code: unit.unit, scale: unit.scale ?? 0 } };
  if (more.quantity > 0) await addItem(visit, { id, label: title, unit }, more);
}

/** False if the words name neither a quantity nor a variant, and `mayBeOther` does not let them name another product. */
export async function changeLine(
  visit: Visit,
  line: LineItem,
  wanted: RequestedItem,
  mayBeOther: boolean,
): Promise<boolean> {
  const { id, title, quantity_unit: unit } = line.item;
  const isOther = wanted.place !== undefined || wanted.rank !== undefined;
  if (!wanted.thing && !isOther) {
    if (wanted.quantity !== undefined) await setQuantity(visit, line, wanted);
    return wanted.quantity !== undefined;
  }
  const held = { quantity: line.quantity, unit: unit && { code: unit.unit, scale: unit.scale ?? 0 } };
  const item = { ...wanted, ...(!wanted.figure && held), replaces: { id, title } };
  const siblings = isOther ? [] : await siblingsOf(visit, line, wanted.thing);
  if (siblings.length > 0) await settle(visit, { candidates: siblings }, item);
  else if (mayBeOther)
    await addEach(visit, [{ ...item, ...(wanted.quantity && { quantity: wanted.quantity, unit: wanted.unit }) }]);
  return siblings.length > 0 || mayBeOther;
}

export async function change(visit: Visit, tokens: Token[]): Promise<void> {
  const { language, pending } = visit;
  const joint = tokens.findIndex((_, place) => language.to.at(tokens, place));
  const wanted = parseItem(tokens.slice(joint + 1), language);
  // "Make it 3" under an open question counts, and chooses nothing.
  if (pending && joint <= 0 && !wanted.thing && wanted.figure)
    return void Object.assign(pending, { quantity: wanted.quantity, unit: wanted.unit });
  if (joint <= 0 && (await choose(visit, wanted))) return;
  // Under an offer, it is a yes to that many.
  if (visit.before.numbered === "offer" && joint <= 0 && !wanted.thing && wanted.figure)
    return addEach(visit, [wanted]);

  const counts = joint === -1 && wanted.thing ? await linesMeant(visit, wanted) : [];
  const subject = parseItem(tokens.slice(0, Math.max(joint, 0)), language);
  // In "make the mugs 3", the number ends the phrase.
  const tail = parseItem(tokens.slice(-1), language);
  const before =
    joint === -1 && tail.figure && tokens.length > 1
      ? await linesMeant(visit, parseItem(tokens.slice(0, -1), language))
      : [];
  const lines = [counts, before].find((some) => some.length > 0) ?? (await linesMeant(visit, subject));
  if (lines.length === 0) return visit.say("assistant.which_item");
  const line = onlyOf(visit, lines);
  if (!line) return;
  const target =
    lines === counts ? { ...wanted, thing: "", place: undefined, rank: undefined } : lines === before ? tail : wanted;
  // Unless the buyer has named what goes, another product takes its place only after a yes.
  if (await changeLine(visit, line, target, subject.thing !== "")) return;
  if (!(await changeLine(visit, line, { ...target, isTentative: true }, true))) visit.say("assistant.unchanged");
}
