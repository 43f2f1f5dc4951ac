// Starts a gateway inside somebody else's program.

import { liftShop, liftStore, type Shop } from "@tillgate/compat";
import { boundedShop, type CapabilityModule, type Shop as ShopV2 } from "@tillgate/operations";
import type { Hono } from "hono";
import { pino } from "pino";
import { checkPublicSettings, exposureOf } from "../config/exposure.ts";
import { buildModule, type ModuleSource } from "../config/kit.ts";
import { checkSettings, type GatewayConfig } from "../config/load.ts";
import { prepareGateway, startGateway } from "../gateway.ts";
import { mailerFor, openProcessors } from "../parts.ts";
import type { GatewayOptions } from "./options.ts";
import { configOf } from "./settings.ts";

export type GatewayApp = Hono & {
  /** Settings that rarely suit a public shop, or that a processor doubts. Each has also been logged. */
  warnings: readonly string[];
  /** Stops the workers and ends open streams. Close the store afterwards. */
  close(): Promise<void>;
};

function buildExtensions(config: GatewayConfig, extensions: readonly ModuleSource[]): Promise<CapabilityModule[]> {
  const building = extensions.map(async (extension, index) => {
    // A program gives a module its settings itself, so only their defaults apply.
    const place = (path: readonly PropertyKey[]): string => `createGateway: extensions[${index}]: ${path.join(".")}`;
    const module = await buildModule(extension, (schema) => checkSettings(schema, { values: {}, place }));
    if (module) return module;
    throw config.error(["extensions", index], "must be a capability, or a function that returns one");
  });
  return Promise.all(building);
}

export function createGateway(options: GatewayOptions<ShopV2>): Promise<GatewayApp>;
export function createGateway(options: GatewayOptions): Promise<GatewayApp>;
export async function createGateway({
  extensions = [],
  mailer,
  adminToken = process.env.TILLGATE_ADMIN_TOKEN || undefined,
  keySecret = process.env.TILLGATE_KEY_SECRET || undefined,
  previousKeySecret = process.env.TILLGATE_KEY_SECRET_PREVIOUS || undefined,
  peerAddress,
  log = pino(process.stderr),
  now = Date.now,
  ...settings
}: GatewayOptions<Shop | ShopV2>): Promise<GatewayApp> {
  const config = configOf({ ...settings, adminToken });
  const shop = liftShop(settings.shop);
  const store = liftStore(settings.store, config.business.currency);
  // The host does the listening. In place of its address, each request's peer is checked in local mode.
  const exposure = exposureOf("localhost", 0, settings.publicUrl, "publicUrl");
  const warnings = exposure.local ? [] : checkPublicSettings(config, Boolean(mailer || shop.sendsConfirmations));
  const dependencies = {
    ...exposure,
    store,
    shop: boundedShop(shop),
    shopPollMs: config.poll,
    processors: await openProcessors(config, store, exposure.publicUrl, now),
    mailer: mailer ?? mailerFor(config),
    extensions: await buildExtensions(config, extensions),
    adminToken,
    keySecret,
    previousKeySecret,
    peerAddress,
    now,
    log,
  };

  const prepared = await prepareGateway(config, log);
  const gateway = await startGateway(prepared, dependencies).catch(async (error: unknown) => {
    await prepared.assistant.close();
    throw error;
  });
  warnings.push(...gateway.warnings);
  for (const warning of warnings) log.warn({}, warning);

  async function close(): Promise<void> {
    await gateway.close(Promise.resolve());
    await prepared.assistant.close();
  }
  return Object.assign(gateway.app, { warnings, close });
}
