// Parts a message at its stops, commas and conjunctions, and wherever a label such as "my email is" begins.
import { ADDRESS_PARTS, hasPostalCode, isStreet } from "./address.ts";
import type { Cue, Language } from "./language.ts";
import { hasDigit, isEmail, isName, type Match, type Token } from "./tokens.ts";

export interface Sentence {
  isAsked?: boolean;
  isPolite?: boolean;
  isConditional?: boolean;
}

export interface Piece {
  tokens: Token[];
  /** What parts it from the one before. */
  after: "stop" | "comma" | "and" | "but" | "label";
  sentence: Sentence;
}

export const LABELS: readonly string[] = [
  "email",
  "name",
  "phone",
  "code",
  "address",
  "house",
  ...ADDRESS_PARTS,
] satisfies Cue[];

const LONGEST_ADDRESS = 16;
/** "St.", "Hauptstr." and "J." end no sentence. */
const ABBREVIATION = /^(?:\p{L}|st|dr|mrs?|ms|nr|apt|ste|tel|p\.o)$|str$/u;

/** Whether a value follows the label that the tokens begin with. "Phone case" and "city map" are products. */
export function isLabelled(tokens: readonly Token[], { meaning, length }: Match<Cue>, language: Language): boolean {
  const rest = tokens.slice(length);
  const [next] = rest;
  if (!next) return false;
  if (tokens[length - 1]?.hasColon || language.is.at(rest)) return true;
  if (meaning === "email") return isEmail(next);
  if (meaning === "name") return isName(rest.slice(0, 2));
  if (meaning === "code") return length > 1 || next.raw === next.raw.toUpperCase();
  if (meaning === "address") return length > 1 || hasDigit(next);
  return hasDigit(next) && ["phone", "postal_code", "house"].includes(meaning);
}

function beginsLabel(tokens: readonly Token[], language: Language): boolean {
  const cue = language.cues.at(tokens);
  if (cue && LABELS.includes(cue.meaning)) return isLabelled(tokens, cue, language);
  return language.to.at(tokens) !== undefined && isStreet(tokens) && hasPostalCode(tokens);
}

/** Without its accent, Spanish "sí" is "if". */
function beginsCondition(tokens: readonly Token[], { condition, cues }: Language): boolean {
  const [first, next] = tokens;
  const isYes =
    cues.at(tokens)?.meaning === "yes" && (first?.raw.toLowerCase() !== first?.word || ",.!".includes(next?.raw ?? ""));
  return condition.at(tokens) !== undefined && !isYes;
}

export function piecesOf(tokens: readonly Token[], language: Language): Piece[] {
  let piece: Piece = { tokens: [], after: "stop", sentence: {} };
  const pieces = [piece];
  function begin(after: Piece["after"]): void {
    if (piece.tokens.length > 0 || after === "stop") {
      piece = { tokens: [], after, sentence: after === "stop" ? {} : piece.sentence };
      pieces.push(piece);
    } else if (after === "and" && piece.after !== "stop") piece.after = after;
  }

  for (let place = 0, length = 1; place < tokens.length; place += length) {
    const ahead = tokens.slice(place, place + LONGEST_ADDRESS);
    const [token, last] = [ahead[0] as Token, piece.tokens.at(-1)];
    const joint = (["and", "but"] as const).find((name) => language[name].at(ahead));
    length = (joint && language[joint].at(ahead)?.length) || 1;
    if (token.raw === "." && last && ABBREVIATION.test(last.word) && !language.sizes.at([last])) continue;
    if (token.raw === "?") piece.sentence.isAsked = true;
    if (".!?;".includes(token.raw)) begin("stop");
    else if (",\n-–—".includes(token.raw)) begin("comma");
    else if (joint) begin(joint);
    else {
      if (isEmail(token) || (last && isEmail(last)) || beginsLabel(ahead, language)) begin("label");
      piece.sentence.isConditional ||= beginsCondition(ahead, language);
      // A phrase is kept whole, whatever words it holds: "go ahead and", "wondering if you have".
      length = Math.max(...[language.cues, language.opening].map((each) => each.at(ahead)?.length ?? 1));
      piece.tokens.push(...ahead.slice(0, length));
    }
  }
  return pieces.filter((each) => each.tokens.length > 0);
}
