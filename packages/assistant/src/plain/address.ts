// Reads a postal address as people write it. What it cannot tell it leaves out, and the checkout then asks for that.
import {
  addressRules,
  contradictingRegion,
  countryCode,
  findRegion,
  fitsPostalForm,
  type PostalAddress,
} from "@tillgate/protocol";
import { ALL_WORDS } from "./language.ts";
import { fold, hasDigit, isName, spelled, type Token, tokensOf } from "./tokens.ts";
import type { Words } from "./words/words.ts";

type Line = Token[];

export const ADDRESS_PARTS = [
  "street_address",
  "address_locality",
  "address_region",
  "postal_code",
  "address_country",
] as const;

/** An address need not be in the language of its sentence. */
const inAnyLanguage = (list: "street" | "dwelling"): string[] =>
  ALL_WORDS.flatMap(({ lists }) => lists[list].split(",")).map((word) => fold(word.trim()));
const STREETS = inAnyLanguage("street");
const DWELLINGS = inAnyLanguage("dwelling");

/** Their regions are written on every parcel, and so tell the country. */
const WITH_STATES = ["US", "CA", "AU"];
/** No other country's postal codes look like theirs. */
const WITH_OWN_CODES = ["GB", "CA"];
const LONGEST_NAME = 4;

const isStreetWord = ({ word }: Token): boolean =>
  STREETS.some((each) => (each.startsWith("-") ? word.endsWith(each.slice(1)) : word === each));
const isDwelling = ({ word }: Token): boolean => DWELLINGS.includes(word);

export const isStreet = (line: readonly Token[]): boolean => line.some(hasDigit) && line.some(isStreetWord);

/** How many words a postal code has that begins here. */
function postalCodeAt(line: readonly Token[], place: number, country?: string): number {
  const fits = (code: string): boolean => {
    if (country && addressRules(country).postalPattern) return fitsPostalForm(country, code);
    return (
      /^(?:[A-Z]{1,2}-)?\d{4,6}$|^\d{2,5}-\d{3,4}$/i.test(code) ||
      WITH_OWN_CODES.some((each) => fitsPostalForm(each, code))
    );
  };
  const lengths = [2, 1].filter((length) => {
    const words = line.slice(place, place + length);
    return words.length === length && words[0] && hasDigit(words[0]) && fits(spelled(words));
  });
  return lengths[0] ?? 0;
}

/** The last that is no house number. */
function findPostalCode(lines: Line[], country?: string): { line: Line; place: number; length: number } | undefined {
  for (const line of lines.toReversed()) {
    for (let place = line.length - 1; place >= 0; place--) {
      const length = postalCodeAt(line, place, country);
      if (length === 0) continue;
      const [before, after] = [line.slice(0, place), line.slice(place + length)];
      const isFirstNumber = !before.some(hasDigit);
      const isHouse = isFirstNumber && (after.slice(1).some(isStreetWord) || before.slice(-1).some(isStreetWord));
      if (!isHouse && !before.slice(-1).some(isDwelling)) return { line, place, length };
    }
  }
  return undefined;
}

export const hasPostalCode = (tokens: readonly Token[]): boolean => findPostalCode([[...tokens]]) !== undefined;

/** The longest name at the end of a line that `find` knows. */
function nameAtEnd<Found>(line: Line, find: (name: string) => Found | undefined): [Found, length: number] | undefined {
  for (let length = Math.min(LONGEST_NAME, line.length); length > 0; length--) {
    const words = line.slice(-length);
    const found = words.some(hasDigit) ? undefined : find(spelled(words));
    if (found !== undefined) return [found, length];
  }
  return undefined;
}

/** "CA", "Georgia" and "New Mexico" are states, unless the postal code or another state says otherwise. */
function takeCountry(lines: Line[], known: string | undefined): string | undefined {
  const line = lines.at(-1) ?? [];
  const [country, length = 0] = nameAtEnd(line, countryCode) ?? [];
  const name = spelled(line.slice(-length));
  if (
    !country ||
    (name.length <= 3 && length < line.length && name !== name.toUpperCase() && !/^(?:usa?|uk)$/i.test(name))
  )
    return undefined;
  const before = lines.flat().slice(0, -length);
  const zip = before.slice(1).findLast(({ word }) => /^\d{5}$/.test(word))?.word;
  const hasState =
    WITH_STATES.includes(country) && before.some(({ raw }) => findRegion(country, raw) && raw.length <= 3);
  const hasOwnCode = WITH_OWN_CODES.includes(country) && findPostalCode([before], country);
  const [state, stateLength = 0] = nameAtEnd(line, (each) => findRegion(known ?? "US", each)?.code) ?? [];
  const isState = state && WITH_STATES.includes(known ?? "US") && !(zip && contradictingRegion("US", zip, state));
  if (isState && stateLength >= length && !hasState && !hasOwnCode) return undefined;
  line.splice(-length);
  return country;
}

