// The buyer consent extension. Nothing is granted until the buyer says so; what they said goes with the order.
import { BUYER_CONSENT, CART, CHECKOUT, CONSENT_PURPOSES, ConsentMembers, ConsentRequest } from "@tillgate/protocol";
import type { CapabilityModule } from "../../kernel/module.ts";
import { saleExtension } from "../../sale/extension.ts";

/** Only the purposes that the buyer has decided on. */
type Stated = Record<string, boolean>;

const decisions = saleExtension({
  request: ConsentRequest,
  response: ConsentMembers,
  readsCompletion: true,
  accept({ buyer }, previous: Stated | undefined) {
    // Unlike other members, consent that is left out stands: the specification gives absence no meaning.
    const stated = { ...previous };
    for (const [purpose, decision] of Object.entries(buyer?.consent ?? {})) {
      if (decision?.source === "platform") stated[purpose] = decision.granted;
      else if (decision) delete stated[purpose];
    }
    return Object.keys(stated).length > 0 ? stated : undefined;
  },
  present(stated = {}) {
    const decisions = Object.entries(CONSENT_PURPOSES).map(([purpose, description]) => [
      purpose,
      { granted: stated[purpose] ?? false, source: purpose in stated ? "platform" : "business", description },
    ]);
    return { members: { buyer: { consent: Object.fromEntries(decisions) } } };
  },
});

export const consent: CapabilityModule = {
  name: BUYER_CONSENT,
  extensions: { [CHECKOUT]: decisions, [CART]: decisions },
};
