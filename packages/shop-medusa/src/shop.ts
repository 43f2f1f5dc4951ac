import type { Shop } from "@tillgate/operations";
import type { ConnectorContext } from "@tillgate/shop-remote";
import type { MedusaSettings } from "./settings.ts";

export async function openMedusaShop(_settings: MedusaSettings, _context: ConnectorContext): Promise<Shop> {
  throw new Error("To be written.");
}
