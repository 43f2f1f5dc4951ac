// What sets a checkout's session apart from a cart's.
import type { Cart, Checkout } from "../types.ts";
import { CHECKOUT_REQUESTS, delegationsOf, INSTRUMENTS_CHANGE, shownPayment } from "./delegations.ts";
import { Host } from "./host.ts";
import type {
  CartEvent,
  CartOptions,
  CheckoutEvent,
  CheckoutOptions,
  HostedSession,
  Instrument,
  PageLink,
} from "./types.ts";

/** So that a reload does not undo the buyer's choice. What the checkout says only picks among the host's own. */
function asChosenIn({ payment }: Checkout, instruments: readonly Instrument[]): readonly Instrument[] {
  const chosenId = Array.isArray(payment?.instruments) && payment.instruments.find((each) => each?.selected)?.id;
  if (!instruments.some(({ id }) => id === chosenId)) return instruments;
  return instruments.map((instrument) => ({ ...instrument, selected: instrument.id === chosenId }));
}

/** The protocol without a frame. Load its `url`, and pass the page's messages to `receive`. */
export function checkoutHost(options: CheckoutOptions, link: PageLink): HostedSession<Checkout, CheckoutEvent> {
  const { checkout, instruments } = options;
  const host: Host<Checkout> = new Host(checkout, options, link, {
    member: "checkout",
    methodPrefix: "ec.",
    parameters: { prefix: "ec", delegate: "ec_delegate" },
    requests: CHECKOUT_REQUESTS,
    delegations: delegationsOf(options, link),
    initialState(delegated) {
      if (!instruments || !delegated.includes(INSTRUMENTS_CHANGE)) return {};
      // Until the page has reported anything, the host's selection is the newer one.
      const isHostsChoice = host.resource === checkout && instruments.some(({ selected }) => selected);
      return {
        checkout: { payment: shownPayment(isHostsChoice ? instruments : asChosenIn(host.resource, instruments)) },
      };
    },
  });
  return host;
}

export function cartHost(options: CartOptions, link: PageLink): HostedSession<Cart, CartEvent> {
  return new Host(options.cart, options, link, {
    member: "cart",
    methodPrefix: "ep.cart.",
    parameters: { prefix: "ep", delegate: "ep_cart_delegate" },
    requests: [],
    delegations: new Map(),
    initialState: () => ({}),
  });
}
