// Requests and answers as callers see them: in the newest release's shape, with UCP's own extensions.
import type * as ucp from "@tillgate/protocol";
import type { z } from "zod";

export type {
  Buyer,
  CheckoutStatus,
  LineItem,
  Message,
  PaymentTerm,
  Policy,
  PostalAddress,
  RequestConstraints,
  Total,
} from "@tillgate/protocol";

/** Members of other extensions pass through in both directions. */
type Open = { [member: string]: unknown };

/** A transport that is offered for this one resource. `embedded` says that its `continue_url` can be framed. */
export interface ServiceBinding {
  version: string;
  transport: string;
  endpoint?: string;
  config?: { delegate?: string[]; color_scheme?: string[] } & Open;
}

export interface Envelope {
  version: string;
  status?: "success" | "error";
  services?: Record<string, ServiceBinding[]>;
  capabilities?: Record<string, { version: string }[]>;
  payment_handlers?: Record<string, ucp.PaymentHandlerEntry[]>;
  map_order?: ucp.MapOrder;
  request_constraints?: ucp.RequestConstraints;
}

export type Answer<Body> = ucp.PolicyMembers & Body & { ucp: Envelope } & Open;

export type Checkout = Answer<
  ucp.FulfillmentMembers &
    ucp.DiscountMembers &
    ucp.ConsentMembers &
    ucp.MandateMembers &
    ucp.AuthenticationMembers &
    ucp.TermsMembers &
    ucp.LoyaltyMembers &
    Split<ucp.Checkout>
>;

/** With split payments, each instrument may have an `amount`. */
type Split<Body extends { payment?: { instruments?: object[] } }> = Omit<Body, "payment"> & {
  [Member in keyof Pick<Body, "payment">]: {
    [List in keyof NonNullable<Body["payment"]>]: (NonNullable<NonNullable<Body["payment"]>["instruments"]>[number] & {
      amount?: number;
    })[];
  };
};

export type Cart = Answer<ucp.Cart & ucp.LoyaltyMembers & ucp.DiscountMembers & ucp.ConsentMembers>;
/** An order of 2026-01-23 names no currency. */
export type Order = Answer<Omit<ucp.Order, "currency"> & { currency?: string } & ucp.AcceptedTermMembers>;

type MethodRequest = NonNullable<NonNullable<ucp.FulfillmentRequest["fulfillment"]>["methods"]>[number];
type Shipping = { fulfillment?: { methods?: (MethodRequest & { line_item_ids?: string[] })[] } };
type Extensions = z.input<typeof ucp.DiscountRequest> & z.input<typeof ucp.ConsentRequest> & Open;

export type CartRequest = ucp.CartRequest & Extensions;
export type CheckoutRequest = ucp.CheckoutRequest & ucp.TermsRequest & Shipping & Extensions;
export type NewCheckoutRequest = z.input<typeof ucp.NewCheckoutRequest> & Shipping & Extensions;
export type CompletionRequest = Split<ucp.CompletionRequest> & ucp.MandateRequest & Open;

export type SearchRequest = z.input<typeof ucp.SearchRequest> & Open;
export type LookupRequest = z.input<typeof ucp.LookupRequest> & Open;
export type ProductRequest = z.input<typeof ucp.ProductRequest> & Open;
export type SearchAnswer = Answer<z.output<typeof ucp.SearchAnswer> & ucp.LoyaltyMembers>;
export type LookupAnswer = Answer<z.output<typeof ucp.LookupAnswer> & ucp.LoyaltyMembers>;
export type ProductAnswer = Answer<z.output<typeof ucp.DetailAnswer> & ucp.LoyaltyMembers>;

export type LocationSearchRequest = z.input<typeof ucp.LocationSearchRequest> & Open;
export type LocationLookupRequest = z.input<typeof ucp.LocationLookupRequest> & Open;
export type LocationSearchAnswer = Answer<ucp.LocationSearchAnswer>;
export type LocationLookupAnswer = Answer<ucp.LocationLookupAnswer>;

export type AskRequest = z.input<typeof ucp.AskRequest> & Open;
export type AskAnswer = Answer<ucp.AskAnswer>;

/** What the client needs to know of an operation. Write one to call a capability that it has no method for. */
export type Operation = Pick<ucp.Contract, "name" | "capability" | "resource" | "effect"> & {
  route?: { method: string; path: string };
};
