// The `shop:` block of tillgate.yaml, for this type.
import { remoteSettings } from "@tillgate/shop-remote";
import { z } from "zod";

export const medusaSettings = z.strictObject({
  type: z.literal("medusa").describe("A [Medusa](shops.md#medusa) store."),
  ...remoteSettings,
  sales_channel: z
    .string()
    .min(1)
    .optional()
    .describe("The name or id of the channel to sell through. By default, the store's default channel."),
  pickup: z
    .record(z.string(), z.string().min(1))
    .optional()
    .describe("By a location's id: the name or id of the stock location whose [pickup](shops.md#pickup) it is."),
  /** Medusa emails a buyer only through a subscriber of the merchant's own, which no API reveals. */
  sends_confirmations: z
    .union([z.boolean(), z.stringbool()])
    .optional()
    .describe("Set it if a subscriber of yours emails buyers, so that the gateway does not."),
  sends_updates: z
    .union([z.boolean(), z.stringbool()])
    .optional()
    .describe(
      "Whether one also emails them of shipping, refunds and cancellation. By default, as `sends_confirmations`.",
    ),
});

export type MedusaSettings = z.output<typeof medusaSettings>;