interface Place {
  /** Before the postal code, and after it. */
  before: Line[];
  after: Line[];
  code?: string;
}

function splitAtPostalCode(lines: Line[], country?: string): Place {
  const found = findPostalCode(lines, country) ?? findPostalCode(lines);
  if (!found) return { before: lines, after: [] };
  const { line, place, length } = found;
  const index = lines.indexOf(line);
  const filled = (some: Line[]): Line[] => some.filter((each) => each.length > 0);
  return {
    before: filled([...lines.slice(0, index), line.slice(0, place)]),
    after: filled([line.slice(place + length), ...lines.slice(index + 1)]),
    code: spelled(line.slice(place, place + length)).toUpperCase(),
  };
}

/** Only where the address itself tells, or the language leaves one country whose addresses look like this. */
function inferCountry({ before, after, code }: Place, words: Words): string | undefined {
  const last = after.at(-1) ?? before.at(-1) ?? [];
  const fits = (country: string): boolean => code === undefined || fitsPostalForm(country, code);
  const byState = WITH_STATES.filter((country) => {
    const [state] = nameAtEnd(last, (name) => findRegion(country, name)?.code) ?? [];
    // "80331 München" is not in the US, whatever its last word.
    return (
      state &&
      fits(country) &&
      (code !== undefined || !isStreet(last)) &&
      (after.length === 0 || !contradictingRegion(country, code ?? "", state))
    );
  });
  if (byState.length === 1 || code === undefined) return byState.length === 1 ? byState[0] : undefined;
  const byCode = WITH_OWN_CODES.find(fits);
  if (byCode) return byCode;
  const street = before.find((line) => line.some(hasDigit));
  if (!street?.[0] || hasDigit(street[0]) !== words.isHouseNumberFirst) return undefined;
  const spoken = words.countries.filter(
    (country) => fits(country) && addressRules(country).layout.includes("ZC") === after.length > 0,
  );
  const narrowed = spoken.length > 1 ? spoken.filter((country) => findRegion(country, spelled(last))) : spoken;
  return narrowed.length === 1 ? narrowed[0] : undefined;
}

/** Where the street ends in a line that goes on without a comma. */
function endOfStreet(line: Line): number {
  const number = line.findIndex(hasDigit);
  const kind = line.findIndex((token, place) => place > number + 1 && isStreetWord(token));
  if (number > 0) return number + (/^\p{L}$/u.test(line[number + 1]?.word ?? "") ? 2 : 1);
  if (kind === -1) return line[1]?.word === "broadway" ? 2 : line.length;
  return kind + (/^(?:[ns][ew]?|[ew])$/.test(line[kind + 1]?.word ?? "") ? 2 : 1);
}

/** Puts a name before the house number, an apartment and a city on lines of their own. */
function unrun(line: Line, mayHoldCity: boolean): Line[] {
  const number = line.findIndex(hasDigit);
  const dwelling = line.findIndex(
    (token, place) => isDwelling(token) && /\d|^\p{L}$/u.test(line[place + 1]?.word ?? ""),
  );
  if (dwelling !== -1 && (dwelling === 0 || dwelling > number)) {
    const end = mayHoldCity || isStreet(line.slice(dwelling + 2)) ? dwelling + 2 : line.length;
    return [...unrun(line.slice(0, dwelling), false), line.slice(dwelling, end), line.slice(end)];
  }
  if (number > 1 && line.slice(number + 2).some(isStreetWord) && !line.slice(0, number).some(isStreetWord)) {
    const name = line.slice(0, number).filter(({ word }) => word !== "at");
    return [isName(name) ? name : [], ...unrun(line.slice(number), mayHoldCity)];
  }
  const end = mayHoldCity && number !== -1 ? endOfStreet(line) : line.length;
  return [line.slice(0, end), line.slice(end)];
}

export function nameOf(text: string): Pick<PostalAddress, "first_name" | "last_name"> {
  const words = text.split(/\s+/);
  // "van der Berg" is one surname.
  const particle = words.findIndex((word, place) => place > 0 && /^\p{Ll}/u.test(word) && /^\p{Lu}/u.test(text));
  const split = particle === -1 ? Math.max(1, words.length - 1) : particle;
  return { first_name: words.slice(0, split).join(" "), last_name: words.slice(split).join(" ") || undefined };
}

