// A payment processor holds and moves the buyer's money. Amounts are minor units.

import type { Credential, Instrument, JsonObject, PaymentHandlerEntry } from "@tillgate/protocol";
import type { HttpRequest } from "./http.ts";

export interface PaymentHandler extends PaymentHandlerEntry {
  /** The reverse-domain name under which profiles list it. */
  name: string;
}

/** How a buyer pays through a handler on the checkout's page. */
export interface PaymentForm {
  /** The `name` of the processor's handler, or handlers, that it is for. */
  handlerName: string;
  /** What the buyer picks it by, where there are several. */
  title: string;
  /** The text of an ES module whose default export is a `PaymentFormScript`. Anyone can read it. */
  script: string;
  /** What the page's content security policy must allow for it, such as `https://*.pay.example`. */
  sources?: { script?: readonly string[]; frame?: readonly string[]; connect?: readonly string[] };
}

export interface Payment {
  /** Names one attempt to complete one checkout. Derive the processor's idempotency keys from it. */
  key: string;
  amount: number;
  currency: string;
}

export interface AuthorizationRequest extends Payment {
  instrument: Instrument;
  /** Exists only during this call. It must not be stored, logged or put in an error. */
  credential: Credential;
  signals?: JsonObject;
  /** Whether the buyer is on the checkout's page, where they can answer a `challenge`. */
  buyerPresent?: boolean;
}

export interface Declined {
  outcome: "declined";
  /** The buyer reads this. */
  reason: string;
}

export interface NeedsBuyer {
  outcome: "needs_buyer";
  reason: string;
  /**
   * What the handler's script on the buyer's page needs in order to ask them. It is never stored. The payment is then
   * looked up again, or authorized again with the credential that the script gives.
   */
  challenge?: JsonObject;
}

export type Authorization = { outcome: "authorized"; reference: string } | NeedsBuyer | Declined;

export interface AuthorizedPayment extends Payment {
  reference: string;
}

export interface Refund extends AuthorizedPayment {
  /** Names this refund among those of the payment. `amount` is the refund's own. */
  refundKey: string;
}

/** Something that the processor reports of its own accord, about the payment with this key. */
export type PaymentNotice = { key: string } & (
  | { type: "authorized"; amount: number; currency: string }
  /** For a refund that was not made through the gateway, `refundKey` is the processor's own name for it. */
  | { type: "refunded"; refundKey: string; amount: number }
  | { type: "refund_failed"; refundKey: string; reason: string }
  | { type: "disputed"; reason: string }
);

/**
 * Every method may be called again with the same key, after a lost answer or a crash, and must
 * then have no further effect. A thrown error means that the outcome is unknown.
 */
export interface PaymentProcessor {
  handlers: readonly PaymentHandler[];
  /** How to obtain a credential, added to `complete_checkout`'s description. */
  instructions?: string;
  /** A handler without a form is for platforms only. */
  checkoutPageForms?: readonly PaymentForm[];
  authorize(request: AuthorizationRequest): Promise<Authorization>;
  /** What became of the key's authorization, or undefined if the processor never received it. */
  lookup(payment: Payment): Promise<Authorization | undefined>;
  capture(payment: AuthorizedPayment): Promise<{ outcome: "captured" } | Declined>;
  /** Gives up whatever the key has authorized, and keeps it from authorizing later. Throws if it has been captured. */
  void(payment: Payment): Promise<void>;
  /** Gives back some or all of what was captured. */
  refund(refund: Refund): Promise<{ outcome: "refunded" } | Declined>;
  /** Reads a webhook sent to `/webhooks/<handler id>`. Throws a `Fault` unless the processor has signed it. */
  receive?(request: HttpRequest): Promise<PaymentNotice[]>;
}
