// The `shop:` block of tillgate.yaml, for this type.
import { remoteSettings } from "@tillgate/shop-remote";
import { z } from "zod";

export const vendureSettings = z.strictObject({
  type: z.literal("vendure").describe("A [Vendure](shops.md#vendure) server."),
  ...remoteSettings,
  channel: remoteSettings.token.optional().describe("A channel's token. Without it, the default channel."),
  api_path: z
    .string()
    .regex(/^(\/[\w.~-]+)+$/, "must be a path such as /admin-api")
    .default("/admin-api")
    .describe("Vendure's `apiOptions.adminApiPath`."),
  pickup: z
    .record(z.string(), z.string().min(1))
    .optional()
    .describe("By a location's id: the code of the shipping method that stands for [pickup](shops.md#pickup) there."),
  /** The API does not tell whether the server has an email plugin. */
  sends_confirmations: z
    .boolean()
    .default(false)
    .describe("Set it if Vendure emails order confirmations, so that the gateway does not."),
  sends_updates: z
    .boolean()
    .optional()
    .describe(
      "Whether it also emails buyers of shipping, refunds and cancellation, which its default handlers do not. By default, as `sends_confirmations`.",
    ),
});

export type VendureSettings = z.output<typeof vendureSettings>;
