// The split payments extension. Its refusals need a token that pays, since any other is refused anyway.
import { randomUUID } from "node:crypto";
import { findTotal, type JsonObject, SPLIT_PAYMENTS, SplitConfig, SplitMembers, sum } from "@tillgate/protocol";
import { checkoutIn, resourceId } from "../answer.ts";
import type { ValidProfile } from "../discovery.ts";
import { completion, type Purchase, type Ready } from "../purchase.ts";
import { type Check, must, needs, shaped } from "../verdict.ts";

const WORTHLESS_TOKEN = "tillgate_check_no_such_token";
/** Beyond this, a refusal could be for the request's size. */
const MOST_INSTRUMENTS = 20;

const configOf = ({ profile }: ValidProfile): SplitConfig =>
  shaped(SplitConfig, profile.ucp.capabilities[SPLIT_PAYMENTS]?.[0]?.config, "The config of split payments");

const isOffered = ({ channel }: Purchase): boolean => channel.offers(SPLIT_PAYMENTS);

function requireShared({ channel }: Purchase): void {
  needs(channel.shares(SPLIT_PAYMENTS), `Give a --profile that lists ${SPLIT_PAYMENTS}.`);
}

const totalOf = ({ totals }: Ready["checkout"]): number => findTotal(totals) ?? 0;

const amountsIn = (checkout: unknown): number[] =>
  shaped(SplitMembers, checkout, "The checkout").payment?.instruments.flatMap(({ amount }) => amount ?? []) ?? [];

/** Each of `variants` is one instrument: the run's own, with those members. */
async function mustRefuse(
  purchase: Purchase,
  ready: Ready,
  token: string,
  variants: JsonObject[],
  what: string,
): Promise<void> {
  const handler_id = purchase.handlerIn(ready.checkout);
  const instruments = variants.map((variant) => ({
    id: randomUUID(),
    handler_id,
    type: "card",
    credential: { type: "token", token },
    ...variant,
  }));
  const answer = await purchase.tryRefused(ready, completion(ready, handler_id, token, { payment: { instruments } }));
  must(!purchase.spent, `${what} placed an order.`);
  must(
    answer.http.status < 500 && (answer.refused || answer.codes.length > 0),
    `${what} got ${answer.summary}, and no error.`,
  );
  if (resourceId(answer))
    must(amountsIn(checkoutIn(answer)).length === 0, `${what} was refused, yet an instrument has an amount.`);
}

export const splitConfig: Check<ValidProfile> = {
  id: "split.config",
  fix: "Give config.allowed_combinations: lists of groups, each with types, and a max that is at least its min.",
  applies: ({ profile }) => profile.ucp.capabilities[SPLIT_PAYMENTS]?.[0]?.config !== undefined,
  run: configOf,
};

export const REFUSED_SPLIT_CHECKS: Check<Purchase>[] = [
  {
    id: "split.combination",
    fix: "Answer instruments that match none of allowed_combinations with an error, and without amounts.",
    applies: isOffered,
    async run(purchase) {
      requireShared(purchase);
      const { token } = purchase;
      const config = SplitConfig.safeParse(
        purchase.channel.business.profile.ucp.capabilities[SPLIT_PAYMENTS]?.[0]?.config,
      );
      needs(config.success, "It needs a config that passes split.config.");
      const cards = config.data.allowed_combinations.map((groups) =>
        sum(groups.map(({ types, max }) => (types.includes("card") ? max : 0))),
      );
      const tooMany = Math.max(...cards) + 1;
      needs(tooMany <= MOST_INSTRUMENTS, "The business takes more cards at once than are tried.");
      // Only the first is charged anything, so a business that ignores its combinations would place the order.
      const variants = Array.from({ length: tooMany }, (_, index) =>
        index === 0 ? {} : { amount: 0, credential: { type: "token", token: WORTHLESS_TOKEN } },
      );
      await mustRefuse(purchase, await purchase.payable(), token, variants, `A payment with ${tooMany} cards`);
    },
  },
  {
    id: "split.total",
    fix: "Answer amounts that exceed the total, or do not reach it, with an error, and charge nothing.",
    applies: isOffered,
    async run(purchase) {
      requireShared(purchase);
      const { token } = purchase;
      const ready = await purchase.payable();
      const total = totalOf(ready.checkout);
      await mustRefuse(purchase, ready, token, [{ amount: total + 1 }], "An amount above the total");
      await mustRefuse(purchase, ready, token, [{ amount: total - 1 }], "An amount below the total");
    },
  },
];

export const splitAmounts: Check<Purchase> = {
  id: "split.amounts",
  fix: "Set amount on every instrument that was charged, also on one that was sent without.",
  applies: isOffered,
  async run(purchase) {
    requireShared(purchase);
    const { checkout } = await purchase.paid();
    const [paid, total] = [sum(amountsIn(checkout)), totalOf(checkout)];
    must(
      paid === total,
      `The total is ${total}, and the amounts of the completed checkout's instruments make ${paid}.`,
    );
  },
};
