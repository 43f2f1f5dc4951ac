// The `shop:` block of tillgate.yaml, for this type.
import { remoteSettings } from "@tillgate/shop-remote";
import { z } from "zod";

export const httpSettings = z.strictObject({ type: z.literal("http"), ...remoteSettings });

export type HttpSettings = z.output<typeof httpSettings>;
