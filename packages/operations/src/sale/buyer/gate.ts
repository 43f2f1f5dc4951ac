// The gate for buyers: the secret in a link proves them for that one resource, on its owner's terms.
import {
  CART,
  CHECKOUT,
  type Contract,
  createCheckout,
  FULFILLMENT,
  isObject,
  NEWEST,
  ORDER,
  releaseOf,
} from "@tillgate/protocol";
import type { Meter } from "../../kernel/budgets/meter.ts";
import { networkOf, type Spenders } from "../../kernel/budgets/spenders.ts";
import type { Caller } from "../../kernel/identity/caller.ts";
import { sameSecret } from "../../kernel/ids.ts";
import type { Gate } from "../../kernel/pipeline/gate.ts";
import type { BuyerLink } from "../../kernel/pipeline/invocation.ts";
import type { Registry } from "../../kernel/registry.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import type { OwnedRecord } from "../../ports/records/record.ts";
import { linkExpiry, PAGES, type PageName } from "./links.ts";

const KINDS = { cart: "carts", checkout: "checkouts", order: "orders" } as const satisfies Record<PageName, string>;

/** What the buyer's own pages need, whatever the platform that sent them there can do. */
const ALWAYS: readonly string[] = [CART, CHECKOUT, FULFILLMENT, ORDER];

/** A link opens its own resource, and a cart's also opens the way to that cart's checkout. */
function isWithinLink(
  { name, resource }: Contract,
  { id, payload }: { id?: string; payload?: unknown },
  link: BuyerLink | undefined,
): boolean {
  if (name !== createCheckout.name) return link?.page === resource && link.id === id;
  const cartId = isObject(payload) ? payload.cart_id : undefined;
  return link ? link.page === "cart" && link.id === cartId : cartId === undefined;
}

/** Undefined unless the secret is that resource's, and the link has not expired. */
export async function followLink(runtime: Runtime, { page, id, secret }: BuyerLink): Promise<OwnedRecord | undefined> {
  const known = PAGES.find((name) => name === page);
  const record = known && (await runtime.store.get(KINDS[known], id));
  return record && sameSecret(secret, record.secret) && runtime.now() < linkExpiry(runtime, record)
    ? record
    : undefined;
}

function buyerOf(
  registry: Registry,
  { owner }: OwnedRecord,
  spenders: Spenders,
  shownRevision: string | undefined,
): Caller {
  const offered = [...registry.openOffer(releaseOf(owner.release))];
  const capabilities = new Map(offered.filter(([name]) => ALWAYS.includes(name) || owner.capabilities.includes(name)));
  for (const [name, entry] of registry.buyersOffer()) capabilities.set(name, entry);
  // Our own pages read the answer, and they know only the newest shape.
  return { platform: owner.platform, proof: "buyer", spenders, release: NEWEST, capabilities, owner, shownRevision };
}

/** A visitor has followed a permalink, and so has no link and no platform. */
export function buyerGate(
  runtime: Runtime,
  registry: Registry,
  meter: Meter,
): Gate<BuyerLink | undefined, OwnedRecord | "visitor"> {
  return {
    async identify({ exchange, buyer }) {
      // Before the secret is tried, so that guessing it is limited.
      await meter.countCall(exchange);
      return buyer?.link;
    },
    async verify(link, invocation, contract) {
      if (!isWithinLink(contract, invocation, link)) return undefined;
      return link ? followLink(runtime, link) : "visitor";
    },
    // The link allows all that it opens.
    authorize: async () => {},
    negotiate(identity, { buyer, exchange }) {
      const spenders = [networkOf(exchange.address)];
      const caller: Caller =
        identity === "visitor"
          ? { proof: "buyer", spenders, release: NEWEST, capabilities: registry.openOffer(NEWEST) }
          : buyerOf(registry, identity, spenders, buyer?.shownRevision);
      caller.acceptLanguage = exchange.headers.get("accept-language") ?? undefined;
      caller.supportsMultiGroup = true;
      return caller;
    },
  };
}
