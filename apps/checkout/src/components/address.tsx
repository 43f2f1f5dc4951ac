// An address as it is written, and as the fields that its country has.
import type { PostalAddress } from "@tillgate/protocol";
import { addressLines, regionOnParcel } from "@tillgate/protocol/address";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { AddressForm, PageKey } from "../boot.ts";
import { language, say } from "../words.ts";
import {
  countryOptions,
  formIn,
  ONLY_COUNTRY,
  type Option,
  regionNamed,
  regionOptions,
  shippingOptions,
  useRegions,
} from "./address-country.ts";
import { entryOf, Field, type FormPart, messageOf, typeIn } from "./field.tsx";

type Member = keyof PostalAddress;

export function WrittenAddress({ address }: { address: PostalAddress }): JSX.Element {
  const { address_country = "", address_region = "" } = address;
  const isCoded = /^[A-Z\d]{1,3}$/.test(address_region);
  const known = useRegions(isCoded || !/^[A-Z]{2}$/.test(address_country) ? address_country : "");
  const region = isCoded && known?.hasRegionLine && regionNamed(known, address_region);
  const named = {
    ...address,
    address_country: known?.country ?? address_country,
    address_region: region ? regionOnParcel(region, address) : address_region,
  };
  return <address>{addressLines(named, language).join("\n")}</address>;
}

const MEMBERS: Record<string, Member[]> = {
  A: ["street_address", "extended_address"],
  C: ["address_locality"],
  S: ["address_region"],
  Z: ["postal_code"],
};

const membersOf = (letters: string): Member[] => [...letters].flatMap((letter) => MEMBERS[letter] ?? []);

interface Look {
  label: PageKey;
  token: string;
  half?: boolean;
  type?: "tel";
  inputmode?: "numeric";
}

function looksIn(form: AddressForm): Record<Member, Look> {
  const inputmode = form.hasNumericCodes ? "numeric" : undefined;
  return {
    address_country: { label: "address.label.country", token: "country" },
    first_name: { label: "address.label.first_name", token: "given-name", half: true },
    last_name: { label: "address.label.last_name", token: "family-name", half: true },
    street_address: { label: "address.label.street", token: "address-line1" },
    extended_address: { label: "address.label.extended", token: "address-line2" },
    address_locality: { label: `address.label.${form.cityKind}`, token: "address-level2", half: true },
    address_region: { label: `address.label.${form.regionKind}`, token: "address-level1", half: true },
    postal_code: { label: `address.label.${form.postalKind}`, token: "postal-code", half: true, inputmode },
    phone_number: { label: "address.label.phone", token: "tel", half: true, type: "tel" },
  };
}

/** A platform may have written "Deutschland" for the option DE. That option is shown, and the entry is left alone. */
const showing = (options: Option[], value: string | undefined, entry: string): Option[] =>
  options.map((option) => (option[0] === value ? [entry, option[1]] : option));

/** With `only`, just those members, as for the address that downloads are taxed by. */
export function AddressFields({ only, ...part }: FormPart & { only?: Member[] }): JSX.Element {
  const country = entryOf(part, "address.address_country");
  const region = entryOf(part, "address.address_region");
  // A new address shows the shop's only country, and takes it with the first thing that the buyer types.
  const isNew = !only && !country && !messageOf(part, "address.address_country");
  const implied = isNew ? ONLY_COUNTRY : undefined;
  const known = useRegions(implied ?? country);
  const code = known?.country ?? implied ?? country;
  const form = formIn(code);
  const listed = regionNamed(known, region);

  // A field that the country does not have stays while it holds something, or the shop asks for it.
  const extras = useRef(new Set<Member>()).current;
  const own = membersOf(form.layout);
  for (const member of membersOf("CSZ").filter((each) => !own.includes(each))) {
    if (entryOf(part, `address.${member}`) || (country && messageOf(part, `address.${member}`))) extras.add(member);
  }

  // "CA" is California in one country and Cádiz in the next, so a region that was chosen waits for its own.
  const regionsByCountry = useRef(new Map<string, string>()).current;
  function onInput({ target }: Event): void {
    const { autocomplete, value } = target as HTMLSelectElement;
    if (implied) typeIn(part, "address.address_country", implied);
    if (!autocomplete.endsWith("country")) return;
    extras.clear();
    if (listed) regionsByCountry.set(country, region).set(code, region);
    const next = region && !listed ? region : (regionsByCountry.get(value) ?? "");
    if (next !== region) typeIn(part, "address.address_region", next);
  }

  const names: Member[] = form.familyNameFirst ? ["last_name", "first_name"] : ["first_name", "last_name"];
  const members = only ?? [...new Set<Member>(["address_country", ...names, ...own, ...extras, "phone_number"])];
  const needed = only ?? ["address_country", ...names, "street_address", ...membersOf(form.required.replace("A", ""))];
  const looks = looksIn(form);
  const regions = known ? showing(regionOptions(known), listed?.option?.[0], region) : [];
  const lists: Partial<Record<Member, Option[]>> = {
    address_country: showing(part.methodId ? shippingOptions(code) : countryOptions(), code, country),
    // If the list could not be had, the region is typed.
    address_region: form.hasRegions && known?.regions.length !== 0 ? regions : undefined,
  };

  function field(member: Member): JSX.Element {
    const { label, token, ...look } = looks[member];
    const required = needed.includes(member) || messageOf(part, `address.${member}`)?.code === "missing";
    const options = lists[member];
    return (
      <Field
        {...part}
        {...look}
        key={member}
        name={`address.${member}`}
        label={required || extras.has(member) ? say(label) : say("address.optional", { label: say(label) })}
        autocomplete={`${part.methodId ? "shipping" : "billing"} ${token}`}
        required={required && !(implied && member === "address_country")}
        options={options && !required ? [["", ""], ...options] : options}
      />
    );
  }

  // Until the choice of another saved address has arrived, the fields hold the one before it.
  const isStale = `destination.${part.methodId}` in part.session.state.unsaved;
  return (
    <fieldset class="fields" disabled={isStale} onInput={onInput}>
      {members.map(field)}
    </fieldset>
  );
}
