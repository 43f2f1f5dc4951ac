// Loyalty in a cart and a checkout: memberships go to the shop with the basket, and a claim must be verified to complete.
import { errorMessage, LoyaltyMembers, type Message } from "@tillgate/protocol";
import { z } from "zod";
import { Failure } from "../../kernel/module.ts";
import { type SaleExtension, saleExtension } from "../../sale/extension.ts";
import { type View, viewOf } from "../../sale/view.ts";
import { isVerified, type Standing, standingOf } from "./memberships.ts";
import { earnedBy } from "./points.ts";
import { claimMessages, pathOfClaim, presentMemberships } from "./present.ts";

/** Claims are part of the context, so it adds nothing to a request. */
const NoMembers = z.object({});

const claimsIn = ({ contents }: View): string[] => contents.context?.eligibility ?? [];

function unverified({ memberships = [] }: Standing, view: View): Message[] {
  return memberships
    .filter((membership) => !isVerified(membership))
    .map(({ claim, name }) => {
      const content = view.wording.say("loyalty.unverified", { program: name });
      return errorMessage("eligibility_invalid", content, pathOfClaim(claimsIn(view).indexOf(claim)));
    });
}

/** A platform may yet show the customer's token with its completion. A buyer has none to show. */
function messagesOf(standing: Standing, view: View): Message[] {
  if (view.viewer.proof === "buyer") return view.checkout ? unverified(standing, view) : [];
  const remarks = claimMessages(standing, claimsIn(view), view.wording);
  if (!standing.isIdentified) return remarks;
  return [...unverified(standing, view), ...remarks.filter(({ type }) => type !== "info")];
}

export const inSale: SaleExtension = saleExtension<unknown, Standing, LoyaltyMembers>({
  request: NoMembers,
  response: LoyaltyMembers,
  accept: (_request, previous) => previous,
  async lookUp(before, { customer, context, language: preferred }, runtime) {
    const { language } = runtime.texts.in(context?.language, preferred);
    const standing = await standingOf(runtime, { customer, claims: context?.eligibility ?? [], language }, before);
    // A checkout's guard needs a state, and would write one if this left none.
    return standing ?? (before && {});
  },
  basket: ({ memberships }) => ({
    memberships: memberships?.map(({ claim, memberId, tier, discount }) => ({
      claim,
      memberId,
      tierId: tier?.id,
      discount,
    })),
  }),
  present: (standing = {}, quote, view) => ({
    members: presentMemberships(standing.memberships ?? [], (membership) => earnedBy(quote, membership)),
    messages: messagesOf(standing, view),
  }),
  guard: {
    request: NoMembers,
    async approve({ state, checkout, caller, runtime }) {
      const standing = state as Standing;
      // With a customer, the completion's last quote decides.
      if (caller.customer) return standing;
      const errors = unverified(standing, viewOf(runtime, caller, { context: checkout.context }));
      return errors.length > 0 ? new Failure(...errors) : standing;
    },
  },
});
