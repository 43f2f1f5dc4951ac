// Takes payment credentials out of what a caller has written, before a model or the store gets it.

export const REMOVED = "[payment details removed]";

/**
 * Stripe's and the sandbox's tokens, and anything signed or encrypted as JOSE, such as a mandate. A JOSE header ends
 * where another could begin, or "eyJ-eyJ-…" would be read to its end from each of its starts.
 */
const TOKENS =
  /\b(?:(?:pm|tok|spt)_\w{4,}|(?:src|card)_[A-Za-z\d]{20,}|(?:success|fail|escalate|timeout)_token\b|eyJ(?:(?!-eyJ)[\w-]){8,}\.[\w.~-]+)/g;
const SECURITY_CODE = /\b(?:cvc|cvv|cvv2|csc|security code)\b\W{0,4}(?:is\W{0,2})?\d{3,4}\b/gi;
/** A number that was pasted has whatever spaces and dashes its source had. */
const DIGIT_GROUPS = /\d+(?:[\p{Zs}\p{Pd}\t.]{1,3}\d+)*/gu;

function passesLuhn(digits: string): boolean {
  const doubled = [...digits].reverse().map((digit, place) => Number(digit) * (place % 2 === 0 ? 1 : 2));
  return doubled.reduce((sum, value) => sum + (value > 9 ? value - 9 : value), 0) % 10 === 0;
}

/** A card's number may have its expiry or a quantity right beside it, so every run of whole groups is tried. */
function holdsCardNumber(text: string): boolean {
  const groups = text.split(/\D+/);
  return groups.some((_, first) => {
    let digits = "";
    for (const group of groups.slice(first, first + 19)) {
      digits += group;
      if (/^[2-6]\d{12,18}$/.test(digits) && passesLuhn(digits)) return true;
    }
    return false;
  });
}

export function withoutCredentials(text: string): string {
  return text
    .replace(TOKENS, REMOVED)
    .replace(SECURITY_CODE, REMOVED)
    .replace(DIGIT_GROUPS, (digits) => (holdsCardNumber(digits) ? REMOVED : digits));
}
