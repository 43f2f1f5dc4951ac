// The `shop:` block of tillgate.yaml, for this type.
import { remoteSettings } from "@tillgate/shop-remote";
import { z } from "zod";

export const KEYS_PAGE = "WooCommerce > Settings > Advanced > REST API";

export const wooCommerceSettings = z.strictObject({
  type: z.literal("woocommerce").describe("A [WooCommerce](shops.md#woocommerce) store."),
  url: remoteSettings.url
    // A request's error would quote a password in it.
    .refine((url) => !/[?#]|^[^/]*\/\/[^/]*@/.test(url), "must be the store's home page, without a password, ? or #")
    .describe("The store's home page."),
  key: z
    .string()
    .regex(/^ck_\w+$/, `must be a consumer key, which begins with ck_. Make one in ${KEYS_PAGE}`)
    .describe("The consumer key of a REST API key with Read/Write permission."),
  secret: z
    .string()
    .regex(/^cs_\w+$/, `must be a consumer secret, which begins with cs_. Make one in ${KEYS_PAGE}`)
    .describe("That key's consumer secret."),
  item_ids: z
    .string()
    .regex(/^[\w.:-]*\{(id|sku)\}[\w.:-]*$/, 'must hold {id} or {sku} once, in quotes, as in "gla_{id}"')
    .default("{id}")
    .describe("How [item ids](shops.md#item-ids) are written, to match your Google feed: `gla_{id}`, say, or `{sku}`."),
  pickup: z
    .record(z.string(), z.string().min(1))
    .optional()
    .describe(
      "For each location that has pickup: the title or rate id of its local pickup method, such as `local_pickup:3`.",
    ),
  tracking_urls: remoteSettings.tracking_urls,
});

export type WooCommerceSettings = z.output<typeof wooCommerceSettings>;
