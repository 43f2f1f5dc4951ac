// The `shop:` block of tillgate.yaml, for each kind of shop.
import { builtinShopSettings } from "@tillgate/shop-builtin";
import { httpSettings } from "@tillgate/shop-http";
import { medusaSettings } from "@tillgate/shop-medusa";
import { vendureSettings } from "@tillgate/shop-vendure";
import { z } from "zod";
import { Duration } from "./values.ts";

export const timing = { timeout: Duration.prefault("10s"), poll: Duration.prefault("10s") };

const OutsideShop = z.discriminatedUnion("type", [
  vendureSettings.extend(timing),
  medusaSettings.extend(timing),
  httpSettings.extend(timing),
]);

export type OutsideShopSettings = z.output<typeof OutsideShop>;

export function shopSettings(currency: string) {
  return z.discriminatedUnion("type", [builtinShopSettings(currency), OutsideShop]);
}
