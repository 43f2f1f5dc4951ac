// Which shipping option, or which place to pick up at, some words choose.
import { addressLines, type FulfillmentMethod, findTotal } from "@tillgate/protocol";
import type { Wording } from "@tillgate/texts";
import { parseItem, placeIn } from "./items.ts";
import { describes, type Language } from "./language.ts";
import { spelled, tokensOf } from "./tokens.ts";

type Option = NonNullable<FulfillmentMethod["groups"]>[number]["options"][number];
type Place = NonNullable<FulfillmentMethod["destinations"]>[number];

export const optionsOf = (method: FulfillmentMethod | undefined): Option[] =>
  (method?.type === "shipping" && method.groups?.[0]?.options) || [];

const priceOf = ({ totals }: Option): number => findTotal(totals) ?? 0;

export const describeOption = (option: Option, currency: string, { money }: Wording): string =>
  `${option.title} (${money(priceOf(option), currency)})`;

export const describePlace = ({ name, address = {} }: Place, { language }: Wording): string =>
  [name, ...addressLines(address, language)].join(", ");

const only = <Each>(some: Each[]): Each | undefined => (some.length === 1 ? some[0] : undefined);

/** By its days of arrival, or else by its name. The dearest need not be the fastest. */
function fastestOf(options: Option[], language: Language): Option | undefined {
  const days = options.flatMap(({ latest_fulfillment_time: day }) => day ?? []).sort();
  if (days.length === options.length) return options.find(({ latest_fulfillment_time: day }) => day === days[0]);
  return only(options.filter(({ id, title }) => language.fastest.isIn(tokensOf(`${id} ${title}`))));
}

export function optionNamed(options: Option[], words: string, language: Language): Option | undefined {
  const tokens = tokensOf(words).filter((token) => !language.to.at([token]));
  const item = parseItem(tokens, language);
  // "By air" and "with ground shipping" name an option by one word.
  const rest = tokensOf(item.thing).filter((token) => !language.shipping.at([token]));
  const names = [
    words,
    spelled(rest),
    spelled(rest.slice(language.shipping.at(rest)?.length ?? language.service.at(rest)?.length)),
  ];
  for (const name of names) {
    const fitting = options.filter(({ id, title, carrier = "" }) =>
      describes(name, `${id} ${title} ${carrier}`, language),
    );
    const found = only(fitting) ?? only(fitting.filter(({ title }) => describes(title, name, language)));
    if (found) return found;
  }
  const place = placeIn(item, options.length);
  if (place !== undefined) return options[place];
  if (item.rank) return options.toSorted((a, b) => priceOf(a) - priceOf(b)).at(item.rank === "cheapest" ? 0 : -1);
  if (language.usual.isIn(tokens))
    return only(options.filter(({ id, title }) => language.usual.isIn(tokensOf(`${id} ${title}`))));
  return language.fastest.isIn(tokens) ? fastestOf(options, language) : undefined;
}

export function placeNamed(places: Place[], words: string, language: Language): Place | undefined {
  const tokens = tokensOf(words).filter((token) => !language.is.at([token]));
  const item = parseItem(tokens, language);
  const place = placeIn(item, places.length);
  if (place !== undefined) return places[place];
  const fitting = places.filter(({ name, address = {} }) =>
    describes(item.thing, [name, ...Object.values(address)].join(" "), language),
  );
  return only(item.thing ? fitting : places);
}
