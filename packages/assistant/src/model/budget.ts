// How often the model may be called: for each caller, and for all together.
import { type Caller, digestOf, type Exchange, networkOf, type Store } from "@tillgate/operations";
import type { ModelSettings } from "../settings.ts";

const DAY_MS = 86_400_000;

/** Counts one call, and says whether it is within the budget. */
export type Spend = () => Promise<boolean>;

/** Only a proven call spends a platform's budget. Anyone else is counted by their address. */
export function budgetOf(
  store: Store,
  { budget }: ModelSettings,
  { proof, platform }: Caller,
  { address }: Exchange,
): Spend {
  const isWithin = async (key: string | undefined, limit: number): Promise<boolean> =>
    (await store.tally(digestOf("model calls", key), DAY_MS)).count <= limit;
  const own = proof === "none" ? networkOf(address) : platform;
  return async () =>
    (await isWithin(own, proof === "registered" ? budget.registered : budget.caller)) &&
    isWithin(undefined, budget.total);
}
