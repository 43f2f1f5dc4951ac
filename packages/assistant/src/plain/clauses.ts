// Joins a message's pieces into clauses, each of which asks for one thing. A question or a condition asks for no change.
import { REMOVED } from "../redaction.ts";
import { hasPostalCode, isStreet } from "./address.ts";
import type { Language } from "./language.ts";
import { LABELS, type Piece, piecesOf } from "./pieces.ts";
import { CARD, type Kind, type Reading, readPiece, WISHES } from "./reading.ts";
import { hasDigit, isName, type Token, tokensOf } from "./tokens.ts";

export interface Clause {
  kind: Kind;
  /** What follows the cue, as far as commas and "and" part it. */
  parts: Token[][];
  /** The same, as it was written. */
  value: string;
  /** With the cue. */
  text: string;
  isCorrection: boolean;
  /** It ends in a question mark, and is no polite request. */
  isAsked: boolean;
  followsAnd: boolean;
}

const HARMLESS: readonly Kind[] = ["find", "everything", "show", "pay", "question", "negated", "card", "aside"];
/** What a later piece without a cue belongs to. */
const CONTINUED: readonly Kind[] = [...WISHES, "find", "remove", "address", "bare", "question", "negated", "card"];
const LINES_OF_ADDRESS = 4;
/** A longer message is taken as one question. */
const MOST_PIECES = 40;

/** "Use" before a label, "please" alone, and "you can reach me at" before an email, say nothing of their own. */
function isIdle({ kind, rest }: Reading, next: Piece | undefined): boolean {
  if (next?.after !== "label" || HARMLESS.includes(kind)) return kind === "bare" && rest.length === 0;
  return rest.length === 0 || (kind === "bare" && !isName(rest) && !rest.some(hasDigit));
}

/** `ahead` is the piece with the next few. */
function continues(
  clause: Clause,
  { after, tokens, sentence }: Piece,
  reading: Reading,
  ahead: Token[],
  language: Language,
): boolean {
  const { kind, rest, isVerbLast } = reading;
  const before = clause.parts.flat();
  if (clause.kind === "negated") {
    // In "not the blue one, the red one" the negation ends at the comma.
    const isContrast = clause.parts.length === 1 && language.negation.at(before) && !language.cues.at(before, 1);
    return after === "label" || after === "and" || (after === "comma" && kind === "bare" && !isContrast);
  }
  if (after === "and" && clause.kind === "question" && !HARMLESS.includes(kind)) return true;
  if (after === "label") return clause.kind === "question" || clause.kind === "find";
  if (kind === "bare" && LABELS.includes(clause.kind) && before.length === 0) return true;
  const mayBeAddress = clause.kind === "address" || clause.kind === "bare";
  // Towns are called Mobile and State College.
  const lacksPlace = mayBeAddress && isStreet(before) && !hasPostalCode(before) && hasPostalCode([...before, ...ahead]);
  if (lacksPlace && (kind === "bare" || (after === "comma" && kind !== "negated" && kind !== "card" && !rest.length)))
    return !sentence.isAsked || after !== "stop";
  if (after === "stop") return false;
  if (isVerbLast && !language.cues.at(tokens)) return [kind, "bare", "want"].includes(clause.kind);
  return (
    kind === "bare" && CONTINUED.includes(clause.kind) && (mayBeAddress || !(isStreet(rest) && hasPostalCode(ahead)))
  );
}

function kindIn({ isConditional }: Piece["sentence"], isAsked: boolean, kind: Kind): Kind {
  if (HARMLESS.includes(kind)) return kind;
  if (isConditional) return isAsked ? "question" : "negated";
  // "Add a mug?" and "remove the mug?" are orders still, as released programs expect.
  if (!isAsked || ["add", "take", "remove"].includes(kind)) return kind;
  return kind === "bare" || WISHES.includes(kind) ? "find" : "question";
}

/** In "yes, two of them" and "no, the blue one", what follows is the answer. A later "great" is none. */
function isPreamble({ kind }: Clause, index: number, clauses: Clause[]): boolean {
  const next = clauses[index + 1];
  if ((kind === "ok" && index > 0) || (kind === "aside" && clauses.length > 1)) return true;
  if (!next || next.followsAnd || !["yes", "ok", "no"].includes(kind)) return false;
  return kind === "no" || [...WISHES, "bare", "change", "negated", "question"].includes(next.kind);
}

export function clausesOf(message: string, language: Language): Clause[] {
  const text = message.replaceAll(REMOVED, CARD);
  const written = (first: Token | undefined, last: Token | undefined): string =>
    first && last ? text.slice(first.start, last.start + last.raw.length) : "";
  const pieces = piecesOf(tokensOf(text), language);
  if (pieces.length > MOST_PIECES)
    return [{ kind: "question", parts: [[]], value: "", text, isCorrection: false, isAsked: true, followsAnd: false }];
  const clauses: Clause[] = [];
  let opener: Token | undefined;
  let isCorrection = false;

  for (const [index, piece] of pieces.entries()) {
    const { after, sentence, tokens } = piece;
    const reading = readPiece(piece, language);
    if (after === "label" && reading.kind === "bare" && language.to.at(reading.rest) && reading.rest.some(hasDigit))
      Object.assign(reading, { kind: "address", rest: reading.rest.slice(1) });
    const { kind, rest } = reading;
    isCorrection = reading.isCorrection || (isCorrection && after !== "stop");
    if (isIdle(reading, pieces[index + 1])) continue;

    let clause = clauses.at(-1);
    const ahead = pieces.slice(index, index + LINES_OF_ADDRESS).flatMap((each) => each.tokens);
    if (clause && continues(clause, piece, reading, ahead, language)) {
      if (reading.isVerbLast && !HARMLESS.includes(clause.kind)) clause.kind = kindIn(sentence, clause.isAsked, kind);
      clause.parts = [...clause.parts, rest].filter((part) => part.length > 0);
    } else {
      // "Can you ship to Canada?" asks, and "can you ship to 12 Main St?" requests.
      const isAsked = !!sentence.isAsked && !(sentence.isPolite && (kind !== "address" || isStreet(rest)));
      const followsAnd = after === "and";
      clause = {
        kind: kindIn(sentence, isAsked, kind),
        parts: [rest],
        value: "",
        text: "",
        isCorrection,
        isAsked,
        followsAnd,
      };
      clauses.push(clause);
      opener = tokens[0];
    }
    clause.value = written(clause.parts[0]?.[0], rest.at(-1) ?? tokens.at(-1));
    clause.text = written(opener, tokens.at(-1));
  }
  return clauses.filter((clause, index) => !isPreamble(clause, index, clauses));
}
