// The checkout capability.
import { CHECKOUT } from "@tillgate/protocol";
import { completionRecovery } from "../../completion/recovery.ts";
import { type CapabilityModule, stagingOnly } from "../../kernel/module.ts";
import { paymentHandlerListing } from "../../payments/processors.ts";
import type { PaymentProcessor } from "../../ports/payments.ts";
import { complete } from "./complete.ts";
import { add, cancel, create, get, remove, update } from "./handlers.ts";

export function checkout(processors: readonly PaymentProcessor[]): CapabilityModule {
  const instructions = processors.flatMap((processor) => processor.instructions ?? []);
  const description = [complete.contract.description, ...instructions].join(" ");
  return {
    name: CHECKOUT,
    operations: [
      ...[create, get, update].map(stagingOnly),
      { ...complete, contract: { ...complete.contract, description } },
      ...[cancel, add, remove].map(stagingOnly),
    ],
    backgroundJobs: [completionRecovery],
    envelope: { payment_handlers: paymentHandlerListing(processors) },
  };
}
