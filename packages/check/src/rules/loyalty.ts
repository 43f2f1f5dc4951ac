// Eligibility claims and the loyalty extension, as far as they can be tried without a member's account.
import { CHECKOUT, createCheckout, type JsonObject, LOYALTY, LoyaltyMembers, parentsOf } from "@tillgate/protocol";
import { z } from "zod";
import { type AnyCheckout, checkoutIn, resourceId } from "../answer.ts";
import { type Channel, sellsByOperation } from "../channel.ts";
import { completion, type Purchase } from "../purchase.ts";
import { fillIn, makeReady } from "../shopper.ts";
import { after, type Check, must, needs, shaped, should } from "../verdict.ts";

const MADE_UP_CLAIM = "dev.tillgate.check.no_such_claim";
const INVALID = "eligibility_invalid";

const Applied = z.object({ eligibility: z.string().nullish(), provisional: z.boolean().nullish() });
const Claimed = LoyaltyMembers.extend({ discounts: z.object({ applied: z.array(Applied).nullish() }).nullish() });

const claiming = (claim: string): JsonObject => ({ context: { eligibility: [claim] } });
const oneItem = ({ item }: Channel): JsonObject => ({ line_items: [{ item: { id: item }, quantity: 1 }] });
const isRefused = ({ messages }: AnyCheckout): boolean => messages?.some(({ code }) => code === INVALID) ?? false;

const hasLoyalty = (channel: Channel): boolean =>
  sellsByOperation(channel) &&
  (channel.business.profile.ucp.capabilities[LOYALTY] ?? []).some((entry) => parentsOf(entry).includes(CHECKOUT));

async function withGivenClaim(channel: Channel): Promise<{ claim: string; checkout: AnyCheckout }> {
  const claim = channel.runState.loyaltyClaim;
  needs(claim, "Give --loyalty-claim, with the claim of the business's program.");
  needs(channel.shares(LOYALTY), `Give a --profile that lists ${LOYALTY}.`);
  await channel.working();
  const checkout = checkoutIn(
    await channel.call(createCheckout, { payload: { ...oneItem(channel), ...claiming(claim) } }),
  );
  const isAccepted = shaped(Claimed, checkout, "The answer").loyalty?.[claim] !== undefined;
  needs(isAccepted, "The checkout has no membership under that claim. Give another --loyalty-claim.");
  return { claim, checkout };
}

export const LOYALTY_CHECKS: Check<Channel>[] = [
  {
    id: "loyalty.unknown",
    fix: "Ignore a claim in context.eligibility that you do not recognize. At most, add the warning eligibility_not_accepted.",
    applies: hasLoyalty,
    async run(channel) {
      await channel.working();
      const answer = await channel.call(createCheckout, {
        payload: { ...oneItem(channel), ...claiming(MADE_UP_CLAIM) },
      });
      must(resourceId(answer), `A made-up claim is answered with ${answer.summary}.`);
      must(!isRefused(checkoutIn(answer)), `A made-up claim gets the error ${INVALID}.`);
      should(
        !shaped(Claimed, checkoutIn(answer), "The answer").loyalty?.[MADE_UP_CLAIM],
        "A made-up claim is a membership.",
      );
    },
  },
  {
    id: "loyalty.provisional",
    fix: "Mark an unverified membership and its discounts provisional, give no display_id, and drop them with the claim.",
    applies: hasLoyalty,
    async run(channel) {
      const { claim, checkout } = await withGivenClaim(channel);
      const { loyalty, discounts } = shaped(Claimed, checkout, "The answer");
      must(loyalty?.[claim]?.provisional, "A claim alone is taken as proof: the membership is not provisional.");
      must(loyalty[claim].display_id === undefined, "A membership that is not verified has a display_id.");
      const isFinal = discounts?.applied?.some(({ eligibility, provisional }) => eligibility === claim && !provisional);
      must(!isFinal, "A discount for a claim that is not verified is not provisional.");
      const rescinded = await after("checkout.update", fillIn(channel, checkout, { context: { eligibility: [] } }));
      should(!shaped(Claimed, rescinded, "The answer").loyalty?.[claim], "The membership outlasts its claim.");
    },
  },
];

/** It comes before the purchase, since it becomes the run's one order if the business takes it. */
export const unverifiedClaim: Check<Purchase> = {
  id: "loyalty.unverified",
  fix: `While an accepted claim is not verified, answer a completion with the recoverable error ${INVALID}.`,
  applies: ({ channel }) => hasLoyalty(channel),
  async run(purchase) {
    const { channel, token } = purchase;
    await purchase.payable();
    const { claim, checkout: created } = await withGivenClaim(channel);
    const checkout = await after("checkout.update", makeReady(channel, created, claiming(claim)));
    const ready = { checkout, channel };
    const answer = await purchase.tryRefused(ready, completion(ready, purchase.handlerIn(checkout), token));
    must(!purchase.spent, "A checkout was completed with a claim that nobody has verified.");
    must(answer.codes.includes(INVALID), `The completion answers ${answer.summary}, without ${INVALID}.`);
  },
};
