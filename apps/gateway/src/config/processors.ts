// The kinds of processor that an entry of `payments` can be.
import type { PaymentProcessor, ProcessorDefinition } from "@tillgate/operations";
import { SANDBOX_REFUSAL, sandboxDefinition, sandboxForm } from "@tillgate/payments-sandbox";
import { stripeDefinition } from "@tillgate/payments-stripe";
import { z } from "zod";

/** A new processor is one more entry here. */
export const PROCESSORS = [sandboxDefinition, stripeDefinition] as const;

type Settings = (typeof PROCESSORS)[number]["settings"];

export const BuiltinPayment = z.discriminatedUnion(
  "type",
  PROCESSORS.map(({ settings }) => settings) as [Settings, ...Settings[]],
);

/** Only `createGateway` can be given a processor of the author's own. */
interface OwnEntry {
  type: "own";
  processor: PaymentProcessor;
}

export type PaymentEntry = z.output<typeof BuiltinPayment> | OwnEntry;

type Definition<Entry extends { type: string }> = Omit<ProcessorDefinition<z.ZodType<Entry>>, "settings">;

const OWN: Definition<OwnEntry> = {
  type: "own",
  handlerIds: ({ processor }) => processor.handlers.map(({ id }) => id),
  // `sandbox()` makes an object too, which has no setting that could allow it.
  publicRefusal: ({ processor }) =>
    processor.handlers.some(({ name }) => name === sandboxForm.handlerName) ? SANDBOX_REFUSAL : undefined,
  open: ({ processor }) => processor,
};

export function definitionOf(entry: PaymentEntry): Definition<PaymentEntry> {
  return PROCESSORS.find(({ type }) => type === entry.type) ?? OWN;
}
