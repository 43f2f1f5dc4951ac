// What has become of a cart or a checkout that was bought, for the buyer who still has its link.
import { leadsTo } from "../../kernel/identity/caller.ts";
import { sameSecret } from "../../kernel/ids.ts";
import type { BuyerLink } from "../../kernel/pipeline/invocation.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import { purchaseOf } from "../cart.ts";
import { followLink } from "./gate.ts";
import { buyerLink, linkExpiry } from "./links.ts";

export interface Purchase {
  /** Only while the checkout's own link would show it, and it works. */
  orderUrl?: string;
}

/** Undefined unless the secret is that resource's, and it has been bought. */
export async function purchaseBehind(runtime: Runtime, { page, id, secret }: BuyerLink): Promise<Purchase | undefined> {
  const { store, now } = runtime;
  if (page === "order") return undefined;
  const record = await store.get(page === "cart" ? "carts" : "checkouts", id);
  if (!record || !sameSecret(secret, record.secret)) return undefined;
  const checkout = "phase" in record ? record : await purchaseOf(store, record);
  if (!checkout?.order) return undefined;
  if (!leadsTo(record.contents, checkout.contents)) return {};
  const isCurrent = [record, checkout].every((each) => now() < linkExpiry(runtime, each));
  // An erased order has a new secret, which nobody is given.
  const order = isCurrent && (await followLink(runtime, { page: "order", ...checkout.order }));
  return order ? { orderUrl: buyerLink(runtime, "order", order) } : {};
}
