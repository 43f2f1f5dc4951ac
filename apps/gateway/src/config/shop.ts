// The `shop:` block of tillgate.yaml, for each kind of shop.
import { builtinShopSettings } from "@tillgate/shop-builtin";
import { httpSettings } from "@tillgate/shop-http";
import { medusaSettings } from "@tillgate/shop-medusa";
import { vendureSettings } from "@tillgate/shop-vendure";
import { wooCommerceSettings } from "@tillgate/shop-woocommerce";
import { z } from "zod";
import { Duration } from "./values.ts";

export const timing = {
  timeout: Duration.prefault("10s").describe("For one request to the shop."),
  poll: Duration.prefault("10s").describe("How often the shop is asked what has become of orders."),
};

const OutsideShop = z.discriminatedUnion("type", [
  wooCommerceSettings.extend(timing),
  vendureSettings.extend(timing),
  medusaSettings.extend(timing),
  httpSettings.extend(timing),
]);

export type OutsideShopSettings = z.output<typeof OutsideShop>;

export function shopSettings(currency: string) {
  return z
    .discriminatedUnion("type", [builtinShopSettings(currency), OutsideShop])
    .describe("Where products, prices and orders come from. Its keys depend on its `type`.");
}
