// Everything a handler may use: the ports, the merchant's settings, the clock and the log.
import type { Link } from "@tillgate/protocol";
import type { KeyRing } from "@tillgate/signing";
import type { Mailer } from "../ports/mailer.ts";
import type { PaymentProcessor } from "../ports/payments.ts";
import type { Shop } from "../ports/shop.ts";
import type { Store } from "../ports/store.ts";
import type { Embedding } from "../sale/buyer/embedding.ts";
import type { LinkSettings } from "../sale/buyer/links.ts";
import type { SessionExtension } from "../sale/extension.ts";
import type { RegisteredPlatform } from "./identity/caller.ts";

export type Logger = Record<"info" | "warn" | "error", (fields: object, message: string) => void>;

export interface Business {
  name: string;
  currency: string;
  links: Link[];
}

export interface Runtime {
  business: Business;
  /** Without a trailing slash. */
  publicUrl: string;
  checkoutTtlMs: number;
  /** Counted from a cart's last change. */
  cartTtlMs: number;
  links?: LinkSettings;
  /** Without it, the Embedded Protocol is not offered. */
  embedding?: Embedding;
  platforms: readonly RegisteredPlatform[];
  /** The merchant's keys as they are now. The same object is returned until they change. */
  keys(): KeyRing;
  store: Store;
  shop: Shop;
  /** How often a shop with an order feed is asked for news. */
  shopPollMs?: number;
  processors: readonly PaymentProcessor[];
  /** Without one, no confirmation is sent. */
  mailer?: Mailer;
  /** The extensions of a capability's sessions, by the extension's name. */
  extensionsOf(capability: string): ReadonlyMap<string, SessionExtension>;
  now(): number;
  log: Logger;
}
