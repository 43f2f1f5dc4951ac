// What each role may do, and what it is shown of an order.

import type { MerchantOrder, Role } from "@tillgate/admin-api";
import { Fault, type FulfillmentEvent } from "@tillgate/protocol";
import { orderPage } from "../../kernel/outbox/merchant.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import { type Actor, type AuditedAction, audited } from "../audit.ts";
import { CHANGE_ROLES } from "../orders/changes.ts";
import { shortId } from "./short-ids.ts";

/** Weakest first. */
export const ROLES = ["view", "fulfil", "manage"] as const satisfies readonly Role[];

export const hasRole = (role: Role, least: Role): boolean => ROLES.indexOf(role) >= ROLES.indexOf(least);

export async function requireRole(runtime: Runtime, actor: Actor, least: Role, change?: AuditedAction): Promise<void> {
  if (hasRole(actor.role, least)) return;
  const refusal = new Fault("forbidden", `This needs the role ${least}. Your token has the role ${actor.role}.`);
  if (change) await audited(runtime, actor, change, () => Promise.reject(refusal));
  throw refusal;
}

/**
 * The buyer's link fetches their downloads, and would go on working once a token is revoked. So below `manage` the
 * order's page in the console takes its place, also where it stands in for a tracking URL.
 */
export function orderFor({ publicUrl }: Runtime, role: Role, order: MerchantOrder): MerchantOrder {
  const inConsole = `${publicUrl}/console#/${orderPage(order.id)}`;
  // An event keeps the link as it was then, perhaps under another public URL.
  const isBuyersLink = (url = ""): boolean => url === order.permalink_url || url.includes(order.id);
  const shown = (event: FulfillmentEvent): FulfillmentEvent =>
    isBuyersLink(event.tracking_url) ? { ...event, tracking_url: inConsole } : event;
  return {
    ...order,
    checkout_id: shortId(order.checkout_id),
    permalink_url: inConsole,
    fulfillment: { ...order.fulfillment, events: order.fulfillment.events.map(shown) },
    under_way: order.under_way.map(shown),
    actions: order.actions.filter((action) => hasRole(role, CHANGE_ROLES[action])),
  };
}
