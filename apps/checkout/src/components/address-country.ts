// What the page knows of a country: its form from the start, and its regions once it has asked.
import { countryName } from "@tillgate/protocol/address";
import { useEffect, useState } from "preact/hooks";
import type { AddressForm, CountryRegions } from "../boot.ts";
import { boot } from "../booted.ts";
import { language } from "../words.ts";

export type Option = [value: string, title: string];

const byTitle = ([, a]: Option, [, b]: Option): number => a.localeCompare(b, language);

let countries: Option[] | undefined;

export function countryOptions(): Option[] {
  countries ??= boot.addressForms
    .flatMap((form) => form.countries.map((code): Option => [code, countryName(code, language)]))
    .sort(byTitle);
  return countries;
}

/** An address that a platform has given elsewhere keeps its country. */
export const shippingOptions = (chosen: string): Option[] =>
  countryOptions().filter(([code]) => code === chosen || (boot.shipsTo?.includes(code) ?? true));

/** Set where the shop ships to no other. */
export const ONLY_COUNTRY: string | undefined = boot.shipsTo?.length === 1 ? boot.shipsTo[0] : undefined;

/** Until a country is chosen. */
const PLAIN_FORM: AddressForm = {
  countries: [],
  layout: "ACZ",
  required: "ACZ",
  cityKind: "city",
  regionKind: "region",
  postalKind: "postal",
};

export const formIn = (country: string): AddressForm =>
  boot.addressForms.find((form) => form.countries.includes(country)) ?? PLAIN_FORM;

const TIMEOUT_MS = 10_000;
const answers = new Map<string, CountryRegions>();

async function ask(country: string): Promise<CountryRegions> {
  const query = new URLSearchParams({ country, language });
  const response = await fetch(`../regions?${query}`, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(response.statusText);
  const answer: CountryRegions = await response.json();
  answers.set(country, answer);
  return answer;
}

/** `country` may be a name. Undefined until the gateway answers, and without regions if it does not. */
export function useRegions(country: string): CountryRegions | undefined {
  const [last, setLast] = useState<[string, CountryRegions]>();
  useEffect(() => {
    if (!country || answers.has(country)) return;
    let isWanted = true;
    ask(country)
      .catch(() => ({ regions: [] }))
      .then((answer) => isWanted && setLast([country, answer]));
    return () => {
      isWanted = false;
    };
  }, [country]);
  return last?.[0] === country ? last[1] : answers.get(country);
}

/** The one that an entry stands for. Of two with one name, the one that can be chosen. */
export function regionNamed(
  known: CountryRegions | undefined,
  entry: string,
): CountryRegions["regions"][0] | undefined {
  const { country, regions = [] } = known ?? {};
  const is = (text: string | undefined): boolean => text?.toUpperCase() === entry.toUpperCase();
  const named = regions.filter(({ name, local, aliases = [] }) => [name, local, ...aliases].some(is));
  const coded = regions.find(({ code }) => is(code) || is(`${country}-${code}`));
  return coded ?? named.find(({ option }) => option) ?? named[0];
}

export const regionOptions = ({ regions }: CountryRegions): Option[] =>
  regions.flatMap(({ option }) => (option ? [option] : [])).sort(byTitle);
