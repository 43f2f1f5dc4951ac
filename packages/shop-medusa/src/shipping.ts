// Shipping choices. Medusa wants one option for each shipping profile in a cart, so a choice may join several.
import type { ShippingOption } from "@tillgate/compat";
import { sum } from "@tillgate/protocol";
import { rejectionIn } from "./api.ts";
import { minor } from "./money.ts";
import type { Storefront } from "./storefront.ts";

const MOST_CHOICES = 20;
const JOINT = "+";

interface Offer {
  id: string;
  name: string;
  price_type: "flat" | "calculated";
  shipping_profile_id: string;
  amount?: number | null;
  type?: { description?: string | null } | null;
  service_zone?: { fulfillment_set?: { type: string } };
}

export const optionIdsOf = ({ id }: ShippingOption): string[] => id.split(JOINT);

async function amountOf({ store }: Storefront, cart_id: string, offer: Offer): Promise<Offer["amount"]> {
  if (offer.price_type === "flat") return offer.amount;
  try {
    const path = `/shipping-options/${offer.id}/calculate`;
    return (await store.post<{ shipping_option: Offer }>(path, { cart_id })).shipping_option.amount;
  } catch (error) {
    // The carrier does not price this address.
    if (rejectionIn(error)?.status === 400) return undefined;
    throw error;
  }
}

function joined(first: ShippingOption, second: ShippingOption): ShippingOption {
  return {
    id: first.id + JOINT + second.id,
    title: `${first.title} and ${second.title}`,
    price: sum([first.price, second.price]),
  };
}

/** The cheapest first. */
export async function shippingChoices(
  front: Storefront,
  cart_id: string,
  profileIds: (string | undefined)[],
): Promise<ShippingOption[]> {
  const { shipping_options } = await front.store.get<{ shipping_options: Offer[] }>("/shipping-options", { cart_id });
  let choices: ShippingOption[] | undefined;
  for (const profileId of [...new Set(profileIds)].sort()) {
    const offers = shipping_options.filter(
      (offer) => offer.shipping_profile_id === profileId && offer.service_zone?.fulfillment_set?.type !== "pickup",
    );
    const amounts = await Promise.all(offers.map((offer) => amountOf(front, cart_id, offer)));
    const options = offers.flatMap(({ id, name: title, type }, index): ShippingOption | [] => {
      const amount = amounts[index];
      if (typeof amount !== "number") return [];
      return { id, title, description: type?.description || undefined, price: minor(amount, front.currency) };
    });
    choices = (choices?.flatMap((choice) => options.map((option) => joined(choice, option))) ?? options)
      .sort((a, b) => a.price - b.price || a.id.localeCompare(b.id))
      .slice(0, MOST_CHOICES);
  }
  return choices ?? [];
}
