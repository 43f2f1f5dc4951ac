// The payment port's contract, against the fake.
import { test } from "vitest";
import { paymentsContract } from "../../contracts/src/index.ts";
import { setUp, tender } from "./set-up.ts";

test.for(paymentsContract)("$name", async ({ run }) => {
  const { stripe, processor } = await setUp();
  await run({
    processor,
    currency: "USD",
    approved: () => tender(stripe.newToken()),
    declined: () => tender("pm_card_chargeDeclinedInsufficientFunds"),
  });
});
