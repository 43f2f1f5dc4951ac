import type { Shop } from "@tillgate/operations";
import type { ConnectorContext } from "@tillgate/shop-remote";
import type { HttpSettings } from "./settings.ts";

export async function openHttpShop(_settings: HttpSettings, _context: ConnectorContext): Promise<Shop> {
  throw new Error("To be written.");
}
