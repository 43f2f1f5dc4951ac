// Each topic's answer: what the settings say of it, and the merchant's pages on it.
import type { Link } from "@tillgate/protocol";
import { linkTitle } from "@tillgate/texts";
import {
  describeContact,
  describeCurrencies,
  describeHours,
  describeLocations,
  describePayment,
  describePickup,
  describeSeller,
} from "./business.ts";
import type { Facts, Inquiry } from "./fact.ts";
import { describeShipping } from "./shipping.ts";
import type { Topic } from "./vocabulary.ts";

/** The merchant's own checkout may offer what the gateway does not know of. */
function pickupOrNone(inquiry: Inquiry): string[] {
  const lines = describePickup(inquiry);
  return lines.length > 0 || inquiry.handoff ? lines : [inquiry.wording.say("facts.no_pickup")];
}

const ANSWERS: Record<Topic, { describe?(inquiry: Inquiry): string[] | Promise<string[]>; linkTypes?: string[] }> = {
  shipping: { describe: (inquiry) => describeShipping(inquiry, false), linkTypes: ["shipping_policy"] },
  delivery_time: { describe: (inquiry) => describeShipping(inquiry, true), linkTypes: ["shipping_policy"] },
  payment: { describe: describePayment },
  currency: { describe: describeCurrencies },
  locations: { describe: describeLocations },
  hours: { describe: describeHours },
  pickup: { describe: pickupOrNone },
  returns: { linkTypes: ["refund_policy", "return_policy"] },
  privacy: { linkTypes: ["privacy_policy"] },
  terms: { linkTypes: ["terms_of_service"] },
  contact: { describe: describeContact, linkTypes: ["contact"] },
  seller: { describe: describeSeller, linkTypes: ["legal_notice"] },
};

/** Undefined if the settings say nothing of them. */
export async function factsOn(
  topics: readonly Topic[],
  inquiry: Inquiry,
  pages: readonly Link[] = [],
): Promise<Facts | undefined> {
  const { business, wording } = inquiry;
  const answers = topics.map((topic) => ANSWERS[topic]);
  const described = await Promise.all(answers.map(({ describe }) => describe?.(inquiry) ?? []));
  const links = business.links
    .filter((link) => pages.includes(link) || answers.some(({ linkTypes }) => linkTypes?.includes(link.type)))
    .map((link) => ({ ...link, title: linkTitle(link, wording) }));
  const lines = [
    ...described.flat(),
    ...links.map(({ title: name, url: value }) => wording.say("facts.entry", { name, value })),
  ];
  return lines.length > 0 ? { text: lines.join("\n"), links } : undefined;
}
