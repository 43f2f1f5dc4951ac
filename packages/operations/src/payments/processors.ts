// Which processor stands behind a payment handler, and how handlers are listed.
import type { PaymentHandlerEntry } from "@tillgate/protocol";
import type { Runtime } from "../kernel/runtime.ts";
import type { PaymentProcessor } from "../ports/payments.ts";

export function processorFor({ processors }: Runtime, handlerId: string): PaymentProcessor | undefined {
  return processors.find(({ handlers }) => handlers.some(({ id }) => id === handlerId));
}

/** For a payment that has begun, which only its own processor can see through. */
export function requireProcessor(runtime: Runtime, handlerId: string): PaymentProcessor {
  const processor = processorFor(runtime, handlerId);
  if (!processor) throw new Error(`The payment handler "${handlerId}" is no longer configured.`);
  return processor;
}

export function paymentHandlerListing(processors: readonly PaymentProcessor[]): Record<string, PaymentHandlerEntry[]> {
  const listing: Record<string, PaymentHandlerEntry[]> = {};
  for (const { name, ...entry } of processors.flatMap(({ handlers }) => handlers)) {
    listing[name] = [...(listing[name] ?? []), entry];
  }
  return listing;
}
