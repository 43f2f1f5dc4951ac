// The order capability.
import { getOrder, ORDER } from "@tillgate/protocol";
import { owns } from "../../kernel/identity/caller.ts";
import { type CapabilityModule, implement, notFound } from "../../kernel/module.ts";
import { refundRecovery } from "../../payments/refunds.ts";
import { forBuyer } from "../../sale/order/buyer-view.ts";
import { presentExtendedOrder } from "../../sale/order/present.ts";
import { mayRead } from "./access.ts";

const get = implement(getOrder, async ({ id, caller, runtime }) => {
  const record = id === undefined ? undefined : await runtime.store.get("orders", id);
  if (!mayRead(runtime, caller, record)) return notFound("order");
  const order = presentExtendedOrder(runtime, record, caller.capabilities);
  if (caller.proof === "buyer") return forBuyer(runtime, record, order);
  // One platform's campaigns are not another's to know.
  return owns(caller, record.owner) ? order : { ...order, attribution: undefined };
});

export const order: CapabilityModule = { name: ORDER, operations: [get], backgroundJobs: [refundRecovery] };
