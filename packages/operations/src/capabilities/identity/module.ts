// The identity linking capability.
import { IDENTITY_LINKING } from "@tillgate/protocol";
import type { CapabilityModule } from "../../kernel/module.ts";
import { checkoutGate } from "./checkout-gate.ts";
import { prefillCheckout } from "./prefill.ts";
import { rememberPurchase } from "./purchases.ts";
import { offeredScopes, SCOPES, type ScopeChoices } from "./scopes.ts";
import { grantOf } from "./tokens.ts";

export function identityLinking(choices: ScopeChoices): CapabilityModule {
  const scopes = offeredScopes(choices).map((scope) => [scope, { description: { plain: SCOPES[scope] } }]);
  return {
    name: IDENTITY_LINKING,
    needsProfile: true,
    config: { scopes: Object.fromEntries(scopes) },
    grantOf,
    ...checkoutGate(choices),
    prefill: prefillCheckout,
    onOrder: rememberPurchase,
  };
}
