// The form's entries: what a field shows, what is suggested for it, and what a change from elsewhere has cost.
import { hasName } from "@tillgate/protocol/address";
import type { Basket } from "../boot.ts";
import { destinationOf, type FieldKey, shipmentsOf } from "./reading.ts";

/** By a field's key. A discount code is the entry `code.<itself>`. */
export type Entries = Record<string, string>;

interface Form {
  typed: Entries;
  unsaved: Record<string, unknown>;
  lost: Entries;
}

export const ownerOf = (key: string): string => key.split(".")[0] ?? "";

/** Everything that a buyer can type, as the gateway has it. */
export function entriesIn(basket: Basket): Entries {
  const { address_country, address_region, postal_code } = basket.context ?? {};
  const owners: [string, object | undefined][] = [
    ["buyer", basket.buyer],
    ["context", { address_country, address_region, postal_code }],
    ...shipmentsOf(basket).map((method): [string, object | undefined] => [method.id, destinationOf(method)]),
    ["code", Object.fromEntries(basket.discounts?.codes?.map((code) => [code.toLowerCase(), code]) ?? [])],
  ];
  const isEntry = (owner: string, member: string): boolean => owner === "code" || !["id", "type"].includes(member);
  return Object.fromEntries(
    owners.flatMap(([owner, values = {}]) =>
      Object.entries(values).flatMap(([member, text]) =>
        text && typeof text === "string" && isEntry(owner, member) ? [[`${owner}.${member}`, text]] : [],
      ),
    ),
  );
}

/** A shipment that names nobody is filled in with the buyer's own name, for them to keep or change. */
export function suggestedNames(basket: Basket, typed: Entries): Entries {
  const nameless = shipmentsOf(basket).filter((method) => !hasName(destinationOf(method)));
  const names = nameless.flatMap(({ id }) =>
    (["first_name", "last_name"] as const).map((member) => [`${id}.${member}`, basket.buyer?.[member] ?? ""] as const),
  );
  return Object.fromEntries(names.filter(([key, name]) => name && typed[key]?.trim() !== ""));
}

/** The gateway's copy never takes the place of a text that it agrees with: "12 " is still being typed. */
export function textOf({ typed, unsaved }: Form, basket: Basket, key: FieldKey): string {
  const [text, saved = ""] = [typed[key], entriesIn(basket)[key]];
  if (text !== undefined && (key in unsaved || text.trim() === saved)) return text;
  return saved || (suggestedNames(basket, typed)[key] ?? "");
}

/** An entry is lost if it is emptied, or if the buyer had typed it. An address is lost whole, with its gaps. */
export function lostAfter({ typed, unsaved, lost }: Form, before: Basket, after: Basket): Entries {
  const [had, has] = [entriesIn(before), entriesIn(after)];
  const isBuyers = (key: string, text = ""): boolean => typed[key]?.trim() === text;
  const changed = Object.keys({ ...had, ...has }).filter(
    (key) => had[key] !== has[key] && !(key in unsaved) && !isBuyers(key, has[key]),
  );
  const taken = changed.filter((key) => had[key] && (!has[key] || isBuyers(key, had[key])));
  const owners = [...taken, ...Object.keys(lost)].map(ownerOf);
  const addresses = owners.filter((owner) => owner !== "buyer" && owner !== "code");
  const newly = changed.filter((key) => taken.includes(key) || addresses.includes(ownerOf(key)));
  const all = { ...Object.fromEntries(newly.map((key) => [key, had[key] ?? ""])), ...lost };
  return Object.fromEntries(Object.entries(all).filter(([key, text]) => text !== (has[key] ?? "")));
}

/** Those of the lost entries that the form has a place for now. */
export function restorable({ lost, unsaved }: Form, basket: Basket): [key: string, text: string][] {
  const owners = ["buyer", "context", "code", ...shipmentsOf(basket).map(({ id }) => id)];
  return Object.entries(lost).filter(([key]) => owners.includes(ownerOf(key)) && !(key in unsaved));
}
