// The modules that a gateway runs: the built-in ones that its shop and settings allow, and the merchant's own.
import { IDENTITY_LINKING, PERMALINK } from "@tillgate/protocol";
import type { CapabilityModule } from "../kernel/module.ts";
import { PATHS } from "../kernel/paths.ts";
import type { Runtime } from "../kernel/runtime.ts";
import { isSaleExtension, SALE_CAPABILITIES } from "../sale/extension.ts";
import { ap2 } from "./ap2/module.ts";
import type { MandateSettings } from "./ap2/settings.ts";
import { paymentAuthentication } from "./authentication/module.ts";
import { cart } from "./cart/module.ts";
import { catalogModules } from "./catalog/module.ts";
import { checkout } from "./checkout/module.ts";
import { consent } from "./consent/module.ts";
import { discount } from "./discount/module.ts";
import { fulfillmentModule } from "./fulfillment/module.ts";
import { identityLinking } from "./identity/module.ts";
import type { CustomerSettings } from "./identity/settings.ts";
import { locationModules } from "./location/module.ts";
import { hasOwnMemberPrices, loyaltyModules } from "./loyalty/module.ts";
import { order } from "./order/module.ts";
import { splitPayments } from "./split-payments/module.ts";
import { termsModules } from "./terms/module.ts";

export interface ModuleChoices {
  /** Whether the AP2 mandates extension is offered. */
  mandates: boolean | MandateSettings;
  /** Whether a platform may present a bank's challenge. */
  authentication?: boolean;
  /** Whether the permalink capability is offered. */
  permalinks?: boolean;
  /** With them, identity linking is offered. */
  customers?: CustomerSettings;
  /** The merchant's own capabilities and extensions. */
  extensions: readonly CapabilityModule[];
}

type Ports = Pick<Runtime, "business" | "shop" | "store" | "processors" | "handoff" | "shopPollMs" | "publicUrl"> &
  Pick<Runtime, "invoices" | "now">;

/** Orders from before the merchant chose hand-off stay readable. */
async function hasOrders({ handoff, store }: Ports): Promise<boolean> {
  return !handoff || handoff.ordersSince !== undefined || (await store.list("orders", { limit: 1 })).length > 0;
}

/** The profile lists only what the shop can do. */
export async function installedModules(options: Ports & ModuleChoices): Promise<CapabilityModule[]> {
  const { business, shop, handoff, publicUrl, mandates, permalinks, extensions } = options;
  return [
    ...(shop.catalog ? catalogModules(shop.catalog) : []),
    cart,
    checkout(options),
    fulfillmentModule({ business, shop }),
    ...(shop.hasDiscounts || hasOwnMemberPrices(options) ? [discount] : []),
    // Neither a consent nor a mandate would reach the merchant's own checkout.
    ...(handoff ? [] : [consent, ...(mandates ? [ap2(mandates === true ? {} : mandates)] : [])]),
    ...(options.authentication && !handoff ? [paymentAuthentication(publicUrl)] : []),
    ...((await hasOrders(options)) ? [order] : []),
    ...(business.locations?.length ? locationModules : []),
    ...(permalinks ? [{ name: PERMALINK, config: { endpoint: publicUrl + PATHS.permalink } }] : []),
    ...(options.customers ? [identityLinking(options.customers)] : []),
    ...(await termsModules(options)),
    ...(options.customers && !handoff ? loyaltyModules(options) : []),
    ...(options.processors.some(({ balanceOf }) => balanceOf) ? [splitPayments(options.processors)] : []),
    ...extensions,
  ];
}

/** An extension whose hooks cannot run would be advertised, and do nothing. */
export function assertHooksRun(modules: readonly CapabilityModule[]): void {
  const [issuer, second] = modules.filter((module) => module.grantOf);
  if (issuer && second) {
    const other = issuer.name === IDENTITY_LINKING ? "the setting customers" : `"${issuer.name}"`;
    throw new Error(`The capability "${second.name}" has grantOf, and ${other} judges tokens already. Keep one.`);
  }
  const standingAlone = modules.filter((module) => !module.extends && !module.extensions).map(({ name }) => name);
  for (const { name, extensions = {} } of modules) {
    for (const [parent, extension] of Object.entries(extensions)) {
      const isOnSale = SALE_CAPABILITIES.includes(parent) || !standingAlone.includes(parent);
      if (extension.addTo || (isOnSale && isSaleExtension(extension))) continue;
      throw new Error(`The capability "${name}" adds nothing to "${parent}". Give that extension an addTo.`);
    }
  }
}
