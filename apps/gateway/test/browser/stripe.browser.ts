// The card form, with a stand-in for Stripe.js that the test itself serves, and the fake Stripe behind the gateway.
import { expect, it, onTestFinished } from "vitest";
import { startFakeStripe } from "../../../../packages/payments-stripe/test/fake-stripe.ts";
import { setUp } from "../support/purchase.ts";
import { press, see, useChromium } from "./chromium.ts";

const open = useChromium();

/** The calls of Stripe.js that the page makes. The card's field takes the name of one of Stripe's test cards. */
function stripeJs() {
  window.Stripe = (key) => ({
    elements: () => ({
      create() {
        const input = Object.assign(document.createElement("input"), { ariaLabel: "Card number" });
        return { input, on() {}, mount: (place) => place.append(input), destroy: () => input.remove() };
      },
    }),
    createPaymentMethod: async ({ card: { input } }) =>
      input.value
        ? { paymentMethod: { id: await window.tokenize(key, input.value), card: { brand: "visa", last4: "4242" } } }
        : { error: { message: "Your card number is incomplete." } },
    handleNextAction: ({ clientSecret }) => window.authenticate(clientSecret),
  });
}

it("pays by card after an empty field, a decline and a failed challenge", async () => {
  const stripe = await startFakeStripe();
  onTestFinished(() => stripe.close());
  const payments = [
    { type: "stripe", secret_key: stripe.secretKey, publishable_key: stripe.publishableKey, api_base: stripe.url },
  ];
  const { create, read } = await setUp("rest", { settings: { payments } });
  const checkout = await create();

  const page = await open();
  const bank = [false, true];
  await page.route("https://js.stripe.com/**", (route) =>
    route.fulfill({ contentType: "text/javascript", body: `(${stripeJs})()` }),
  );
  await page.exposeFunction("tokenize", (key, card) => key === stripe.publishableKey && stripe.newPaymentMethod(card));
  await page.exposeFunction("authenticate", (secret) => stripe.authenticate(secret, bank.shift()));
  await page.goto(checkout.continue_url);

  const attempts = [
    ["", "Your card number is incomplete."],
    ["chargeDeclinedInsufficientFunds", "insufficient funds"],
    ["threeDSecure2Required", "The bank did not confirm"],
    ["threeDSecure2Required", "Thank you for your order"],
  ];
  for (const [card, outcome] of attempts) {
    await page.getByLabel("Card number").fill(card);
    await press(page, "Pay $42.50");
    await see(page, outcome);
  }
  expect(stripe.ledger().map(({ status }) => status)).toEqual(["canceled", "canceled", "succeeded"]);
  expect(await read(checkout)).toMatchObject({
    status: "completed",
    payment: { instruments: [{ display: { last_digits: "4242" } }] },
  });
});

it("tells the buyer when Stripe.js cannot be loaded", async () => {
  const payments = [{ type: "stripe", secret_key: "sk_test_a", publishable_key: "pk_test_a" }];
  const { create } = await setUp("rest", { settings: { payments } });
  const page = await open();
  await page.route("https://js.stripe.com/**", (route) => route.abort());
  await page.goto((await create()).continue_url);
  await see(page, "The card form could not be loaded.");
  await press(page, "Pay $42.50");
  await page.locator(".notice", { hasText: "The card form could not be loaded." }).waitFor();
});
