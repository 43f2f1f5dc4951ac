// The sale, as the gateway asks a shop about it (a basket) and as the shop answers (a quote). Amounts are minor units.
import type { Buyer, JsonObject, PostalAddress } from "@tillgate/protocol";

export interface SaleContext {
  /** The ISO 4217 code of every amount in the sale. */
  currency: string;
  /** What the buyer reads, as a tag such as "de-CH". It is one of the gateway's languages. */
  language?: string;
  /** The shop's own id for the buyer, where they have proven to be that customer. */
  customerId?: string;
}

/** A buyer who has signed in, and so has proven that the email is theirs. */
export interface Customer {
  /** The gateway's own. */
  id: string;
  /** In lower case. */
  email: string;
}

/** A quantity counts steps of 10^-`scale` of the unit, so 1250 of KGM at scale 3 is 1.25 kg. */
export interface Unit {
  /** From UN/CEFACT Recommendation 20. */
  code: string;
  scale: number;
}

/** How an item that is not sold by the piece is counted. Its price is for one whole unit. */
export interface SaleUnit extends Unit {
  /** What people write for it, such as "kg". */
  label?: string;
  /** It is sold in multiples of this many steps. */
  increment?: number;
}

export interface Measure extends Unit {
  value: number;
  label?: string;
}

/** What a unit price is worked out from: the item holds `measure`, and is compared by `reference`, in the same unit. */
export interface UnitPricing {
  measure: Measure;
  reference: Measure;
}

export interface BasketLine {
  id: string;
  itemId: string;
  quantity: number;
  /**
   * Absent for pieces, and until the shop has said how the item is sold. A shop reads `quantity` in its own unit, and
   * names that in its quote. If the gateway meant another, it converts and asks again.
   */
  unit?: Unit;
}

/** Lines that reach the buyer in one way, at one place. */
export interface BasketGroup {
  id: string;
  /** `none` is for what needs no carrying, such as a download. */
  method: "shipping" | "pickup" | "none";
  /** When absent, every line that ships and that no other group names. */
  lineIds?: string[];
  /** Possibly partial. Country and region are ISO codes wherever they were recognised. For pickup, the location's. */
  destination?: PostalAddress;
  /** The business's location, once one has been chosen for pickup. */
  locationId?: string;
  /** When absent, the shop picks its cheapest option. */
  optionId?: string;
  /** Where the shop has split the group: the option for each parcel, by that one's id. */
  parcelOptionIds?: Record<string, string>;
}

/** A charge that an extension adds, such as gift wrap. */
export interface Fee {
  title: string;
  amount: number;
  /** By default, the business's own. A basket in any other is refused. */
  currency?: string;
}

/** A loyalty membership that the buyer has, or claims to have. */
export interface BasketMembership {
  /** A reverse-domain name, such as `com.example.rewards`. */
  claim: string;
  /** The program's own id for the member. Absent while it is only claimed: it is then priced, and never ordered. */
  memberId?: string;
  tierId?: string;
  /** What comes off each unit price, rounded half up. 5% is 50,000. */
  discount?: { title: string; partsPerMillion: number };
}

export interface Basket {
  context: SaleContext;
  lines: BasketLine[];
  /** Empty until the buyer has said anything about fulfillment. */
  groups: BasketGroup[];
  buyer?: Buyer;
  customer?: Customer;
  /** The best guess at where the buyer is, for tax on what does not ship, and while there is no destination. */
  location?: PostalAddress;
  /** As the buyer typed them. */
  discountCodes?: string[];
  /** A shop that `hasMemberPrices` quotes what each brings as a discount with its `eligibility`. */
  memberships?: BasketMembership[];
  fees: Fee[];
  /** The `state` of this session's previous quote. */
  state?: JsonObject;
}

/** The tax at one rate. */
export interface Tax {
  amount: number;
  /** Whether the prices hold it already. It is then only shown, and adds nothing. */
  included: boolean;
  title?: string;
  /** 7.25% is 72,500. */
  partsPerMillion?: number;
  /** The ISO codes of where it is owed. */
  country?: string;
  region?: string;
}

export interface Taxed {
  /** Its share of each of the quote's `taxes`, in their order. A shop that knows only totals gives no shares at all. */
  taxShares?: number[];
}

