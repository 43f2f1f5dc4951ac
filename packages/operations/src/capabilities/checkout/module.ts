// The checkout capability.
import { CHECKOUT, NEWEST } from "@tillgate/protocol";
import { ownOrderJobs } from "../../completion/handoff/polling.ts";
import { completionRecovery } from "../../completion/recovery.ts";
import { type CapabilityModule, type Operation, stagingOnly } from "../../kernel/module.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import { lateVoids } from "../../payments/late-voids.ts";
import { type Listed, paymentHandlerListing } from "../../payments/listing.ts";
import { closedInvoices, followOrder, overdueInvoices } from "../terms/following.ts";
import { complete } from "./complete.ts";
import { add, cancel, create, get, remove, update } from "./handlers.ts";
import { notingReplays } from "./shown-total.ts";

/** What an agent reads of these operations where nothing is paid through the gateway. */
const HANDED_OFF = {
  create:
    "Prices a basket and returns the checkout. The buyer pays in the shop's own checkout, so the status is " +
    "requires_escalation: fix any recoverable error in messages with update_checkout, then give the buyer " +
    "continue_url. Only line_items or cart_id is required. An address in fulfillment adds shipping and tax to the " +
    "total, and the buyer enters it again there.",
  complete: "Places no order at this shop, and only returns the checkout. The buyer pays at its continue_url.",
};

function describedAs(operation: Operation, description: string): Operation {
  return { ...operation, contract: { ...operation.contract, description } };
}

export function checkout(runtime: Listed & Pick<Runtime, "handoff" | "shopPollMs">): CapabilityModule {
  const { processors, handoff } = runtime;
  const instructions = processors.flatMap((processor) => processor.instructions ?? []);
  const paying = handoff ? HANDED_OFF.complete : [complete.contract.description, ...instructions].join(" ");
  return {
    name: CHECKOUT,
    operations: [
      ...[handoff ? describedAs(create, HANDED_OFF.create) : create, get, update].map(stagingOnly).map(notingReplays),
      describedAs(complete, paying),
      ...[cancel, add, remove].map(stagingOnly).map(notingReplays),
    ],
    // An invoice outlasts the setting that offered it, and even a settled one can be credited.
    onOrder: followOrder,
    backgroundJobs: [completionRecovery, lateVoids, closedInvoices, overdueInvoices, ...ownOrderJobs(runtime)],
    envelope: { payment_handlers: paymentHandlerListing(runtime, NEWEST) },
  };
}
