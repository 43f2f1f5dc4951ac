// The identity linking capability.
import { IDENTITY_LINKING } from "@tillgate/protocol";
import type { CapabilityModule } from "../../kernel/module.ts";
import { checkoutGate } from "./checkout-gate.ts";
import { prefillCheckout } from "./prefill.ts";
import { rememberPurchase } from "./purchases.ts";
import { offeredScopes, type ScopeChoices } from "./scopes.ts";
import { grantOf } from "./tokens.ts";

export function identityLinking(choices: ScopeChoices): CapabilityModule {
  return {
    name: IDENTITY_LINKING,
    needsProfile: true,
    config: { scopes: Object.fromEntries(offeredScopes(choices).map((scope) => [scope, {}])) },
    grantOf,
    ...checkoutGate(choices),
    prefill: prefillCheckout,
    onOrder: rememberPurchase,
  };
}
