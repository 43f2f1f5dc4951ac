// Finds the countries and regions that a question names.
import type { Territory } from "@tillgate/operations";
import { countryCode, regionCode } from "@tillgate/protocol";

const LONGEST_NAME = 5;
const ARTICLE = /^(the|die|den|der|la|le|les|l|el|los)$/i;
/** Where buyers name their state as they would a country. */
const FEDERATIONS = ["US", "CA", "AU"];

/** In a sentence, a code is more often a word or a state: "to", "can", "PA", and "us in" for US-IN. */
const isName = (text: string): boolean =>
  !/^[a-z]{1,3}( [a-z]{1,3})*$/i.test(text) || text === "US" || /^(usa|the us|uk|uae|ee uu)$/i.test(text);

/** Both, for Georgia. */
export function placesCalled(name: string): Territory[] {
  const country = countryCode(name);
  const regions = FEDERATIONS.flatMap((each): Territory | [] => {
    const region = name.length > 3 && regionCode(each, name);
    return region ? { country: each, region } : [];
  });
  return country ? [{ country }, ...regions] : regions;
}

/** The longest name that begins at `start`, so that New Mexico is not Mexico. */
function placeAt(words: readonly string[], start: number, space: string): [Territory[], length: number] | undefined {
  for (let length = Math.min(LONGEST_NAME, words.length - start); length > 0; length--) {
    const name = words.slice(start, start + length).join(space);
    const places = isName(name) ? placesCalled(name) : [];
    if (places.length > 0) return [places, length];
  }
  return undefined;
}

/** `rest` has `@` for each place. One follows a word that `leads` to it, or another place. */
export function withoutPlaces(
  words: readonly string[],
  leads: (word: string) => boolean,
  space: string,
): { rest: string[]; places: Territory[] } {
  const rest: string[] = [];
  const places: Territory[] = [];
  for (let index = 0; index < words.length; ) {
    const word = words[index] as string;
    const before = rest.findLast((each) => !ARTICLE.test(each)) ?? "";
    const [found, length] = ((before === "@" || leads(before)) && placeAt(words, index, space)) || [[], 1];
    rest.push(found.length > 0 ? "@" : word);
    places.push(...found);
    index += length;
  }
  return { rest, places };
}
