// How a connector says that the shop will not take an order, or a code.
import type { Refusal, RejectedCode } from "@tillgate/operations";
import type { Wording } from "@tillgate/texts";

export const refusal = (code: string, content: string): Refusal => ({ refused: { code, content } });

export const soldOut = (wording: Wording): Refusal => refusal("out_of_stock", wording.say("connector.sold_out"));
export const changed = (wording: Wording): Refusal => refusal("total_changed", wording.say("connector.changed"));
export const declined = (wording: Wording): Refusal => refusal("not_allowed", wording.say("connector.declined"));

const REASONS = {
  unknown: "invalid",
  expired: "expired",
  used_up: "user_ineligible",
  repeated: "already_applied",
  uncombinable: "combination_disallowed",
  unfit: "user_ineligible",
} as const;

export type CodeProblem = keyof typeof REASONS;

export function rejectedCode(index: number, problem: CodeProblem, wording: Wording): RejectedCode {
  return { index, reason: REASONS[problem], content: wording.say(`connector.code_${problem}`) };
}
