// Gift cards' codes: 100 random bits that people can read out and type.
import { randomInt } from "node:crypto";
import { digestOf } from "../../kernel/ids.ts";

/** Crockford's Base32, which leaves out I, L, O and U. */
const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const [GROUPS, GROUP_LENGTH] = [5, 4];
/** With room for a space between all its characters. */
export const LONGEST_CODE = 100;

export function newCode(): string {
  const group = (): string => Array.from({ length: GROUP_LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");
  return Array.from({ length: GROUPS }, group).join("-");
}

/** Also reads full-width letters, and the letters that look like 0 and 1. */
function asIssued(typed: string): string {
  const letters = typed.normalize("NFKC").toUpperCase();
  return letters
    .replace(/[\s\p{Pd}\p{Cf}ー−]/gu, "")
    .replaceAll("O", "0")
    .replace(/[IL]/g, "1");
}

/** A card is stored under its code's digest, and the code nowhere. */
export const cardIdOf = (code: string): string => `gc_${digestOf("gift card", asIssued(code)).slice(0, 22)}`;

export const lastDigitsOf = (code: string): string => code.slice(-GROUP_LENGTH);
