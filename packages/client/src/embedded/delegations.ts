// The four things that a checkout can leave to its host, from the request's params to the result's members.
import type { Checkout, PostalAddress } from "../types.ts";
import { pageUrl } from "./launch.ts";
import { canceled, EmbeddedError, invalidParams, isMembers, type Members } from "./rpc.ts";
import type { CheckoutOptions, Handler, HandlerContext, Instrument, PageLink } from "./types.ts";

export type Delegation = (params: Members, context: HandlerContext) => Promise<Members>;

export const INSTRUMENTS_CHANGE = "payment.instruments_change";
const CREDENTIAL = "payment.credential";
const ADDRESS_CHANGE = "fulfillment.address_change";
export const WINDOW_OPEN = "window.open";

export const CHECKOUT_REQUESTS = [INSTRUMENTS_CHANGE, CREDENTIAL, ADDRESS_CHANGE, WINDOW_OPEN].map(
  (name) => `${name}_request`,
);

/** A credential leaves the host only in answer to a request for one, however the host stores its instruments. */
export function shownPayment(instruments: readonly Instrument[]): Members {
  return {
    instruments: instruments.map(({ credential: _, ...instrument }) => instrument),
    selected_instrument_id: instruments.find(({ selected }) => selected)?.id,
  };
}

const isList = <Item>(value: Item | readonly Item[]): value is readonly Item[] => Array.isArray(value);

/** The result replaces all methods, so those that do not ship are passed back as they came. */
function shippingTo(address: PostalAddress & { id?: string }, checkout: Checkout, version: string): Members {
  const id = address.id ?? `address_${crypto.getRandomValues(new Uint32Array(2)).join("")}`;
  const destination = { ...address, id, type: version >= "2026-08-25" ? "shipping_address" : undefined };
  const chosen = { selected_destination_id: id, destinations: [destination] };
  const methods = checkout.fulfillment?.methods ?? [];
  if (methods.some(({ type }) => type === "shipping")) {
    return { methods: methods.map((method) => (method.type === "shipping" ? { ...method, ...chosen } : method)) };
  }
  const taken = methods.flatMap((method) => method.line_item_ids ?? []);
  const line_item_ids = checkout.line_items?.map((line) => line.id).filter((line) => !taken.includes(line));
  return { methods: [...methods, { type: "shipping", line_item_ids, ...chosen }] };
}

function checkoutIn({ checkout }: Members): Checkout {
  if (!isMembers(checkout) || typeof checkout.id !== "string") throw invalidParams("checkout must have an id");
  const { line_items, fulfillment } = checkout as Checkout;
  const lists: unknown[] = [line_items ?? [], fulfillment?.methods ?? []];
  if (lists.every((list) => Array.isArray(list) && list.every(isMembers))) return checkout as Checkout;
  throw invalidParams("line_items and fulfillment.methods must be lists of objects");
}

/** Asks the buyer through `handler`, and answers with an update to the checkout. */
function asking<Choice>(
  handler: Handler<Checkout, Choice>,
  update: (choice: Choice, checkout: Checkout) => Members,
): Delegation {
  return async (params, context) => {
    const checkout = checkoutIn(params);
    const choice = await handler(checkout, context);
    if (!choice) throw canceled();
    return { checkout: update(choice, checkout) };
  };
}

/** Only those that have a handler, by their names in the protocol. */
export function delegationsOf(options: CheckoutOptions, link: PageLink): Map<string, Delegation> {
  const { changeInstrument, provideCredential, changeAddress, openWindow } = options;
  const delegations = new Map<string, Delegation>();

  if (changeInstrument) {
    const change = asking(changeInstrument, (choice) => ({
      payment: shownPayment(isList(choice) ? choice : [{ ...choice, selected: true }]),
    }));
    delegations.set(INSTRUMENTS_CHANGE, change);
  }

  if (provideCredential) {
    const afterGesture: typeof provideCredential = (checkout, context) => {
      if (link.isUserActive()) return provideCredential(checkout, context);
      throw new EmbeddedError("not_allowed_error", "A payment must follow a click or a key press by the buyer.");
    };
    const provide = asking(afterGesture, (paying) => ({ payment: { instruments: [{ ...paying, selected: true }] } }));
    delegations.set(CREDENTIAL, provide);
  }

  if (changeAddress) {
    const { version } = options.checkout.ucp;
    const change = asking(changeAddress, (address, checkout) => ({
      fulfillment: shippingTo(address, checkout, version),
    }));
    delegations.set(ADDRESS_CHANGE, change);
  }

  if (openWindow) {
    // A business on this machine has no https. One elsewhere must not have the host open what is on this machine.
    const isLocal = pageUrl(options.checkout.continue_url)?.protocol === "http:";
    delegations.set(WINDOW_OPEN, async ({ url }, context) => {
      if (typeof url !== "string" || !URL.canParse(url)) throw invalidParams("url must be a URL");
      const target = new URL(url);
      const isSafe = target.protocol === "https:" || (isLocal && pageUrl(url) !== undefined);
      if (isSafe && (await openWindow(target, context)) !== false) return {};
      throw new EmbeddedError("window_open_rejected_error", "The host does not open this link.");
    });
  }
  return delegations;
}
