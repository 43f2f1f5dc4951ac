// Reads an amount as people write it: "$1,299.50", "1.000 Euro", "39,- €", "1万5000円".
import { exponentOf, parseAmount } from "@tillgate/protocol";
import { type Currencies, currencyAt } from "./currencies.ts";
import { isJoined, type Token } from "./tokens.ts";

export interface Amount {
  /** In minor units of the market's currency. It means nothing if the amount is foreign. */
  value: number;
  /** Absent if no currency is named. */
  isForeign?: boolean;
  /** The token after it. */
  next: number;
}

const MULTIPLES = new Map([
  ["k", 1000],
  ["mil", 1000],
  ["千", 1000],
  ["万", 10_000],
]);

export const isNumber = (token: Token | undefined): token is Token => /^\d/.test(token?.key ?? "");

/** Three digits after the last separator are thousands, except after "0" or the point of a currency that has three. */
function decimalOf(written: string, currency: string): string | undefined {
  const text = written.replace(/[.,][-–]$/, "");
  const cut = Math.max(text.lastIndexOf("."), text.lastIndexOf(","));
  const [head, separator, tail] = [text.slice(0, cut), text.charAt(cut), text.slice(cut + 1)];
  const isMills = head === "0" || (separator === "." && exponentOf(currency) === 3);
  const hasFraction = cut > 0 && !head.includes(separator) && (tail.length !== 3 || isMills);
  const whole = hasFraction ? head : text;
  // India groups by two before the last three.
  if (!/^(?:\d+|\d{1,3}(?:\D\d{2,3}){0,3}\D\d{3})$/.test(whole)) return undefined;
  return whole.replace(/\D/g, "") + (hasFraction ? `.${tail}` : "");
}

/** A space parts thousands only between a phrase and a currency, or before a 0: "PS 5 500€" and "$40 700 x 25" are two numbers. */
function numberAt(tokens: readonly Token[], at: number, isEnclosed: boolean): { written: string; next: number } {
  const group = isEnclosed ? /^\d{3}(?:,\d{2})?$/ : /^0\d{2}(?:,\d{2})?$/;
  const first = tokens[at]?.key ?? "";
  const groups = /^\d{1,3}$/.test(first) ? tokens.slice(at + 1, at + 3).map(({ key }) => key) : [];
  const other = groups.findIndex((key) => !group.test(key));
  const parts = [first, ...(other === -1 ? groups : groups.slice(0, other))];
  return { written: parts.join(" "), next: at + parts.length };
}

export function amountAt(
  tokens: readonly Token[],
  start: number,
  currencies: Currencies,
  isLed: boolean,
): Amount | undefined {
  // No currency has a longer spelling before its number than "US$" or "Fr.".
  if (!tokens.slice(start, start + 3).some(isNumber)) return undefined;
  // Japanese names a currency only after its number, and "サドル" (saddle) ends in "ドル" (dollar).
  const canLead = /^[\p{sc=Latin}\p{Sc}]/u.test(tokens[start]?.key ?? "");
  const before = canLead ? currencyAt(tokens, start, currencies) : undefined;
  const at = start + (before?.length ?? 0);
  const isFraction = tokens[at - 1]?.key === "." && isJoined(tokens, at) && !isJoined(tokens, at - 1);
  if (!isNumber(tokens[at]) || isFraction) return undefined;
  const widest = numberAt(tokens, at, true);
  const isEnclosed = isLed && !before && currencyAt(tokens, widest.next, currencies) !== undefined;
  let { written, next } = isEnclosed ? widest : numberAt(tokens, at, false);
  const terms = [{ written, times: 1 }];
  const multiple = MULTIPLES.get(tokens[next]?.key ?? "");
  if (multiple) {
    terms[0] = { written, times: multiple };
    const rest = tokens[++next];
    if (isNumber(rest) && isJoined(tokens, next)) {
      const times = MULTIPLES.get(tokens[++next]?.key ?? "");
      terms.push({ written: rest.key, times: times ?? 1 });
      if (times) next++;
    }
  }

  let after = currencyAt(tokens, next, currencies);
  // In "Air Max 90 $100", the sign is the next number's.
  if (
    after &&
    isNumber(tokens[next + after.length]) &&
    isJoined(tokens, next + after.length) &&
    !isJoined(tokens, next)
  )
    after = undefined;
  next += after?.length ?? 0;
  const isForeign = (after ?? before)?.isForeign;
  // "4k" is a screen's, and "$40x" a code.
  if (multiple && isForeign === undefined) return undefined;
  if (isJoined(tokens, next) && /^[a-z\d%]/.test(tokens[next]?.key ?? "")) return undefined;

  const { market } = currencies;
  const minorUnitsOf = ({ written, times }: (typeof terms)[number]): number => {
    const [whole, fraction = ""] = decimalOf(written, market)?.split(".") ?? [];
    const places = Math.log10(times);
    const shifted = `${whole}${fraction.slice(0, places).padEnd(places, "0")}.${fraction.slice(places)}0`;
    return parseAmount(shifted, market) ?? Number.NaN;
  };
  const value = terms.reduce((total, term) => total + minorUnitsOf(term), 0);
  return Number.isSafeInteger(value) || isForeign ? { value, isForeign, next } : undefined;
}
