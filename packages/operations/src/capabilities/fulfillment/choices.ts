// What the platform has chosen about shipping: its addresses, and which address and option are selected.
import { errorMessage, type FulfillmentRequest, type PostalAddress } from "@tillgate/protocol";
import { Failure } from "../../kernel/module.ts";
import type { QuotedGroup } from "../../ports/sale.ts";
import { SHIPPING_GROUP } from "../../sale/groups.ts";

const METHOD_PATH = "$.fulfillment.methods[0]";

export type Destination = PostalAddress & { id: string };

export interface Choices {
  destinations: Destination[];
  destinationId?: string;
  optionId?: string;
}

function withIds(destinations: (PostalAddress & { id?: string })[]): Destination[] {
  const taken = new Set(destinations.map(({ id }) => id));
  let issued = 0;
  const freeId = (): string => (taken.has(`dest_${++issued}`) ? freeId() : `dest_${issued}`);
  return destinations.map(({ id = freeId(), ...address }) => ({ id, ...address }));
}

const reject = (code: string, content: string, path: string): Failure => new Failure(errorMessage(code, content, path));

export function acceptChoices({ fulfillment }: FulfillmentRequest, previous?: Choices): Choices | Failure | undefined {
  const [method, second] = fulfillment?.methods ?? [];
  if (!method) return undefined;
  if (second) return reject("unsupported", "An order ships to one address: send one method.", "$.fulfillment.methods");
  if (method.type !== undefined && method.type !== "shipping") {
    return reject("unsupported", 'The only fulfillment method here is "shipping".', `${METHOD_PATH}.type`);
  }

  // The specification's own example changes the option without repeating the addresses.
  const kept = method.destinations ? undefined : previous;
  const destinations = kept?.destinations ?? withIds(method.destinations ?? []);
  const ids = destinations.map(({ id }) => id);
  if (new Set(ids).size < ids.length) {
    return reject("invalid", "Two destinations have the same id.", `${METHOD_PATH}.destinations`);
  }

  const destinationId =
    method.selected_destination_id ?? kept?.destinationId ?? (ids.length === 1 ? ids[0] : undefined);
  if (destinationId !== undefined && !ids.includes(destinationId)) {
    return reject("invalid", `No destination has the id "${destinationId}".`, `${METHOD_PATH}.selected_destination_id`);
  }
  return {
    destinations,
    destinationId,
    optionId: method.groups ? method.groups[0]?.selected_option_id : previous?.optionId,
  };
}

export function selectedDestination(choices: Choices | undefined): PostalAddress | undefined {
  const selected = choices?.destinations.find(({ id }) => id === choices.destinationId);
  if (!selected) return undefined;
  const { id: _, ...address } = selected;
  return address;
}

/** A group that another extension has made has only the address that it was given. */
export function choicesFor({ id, destination }: QuotedGroup, own: Choices | undefined): Choices | undefined {
  if (id === SHIPPING_GROUP) return own;
  const destinationId = `dest_${id}`;
  return destination && { destinations: [{ id: destinationId, ...destination }], destinationId };
}
