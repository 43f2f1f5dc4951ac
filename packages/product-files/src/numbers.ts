// Numbers as spreadsheets write them, turned into plain decimal text.

const GROUPED = /^[1-9]\d{0,2}([., '’])(?:\d{2,3}\1)*\d{3}$/;

/** "1,234" and "1.234": a little over one in some countries, over a thousand in others. */
export function hasTwoReadings(text: string): boolean {
  return /^[1-9]\d{0,2}[.,]\d{3}$/.test(text);
}

/**
 * "1.234,50", "1,234.50" and "1 234,50" all give "1234.50". Undefined if `text` is not an unsigned number.
 * A lone point or comma is taken as the decimal mark, so ask `hasTwoReadings` first.
 */
export function plainDecimal(text: string): string | undefined {
  if (/^\d+$/.test(text)) return text;
  const [, whole, mark = "", fraction] = /^(.*)([.,])(\d+)$/.exec(text) ?? [];
  if (whole === undefined || whole.includes(mark)) return GROUPED.test(text) ? text.replace(/\D/g, "") : undefined;
  if (!/^\d*$/.test(whole) && !GROUPED.test(whole)) return undefined;
  return `${whole.replace(/\D/g, "") || "0"}.${fraction}`;
}

/** Japanese and Chinese keyboards type "１２．５" for "12.5". */
export function halfWidth(text: string): string {
  return text.replace(/[\uFF01-\uFFE6]/g, (character) => character.normalize("NFKC"));
}

const signsByCurrency = new Map<string, string[]>();

/** Longest first, so that "CA$" is not read as "CA" and "$". */
function signsOf(currency: string): string[] {
  let signs = signsByCurrency.get(currency);
  if (signs === undefined) {
    signs = (["code", "symbol", "narrowSymbol"] as const).flatMap((currencyDisplay) => {
      const parts = new Intl.NumberFormat("en", { style: "currency", currency, currencyDisplay }).formatToParts(0);
      return parts.filter((part) => part.type === "currency").map((part) => part.value);
    });
    signsByCurrency.set(currency, signs);
  }
  return signs;
}

/** Removes this currency's code or symbol. Another currency's stays, so that its price is refused. */
export function withoutCurrency(text: string, currency: string): string {
  for (const sign of signsOf(currency)) {
    if (text.slice(0, sign.length).toUpperCase() === sign.toUpperCase()) return text.slice(sign.length).trim();
    if (text.slice(-sign.length).toUpperCase() === sign.toUpperCase()) return text.slice(0, -sign.length).trim();
  }
  return text;
}
