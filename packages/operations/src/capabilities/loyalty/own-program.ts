// The program that the merchant's settings describe. Every customer is a member, in the tier that their points reach.
import { digestOf } from "../../kernel/ids.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import type { LoyaltySettings, Membership, MembershipQuery } from "../../ports/loyalty.ts";
import type { Customer } from "../../ports/sale.ts";
import { balanceOf } from "./ledger.ts";

/** Four digits let a member recognize their account, and are too few to tell members apart by. */
function displayIdOf({ id }: Customer): string {
  const digits = Buffer.from(digestOf(id), "base64url").readUInt32BE() % 10_000;
  return `****${String(digits).padStart(4, "0")}`;
}

/** Without a customer, it is what a claim alone brings. */
export function membershipAt(settings: LoyaltySettings, balance: number, customer?: Customer): Membership {
  const { claim, name, points, tiers } = settings;
  const membership = { claim, name, memberId: customer?.id, displayId: customer && displayIdOf(customer) };
  const reached = tiers.findLast(({ threshold }) => threshold <= balance);
  if (!reached) return { points, ...membership };
  const { threshold: _, multiplier, partsPerMillionOff: partsPerMillion, ...tier } = reached;
  const per = Object.entries(points.rate.per).map(([currency, amount]) => [currency, amount * 100]);
  return {
    tier,
    discount: partsPerMillion ? { title: `${name}: ${tier.name}`, partsPerMillion } : undefined,
    points: { ...points, rate: { earn: points.rate.earn * multiplier, per: Object.fromEntries(per) } },
    ...membership,
  };
}

export async function ownMemberships(runtime: Runtime, { customer }: MembershipQuery): Promise<Membership[]> {
  const settings = runtime.business.loyalty;
  if (!settings) return [];
  const balance = customer && settings.tiers.length > 1 ? await balanceOf(runtime, customer.id) : 0;
  return [membershipAt(settings, balance, customer)];
}