/** Its share of the discounts is in their `allocations`. */
export interface QuotedLine extends BasketLine, Taxed {
  title: string;
  /** What the merchant picks it by. Only they see it. */
  sku?: string;
  imageUrl?: string;
  unit?: SaleUnit;
  /** Only where the price is worked out from it. One that merely compares belongs in the catalog. */
  unitPricing?: UnitPricing;
  unitPrice: number;
  /** `unitPrice` times `quantity`, or the back end's own rounding of that. */
  subtotal: number;
  requiresShipping: boolean;
  /** Set only when stock cannot cover `quantity`: how many this line could have. */
  available?: number;
  /** Set only when the shop's rules allow fewer than `quantity` in one order: how many this line could have. */
  allowed?: number;
}

/** A rule of the shop's own that the basket breaks, such as a minimum order. It cannot be bought as it is. */
export interface Objection {
  content: string;
  lineId?: string;
}

export interface FulfillmentOption {
  id: string;
  title: string;
  description?: string;
  carrier?: string;
  price: number;
  /** When it should arrive: the first and the last day, as `2026-12-31`. */
  arrives?: { earliest: string; latest: string };
}

/** A member of an address that is taxed, which the shop needs corrected before its quote can be final. */
export interface AddressProblem {
  member: keyof PostalAddress;
  /** It has not been given at all. */
  isMissing?: boolean;
  content: string;
}

/** Why a destination has no options. */
export interface Unserved {
  /** With any but `country`, the shop does ship to that country. */
  because: "country" | "region" | "postal_code" | "goods" | "subtotal";
  /** The ISO codes of the countries to which, wholly or in part, these goods can be shipped in this currency. */
  countries: string[];
}

export interface QuotedGroup extends BasketGroup, Taxed {
  lineIds: string[];
  /** The id of the basket's group, if the shop has split that into parcels because no option carries all of it. */
  parcelOf?: string;
  /** What it can choose from. Empty without a destination, or if the shop does not deliver there. */
  options: FulfillmentOption[];
  /** The option that the total includes. Absent if the basket asks for one that is not on offer. */
  option?: FulfillmentOption;
  /** Without it, the caller is told only the countries of `Shop.shipsTo`. */
  unserved?: Unserved;
  addressProblem?: AddressProblem;
}

export interface QuotedDiscount {
  /** Absent for a discount that applies by itself. */
  code?: string;
  title: string;
  /** Never negative. */
  amount: number;
  /** Its parts by line id, which add up to `amount`. Absent for a discount on shipping or on the order as a whole. */
  allocations?: Record<string, number>;
  /** The claim of the basket's membership that it is given for. */
  eligibility?: string;
  /** Set by the gateway: whether that membership has yet to be verified. */
  provisional?: boolean;
}

export interface RejectedCode {
  /** Its place in the basket's `discountCodes`. */
  index: number;
  reason:
    | "invalid"
    | "expired"
    | "already_applied"
    | "combination_disallowed"
    | "user_ineligible"
    | "user_not_logged_in";
  content: string;
}

export interface Quote {
  currency: string;
  /** In the basket's order. A line whose item the shop does not sell is left out. */
  lines: QuotedLine[];
  /** Each line is in exactly one. `groupLines` sorts them as the basket asks. */
  groups: QuotedGroup[];
  /** With the address that is taxed while nothing ships. */
  addressProblem?: AddressProblem;
  /** In the order in which they were applied. */
  discounts?: QuotedDiscount[];
  rejectedCodes?: RejectedCode[];
  /** The points that a membership earns, where its program has rules that one rate cannot express. */
  earnings?: { claim: string; points: number }[];
  objections?: Objection[];
  fees: (Fee & Taxed)[];
  /** Empty while there is no place to tax by. */
  taxes: Tax[];
  /** Lines, options, fees and tax on top, less discounts. The gateway refuses a quote that does not add up. */
  total: number;
  /** For a back end that keeps a cart of its own: stored with the session, and never shown. */
  state?: JsonObject;
}

export interface PlacedOrder {
  id: string;
  /** The order number that people use. */
  label: string;
}
