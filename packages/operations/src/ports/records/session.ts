// What a cart and a checkout both store: what was asked for, and what the shop made of it.
import type { Attribution, Buyer, Context, Instrument, JsonObject, PostalAddress } from "@tillgate/protocol";
import type { CatalogVariant } from "../catalog.ts";
import type { SalePolicy } from "../policy.ts";
import type { Basket, BasketLine, Customer, Quote, Unit } from "../sale.ts";
import type { OwnedRecord } from "./record.ts";

/** A line as it stands. Once the shop has priced it, `quantity` counts steps of `unit`, or pieces. */
export interface SessionLine extends BasketLine {
  /** Until then, what it counts: steps or whole units of whatever the item is sold by, or a unit that the caller named. */
  counts?: "steps" | "whole units" | Unit;
  /** Why it is not what was asked for. */
  revised?:
    | { reason: "converted" | "rounded"; from: { quantity: number; unit?: Unit } }
    | { reason: "mismatch"; soldBy?: Unit };
  /** Kept once the shop no longer prices it, to name it by. */
  title?: string;
}

export interface Contents {
  lines: SessionLine[];
  /** How many line ids have been given out, so that a removed line's id is never reused. */
  linesIssued: number;
  buyer?: Buyer;
  /** Set by the first change that is made for them. From then on the session is theirs alone. */
  customer?: Customer;
  /** The link under which it was last changed for them. */
  linkId?: string;
  context?: Context;
  /** What the latest `Accept-Language` chose. The context's language comes before it. */
  language?: string;
  attribution?: Attribution;
  /** Without credentials. */
  instruments?: Instrument[];
  /** The last one given with an instrument, at completion too. It outlasts updates, because tax may rest on it. */
  billingAddress?: PostalAddress;
  /** Each extension's state, by capability name. */
  extensions: JsonObject;
}

/** A product whose id was given in place of an item's. */
export interface MistakenProduct {
  id: string;
  /** The first few, with those in stock ahead. */
  variants: Pick<CatalogVariant, "id" | "options" | "available">[];
  variantCount: number;
}

/** What could be asked for in place of what the shop has refused. */
export interface Alternatives {
  /** Absent where the caller has no catalog to turn to. */
  products?: MistakenProduct[];
  /** Where the shop ships, in any currency. */
  countries?: string[];
}

/** Contents with the question that was put to the shop, and its answer. */
export interface Priced {
  contents: Contents;
  basket: Basket;
  quote: Quote;
  /** Kept so that showing the session asks the shop nothing. */
  alternatives?: Alternatives;
  /** As they were at its last change, which is what its buyer is shown and buys under. */
  policies?: SalePolicy[];
}

export interface CartRecord extends OwnedRecord, Priced {
  /** Canceling a cart expires it. */
  expiresAt: number;
  /** The latest checkout made from it. */
  checkoutId?: string;
  /** Whether the cart has been updated since it was last copied to that checkout. */
  aheadOfCheckout?: boolean;
  /** What those updates have changed besides lines: members of the contents, and extensions by name. Without it, all. */
  partsAhead?: string[];
}
