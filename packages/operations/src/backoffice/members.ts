// Members and their points, as the merchant sees them.
import type { MemberView, OrderPointsView } from "@tillgate/admin-api";
import { Fault } from "@tillgate/protocol";
import { findCustomer } from "../capabilities/identity/customers.ts";
import { balanceOf, entriesOf } from "../capabilities/loyalty/ledger.ts";
import { pointsOf } from "../capabilities/loyalty/orders.ts";
import { membershipAt } from "../capabilities/loyalty/own-program.ts";
import type { Runtime } from "../kernel/runtime.ts";
import type { OrderRecord } from "../ports/records/order.ts";

export async function showMember(runtime: Runtime, email: string, limit: number): Promise<MemberView> {
  const settings = runtime.business.loyalty;
  if (!settings) throw new Fault("not_found", "This gateway keeps no loyalty program of its own.");
  const customer = await findCustomer(runtime, email);
  if (!customer) throw new Fault("not_found", "No customer has signed in with this email.");
  const balance = await balanceOf(runtime, customer.id);
  const entries = await entriesOf(runtime, customer.id, limit + 1);
  const { name, displayId, tier } = membershipAt(settings, balance, customer);
  const next = settings.tiers.find(({ threshold }) => threshold > balance);
  return {
    email: customer.email,
    program: name,
    display_id: displayId,
    tier: tier && { id: tier.id, name: tier.name },
    next_tier: next && { id: next.id, name: next.name, threshold: next.threshold },
    points_name: settings.points.name,
    balance,
    entries: entries.slice(0, limit).map(({ orderId, label, placedAt, earned, points }) => ({
      order_id: orderId,
      label,
      created_at: new Date(placedAt).toISOString(),
      earned,
      kept: points,
    })),
    has_more: entries.length > limit,
  };
}

export function viewPoints(order: OrderRecord): OrderPointsView[] | undefined {
  const views = pointsOf(order).map(({ name, tier, points, earned, kept }) => ({
    program: name,
    tier: tier && { id: tier.id, name: tier.name },
    points_name: points?.name,
    decimal_places: points?.decimalPlaces,
    earned,
    kept,
  }));
  return views.length > 0 ? views : undefined;
}
