// Memberships as callers see them, and what they are told of their claims.
import { type LoyaltyMembers, type LoyaltyMembership, type Message, warningMessage } from "@tillgate/protocol";
import type { Wording } from "@tillgate/texts";
import type { Membership } from "../../ports/loyalty.ts";
import { isVerified, type Standing } from "./memberships.ts";

/** A platform must not be able to tell buyers apart by its `id`, so that only counts within the answer. */
function presentMembership(membership: Membership, index: number, forecast: number | undefined): LoyaltyMembership {
  const { name, displayId, tier, points } = membership;
  const benefits = tier?.benefits?.map((description, place) => ({ id: `${tier.id}_${place + 1}`, description }));
  return {
    id: `membership_${index + 1}`,
    name,
    display_id: displayId,
    tiers: tier && [{ id: tier.id, name: tier.name, benefits }],
    rewards: points && [
      {
        currency: { name: points.name, code: points.code, decimal_places: points.decimalPlaces },
        earning_forecast: forecast === undefined ? undefined : { amount: forecast },
      },
    ],
    provisional: !isVerified(membership),
  };
}

export function presentMemberships(
  memberships: readonly Membership[],
  forecastFor: (membership: Membership) => number | undefined,
): LoyaltyMembers {
  if (memberships.length === 0) return {};
  const entries = memberships.map((each, index) => [each.claim, presentMembership(each, index, forecastFor(each))]);
  return { loyalty: Object.fromEntries(entries) };
}

export const pathOfClaim = (index: number): string => `$.context.eligibility[${index}]`;

export function claimMessages(
  { memberships = [], isUnavailable }: Standing,
  claims: readonly string[],
  { say }: Wording,
): Message[] {
  if (isUnavailable && memberships.length === 0)
    return [warningMessage("loyalty_unavailable", say("loyalty.unavailable"))];
  return claims.flatMap((claim, index): Message | [] => {
    const membership = memberships.find((each) => each.claim === claim);
    const path = pathOfClaim(index);
    if (!membership) return warningMessage("eligibility_not_accepted", say("loyalty.not_accepted", { claim }), path);
    if (isVerified(membership)) return [];
    const content = say("loyalty.provisional", { program: membership.name });
    return { type: "info", code: "eligibility_accepted", path, content };
  });
}
