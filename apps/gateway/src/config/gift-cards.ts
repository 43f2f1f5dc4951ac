// The `gift_cards` block of tillgate.yaml, and the processor that it adds.
import { giftCardProcessor, type PaymentProcessor, type ProcessorContext } from "@tillgate/operations";
import { z } from "zod";

export const GiftCards = z.strictObject({});

interface Settings {
  gift_cards?: z.output<typeof GiftCards>;
  handoff?: object;
  error(path: readonly PropertyKey[], problem: string): Error;
}

/** Theirs comes last, since a platform that knows no better pays through the first handler. */
export function withGiftCards(
  { gift_cards, handoff, error }: Settings,
  processors: PaymentProcessor[],
  context: ProcessorContext,
): PaymentProcessor[] {
  if (!gift_cards) return processors;
  if (handoff) throw error(["gift_cards"], "cannot be used with handoff, where buyers pay in your own checkout");
  const own = giftCardProcessor(context);
  const id = own.handlers[0]?.id;
  const taken = processors.findIndex(({ handlers }) => handlers.some((handler) => handler.id === id));
  if (taken >= 0) throw error(["payments", taken], `has the handler id "${id}", which gift_cards needs`);
  return [...processors, own];
}
