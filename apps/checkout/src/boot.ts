// What the gateway tells a page, in the page itself and in the answers of the buyer's API.
import type {
  AddressRules,
  BuyerView,
  Cart,
  Checkout,
  ConsentMembers,
  Delegation,
  DiscountMembers,
  FulfillmentMembers,
  JsonObject,
  Link,
  LoyaltyMembers,
  Order,
  OrderView,
  PaymentHandlerEntry,
  Region,
  TermsMembers,
} from "@tillgate/protocol";
import type { TextKey } from "@tillgate/texts";

/** The texts that a page is given. */
export type PageKey = Extract<TextKey, `${"page" | "address" | "form"}.${string}`>;

interface Envelope {
  ucp: { capabilities: Record<string, unknown>; payment_handlers?: Record<string, PaymentHandlerEntry[]> };
}

export type CheckoutResource = CartResource & Checkout & FulfillmentMembers & TermsMembers;
export type CartResource = Cart & Envelope & DiscountMembers & ConsentMembers & LoyaltyMembers;

/** A cart, or a checkout. */
export type Basket = CartResource & Partial<CheckoutResource>;

export interface View<Resource = JsonObject> extends Partial<BuyerView> {
  resource: Resource;
  /** On an embedded page: the resource in the host's release. */
  for_host?: JsonObject;
}

export interface Refusal {
  code: string;
  content: string;
  /** In the buyer's language. `content` may be meant for a programmer. */
  for_buyer: string;
  /** Of a cart that has been bought. */
  order_url?: string;
}

/** Why a link shows no cart or checkout. */
export interface DeadEnd {
  /** For a host. */
  code: string;
  title: string;
  text: string;
  orderUrl?: string;
}

/** What a host has asked for, as far as the merchant allows it. */
export interface HostSession {
  version: string;
  delegate: readonly Delegation[];
  /** The origins that may frame the page, or "*". */
  origins: readonly string[];
  needToken: boolean;
  token?: string;
  colorScheme?: "light" | "dark";
}

/** A processor's form for one of its handlers. */
export interface PaymentFormLink {
  handlerId: string;
  /** All of its processor's handlers, among which a wallet has no form to answer its own challenge. */
  processorHandlerIds: readonly string[];
  title: string;
  scriptUrl: string;
}

/** The fields of an address in these countries. */
export interface AddressForm
  extends Pick<AddressRules, "layout" | "required" | "cityKind" | "regionKind" | "postalKind" | "hasRegions"> {
  countries: string[];
  hasNumericCodes?: boolean;
  familyNameFirst?: boolean;
}

/** What a page is told of a country when it asks. `country` is its code, if it is recognised. */
export interface CountryRegions {
  country?: string;
  /** Whether an address there is written with its region. */
  hasRegionLine?: boolean;
  /** Those that can be chosen have an `option`. */
  regions: (Region & { option?: [value: string, title: string] })[];
}

export interface PageSettings {
  /** `legal` is what the seller must state, a line each. */
  merchant: { name: string; logo?: string; links: Required<Link>[]; legal: string[] };
  language: string;
  /** How amounts, numbers and dates are written. */
  locale: string;
  /** ICU messages, in that language. */
  texts: Record<PageKey, string>;
  /** Only the checkout's page has any. */
  addressForms: readonly AddressForm[];
  /** The countries of a shipping address, unless the shop may ship to any. */
  shipsTo?: readonly string[];
  host?: HostSession;
  /** Only the checkout's page has any. */
  paymentForms?: readonly PaymentFormLink[];
}

export type Shown =
  | { page: "cart"; view: View<CartResource> }
  | { page: "checkout"; view: View<CheckoutResource> }
  | { page: "order"; view: View<Order> & OrderView };

/** In place of an embedded cart or checkout. */
export interface NotShown {
  page: "cart" | "checkout";
  deadEnd: DeadEnd;
}

/** The page of a payment's action. It holds nothing of the checkout. */
export interface ActionShown extends Envelope {
  page: "action";
  id: string;
}

export type Boot = PageSettings & (Shown | NotShown | ActionShown);
