// What a host gives to an embedded session, and what it gets back.
import type { Cart, Checkout, Message, PostalAddress } from "../types.ts";

export type Resource = Checkout | Cart;

export interface Instrument {
  id: string;
  /** The id of one of the checkout's `ucp.payment_handlers`. */
  handler_id: string;
  type: string;
  selected?: boolean;
  billing_address?: PostalAddress;
  display?: { brand?: string; last_digits?: string; description?: string; [member: string]: unknown };
  [member: string]: unknown;
}

export interface InstrumentWithCredential extends Instrument {
  credential: { type: string; [member: string]: unknown };
}

export interface HandlerContext {
  /** Aborts once nobody waits for the answer: the page has reloaded, or the session is over. */
  signal: AbortSignal;
}

/** It returns nothing to decline. */
export type Handler<Input, Output> = (
  input: Input,
  context: HandlerContext,
) => Output | undefined | Promise<Output | undefined>;

export interface SessionOptions {
  /** Sent in the URL, in the format that the business defines. */
  token?: string;
  /** Gives the credential of a type that the business asks for, such as `jwt` or `oauth`. */
  auth?: Handler<string | undefined, string>;
  /** By default the buyer's system decides. */
  colorScheme?: "light" | "dark";
  /** Whether to move to a MessagePort after the first message. By default true in a frame, and false elsewhere. */
  upgrade?: boolean;
  /** By default 30,000. */
  handshakeTimeoutMs?: number;
  /** Gets what your handlers and listeners throw. By default `console.error`. */
  onError?(error: unknown): void;
}

export interface CartOptions extends SessionOptions {
  cart: Cart;
}

export interface CheckoutOptions extends SessionOptions {
  checkout: Checkout;
  /** Shown from the start, if the business accepts `changeInstrument`. */
  instruments?: readonly Instrument[];
  /** Gives the chosen instrument, or all of them with one `selected`. */
  changeInstrument?: Handler<Checkout, Instrument | readonly Instrument[]>;
  /** It must have the buyer confirm the payment in your own interface. */
  provideCredential?: Handler<Checkout, InstrumentWithCredential>;
  changeAddress?: Handler<Checkout, PostalAddress & { id?: string }>;
  /** Shows the buyer a link: `https:`, or on loopback if the page is too. It returns false to refuse. */
  openWindow?(url: URL, context: HandlerContext): unknown;
}

/** `change` follows every `*.change`, also that of an extension. */
export type CartEvent = "start" | "complete" | "change" | `${"line_items" | "buyer" | "messages"}.change`;
export type CheckoutEvent = CartEvent | `${"totals" | "payment" | "fulfillment"}.change`;

export type Ending<Shown> =
  | { status: "completed"; resource: Shown }
  | { status: "error"; messages: Message[]; continue_url?: string }
  | { status: "closed" };

export type Listener<Shown> = (resource: Shown, event: string) => void;

export interface Session<Shown, Event extends string> {
  /** The page to load. */
  readonly url: string;
  /** As the page last reported it. */
  readonly resource: Shown;
  /** The delegations that both sides agreed on in the handshake. */
  readonly delegated: readonly string[];
  /** It never rejects. After a completion the page stays, with its confirmation, until `close`. */
  readonly ended: Promise<Ending<Shown>>;
  /** Returns the function that removes the listener. */
  on(event: Event, listener: Listener<Shown>): () => void;
  close(): void;
}

/** A session whose page you show yourself, as in a native webview. */
export interface HostedSession<Shown, Event extends string> extends Session<Shown, Event> {
  /** Takes a message or its JSON. Check first that it comes from the origin of `url`. */
  receive(message: unknown): void;
}

/** How a session reaches its page. */
export interface PageLink {
  send(message: object, transfer: MessagePort[]): void;
  /** Whether the buyer has just clicked or typed. */
  isUserActive(): boolean;
  /** Removes the page. */
  tearDown(): void;
}
