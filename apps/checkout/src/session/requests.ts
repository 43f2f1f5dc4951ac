// An update replaces the whole, so each change starts from the request that would change nothing.
import type { Buyer, Instrument, JsonObject, LineItemRequest, PostalAddress } from "@tillgate/protocol";
import type { Basket } from "../boot.ts";

export type Destination = PostalAddress & { id?: string };

export interface ShippingRequest {
  destinations?: Destination[];
  selected_destination_id?: string;
  /** Left out, the last choice stands, or else the cheapest. */
  groups?: { selected_option_id?: string }[];
}

export interface UpdateRequest {
  line_items: LineItemRequest[];
  buyer: Buyer & { consent?: JsonObject };
  context?: JsonObject;
  discounts?: { codes: string[] };
  fulfillment?: { methods: ShippingRequest[] };
  payment?: { instruments: Instrument[] };
}

export type FieldName = `buyer.${keyof Buyer}` | `address.${keyof PostalAddress}`;

/** What the buyer has typed, and the gateway does not have yet. */
export type Draft = Partial<Record<FieldName, string>>;

export function requestFor({ line_items, buyer, context, discounts, fulfillment, payment }: Basket): UpdateRequest {
  const { consent: _, ...contact } = buyer ?? {};
  const methods = fulfillment?.methods.map(({ destinations, selected_destination_id }) => ({
    destinations: destinations?.map((destination) => ({ ...destination })),
    selected_destination_id,
  }));
  return {
    line_items: line_items.map(({ id, item, quantity }) => ({ id, item: { id: item.id }, quantity })),
    buyer: contact,
    context,
    discounts: discounts?.codes && { codes: discounts.codes },
    fulfillment: methods?.[0]?.destinations && { methods },
    payment,
  };
}

export function shippingIn(request: UpdateRequest): ShippingRequest {
  const [method = {}] = request.fulfillment?.methods ?? [];
  request.fulfillment = { methods: [method] };
  return method;
}

/** The selected address, which is a new one if none is selected. */
export function destinationIn(request: UpdateRequest): Destination {
  const method = shippingIn(request);
  const { destinations = [], selected_destination_id: selected } = method;
  const destination = destinations.find(({ id }) => id === selected) ?? { id: `address_${crypto.randomUUID()}` };
  method.destinations = destinations.includes(destination) ? destinations : [...destinations, destination];
  method.selected_destination_id = destination.id;
  return destination;
}

export function applyDraft(request: UpdateRequest, draft: Draft): void {
  for (const [name, text] of Object.entries(draft)) {
    const [group, member = ""] = name.split(".");
    Object.assign(group === "buyer" ? request.buyer : destinationIn(request), { [member]: text.trim() || undefined });
  }
}
