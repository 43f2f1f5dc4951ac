// All that the gateway knows of a kind of processor that `payments` can name.
import type { z } from "zod";
import type { PaymentProcessor } from "../ports/payments.ts";
import type { Store } from "../ports/store.ts";

export interface ProcessorContext {
  businessName: string;
  currency: string;
  publicUrl: string;
  store: Store;
  now(): number;
}

export interface ProcessorDefinition<Settings extends z.ZodType<{ type: string }> = z.ZodType<{ type: string }>> {
  type: z.output<Settings>["type"];
  /** One entry of `payments`. Its descriptions make the reference and the editor's schema. */
  settings: Settings;
  handlerIds(entry: z.output<Settings>): string[];
  /** Why the gateway must not start with this entry outside local mode. */
  publicRefusal?(entry: z.output<Settings>): string | undefined;
  /** What rarely suits a shop outside local mode. */
  publicWarnings?(entry: z.output<Settings>): string[];
  open(entry: z.output<Settings>, context: ProcessorContext): PaymentProcessor | Promise<PaymentProcessor>;
}
