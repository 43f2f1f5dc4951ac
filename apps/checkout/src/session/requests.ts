// An update replaces the whole, so each change starts from the request that would change nothing.

import type { Buyer, Instrument, JsonObject, LineItemRequest, MethodRequest, PostalAddress } from "@tillgate/protocol";
import type { Basket } from "../boot.ts";
import { isPickup, methodsOf } from "./reading.ts";

export type Destination = PostalAddress & { id?: string };

export interface UpdateRequest {
  line_items: LineItemRequest[];
  buyer: Buyer & { consent?: JsonObject };
  context?: JsonObject;
  discounts?: { codes: string[] };
  /** Where a method has no `groups`, the last choice stands, or else the cheapest. */
  fulfillment?: { methods: MethodRequest[] };
  payment?: { instruments: Instrument[]; selected_term_id?: string };
}

/** A change that the buyer has made. It may be sent twice, so it says what is to be and never what to add. */
export interface Edit {
  /** What its control shows until it is saved. */
  value?: string | number | boolean;
  apply(request: UpdateRequest): void;
  onSaved?(): void;
  /** It is a field's text, which is kept even if the gateway refuses it. */
  isText?: boolean;
  /** Then it is no longer sent unasked. */
  isRefused?: boolean;
}

export function requestFor(basket: Basket): UpdateRequest {
  const { line_items, buyer, context, discounts, payment } = basket;
  const { consent: _, ...contact } = buyer ?? {};
  const methods = methodsOf(basket).map((method, _index, { length }) => ({
    id: method.id,
    type: method.type,
    line_item_ids: length > 1 ? [...method.line_item_ids] : undefined,
    // The shop's locations are selected by their id, and never sent.
    destinations: isPickup(method) ? undefined : method.destinations?.map((destination) => ({ ...destination })),
    selected_destination_id: method.selected_destination_id,
  }));
  return {
    line_items: line_items.map(({ id, item, quantity }) => ({ id, item: { id: item.id }, quantity })),
    buyer: contact,
    context,
    discounts: discounts?.codes && { codes: discounts.codes },
    fulfillment: methods.length > 0 ? { methods } : undefined,
    payment,
  };
}

/** For a method that has gone since it was shown, this is one that is not sent. */
export function methodIn({ fulfillment }: UpdateRequest, id: string | undefined): MethodRequest {
  return fulfillment?.methods.find((method) => method.id === id) ?? {};
}

/** The selected address, which is a new one if none is selected. */
export function destinationIn(method: MethodRequest): Destination {
  const { destinations = [], selected_destination_id: selected } = method;
  const destination = destinations.find(({ id }) => id === selected) ?? { id: `address_${crypto.randomUUID()}` };
  method.destinations = destinations.includes(destination) ? destinations : [...destinations, destination];
  method.selected_destination_id = destination.id;
  return destination;
}

/** Of several addresses, the text is for the one that was `shown`, even if another is selected by the time it is sent. */
export function typing(shown: Basket, key: string, text: string): Edit {
  const [owner, member = ""] = key.split(".");
  const { destinations = [], selected_destination_id } = methodsOf(shown).find(({ id }) => id === owner) ?? {};
  const isMeant = ({ id }: Destination): boolean => destinations.length > 1 && id === selected_destination_id;
  const entry = { [member]: text.trim() || undefined };
  function apply(request: UpdateRequest): void {
    const method = methodIn(request, owner);
    if (owner === "buyer") Object.assign(request.buyer, entry);
    else if (owner === "context") request.context = { ...request.context, ...entry };
    else if (!isPickup(method)) Object.assign(method.destinations?.find(isMeant) ?? destinationIn(method), entry);
  }
  return { apply, isText: true };
}

const without = (code: string, { discounts }: UpdateRequest): string[] =>
  discounts?.codes.filter((each) => each.toLowerCase() !== code.toLowerCase()) ?? [];

export const addingCode =
  (code: string): Edit["apply"] =>
  (request) => {
    request.discounts = { codes: [...without(code, request), code] };
  };

export const removingCode =
  (code: string): Edit["apply"] =>
  (request) => {
    request.discounts = { codes: without(code, request) };
  };

/** Zero removes the line. A platform that sends it again without its id gives it another, so its item finds it too. */
export const counting =
  (
    { id, item }: { id: string; item: { id: string } },
    quantity: number,
    shown: readonly { id: string }[],
  ): Edit["apply"] =>
  (request) => {
    const lines = request.line_items;
    const isRenamed = (line: LineItemRequest): boolean =>
      line.item.id === item.id && !shown.some((other) => other.id === line.id);
    const meant = lines.find((line) => line.id === id) ?? lines.find(isRenamed);
    request.line_items = lines
      .map((line) => (line === meant ? { ...line, quantity } : line))
      .filter((line) => line.quantity > 0);
  };

/** An address of the platform's, or a location of the shop. */
export const selecting =
  (methodId: string, selected_destination_id: string): Edit["apply"] =>
  (request) =>
    Object.assign(methodIn(request, methodId), { selected_destination_id });
