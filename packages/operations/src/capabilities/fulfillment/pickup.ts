// Where an order can be collected, as a checkout lists it.
import { type FulfillmentMembers, type FulfillmentMethod, LIMITS } from "@tillgate/protocol";
import { findLocation } from "../../kernel/business.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import type { BusinessLocation } from "../../ports/location.ts";
import type { Quote, QuotedGroup } from "../../ports/sale.ts";
import { isUndeliverable } from "../../sale/groups.ts";
import type { View } from "../../sale/view.ts";

export function pickupLocations({ business, shop }: Pick<Runtime, "business" | "shop">): BusinessLocation[] {
  return shop.offersPickup ? (business.locations ?? []).filter(({ pickup }) => pickup) : [];
}

/** The one that the context names comes first. A chain's others are found by searching, and can be selected all the same. */
function suggested({ runtime, contents }: View, selectedId?: string): BusinessLocation[] {
  const all = pickupLocations(runtime);
  const hinted = all.filter(({ id }) => id === contents.context?.location);
  const listed = [...new Set([...hinted, ...all])];
  return listed.filter(({ id }, place) => place < LIMITS.entries || id === selectedId);
}

export function pickupDestinations(
  { locationId, destination }: QuotedGroup,
  view: View,
): FulfillmentMethod["destinations"] {
  const listed: Pick<BusinessLocation, "id" | "name" | "address">[] = suggested(view, locationId);
  // A location may have closed since it was selected.
  if (locationId !== undefined && !listed.some(({ id }) => id === locationId)) {
    const unnamed = view.viewer.proof === "buyer" ? view.wording.say("fulfillment.former_location") : locationId;
    const name = findLocation(view.runtime.business, locationId)?.name ?? unnamed;
    listed.push({ id: locationId, name, address: destination ?? {} });
  }
  return listed.map(({ id, name, address }) => ({ type: "business_location", id, name, address }));
}

/** Undefined if there is nowhere to collect. */
export function describePickup(view: View): string | undefined {
  const [first, ...others] = suggested(view);
  return first && view.wording.say("fulfillment.pickup_available", { location: first.name, others: others.length });
}

type Available = NonNullable<FulfillmentMembers["fulfillment"]>["available_methods"];

/** Only where there is a choice of methods. Stock is counted for the shop as a whole. */
export function availableMethods({ lines, groups }: Quote, view: View): Available {
  const description = describePickup(view);
  if (!description) return undefined;
  const inStock = lines
    .filter(({ requiresShipping, available }) => requiresShipping && available === undefined)
    .map(({ id }) => id);
  const undeliverable = groups.filter(isUndeliverable).flatMap(({ lineIds }) => lineIds);
  return [
    { type: "shipping", line_item_ids: inStock.filter((id) => !undeliverable.includes(id)), fulfillable_on: "now" },
    { type: "pickup", line_item_ids: inStock, fulfillable_on: "now", description },
  ].filter(({ line_item_ids }) => line_item_ids.length > 0);
}
