// The `shop:` block of tillgate.yaml, for this type.
import { remoteSettings } from "@tillgate/shop-remote";
import { z } from "zod";

export const vendureSettings = z.strictObject({
  type: z.literal("vendure"),
  ...remoteSettings,
  /** A channel's token. Without it, the default channel. */
  channel: remoteSettings.token.optional(),
  api_path: z
    .string()
    .regex(/^(\/[\w.~-]+)+$/, "must be a path such as /admin-api")
    .default("/admin-api"),
  /** The API does not tell whether the server has an email plugin. */
  sends_confirmations: z.boolean().default(false),
});

export type VendureSettings = z.output<typeof vendureSettings>;
