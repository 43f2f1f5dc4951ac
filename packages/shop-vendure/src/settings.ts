// The `shop:` block of tillgate.yaml, for this type.
import { remoteSettings } from "@tillgate/shop-remote";
import { z } from "zod";

export const vendureSettings = z.strictObject({ type: z.literal("vendure"), ...remoteSettings });

export type VendureSettings = z.output<typeof vendureSettings>;
