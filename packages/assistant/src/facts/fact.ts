// What the facts are drawn from, and what one is.
import type { Runtime, Service, Territory } from "@tillgate/operations";
import type { Link } from "@tillgate/protocol";
import type { Wording } from "@tillgate/texts";

export type FactSources = Pick<Service, "business" | "texts" | "now" | "log" | "shippingCountries"> &
  Pick<Runtime, "shop" | "processors" | "handoff">;

export interface Inquiry extends FactSources {
  wording: Wording;
  places: readonly Territory[];
  /** The question, in which a location may be named. */
  text: string;
}

export interface Facts {
  text: string;
  links: Link[];
}
