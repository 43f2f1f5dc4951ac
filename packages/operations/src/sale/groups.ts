// Sorts a sale's lines into fulfillment groups.

import type { PostalAddress } from "@tillgate/protocol";
import type { Wording } from "@tillgate/texts";
import type { Basket, BasketGroup, FulfillmentOption, QuotedGroup, QuotedLine } from "../ports/sale.ts";

/** The ids of the groups for what ships and what does not, where nobody has asked for others. */
export const SHIPPING_GROUP = "shipping";
export const DIGITAL_GROUP = "digital";

/** For a shop: the groups that a basket asks for, each with its lines. A group without any is left out. */
export function groupLines(
  asked: readonly BasketGroup[],
  lines: readonly Pick<QuotedLine, "id" | "requiresShipping">[],
): Omit<QuotedGroup, "options">[] {
  const isTaken = asked.some(({ id }) => id === SHIPPING_GROUP);
  const rest: BasketGroup = asked.find(({ lineIds }) => !lineIds) ?? {
    id: isTaken ? `${SHIPPING_GROUP}_${asked.length + 1}` : SHIPPING_GROUP,
    method: "shipping",
  };
  // An address that nothing ships to still says where the buyer is.
  const given = asked.find(({ method }) => method !== "pickup")?.destination;
  const destination = lines.some(({ requiresShipping }) => requiresShipping) ? undefined : given;
  const digital: BasketGroup = { id: DIGITAL_GROUP, method: "none", destination };
  const homes = lines.map(({ id, requiresShipping }) =>
    requiresShipping ? (asked.find(({ lineIds }) => lineIds?.includes(id)) ?? rest) : digital,
  );
  return [...new Set([...asked, rest, digital])]
    .filter((group) => homes.includes(group))
    .map((group) =>
      Object.assign({}, group, { lineIds: lines.filter((_, index) => homes[index] === group).map(({ id }) => id) }),
    );
}

/** Where the buyer is, for what does not ship. A pickup point does not tell. */
export function buyersAddress({ location, groups }: Basket): PostalAddress | undefined {
  return location ?? groups.find(({ method }) => method !== "pickup")?.destination;
}

/** The groups whose goods have to reach the buyer, by shipping or by pickup. */
export function carriedGroups(groups: readonly QuotedGroup[]): QuotedGroup[] {
  return groups.filter(({ method, lineIds }) => method !== "none" && lineIds.length > 0);
}

export function isUndeliverable({ method, destination, options }: QuotedGroup): boolean {
  return method === "shipping" && Boolean(destination?.address_country) && options.length === 0;
}

/** What there is to say of an option beside its title and its price: the shop's own words, and when it arrives. */
export function describeOption({ description, arrives }: FulfillmentOption, wording: Wording): string | undefined {
  if (!arrives) return description;
  // Without a zone, these are read and written as local days.
  const [earliest, latest] = [new Date(`${arrives.earliest}T12:00`), new Date(`${arrives.latest}T12:00`)];
  const key = arrives.earliest === arrives.latest ? "fulfillment.arrives_on" : "fulfillment.arrives_between";
  const arrival = wording.say(key, { earliest, latest });
  return description ? `${description} · ${arrival}` : arrival;
}
