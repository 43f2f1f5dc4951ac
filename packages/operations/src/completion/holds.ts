// The stock that waits while a buyer confirms a payment with their bank. Anyone can begin that and never answer, so past
// the budgets the buyer goes on without a hold: they lose nothing unless the goods sell out meanwhile.
import { sum } from "@tillgate/protocol";
import type { BudgetName } from "../kernel/budgets/budgets.ts";
import { flagUsedUp } from "../kernel/budgets/flags.ts";
import { EVERYONE, type Spenders } from "../kernel/budgets/spenders.ts";
import type { Runtime } from "../kernel/runtime.ts";
import { attemptKey } from "../payments/keys.ts";
import type { Completing, Completion } from "../ports/records/checkout.ts";
import { saleOf } from "./steps.ts";

type Cost = [budget: BudgetName, spenders: Spenders, amount: number];

const unitsIn = ({ quote }: Completing): number => sum(quote.lines.map(({ quantity }) => quantity));

function costsOf({ shop }: Runtime, record: Completing): Cost[] {
  const { spenders } = record.completion;
  if (!spenders || shop.holdsStock === false) return [];
  return [
    ["holds_per_hour", spenders, 1],
    ["held_units_per_hour", spenders, unitsIn(record)],
    ["held_units_in_all", EVERYONE, unitsIn(record)],
  ];
}

function giveBack({ budgets }: Runtime, costs: Cost[]): Promise<unknown> {
  return Promise.all(costs.map(([budget, spenders, amount]) => budgets[budget].giveBack(spenders, amount)));
}

/** Decides, when the bank first asks for the buyer, whether the stock is kept. */
export async function holdForChallenge(runtime: Runtime, record: Completing): Promise<Completion["hold"]> {
  const costs = costsOf(runtime, record);
  for (const [index, [budget, spenders, amount]] of costs.entries()) {
    if (await runtime.budgets[budget].take(spenders, amount)) continue;
    await giveBack(runtime, costs.slice(0, index));
    await flagUsedUp(runtime, budget, {
      type: "too_many_holds",
      content:
        `A buyer at ${record.completion.spenders?.at(-1)} would have held ${unitsIn(record)} units without ` +
        "paying, which is past the budget. Nothing is held for them, and they can still pay while it lasts.",
      checkout_id: record.id,
    });
    return "released";
  }
  return "kept";
}

/** Only once the record says so, or a resumed attempt would count on stock that has gone. Its end releases it again. */
export async function releaseUnkept({ shop, log }: Runtime, record: Completing): Promise<void> {
  if (record.completion.hold !== "released") return;
  await shop.release(saleOf(record)).catch((err) => log.error({ checkout: record.id, err }, "a hold was not released"));
}

/** Where an attempt goes on once it is authorized. A shop refuses a key that it has released, so that needs a new one. */
export async function afterChallenge({ shop }: Runtime, record: Completing): Promise<Partial<Completion>> {
  if (record.completion.hold !== "released") return { hold: undefined, reached: "authorized" };
  // The first release may not have got through, and after this nothing knows the old key.
  await shop.release(saleOf(record));
  return { hold: undefined, reached: "claimed", saleKey: attemptKey(record.id) };
}

/** The buyer has paid, so the challenge was neither an idle hold nor a card test. */
export async function forgiveChallenge(runtime: Runtime, record: Completing): Promise<void> {
  const { hold, spenders = [] } = record.completion;
  await giveBack(runtime, [["declines_per_hour", spenders, 1], ...(hold === "kept" ? costsOf(runtime, record) : [])]);
}
