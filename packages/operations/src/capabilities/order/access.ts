// Who may read an order: its buyer, the platform that placed it for a guest, or any that its customer has allowed.
import { IDENTITY_LINKING, ORDER_READ } from "@tillgate/protocol";
import { type Caller, owns } from "../../kernel/identity/caller.ts";
import { requireScope } from "../../kernel/identity/challenges.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import type { OrderRecord } from "../../ports/records/order.ts";
import type { Customer } from "../../ports/sale.ts";

/** A guest's order is theirs if its link was emailed to them. */
function isOf({ id, email }: Customer, { customer, buyer }: OrderRecord): boolean {
  return customer ? customer.id === id : buyer?.email?.toLowerCase() === email;
}

/** Throws where a customer's token would help. It does so whether or not there is such an order. */
export function mayRead(runtime: Runtime, caller: Caller, order: OrderRecord | undefined): order is OrderRecord {
  const isOwn = order !== undefined && owns(caller, order.owner);
  if (caller.proof === "buyer") return isOwn;
  if (!caller.customer && isOwn && !order.customer) return true;
  if (caller.customer || caller.capabilities.has(IDENTITY_LINKING)) requireScope(runtime, caller, ORDER_READ);
  if (order === undefined) return false;
  // With linking turned off since, no token can be had, and the order is its platform's again.
  return caller.customer ? isOf(caller.customer, order) : isOwn && !runtime.hooks.some((module) => module.grantOf);
}
