// Tells what one piece of a message asks for, by the words at its start and at its end.
import type { Cue, Language } from "./language.ts";
import { isLabelled, LABELS, type Piece } from "./pieces.ts";
import { isEmail, isName, isPhone, type Match, type Phrases, spelled, type Token } from "./tokens.ts";

/** "bare" has no cue, and means what the conversation makes of it. */
export type Kind = Cue | "bare" | "shipping" | "negated" | "card";

export interface Reading {
  kind: Kind;
  rest: Token[];
  isCorrection: boolean;
  /** Its verb is at the end, and so is also that of the pieces before. */
  isVerbLast?: boolean;
}

/** Stands where payment details have been removed. */
export const CARD = "\uE000";

export const WISHES: readonly Kind[] = ["add", "take", "request", "want"];
const WHOLE: readonly Kind[] = ["yes", "ok", "no", "everything", "show", "pay", "clear", "dropCodes", "aside"];

function isShipping(tokens: readonly Token[], language: Language): boolean {
  const { shipping, fastest, usual, service, cheapest, the, filler, to, a } = language;
  if (shipping.atEnd(tokens) || (shipping.at(tokens)?.length ?? 0) > 1) return true;
  const lists = [shipping, fastest, usual, service, cheapest, the, filler, to, a];
  for (let place = 0, length = 0; place < tokens.length; place += length) {
    length = Math.max(...lists.map((each) => each.at(tokens, place)?.length ?? 0));
    if (length === 0) return false;
  }
  return [shipping, fastest, usual].some((each) => each.isIn(tokens));
}

function cueAt(tokens: readonly Token[], language: Language): Match<Cue> | undefined {
  const cue = language.cues.at(tokens);
  if (!cue || cue.length === tokens.length) return cue;
  const left = tokens.length - cue.length;
  if (LABELS.includes(cue.meaning))
    return isLabelled(tokens, cue, language) || (cue.meaning === "code" && left === 1) ? cue : undefined;
  if (!WHOLE.includes(cue.meaning) || language.closing.at(tokens, cue.length)?.length === left) return cue;
  // "Show me the bag hooks" begins like a cue that is a whole clause.
  const shorter = language.cues.at(tokens.slice(0, cue.length - 1));
  return shorter && !WHOLE.includes(shorter.meaning) ? shorter : undefined;
}

/** "Can I use the code X?" and "can I change it to blue?" are requests. The code is a piece of its own. */
function asksLeave(rest: readonly Token[], { cues, to }: Language): boolean {
  const verb = cues.at(rest);
  if (verb?.meaning === "use") return verb.length === rest.length;
  return verb?.meaning === "change" && (verb.length > 1 || to.isIn(rest));
}

function readStart({ tokens, sentence }: Piece, language: Language): Reading {
  const { opening, polite, correction, numbers, the } = language;
  let isCorrection = false;
  for (let rest = tokens; ; ) {
    const cue = cueAt(rest, language);
    const [opens = 0, asks = 0, corrects = 0] = [opening, polite, correction].map((each) => each.at(rest)?.length);
    const skipped = Math.max(opens, asks, corrects);
    const isLeave = cue?.meaning === "question" && asks === cue.length && asksLeave(rest.slice(asks), language);
    if (cue && cue.length >= skipped && !isLeave) {
      sentence.isPolite ||= cue.meaning === "request";
      const after = WHOLE.includes(cue.meaning) ? [] : rest.slice(cue.length);
      return { kind: cue.meaning, rest: after, isCorrection: isCorrection || cue.meaning === "no" };
    }
    if (skipped === 0) return { kind: "bare", rest, isCorrection };
    // "No mugs" is not "no, mugs".
    const isNone = numbers.at(rest)?.meaning === 0 && ![language.cues, opening, the].some((each) => each.at(rest, 1));
    if (isNone) return { kind: "negated", rest, isCorrection };
    sentence.isPolite ||= asks > 0;
    isCorrection ||= corrects > 0;
    rest = rest.slice(skipped);
  }
}

function readEnd(reading: Reading, language: Language): void {
  const drop = (list: Phrases<true>): boolean => {
    const match = list.atEnd(reading.rest);
    if (match) reading.rest = reading.rest.slice(0, -match.length);
    return match !== undefined;
  };
  const mayAct = [...WISHES, "bare", "remove"].includes(reading.kind);
  const mayFind = ["bare", "find", "question"].includes(reading.kind);
  const verbs = [...(mayFind ? (["find"] as const) : []), ...(mayAct ? (["remove", "add"] as const) : [])];
  for (;;) {
    if (drop(language.closing)) continue;
    const verb = verbs.find((each) => drop(language[`${each}After`]));
    if (verb) Object.assign(reading, { isVerbLast: true, kind: reading.kind === "remove" ? "remove" : verb });
    else if (drop(language.correction)) reading.isCorrection = true;
    else return;
  }
}

/** "Use the code X" and "I'd like pickup" are about what follows the verb. */
function readObject(reading: Reading, language: Language): void {
  const object = [...WISHES, "use", "change"].includes(reading.kind) ? cueAt(reading.rest, language) : undefined;
  if (object && [...LABELS, "pickup"].includes(object.meaning))
    Object.assign(reading, { kind: object.meaning, rest: reading.rest.slice(object.length) });
  if (LABELS.includes(reading.kind)) reading.rest = reading.rest.slice(language.is.at(reading.rest)?.length ?? 0);
}

function kindOf({ kind, rest }: Reading, language: Language): Kind {
  const { negation } = language;
  // Within a thing's name, as in "Do Not Disturb sign", it must be found in a title like any other word.
  const namesThing = kind === "add" || kind === "remove";
  const isNegated = namesThing ? negation.at(rest) || negation.atEnd(rest) : kind !== "question" && negation.isIn(rest);
  if (isNegated) return "negated";
  if (rest.some(isEmail)) return "email";
  if (kind === "introduction") return isName(rest) ? "name" : "bare";
  if (kind === "bare" && isPhone(spelled(rest))) return "phone";
  if (![...WISHES, "bare", "use", "change", "find"].includes(kind) || !isShipping(rest, language)) return kind;
  return kind === "find" ? "question" : "shipping";
}

export function readPiece(piece: Piece, language: Language): Reading {
  const reading = readStart(piece, language);
  readEnd(reading, language);
  readObject(reading, language);
  return { ...reading, kind: piece.tokens.some(({ raw }) => raw.includes(CARD)) ? "card" : kindOf(reading, language) };
}
