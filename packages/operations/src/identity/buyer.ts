// The buyer as a caller: the secret in a link proves them for that one resource, on its owner's terms.
import { type Contract, NEWEST, releaseOf } from "@tillgate/protocol";
import { sameSecret } from "../ids.ts";
import type { Store } from "../ports/store.ts";
import type { Registry } from "../registry.ts";
import type { Caller } from "./caller.ts";

const KINDS: Record<string, "carts" | "checkouts" | "orders"> = {
  cart: "carts",
  checkout: "checkouts",
  order: "orders",
};

/** Undefined unless the secret is that resource's. */
export async function admitBuyer(
  store: Store,
  registry: Registry,
  contract: Contract,
  id: string,
  secret: string,
): Promise<Caller | undefined> {
  const kind = KINDS[contract.resource];
  const record = kind && (await store.get(kind, id));
  if (!record || !sameSecret(secret, record.secret)) return undefined;
  const { owner } = record;
  // The buyer sees their order even if the platform has no order capability.
  const offered = [...registry.offer(releaseOf(owner.release))];
  const capabilities = new Map(
    offered.filter(([name]) => name === contract.capability || owner.capabilities.includes(name)),
  );
  // Our own pages read the answer, and they know only the newest shape.
  return { platform: owner.platform, proof: "buyer", release: NEWEST, capabilities, owner };
}
