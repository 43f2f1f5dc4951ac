// Who sells, and where.
import type { Link, ReleaseChoice } from "@tillgate/protocol";
import type { BusinessLocation } from "../ports/location.ts";
import type { LoyaltySettings } from "../ports/loyalty.ts";
import type { PolicyRule } from "../ports/policy.ts";

/** What the law asks a seller to state. */
export interface LegalDetails {
  name?: string;
  address?: string;
  taxId?: string;
  registration?: string;
  email?: string;
  phone?: string;
}

/** Countries that pay in another currency than the business's own. */
export interface Market {
  countries: readonly string[];
  currency: string;
}

export interface Business {
  name: string;
  /** What it sells, in a sentence or two. */
  description?: string;
  currency: string;
  /** The IANA time zone whose days the order list and the books go by. By default, UTC. */
  timezone?: string;
  links: Link[];
  legal?: LegalDetails;
  markets?: readonly Market[];
  locations?: readonly BusinessLocation[];
  /** Of two that fit an item equally well, the earlier governs. */
  policies?: readonly PolicyRule[];
  /** By default all are served, and the root profile shows the newest. */
  releases?: ReleaseChoice;
  /** Whether a platform must name who receives a shipment. A buyer on their own page always must. */
  requiresRecipientName?: boolean;
  /** The gateway's own program. Absent where the shop has one. */
  loyalty?: LoyaltySettings;
}

/** Undefined also for one that an order names, and that is no longer configured. */
export function findLocation({ locations }: Business, id: string | undefined): BusinessLocation | undefined {
  return locations?.find((location) => location.id === id);
}
