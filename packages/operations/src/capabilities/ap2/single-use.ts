// An open mandate pays for one order. A completion takes it in the commit that claims the checkout, and has it until undone.
import { AP2_MANDATE } from "@tillgate/protocol";
import type { ModuleHooks, Runtime } from "../../kernel/runtime.ts";
import type { Write } from "../../ports/store.ts";
import { KEPT_MS } from "../../sale/checkout/lifecycle.ts";
import { evidenceIn } from "./evidence.ts";
import { outOfScope } from "./refusal.ts";

const USES = `${AP2_MANDATE}.uses`;

/** The checkout that took it last, until an order has spent it. */
type Use = { checkoutId: string } | { spent: true };

/** Of two calls that find the mandate free, the write of the second conflicts. */
export async function reserve(runtime: Runtime, mandateId: string, checkoutId: string): Promise<Write> {
  let last = undefined as Use | undefined;
  const write = await runtime.collection<Use>(USES, KEPT_MS.completed).prepare(mandateId, (use) => {
    last = use;
    return { checkoutId };
  });
  if (!last) return write;
  const spent = outOfScope("The open mandate has paid for an order already. It is good for one.");
  if ("spent" in last) throw spent;
  // A second call for the same checkout is settled by the claim itself.
  if (last.checkoutId === checkoutId) return write;
  const holder = await runtime.store.get("checkouts", last.checkoutId);
  if (evidenceIn(holder?.contents).open_mandate_id !== mandateId) return write;
  if (holder?.phase === "completed") throw spent;
  if (holder?.phase === "completing") throw outOfScope("Another checkout is being completed with this open mandate.");
  return write;
}

/** Kept for good, since a mandate may outlast its checkout and its buyer's erasure. It names neither. */
export const spendWithOrder: NonNullable<ModuleHooks["onOrder"]> = async ({ before, order }, runtime) => {
  const mandateId = before ? undefined : evidenceIn(order).open_mandate_id;
  return mandateId ? [await runtime.collection<Use>(USES).prepare(mandateId, () => ({ spent: true }))] : [];
};
