// Choices of shipping or pickup. A plug-in may split a cart into packages, and a choice then has a rate for each.
import type { BasketGroup, FulfillmentOption } from "@tillgate/operations";
import type { Wording } from "@tillgate/texts";
import { textOf } from "./api.ts";
import type { Cart, ShippingRate } from "./cart.ts";

const MOST_CHOICES = 20;
/** The zones' method, and that of the checkout block. */
export const PICKUP_METHODS = ["local_pickup", "legacy_local_pickup", "pickup_location"];

export interface Selection {
  package_id?: number | string;
  rate_id: string;
}

export interface Choice {
  option: FulfillmentOption;
  selections: Selection[];
}

export interface Offering {
  group: BasketGroup;
  /** `shop.pickup`. */
  pickup: Record<string, string>;
  priceOf(rate: ShippingRate): number;
  wording: Wording;
}

function serves({ group: { method, locationId = "" }, pickup }: Offering, rate: ShippingRate): boolean {
  const isNamed = (name?: string): boolean => name === rate.rate_id || name === textOf(rate.name);
  if (method === "pickup") return isNamed(pickup[locationId]);
  return !PICKUP_METHODS.includes(rate.method_id) && !Object.values(pickup).some(isNamed);
}

function joined(first: Choice, second: Choice, wording: Wording): Choice {
  const [a, b] = [first.option, second.option];
  const title =
    a.title === b.title ? a.title : wording.say("connector.joined_options", { first: a.title, second: b.title });
  return {
    option: { id: `${a.id}+${b.id}`, title, price: a.price + b.price },
    selections: [...first.selections, ...second.selections],
  };
}

/** The cheapest first. Pickup has only that one. */
export function choicesIn(cart: Cart, offering: Offering): Choice[] {
  const { group, priceOf, wording } = offering;
  // A store without shipping methods sends its goods at no charge, and still needs to know where.
  if (!cart.needs_shipping) {
    const title = wording.say(group.method === "pickup" ? "totals.pickup" : "connector.delivery");
    return [{ option: { id: group.method, title, price: 0 }, selections: [] }];
  }
  let choices: Choice[] | undefined;
  for (const { package_id, shipping_rates } of cart.shipping_rates) {
    const own = shipping_rates
      .filter((rate) => serves(offering, rate))
      .map((rate): Choice => {
        const { rate_id, name, description, delivery_time } = rate;
        const about = [description, delivery_time].map((html) => textOf(html ?? "")).filter(Boolean);
        return {
          option: {
            id: rate_id,
            title: textOf(name),
            description: about.join(" · ") || undefined,
            price: priceOf(rate),
          },
          selections: [{ package_id, rate_id }],
        };
      });
    choices = (choices?.flatMap((first) => own.map((second) => joined(first, second, wording))) ?? own)
      .sort((a, b) => a.option.price - b.option.price)
      .slice(0, group.method === "pickup" ? 1 : MOST_CHOICES);
  }
  return choices ?? [];
}

export function isSelected({ selections }: Choice, cart: Cart): boolean {
  return selections.every(({ rate_id }, index) =>
    cart.shipping_rates[index]?.shipping_rates.some((rate) => rate.selected && rate.rate_id === rate_id),
  );
}
