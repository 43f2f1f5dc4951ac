// The payment authentication extension: a bank's challenge becomes an action, which the platform presents.
// No processor here needs device data collected apart from its challenge, so that action is never emitted.
import { AuthenticationMembers, CHECKOUT, PAYMENT_AUTHENTICATION, THREE_DS_CHALLENGE } from "@tillgate/protocol";
import { z } from "zod";
import type { CapabilityModule } from "../../kernel/module.ts";
import { PATHS } from "../../kernel/paths.ts";
import { saleExtension } from "../../sale/extension.ts";
import { outstandingAction } from "./action.ts";
import { actionRoutes } from "./routes.ts";

const challenges = saleExtension({
  request: z.object({}),
  response: AuthenticationMembers,
  presentsChallenges: true,
  accept: () => undefined,
  present(_state, _quote, { checkout, runtime, wording }) {
    const action = checkout && outstandingAction(checkout);
    if (!checkout || !action?.payment.instrument) return {};
    const { id, secret } = action;
    const query = new URLSearchParams({ lang: checkout.basket.context.language ?? wording.language });
    const url = `${runtime.publicUrl}${PATHS.actions}/${checkout.id}/${id}/${secret}?${query}`;
    const config = { payment_instrument_id: action.payment.instrument.id, url };
    const path = `$.actions['${THREE_DS_CHALLENGE}'][0]`;
    return {
      members: { actions: { [THREE_DS_CHALLENGE]: [{ id, config }] } },
      messages: [
        { type: "info", code: "three_ds_challenge", path, content: wording.say("payment.needs_confirmation") },
      ],
    };
  },
});

export function paymentAuthentication(publicUrl: string): CapabilityModule {
  return {
    name: PAYMENT_AUTHENTICATION,
    // For every handler, also one whose specification is another's, and whose config is not ours to add to.
    config: { allowed_origins: [new URL(publicUrl).origin] },
    needsProfile: true,
    extensions: { [CHECKOUT]: challenges },
    httpRoutes: actionRoutes,
  };
}
