// The `shop:` block of tillgate.yaml, for this type.
import { remoteSettings } from "@tillgate/shop-remote";
import { z } from "zod";

export const medusaSettings = z.strictObject({ type: z.literal("medusa"), ...remoteSettings });

export type MedusaSettings = z.output<typeof medusaSettings>;
