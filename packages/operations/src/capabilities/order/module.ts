// The order capability.
import { getOrder, ORDER } from "@tillgate/protocol";
import { actsFor, owns } from "../../kernel/identity/caller.ts";
import { type CapabilityModule, implement, notFound } from "../../kernel/module.ts";
import { refundRecovery } from "../../payments/refunds.ts";
import { forBuyer } from "../../sale/order/buyer-view.ts";
import { presentExtendedOrder } from "../../sale/order/present.ts";

const get = implement(getOrder, async ({ id, caller, runtime }) => {
  const record = id === undefined ? undefined : await runtime.store.get("orders", id);
  if (!record || !owns(caller, record.owner) || !actsFor(caller, record.customer)) return notFound("order");
  const order = presentExtendedOrder(runtime, record, caller.capabilities);
  return caller.proof === "buyer" ? forBuyer(runtime, record, order) : order;
});

export const order: CapabilityModule = { name: ORDER, operations: [get], backgroundJobs: [refundRecovery] };
