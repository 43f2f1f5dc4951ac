// What `createGateway` takes: the keys of tillgate.yaml, with objects where the file has names.
import type { CapabilityModule, Shop, Store } from "@tillgate/compat";
import type { Logger, Mailer, PaymentProcessor, Shop as ShopV2 } from "@tillgate/operations";
import type { Context } from "hono";
import type { z } from "zod";
import type { ExtensionKit, ModuleSource } from "../config/kit.ts";
import type { BuiltinPayment } from "../config/processors.ts";
import type { configSchema } from "../config/schema.ts";

type FileSettings = z.input<ReturnType<typeof configSchema>>;

/** A capability, or a function that builds one from the kit that every release has had. */
export type Extension = CapabilityModule | ((kit: ExtensionKit) => CapabilityModule | Promise<CapabilityModule>);

export interface GatewayOptions<AnyShop extends Shop | ShopV2 = Shop>
  extends Omit<FileSettings, "shop" | "payments" | "extensions"> {
  /** Where callers reach the gateway, with the prefix that it is mounted under. A loopback URL means local mode. */
  publicUrl: string;
  shop: AnyShop;
  /** The gateway does not close it. */
  store: Store;
  /** Entries as in tillgate.yaml, or processors of your own. Set either this or `handoff`. */
  payments?: readonly (z.input<typeof BuiltinPayment> | PaymentProcessor)[];
  extensions?: readonly ModuleSource[];
  /** How often `shop.orders` is asked, such as "10s". */
  poll?: string;
  /** Used in place of `email.smtp`. */
  mailer?: Mailer;
  /** By default TILLGATE_ADMIN_TOKEN. With neither, the admin API admits nobody. */
  adminToken?: string;
  /** Encrypts the stored signing keys. By default TILLGATE_KEY_SECRET. */
  keySecret?: string;
  /** The old `keySecret`, while it is being changed. By default TILLGATE_KEY_SECRET_PREVIOUS. */
  previousKeySecret?: string;
  /** The address at the other end of the socket, on a server other than @hono/node-server. */
  peerAddress?(context: Context): string | undefined;
  /** By default, JSON lines on stderr. */
  log?: Logger;
  now?(): number;
}
