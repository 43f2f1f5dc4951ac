// A back end's own loyalty program.
import type { LoyaltyProgram, Membership } from "@tillgate/operations";
import { partsPerMillionOf } from "@tillgate/shop-remote";
import type { Features } from "./features.ts";
import type { AnswerOf } from "./wire/endpoints.ts";

function membershipOf(told: NonNullable<AnswerOf<"find_memberships">["memberships"]>[number]): Membership {
  const { claim, name, member_id, display_id, tier, discount, points } = told;
  return {
    claim,
    name,
    memberId: member_id ?? undefined,
    displayId: display_id || undefined,
    tier: tier ? { id: tier.id, name: tier.name, benefits: tier.benefits ?? undefined } : undefined,
    discount: discount ? { title: discount.title, partsPerMillion: partsPerMillionOf(discount.percent) } : undefined,
    points: points
      ? {
          name: points.name,
          code: points.code,
          decimalPlaces: points.decimal_places ?? undefined,
          rate: points.rate ?? undefined,
        }
      : undefined,
  };
}

export function httpLoyalty({ call, has }: Features): LoyaltyProgram {
  const recordPoints: LoyaltyProgram["recordPoints"] = async ({ orderId, memberId, ...points }) => {
    await call("record_points", { order_id: orderId, member_id: memberId, ...points });
  };
  return {
    async memberships({ customer, claims, language }) {
      const { memberships } = await call("find_memberships", { customer, claims: [...claims], language });
      return memberships?.map(membershipOf) ?? [];
    },
    recordPoints: has("loyalty_points") ? recordPoints : undefined,
  };
}
