// Puts the headers of a WooCommerce export into English: by their words, and failing that by their fixed order.
import { fold } from "./headers.ts";
import { ENGLISH, TRANSLATIONS, wordsFor } from "./woocommerce-words.ts";

const FIXED = ENGLISH.slice(0, ENGLISH.indexOf("Position") + 1);
const MEASURES = ["Weight", "Length", "Width", "Height"];
const WEIGHT_UNITS = new Map(
  ["kg", "g", "lbs", "oz"].flatMap((unit) => [unit, ...wordsFor(unit)].map((word) => [fold(word), unit] as const)),
);

const keyOf = (words: string): string => fold(words) + (words.includes("#") ? "#" : "");
/** In Finnish, nothing else tells "In stock?" from "Stock". */
const isQuestion = (words: string): boolean => /[?？]/.test(words);

interface Meaning {
  language: number;
  english: string;
  /** 0 for today's wording. */
  age: number;
  isQuestion: boolean;
}

const MEANINGS = new Map<string, Meaning[]>();
for (const [language, columns] of TRANSLATIONS.entries()) {
  for (const [index, english] of ENGLISH.slice(0, ENGLISH.indexOf("kg")).entries()) {
    for (const [age, words] of (columns[index] ?? []).entries()) {
      const meaning = { language, english, age, isQuestion: isQuestion(words) };
      MEANINGS.set(keyOf(words), [...(MEANINGS.get(keyOf(words)) ?? []), meaning]);
    }
  }
}

const WITH_UNIT = /^([^(（]{1,40})[(（](.{1,30})[)）]$/;

function measureHeader(english: string, header: string): string {
  const unit = WITH_UNIT.exec(header)?.[2] ?? "";
  return english === "Weight" && !WEIGHT_UNITS.has(fold(unit))
    ? english
    : `${english} (${WEIGHT_UNITS.get(fold(unit)) ?? unit})`;
}

/** What a header could mean, with its number, its unit or its custom field's key put back. */
function meaningsOf(header: string): Meaning[] {
  const lookUp = (words: string | undefined): Meaning[] => MEANINGS.get(keyOf(words ?? "")) ?? [];
  const [, prefix, customKey] = /^([^:：]{1,40})[:：](.*)$/.exec(header) ?? [];
  const number = /\d{1,3}/.exec(header)?.[0] ?? "#";
  const spelt = (meanings: Meaning[], spell: (english: string) => string | false): Meaning[] =>
    meanings.flatMap((meaning) => {
      const english = spell(meaning.english);
      return english ? { ...meaning, english } : [];
    });
  return [
    ...spelt(lookUp(header.replace(number, "#")), (english) => english.replace("#", number)),
    ...spelt(
      lookUp(WITH_UNIT.exec(header)?.[1]),
      (english) => MEASURES.includes(english) && measureHeader(english, header),
    ),
    ...spelt(lookUp(prefix), (english) => english === "Meta" && `Meta: ${customKey?.trim()}`),
  ];
}

/** In the one language that explains most of them. No header takes a name that another has. */
export function byWords(headers: readonly string[]): string[] {
  const meanings = headers.map(meaningsOf);
  const scores = TRANSLATIONS.map(
    (_, language) => meanings.filter((ofHeader) => ofHeader.some((meaning) => meaning.language === language)).length,
  );
  const language = scores.indexOf(Math.max(...scores));
  const claims = meanings.flatMap((ofHeader, index) =>
    ofHeader
      .filter((meaning) => meaning.language === language)
      .map(({ english, age, isQuestion: asks }) => {
        const misfit = asks === isQuestion(headers[index] ?? "") ? 0 : 10;
        return { index, english, rank: misfit + age };
      }),
  );
  const names = [...headers];
  const taken = new Set(headers.map(fold));
  for (const { index, english } of claims.sort((a, b) => a.rank - b.rank)) {
    if (names[index] !== headers[index] || taken.has(fold(english))) continue;
    names[index] = english;
    taken.add(fold(english));
  }
  return names;
}

/** By where the weight is: older releases lack the barcode, and the oldest the low-stock amount too. */
const LAYOUTS = [[], ["GTIN, UPC, EAN, or ISBN"], ["GTIN, UPC, EAN, or ISBN", "Low stock amount"]].map(
  (absent: string[]) => FIXED.filter((english) => !absent.includes(english)),
);

const ATTRIBUTE_PARTS = ["name", "value(s)", "visible", "global", "default"];

/** An attribute's four or five columns have one number. So have those of a download, whose last is its URL. */
function nameAttributes(names: string[], from: number): void {
  const numberAt = (index: number): string | undefined =>
    /[:：]/.test(names[index] ?? "") ? undefined : /\d+/.exec(names[index] ?? "")?.[0];
  for (let start = from, end = from; start < names.length; start = end) {
    const number = numberAt(start);
    for (end = start + 1; number !== undefined && numberAt(end) === number; ) end++;
    const link = names.slice(start, end).findIndex((name) => /URL/i.test(name));
    if (end - start < 4 || (end - start > 5 && link === -1)) continue;
    const first = link === -1 || start + link === end - 1 ? start : start + link + 1;
    for (const [offset, part] of ATTRIBUTE_PARTS.slice(0, end - start === 5 ? 5 : 4).entries()) {
      names[first + offset] = `Attribute ${number} ${part}`;
    }
  }
}

/** For an export of all columns. Its four measures give it away, and no header that is known may be out of place. */
export function byOrder(headers: readonly string[]): string[] {
  const layout = LAYOUTS.find((columns) =>
    MEASURES.every((measure) => WITH_UNIT.test(headers[columns.indexOf(measure)] ?? "")),
  );
  const names = [...headers];
  if (layout === undefined || headers.length < layout.length) return names;
  const folded = headers.map(fold);
  if (layout.some((english, index) => ![-1, index].includes(folded.indexOf(fold(english))))) return names;
  for (const [index, english] of layout.entries()) {
    const header = headers[index] ?? "";
    // A blank one is a column that the merchant's mapping has replaced.
    if (header === "" || fold(header).startsWith(fold(english))) continue;
    names[index] = MEASURES.includes(english) ? measureHeader(english, header) : english;
  }
  if (!folded.includes("attribute1name")) nameAttributes(names, layout.length);
  return names;
}
