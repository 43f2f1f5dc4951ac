// A loyalty program says who is a member, and on which terms. Member prices are charged by the shop's quote.
import type { BasketMembership, Customer } from "./sale.ts";

export interface Tier {
  id: string;
  name: string;
  /** A sentence for each. */
  benefits?: string[];
}

export interface Points {
  /** Such as "Stars". */
  name: string;
  code: string;
  /** Every count of these points is in steps of 10^-`decimalPlaces`. */
  decimalPlaces?: number;
  /** `earn` points for each `per` minor units that the goods cost after discounts. A quote's `earnings` come before it. */
  rate?: { earn: number; per: Readonly<Record<string, number>> };
}

export interface Membership extends Pick<BasketMembership, "claim" | "memberId" | "discount"> {
  /** The program's. */
  name: string;
  /** Masked, such as "****5678". It is shown only with a `memberId`. */
  displayId?: string;
  tier?: Tier;
  points?: Points;
}

export interface MembershipQuery {
  /** Only they are proven. */
  customer?: Customer;
  /** Anyone can send any. */
  claims: readonly string[];
  language: string;
}

/** Where one membership's points from one order stand. */
export interface OrderPoints {
  /** The shop's. */
  orderId: string;
  /** Reports may be repeated or overtaken. Keep the one with the highest. */
  revision: number;
  claim: string;
  memberId: string;
  /** What the checkout forecast. */
  earned: number;
  /** What refunds, a cancellation and lost disputes have left of that. */
  kept: number;
}

export interface LoyaltyProgram {
  /**
   * The customer's memberships, claimed or not, each with its `memberId`. Without one, a membership is provisional: it
   * shows what a claim would bring. Leave out claims that are not yours. The gateway waits 2 seconds.
   */
  memberships(query: MembershipQuery): Promise<Membership[]>;
  /** Called soon after a member's order and each adjustment of it, and each minute until it succeeds. */
  recordPoints?(points: OrderPoints): Promise<void>;
}

/** The gateway's own program, of which every customer is a member. */
export interface LoyaltySettings {
  claim: string;
  name: string;
  points: Required<Omit<Points, "decimalPlaces">>;
  /** By rising `threshold` of points, the first at 0. `multiplier` is in hundredths. */
  tiers: (Tier & { threshold: number; multiplier: number; partsPerMillionOff?: number })[];
}
