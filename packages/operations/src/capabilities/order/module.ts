// The order capability.
import { getOrder, ORDER } from "@tillgate/protocol";
import { owns } from "../../kernel/identity/caller.ts";
import { type CapabilityModule, implement, notFound } from "../../kernel/module.ts";
import { presentOrder } from "../../sale/order/present.ts";

const get = implement(getOrder, async ({ id, caller, runtime }) => {
  const record = id === undefined ? undefined : await runtime.store.get("orders", id);
  return record && owns(caller, record.owner) ? presentOrder(runtime, record) : notFound("order");
});

export const order: CapabilityModule = { name: ORDER, operations: [get] };
