// Shows a session in an iframe, and lets through only the messages of that frame and the business's origin.
import type { Cart, Checkout } from "../types.ts";
import { type ActionOptions, type ActionSession, actionHost } from "./action.ts";
import { cartHost, checkoutHost } from "./capabilities.ts";
import type { CartEvent, CartOptions, CheckoutEvent, CheckoutOptions, PageLink, Session } from "./types.ts";

export interface FrameOptions {
  /** The frame is appended to it and fills it, so give it a height. */
  container: Element;
  /** The frame's name for screen readers. By default "Checkout", "Cart" or "Confirm your payment". */
  title?: string;
  /** Sandbox tokens that you have agreed with the business, beyond UCP's three. */
  sandbox?: readonly string[];
  /** The frame's permissions policy, such as "payment". */
  allow?: string;
}

export interface FramedSession<Shown, Event extends string> extends Session<Shown, Event> {
  readonly frame: HTMLIFrameElement;
}

const SANDBOX = ["allow-scripts", "allow-forms", "allow-same-origin"];

export interface FramedAction extends ActionSession {
  readonly frame: HTMLIFrameElement;
}

function inFrame<Hosted extends { url: string; isVisible?: boolean; receive(message: unknown): void }>(
  { container, title, sandbox = [], allow }: FrameOptions,
  defaultTitle: string,
  start: (link: PageLink) => Hosted,
): Hosted & { frame: HTMLIFrameElement } {
  const view = container.ownerDocument.defaultView;
  if (!view) throw new TypeError("The container must belong to a window.");
  const frame = view.document.createElement("iframe");
  const listening = new AbortController();
  const session = start({
    send: (message, transfer) => frame.contentWindow?.postMessage(message, origin, transfer),
    // A gesture in a frame also activates the windows above it, whatever their origins.
    isUserActive: () => view.navigator.userActivation.isActive,
    tearDown() {
      listening.abort();
      frame.remove();
    },
  });
  const { origin } = new URL(session.url);

  const onMessage = (event: MessageEvent): void => {
    const isFromPage = event.source !== null && event.source === frame.contentWindow && event.origin === origin;
    // Between windows the protocol sends objects. Text is some other script's.
    if (isFromPage && typeof event.data === "object") session.receive(event.data);
  };
  view.addEventListener("message", onMessage, { signal: listening.signal });

  frame.title = title ?? defaultTitle;
  frame.setAttribute("sandbox", [...SANDBOX, ...sandbox].join(" "));
  frame.setAttribute("credentialless", "");
  if (allow) frame.allow = allow;
  // The business needs the host's origin, and nothing more of its URL.
  frame.referrerPolicy = "strict-origin";
  const display = session.isVisible === false ? "none" : "block";
  Object.assign(frame.style, { display, width: "100%", height: "100%", border: "0" });
  frame.src = session.url;
  container.append(frame);
  return Object.assign(session, { frame });
}

/** Throws unless `canEmbed(checkout)`. */
export function embedCheckout(options: CheckoutOptions & FrameOptions): FramedSession<Checkout, CheckoutEvent> {
  return inFrame(options, "Checkout", (link) => checkoutHost({ ...options, upgrade: options.upgrade ?? true }, link));
}

/** Throws unless `canEmbed(cart)`. */
export function embedCart(options: CartOptions & FrameOptions): FramedSession<Cart, CartEvent> {
  return inFrame(options, "Cart", (link) => cartHost({ ...options, upgrade: options.upgrade ?? true }, link));
}

/** Throws an `EmbeddedError` for an action that must be declined. Send the buyer to `continue_url` then. */
export function presentAction(options: ActionOptions & FrameOptions): FramedAction {
  return inFrame(options, "Confirm your payment", (link) => actionHost(options, link));
}
