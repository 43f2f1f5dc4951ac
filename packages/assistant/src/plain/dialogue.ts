// What one message leaves for the next. It is kept in the conversation's memory, and erased with it.
import type { Buyer, PostalAddress, QuantityUnit } from "@tillgate/protocol";
import type { RequestedItem } from "./items.ts";

/** A variant, or a product that has several. */
export interface Choice {
  id: string;
  label: string;
  unit?: QuantityUnit;
}

/** A numbered list. Its variants and prices are not kept: the same search finds them again. */
export interface Listing {
  /** Absent in what an earlier release has stored, whose choices are all variants. */
  query?: string;
  /** The words that have narrowed it. */
  thing?: string;
  choices: Choice[];
}

/** A question that the caller has yet to answer, and what they asked for beside it. */
export interface PendingChoice extends Listing, Pick<RequestedItem, "quantity" | "unit" | "replaces"> {
  rest: RequestedItem[];
}

/** What has been said and is not in the checkout yet. */
export interface Details {
  buyer?: Buyer;
  address?: PostalAddress;
  /** In addition to the checkout's own. None removes them all. */
  codes?: string[];
  /** The words that choose an option, or a place to pick up at. */
  shipping?: string;
  pickup?: string;
}

export interface Dialogue {
  language?: string;
  country?: string;
  listing?: Listing;
  /** The buyer has said that they want what is listed, and none of it has been added yet. */
  isWished?: boolean;
  /** What "it" is: the listing, one of its products, or the item that was last added. */
  focus?: { on: "listing" } | { on: "product" | "line"; id: string };
  /** What the last reply numbered. After "offer", a yes adds the only product. */
  numbered?: "offer" | "products" | "shipping" | "pickup";
  /** What the last reply asked for, so that the answer needs no label. */
  asked?: "name" | "phone" | "code" | "address" | keyof PostalAddress;
  /** The buyer has begun to check out, so two capitalized words that name no product are their name. */
  isCheckingOut?: boolean;
  details?: Details;
}
