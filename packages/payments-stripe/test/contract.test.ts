// The payment port's contract, against the fake.
import { test } from "vitest";
import { paymentsContract } from "../../contracts/src/index.ts";
import { paymentDetails, setUp } from "./set-up.ts";

test.for(paymentsContract)("$name", async ({ run }) => {
  const { stripe, processor } = await setUp();
  await run({
    processor,
    currency: "USD",
    approved: () => paymentDetails(stripe.newToken()),
    declined: () => paymentDetails("pm_card_chargeDeclinedInsufficientFunds"),
  });
});
