// Finding things in a cart or a checkout.

import type { Buyer, FulfillmentMethod, Message, PostalAddress, Total } from "@tillgate/protocol";
import { hasName } from "@tillgate/protocol/address";
import { findTotal } from "@tillgate/protocol/money";
import type { Basket } from "../boot.ts";

export type Group = NonNullable<FulfillmentMethod["groups"]>[number];
export type Place = NonNullable<FulfillmentMethod["destinations"]>[number];

/** "buyer", "context" or a method's id, and then the member. */
export type FieldKey = `${string}.${keyof Buyer | keyof PostalAddress}`;

export const totalOf = ({ totals }: { totals: Total[] }): number => findTotal(totals) ?? 0;

/** None where nothing has to be carried. */
export const methodsOf = ({ fulfillment }: Basket): FulfillmentMethod[] => fulfillment?.methods ?? [];

export const isPickup = ({ type }: { type?: string }): boolean => type === "pickup";

export const shipmentsOf = (basket: Basket): FulfillmentMethod[] => methodsOf(basket).filter((each) => !isPickup(each));

/** The selected address, or the selected location of the shop. */
export function destinationOf(method: FulfillmentMethod | undefined): Place | undefined {
  return method?.destinations?.find(({ id }) => id === method.selected_destination_id);
}

export function optionOf({ options, selected_option_id }: Group): Group["options"][number] | undefined {
  return options.find(({ id }) => id === selected_option_id);
}

export function linesOf({ line_items }: Basket, { line_item_ids }: Pick<Group, "line_item_ids">): Basket["line_items"] {
  return line_items.filter(({ id }) => line_item_ids.includes(id));
}

/** A platform may be let off naming the recipient of a shipment. A buyer is not. */
export const lacksRecipient = (basket: Basket): boolean => !shipmentsOf(basket).map(destinationOf).every(hasName);

export function offers({ ucp }: Basket, extension: "discount" | "buyer_consent"): boolean {
  return `dev.ucp.shopping.${extension}` in ucp.capabilities;
}

export function isOpen({ status }: Basket): boolean {
  return status !== "completed" && status !== "canceled" && status !== "complete_in_progress";
}

export function hasMessage({ messages = [] }: Basket, code: string): boolean {
  return messages.some((message) => message.code === code);
}

/** The message about this part of a method, such as `groups[0].selected_option_id`. */
export function methodMessage(basket: Basket, method: FulfillmentMethod, part: string): Message | undefined {
  const path = `$.fulfillment.methods[${methodsOf(basket).indexOf(method)}].${part}`;
  return basket.messages?.find((message) => message.path === path);
}

/** The field of the form that a message is about. */
export function fieldOf(basket: Basket, { path = "" }: Message): FieldKey | undefined {
  // What is wrong with a billing address is corrected by the buyer's own place, which then replaces it.
  const ownPath = path.replace("payment.instruments[0].billing_address", "context");
  const [, own] = /^\$\.(buyer\.\w+|context\.(?:address_country|address_region|postal_code))$/.exec(ownPath) ?? [];
  const [, index, member] = /^\$\.fulfillment\.methods\[(\d+)]\.destinations\[\d+]\.(\w+)$/.exec(path) ?? [];
  return (own ?? (member && `${methodsOf(basket)[Number(index)]?.id}.${member}`)) as FieldKey | undefined;
}
