import type { Shop } from "@tillgate/operations";
import type { ConnectorContext } from "@tillgate/shop-remote";
import type { VendureSettings } from "./settings.ts";

export async function openVendureShop(_settings: VendureSettings, _context: ConnectorContext): Promise<Shop> {
  throw new Error("To be written.");
}
