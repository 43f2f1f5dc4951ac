// The `business:` block of tillgate.yaml, and the business that the configuration describes.
import { type Business, Currency } from "@tillgate/operations";
import { z } from "zod";
import type { Locations } from "./locations.ts";
import type { Markets } from "./markets.ts";
import { TimeZone } from "./opening-hours.ts";
import type { Policies } from "./policies.ts";
import { type Releases, releaseChoiceOf } from "./releases.ts";
import { WebUrl } from "./values.ts";

const Stated = z.string().trim().min(1, "must not be empty");

export const BusinessSettings = z
  .strictObject({
    name: Stated.describe("Shown to agents and buyers."),
    description: Stated.optional().describe("What you sell, in a sentence or two, for `/` and `/llms.txt`."),
    currency: Currency.describe("The ISO 4217 code of the prices, outside any of the `markets`."),
    timezone: TimeZone.optional().describe(
      "The IANA time zone whose days the order list and the books go by. By default that of the `locations` if they have only one, or else UTC.",
    ),
    language: Stated.default("en").describe("What buyers read, unless they ask for [another](markets.md#languages)."),
    texts: Stated.optional().describe("A file that [changes texts or adds languages](markets.md#languages)."),
    legal: z
      .strictObject({
        name: Stated.optional().describe("The registered name."),
        address: Stated.optional().describe("The registered address."),
        tax_id: Stated.optional().describe("The VAT or tax number."),
        registration: Stated.optional().describe("The register and the number in it."),
        email: Stated.optional().describe("Where buyers can write."),
        phone: Stated.optional().describe("Where buyers can call."),
      })
      .optional()
      .describe("The seller's details, for the foot of each page and email."),
    links: z
      .record(z.string(), WebUrl)
      .default({})
      .describe("URLs by type. Platforms expect `privacy_policy` and `terms_of_service`."),
  })
  .describe("Who sells.");

interface Settings {
  business: z.output<typeof BusinessSettings>;
  markets: z.output<typeof Markets>;
  locations: z.output<typeof Locations>;
  policies?: z.output<typeof Policies>;
  releases?: z.output<typeof Releases>;
  checkout: { require_recipient_name: boolean };
}

export function businessOf({ business, markets, locations, policies, releases, checkout }: Settings): Business {
  const { name, description, currency, links, legal: stated } = business;
  const { tax_id: taxId, ...legal } = stated ?? {};
  const zones = [...new Set(locations?.flatMap(({ schedule }) => schedule?.timezone ?? []))];
  return {
    name,
    description,
    currency,
    timezone: business.timezone ?? (zones.length === 1 ? zones[0] : undefined),
    links: Object.entries(links).map(([type, url]) => ({ type, url })),
    legal: stated && { taxId, ...legal },
    markets,
    locations,
    policies,
    releases: releaseChoiceOf(releases),
    requiresRecipientName: checkout.require_recipient_name,
  };
}
