// The `shop:` block of tillgate.yaml, for this type.
import { remoteSettings } from "@tillgate/shop-remote";
import { z } from "zod";

export const medusaSettings = z.strictObject({
  type: z.literal("medusa"),
  ...remoteSettings,
  /** A name or an id. Without it, the store's default channel. */
  sales_channel: z.string().min(1).optional(),
  /** Medusa emails a buyer only through a subscriber of the merchant's own, which no API reveals. */
  sends_confirmations: z.union([z.boolean(), z.stringbool()]).optional(),
});

export type MedusaSettings = z.output<typeof medusaSettings>;