/** An abbreviation keeps its stop, and a house number on a line of its own joins its street. */
function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  for (const written of text.split(/[,;\n]/)) {
    const line = tokensOf(written).flatMap((token, place, all) => {
      const isShortened =
        all[place + 1]?.raw === "." && (/str$/.test(token.word) || (token.word.length <= 2 && all[place + 2]));
      return ".-–".includes(token.raw) ? [] : { ...token, raw: isShortened ? `${token.raw}.` : token.raw };
    });
    // "My sister: Mary Jones"
    if (lines.length === 0) line.splice(0, line.findIndex(({ hasColon }) => hasColon) + 1);
    const last = lines.at(-1) ?? [];
    const isNumber = (some: Line): boolean => some.length === 1 && /^\d{1,4}\p{L}?$/u.test(some[0]?.word ?? "");
    if ((isNumber(line) && last.some(isStreetWord) && !last.some(hasDigit)) || (isNumber(last) && lines.length === 1))
      last.push(...line);
    else if (line.length > 0) lines.push(line);
  }
  return lines;
}

function takeRegion({ before, after, code }: Place, country: string): string | undefined {
  const tail = after.at(-1) ?? before.at(-1) ?? [];
  const [region, longest = 0] = nameAtEnd(tail, (name) => findRegion(country, name)) ?? [];
  // "00144 Roma" names a city, and "12 Oak Ct" is not in Connecticut.
  const isCity = after.length === 1 && longest === tail.length && !WITH_STATES.includes(country);
  if (!region || isCity || (code === undefined && isStreet(tail) && tail.slice(-1).some(isStreetWord)))
    return undefined;
  // Where the post has no use for a region, one may still follow the town, as a British county does.
  const towns = (after.length > 0 ? after : before.slice(before.findLastIndex((line) => line.some(hasDigit)) + 1))
    .length;
  if (
    !addressRules(country).layout.includes("S") &&
    (towns < 2 || longest < tail.length || !/shire$/.test(spelled(tail)))
  )
    return undefined;
  // "Washington DC" is the city and its district.
  const length =
    findRegion(country, spelled(tail.slice(-1))) === region && tail.at(-1)?.word.length === 2 ? 1 : longest;
  const written = spelled(tail.splice(-length));
  return region.abbreviation ?? written;
}

/** What is left once the postal code, the region and the country have been taken. */
function readLines({ before, after }: Place, endsInCity: boolean): PostalAddress {
  const cityAfterCode = before.length > 0 && after[0]?.length && !isStreet(after[0]) ? after[0] : undefined;
  const lines = [...before, ...after]
    .filter((line) => line.length > 0 && line !== cityAfterCode)
    .flatMap((line, index, all) => unrun(line, endsInCity && !cityAfterCode && index === all.length - 1))
    .filter((line) => line.length > 0);
  const extended = lines.filter((line) => line.some(isDwelling) && !line.some(isStreetWord));
  const others = lines.filter((line) => !extended.includes(line));
  const street =
    others.find(isStreet) ??
    others.find((line) => line.some(hasDigit)) ??
    others.slice(0, -1).find((line) => line.some(isStreetWord));
  const place = street ? others.indexOf(street) : -1;
  const [name, ...above] = others.slice(0, Math.max(place, 0));
  const below = others.slice(place + 1);
  const city = cityAfterCode ?? below.pop();
  const written = (line: Line | undefined): string | undefined =>
    line && spelled(line).replace(/(#|['’]) (?=\S)/g, "$1");
  return {
    ...(name && name.length <= LONGEST_NAME && nameOf(spelled(name))),
    street_address: written(street),
    extended_address: [...above, ...extended, ...below].map(written).join(", ") || undefined,
    address_locality: written(city),
  };
}

/** `known` is the country that the conversation has so far. */
export function parseAddress(text: string, words: Words, known?: string): PostalAddress {
  const all = linesOf(text);
  const named = takeCountry(all, known);
  const lines = all.filter((line) => line.length > 0);
  const country = named ?? inferCountry(splitAtPostalCode(lines), known ? { ...words, countries: [] } : words) ?? known;
  const place = splitAtPostalCode(lines, country);
  const region = country && takeRegion(place, country);
  const parts = readLines(place, (place.code ?? region) !== undefined);
  const address = { ...parts, address_region: region, postal_code: place.code, address_country: country };
  return Object.fromEntries(Object.entries(address).filter(([, value]) => value !== undefined));
}
