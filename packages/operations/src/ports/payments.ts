// A payment processor holds and moves the buyer's money. Amounts are minor units.

import type { Buyer, Credential, Instrument, JsonObject, PaymentHandlerEntry, PostalAddress } from "@tillgate/protocol";
import type { HttpRequest } from "./http.ts";

export interface PaymentHandler extends PaymentHandlerEntry {
  /** The reverse-domain name under which profiles list it. */
  name: string;
  /** For a handler with no site of its own. The gateway serves them, and lists them as its `spec` and `schema`. */
  documents?: { specMarkdown: string; schema: JsonObject };
}

/** How a buyer pays through a handler on the checkout's page. */
export interface PaymentForm {
  /** The `name` of the processor's handler, or handlers, that it is for. */
  handlerName: string;
  /** What the buyer picks it by, where there are several. */
  title: string;
  /** The gateway's text that stands for `title`, in the buyer's language. */
  titleKey?: string;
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
  /** The platform's, or what the gateway has seen of a buyer on its own page. */
  signals?: JsonObject;
  buyer?: Buyer;
  /** Of the first group that ships. */
  shippingAddress?: PostalAddress;
  /** Whether the buyer is on the checkout's page, where they can answer a `challenge`. */
  buyerPresent?: boolean;
  /** What the buyer reads, as a tag such as "de-CH". */
  language?: string;
}

/** The buyer reads this. One who does not read its language is given a general text instead. */
export interface Reason {
  reason: string;
  /** The gateway's text whose English `reason` is, so that each buyer can have it in their language. */
  reasonKey?: string;
  /** The language of `reason`. By default, English. */
  language?: string;
}

/** The gateway's texts and amounts, as one buyer reads them. */
export interface BuyersWording {
  language: string;
  say(key: string, values?: Record<string, string | number | Date>): string;
  money(amount: number, currency: string): string;
}

export interface Declined extends Reason {
  outcome: "declined";
  /** The processor's own codes, for the merchant's log. */
  detail?: string;
}

export interface NeedsBuyer extends Reason {
  outcome: "needs_buyer";
  /**
   * What the handler's script on the buyer's page needs in order to ask them. It is never stored. The payment is then
   * looked up again, or authorized again with the credential that the script gives.
   */
  challenge?: JsonObject;
}

export type Authorization = { outcome: "authorized"; reference: string } | NeedsBuyer | Declined;

export interface GiftCardBalance {
  outcome: "found";
  /** The processor's name for the card. It must not give away the code. */
  cardId: string;
  /** The end of its code, by which the buyer knows it. */
  lastDigits: string;
  /** What it can pay, in the currency that was asked for. It may be 0. */
  amount: number;
}

export interface AuthorizedPayment extends Payment {
  reference: string;
}

export interface Capture extends AuthorizedPayment {
  /** The order's number, by which the merchant finds it. */
  orderLabel?: string;
}

export interface Refund extends AuthorizedPayment {
  /** Names this refund among those of the payment. `amount` is the refund's own. */
  refundKey: string;
}

export interface Refunded {
  outcome: "refunded";
  /** The processor has taken it on, and has yet to pay it. It is asked again until it has, or declines. */
  pending?: boolean;
  /** Why the buyer may not be able to use it. The merchant is shown this in a flag. */
  warning?: string;
}

export interface DisputeNotice {
  type: "disputed";
  reason: string;
  /** The processor's name for it. Without one, a payment has one dispute. */
  disputeId?: string;
  /** By default, the whole payment. */
  amount?: number;
  /** Absent while it is open. */
  outcome?: "won" | "lost";
  /** When the processor said so, which puts reports in order. */
  reportedAt?: number;
}

/** Something that the processor reports of its own accord, about the payment with this key. */
export type PaymentNotice = { key: string } & (
  | { type: "authorized"; amount: number; currency: string }
  /** For a refund that was not made through the gateway, `refundKey` is the processor's own name for it. */
  | { type: "refunded"; refundKey: string; amount: number; pending?: boolean }
  | { type: "refund_failed"; refundKey: string; reason: string }
  | DisputeNotice
);

/** The processor has turned the gateway away, and not the buyer. The message tells the merchant what to do. */
export class ProcessorRefusal extends Error {
  override readonly name = "ProcessorRefusal";
  /** A word for its kind, out of a fixed few. Each kind is flagged once a day. */
  readonly code: string;
  /** It ends by itself, as a rate limit does. Any other lasts until the merchant acts. */
  readonly isPassing: boolean;
  /** From `authorize`: the call cannot have held any money, so there is nothing to look up or void. */
  readonly hadNoEffect: boolean;

  constructor(message: string, { code = "refused", isPassing = false, hadNoEffect = false } = {}) {
    super(message);
    this.code = code;
    this.isPassing = isPassing;
    this.hadNoEffect = hadNoEffect;
  }
}

/** From `authorize`: the processor has the request, and is still at work on it. */
export class AuthorizationUnderWay extends Error {
  override readonly name = "AuthorizationUnderWay";
  /** For this long, a `lookup` that finds nothing is no reason to give the payment up. */
  readonly mayTakeMs: number;

  constructor(message: string, mayTakeMs: number) {
    super(message);
    this.mayTakeMs = mayTakeMs;
  }
}

/**
 * Every method may be called again with the same key, after a lost answer or a crash, and must
 * then have no further effect. A thrown error means that the outcome is unknown, and the two above say more.
 */
export interface PaymentProcessor {
  handlers: readonly PaymentHandler[];
  /** How to obtain a credential, added to `complete_checkout`'s description. */
  instructions?: string;
  /** A handler without a form is for platforms only. */
  checkoutPageForms?: readonly PaymentForm[];
  /**
   * Runs at start-up with every currency that buyers can pay in, and gives warnings. A `ProcessorRefusal` that is not
   * passing stops the start.
   */
  checkSettings?(currencies?: readonly string[]): Promise<string[]>;
  /** Why no instrument could pay this total, for the buyer to read. It runs whenever a checkout is shown. */
  whyNotPayable?(total: Omit<Payment, "key">, wording?: BuyersWording): string | undefined;
  /**
   * Only for a processor of gift cards, whose instruments have the type `gift_card`. With one, the gateway offers split
   * payments, and counts each decline here as a guess. Its `authorize` must never need the buyer.
   */
  balanceOf?(
    request: Pick<AuthorizationRequest, "instrument" | "credential" | "currency">,
  ): Promise<GiftCardBalance | Declined>;
  authorize(request: AuthorizationRequest): Promise<Authorization>;
  /** What became of the key's authorization, or undefined if the processor never received it. */
  lookup(payment: Payment): Promise<Authorization | undefined>;
  capture(payment: Capture): Promise<{ outcome: "captured" } | Declined>;
  /** Gives up whatever the key has authorized, and keeps it from authorizing later. Throws if it has been captured. */
  void(payment: Payment): Promise<void>;
  /** Gives back some or all of what was captured. */
  refund(refund: Refund): Promise<Refunded | Declined>;
  /** Reads a webhook sent to `/webhooks/<handler id>`. Throws a `Fault` unless the processor has signed it. */
  receive?(request: HttpRequest): Promise<PaymentNotice[]>;
}
