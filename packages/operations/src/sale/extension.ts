// How an extension takes part in a sale, from cart to order: what it reads, keeps, asks of the shop, and shows.
import {
  CART,
  CHECKOUT,
  type Checkout,
  type CompletionRequest,
  type Credential,
  type Instrument,
  type Message,
  ORDER,
  relevantTo,
} from "@tillgate/protocol";
import type { z } from "zod";
import type { Negotiated } from "../kernel/extensions.ts";
import type { Caller } from "../kernel/identity/caller.ts";
import type { Call, Failure } from "../kernel/module.ts";
import type { Addition, Extension, Runtime } from "../kernel/runtime.ts";
import type { GiftCardBalance } from "../ports/payments.ts";
import type { CheckoutRecord, Completing } from "../ports/records/checkout.ts";
import type { Contents } from "../ports/records/session.ts";
import type { Basket, Quote } from "../ports/sale.ts";
import type { Write } from "../ports/store.ts";
import type { View } from "./view.ts";

export interface CompletionReview<Request = unknown> {
  /** The extension's own, as it stands. */
  state?: unknown;
  /** Without the guard's members if the caller has not negotiated its extension. */
  request: Request;
  /** As it stands, in the newest release's shape. */
  checkout: Checkout;
  caller: Caller;
  runtime: Runtime;
  /** Adds writes to the commit that claims the checkout. If one conflicts, none is made and the guard is asked again. */
  withClaim(...writes: Write[]): void;
}

/**
 * A condition on completing a checkout. It holds from the first time the open checkout is shown to a caller
 * that has negotiated the extension, and from then on for every caller, whatever they have negotiated.
 */
export interface CompletionGuard<Request = unknown> {
  /** The members it adds to a completion. */
  request: z.ZodType<Request>;
  /** Runs before anything is claimed or charged. Returns the extension's state, which is kept with the order. */
  approve(review: CompletionReview<Request>): Promise<object | Failure>;
}

export interface PaymentOffer {
  request: CompletionRequest;
  checkout: CheckoutRecord;
  caller: Caller;
  view: View;
  /** Of the request's gift cards, by their credentials. */
  balances: ReadonlyMap<Credential, GiftCardBalance>;
}

export interface PlannedPayment {
  instrument: Instrument;
  /** Only what is due at completion needs one. */
  credential?: Credential;
  amount: number;
  /** Absent if it is due at completion. */
  dueAt?: number;
}

export interface PaymentPlan<State = unknown> {
  /** In the order of their instruments. They add up to the total. Gift cards are charged first, and 0 is not charged. */
  payments: PlannedPayment[];
  /** Replaces the extension's state. */
  state?: State;
}

/** Its hooks must not have side effects. All but `guard` run only for callers that have negotiated it. */
export interface SaleExtension<Request = unknown, State = unknown, Members = unknown>
  extends Extension<Request, Members> {
  /** The members it adds to create and update requests. */
  request: z.ZodType<Request>;
  /** Whether a completion may carry those members too. They must not affect the price. */
  readsCompletion?: boolean;
  /** The JSON to keep with the sale. A `Failure` rejects the request and leaves the sale as it was. */
  accept(request: Request, previous: State | undefined, view: View): State | Failure | undefined;
  /** Brings the state up to date ahead of every quote, also the last one of a completion. It may read. */
  lookUp?(state: State | undefined, contents: Contents, runtime: Runtime): Promise<State | undefined>;
  /** What the shop needs to know in order to quote. Fees are added to those of `basket`, and the rest replaces. */
  basket?(state: State, basket: Basket, runtime: Runtime): Partial<Omit<Basket, "lines">>;
  /** The state to keep once the quote is known, such as a choice that depends on the total. */
  afterQuote?(state: State, quote: Quote): State;
  /** An error among the messages keeps a checkout from being completed. */
  present(state: State | undefined, quote: Quote, view: View): Addition<NoInfer<Members>>;
  guard?: CompletionGuard;
  /** Set if it lets the buyer answer their bank through the platform, whose completion then pauses for that. */
  presentsChallenges?: boolean;
  /**
   * Runs after a completion's last quote and before stock is held. It alone may write, and must be safe to repeat.
   * An error ends the attempt, and stands until an update.
   */
  reserve?(state: State | undefined, checkout: Completing, view: View): Promise<Message | undefined>;
  /** Whether nothing of this total is charged at completion. The processors' limits then do not apply to it. */
  paysLater?(state: State | undefined, quote: Quote): boolean;
  /** How a completion pays, if not with one instrument at once. The first extension that has a plan decides. */
  planPayments?(state: State | undefined, offer: PaymentOffer): Promise<PaymentPlan<State> | Failure | undefined>;
}

/** The capabilities whose resources are a sale. */
export const SALE_CAPABILITIES: readonly string[] = [CART, CHECKOUT, ORDER];

/** Infers the hooks' types from the schemas. */
export function saleExtension<Request, State, Members>(
  extension: SaleExtension<Request, State, Members>,
): SaleExtension {
  const { request, readsCompletion, guard } = extension;
  const finalRequest = readsCompletion ? (guard ? request.and(guard.request) : request) : guard?.request;
  return Object.assign(extension, { finalRequest });
}

export function isSaleExtension(extension: Extension): extension is SaleExtension {
  return "accept" in extension;
}

/** Those of a capability that are among the `negotiated`, or all that are installed. */
export function saleExtensions(
  runtime: Runtime,
  capability: string,
  negotiated?: Negotiated,
): Map<string, SaleExtension> {
  const extensions = new Map<string, SaleExtension>();
  for (const [name, extension] of runtime.extensionsOf(capability)) {
    if (isSaleExtension(extension) && (negotiated?.has(name) ?? true)) extensions.set(name, extension);
  }
  return extensions;
}

export function extensionsIn({ runtime, caller }: Call, capability: string): Map<string, SaleExtension> {
  return saleExtensions(runtime, capability, relevantTo(capability, caller.capabilities));
}
