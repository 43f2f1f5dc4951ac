// The defects that the loyalty checks must find.
import { CLAIM } from "./loyalty.ts";
import { editing, json, when } from "./proxy.ts";

const inClaimed = (edit) =>
  when(
    new RegExp(`v1.*${CLAIM}`),
    editing((checkout) => edit(checkout, checkout.loyalty[CLAIM])),
  );
const inCompleted = (edit) => when(/\/complete /, editing(edit));

export const LOYALTY_DEFECTS = [
  ["loyalty.unknown", "fail", when(/no_such_claim/, () => json(400, { code: "invalid_request" })), /made-up claim/],
  ["loyalty.provisional", "fail", inClaimed((_, membership) => (membership.provisional = false)), /taken as proof/],
  ["loyalty.provisional", "fail", inClaimed((_, membership) => (membership.display_id = "****1")), /display_id/],
  ["loyalty.provisional", "fail", inClaimed(({ discounts }) => delete discounts.applied[0].provisional), /A discount/],
  ["loyalty.unverified", "fail", inCompleted((checkout) => (checkout.status = "completed")), /nobody has verified/],
  ["loyalty.unverified", "fail", inCompleted((checkout) => delete checkout.messages), /without eligibility_invalid/],
];
