// A basket's fulfillment groups, each with its options and the place where it is taxed.
import { type Basket, groupLines, type QuotedGroup, type QuotedLine } from "@tillgate/operations";
import { sum } from "@tillgate/protocol";
import type { Wording } from "@tillgate/texts";
import type { Item } from "./items.ts";
import { type Detail, type Place, placeOf, problemWith } from "./place.ts";
import {
  type Cargo,
  carries,
  intoParcels,
  optionsOf,
  reaches,
  STANDARD_CLASS,
  shippingDependsOn,
  takesSubtotal,
} from "./shipping.ts";
import { taxDependsOn } from "./tax-table.ts";
import type { Terms } from "./terms.ts";
import { whyUnserved } from "./unserved.ts";

export interface PricedLine {
  line: QuotedLine;
  item: Item;
  /** After discounts. */
  net: number;
}

export interface PlacedGroup {
  group: QuotedGroup;
  goods: PricedLine[];
  place?: Place;
}

export interface Occasion {
  basket: Basket;
  terms: Terms;
  wording: Wording;
  now: number;
}

type AskedGroup = Omit<QuotedGroup, "options">;

function cargoOf({ line, item }: PricedLine): Cargo {
  const count = line.quantity / 10 ** (line.unit?.scale ?? 0);
  return { lineId: line.id, shippingClass: item.shippingClass ?? STANDARD_CLASS, grams: item.weightGrams ?? 0, count };
}

function quotePickup(asked: AskedGroup, goods: PricedLine[], wording: Wording): PlacedGroup {
  if (asked.locationId === undefined) return { group: { options: [], ...asked }, goods };
  const option = { id: "pickup", title: wording.say("shop.pickup"), price: 0 };
  return { group: { options: [option], option, ...asked }, goods, place: placeOf(asked.destination) };
}

function quoteShipping(asked: AskedGroup, goods: PricedLine[], subtotal: number, occasion: Occasion): PlacedGroup[] {
  const { basket, terms, wording, now } = occasion;
  const place = placeOf(asked.destination);
  const priced = terms.shipping.filter(({ currency }) => currency === basket.context.currency);
  const rates = place ? priced.filter((rate) => reaches(rate, place) && takesSubtotal(rate, subtotal)) : [];
  const dependsOn = (where: Place, detail: Detail): boolean =>
    taxDependsOn(terms.tax, where, detail) || shippingDependsOn(priced, where, detail);
  const addressProblem = problemWith(asked.destination, place, dependsOn, wording);
  const optionsFor = (some: readonly Cargo[]): QuotedGroup["options"] =>
    optionsOf(
      rates.filter((rate) => carries(rate, some)),
      subtotal,
      now,
    );

  const cargo = goods.map(cargoOf);
  const parcels = intoParcels(rates, cargo);
  if (!parcels) {
    const options = optionsFor(cargo);
    const option = asked.optionId === undefined ? options[0] : options.find(({ id }) => id === asked.optionId);
    const group: QuotedGroup = { options, option, addressProblem, ...asked };
    if (place && options.length === 0) group.unserved = whyUnserved(priced, place, cargo, subtotal);
    return [{ group, goods, place }];
  }
  return parcels.map((parcel) => {
    // Named by its first class, so that it keeps its id and its chosen option while quantities change.
    const id = `${asked.id}:${parcel[0]?.shippingClass}`;
    const inParcel = goods.filter(({ line }) => parcel.some(({ lineId }) => lineId === line.id));
    const options = optionsFor(parcel);
    const optionId = asked.parcelOptionIds?.[id];
    const chosen = options.find((each) => each.id === (optionId ?? asked.optionId));
    const option = optionId === undefined ? (chosen ?? options[0]) : chosen;
    const lineIds = inParcel.map(({ line }) => line.id);
    const group = { ...asked, id, parcelOf: asked.id, lineIds, optionId, options, option, addressProblem };
    return { group, goods: inParcel, place };
  });
}

export function quoteGroups(priced: readonly PricedLine[], occasion: Occasion): PlacedGroup[] {
  const groups = groupLines(
    occasion.basket.groups,
    priced.map(({ line }) => line),
  );
  const firstShipped = groups.find(({ method }) => method === "shipping");
  return groups.flatMap((asked) => {
    const goods = priced.filter(({ line }) => asked.lineIds.includes(line.id));
    if (asked.method === "none") return { group: { options: [], ...asked }, goods };
    if (asked.method === "pickup") return quotePickup(asked, goods, occasion.wording);
    // Downloads count towards free shipping, but for one address only.
    const downloads = asked === firstShipped ? priced.filter(({ line }) => !line.requiresShipping) : [];
    return quoteShipping(asked, goods, sum([...goods, ...downloads].map(({ net }) => net)), occasion);
  });
}
