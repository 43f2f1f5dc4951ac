// Keeps a checkout to customers where the merchant asks for that, and to those who are still linked.
import { CHECKOUT, CHECKOUT_MANAGE, errorMessage } from "@tillgate/protocol";
import { requireScope } from "../../kernel/identity/challenges.ts";
import type { ModuleHooks } from "../../kernel/runtime.ts";
import { isLinked } from "./links.ts";
import type { ScopeChoices } from "./scopes.ts";

export function checkoutGate({ checkoutNeedsAccount }: ScopeChoices): Pick<ModuleHooks, "admit" | "vetPurchase"> {
  return {
    admit(caller, { capability }, runtime) {
      if (checkoutNeedsAccount && capability === CHECKOUT && caller.proof !== "buyer")
        requireScope(runtime, caller, CHECKOUT_MANAGE);
    },
    // A buyer's link needs no token, and the platform keeps it after the customer has unlinked.
    async vetPurchase({ linkId }, wording, runtime) {
      if (linkId === undefined ? !checkoutNeedsAccount : await isLinked(runtime, linkId)) return undefined;
      const content = wording.say(linkId === undefined ? "customer.account_needed" : "customer.link_ended");
      return errorMessage("identity_required", content, undefined, "requires_buyer_review");
    },
  };
}
