// The card form, with a stand-in for Stripe.js that the test itself serves, and the fake Stripe behind the gateway.
import { expect, it } from "vitest";
import { BUYER, fullRequest, gate, line, setUp } from "../support/purchase.ts";
import { ADMIN_TOKEN } from "../support/shop.ts";
import { fakeStripe, stripeShop } from "../support/stripe.ts";
import { inspect, press, see, useChromium } from "./chromium.ts";

const open = useChromium();

/**
 * The calls of Stripe.js that the page makes. The card's field takes the name of one of Stripe's test cards. The wallet
 * is a dialog which, like Stripe's, opens only within a second of the click.
 */
function stripeJs() {
  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

  function walletButton(options) {
    const events = new EventTarget();
    const emit = (type, detail) => events.dispatchEvent(new CustomEvent(type, { detail }));
    const listen = (once) => (type, listener) =>
      events.addEventListener(type, ({ detail }) => listener(detail), { once });
    function openWallet() {
      const wallet = element("dialog", { textContent: `${options.amount} ${options.currency}`, open: true });
      for (const textContent of ["confirm", "cancel"])
        wallet.append(
          element("button", {
            textContent,
            onclick: () => [wallet.remove(), emit(textContent, { paymentFailed() {} })],
          }),
        );
      document.body.prepend(wallet);
    }
    const button = element("button", { type: "button", textContent: "Google Pay" });
    button.onclick = ({ timeStamp }) =>
      emit("click", { resolve: () => performance.now() - timeStamp < 1000 && openWallet(), reject() {} });
    function mount(place) {
      place.append(button);
      emit("ready", { availablePaymentMethods: { googlePay: true } });
    }
    return { on: listen(false), once: listen(true), mount, destroy: () => button.remove() };
  }

  window.Stripe = (key) => ({
    elements: (options) => ({
      create(type) {
        if (type === "expressCheckout") return walletButton(options);
        const input = element("input", { ariaLabel: "Card number" });
        return { input, on() {}, mount: (place) => place.append(input), destroy: () => input.remove() };
      },
      update: (changes) => Object.assign(options, changes),
      submit: async () => ({}),
    }),
    async createPaymentMethod({ card, params, billing_details = params.billing_details }) {
      const name = card ? card.input.value : "visa";
      if (!name) return { error: { message: "Your card number is incomplete." } };
      const id = await window.tokenize(key, name, billing_details);
      return { paymentMethod: { id, card: { brand: "visa", last4: "4242" } } };
    },
    handleNextAction: ({ clientSecret }) => window.authenticate(clientSecret),
  });
}

async function openWithStripeJs(stripe, url, bank = []) {
  const [page, payers] = [await open(), []];
  await page.route("https://js.stripe.com/**", (route) =>
    route.fulfill({ contentType: "text/javascript", body: `(${stripeJs})()` }),
  );
  await page.exposeFunction("tokenize", (key, card, payer) => {
    payers.push(payer);
    return key === stripe.publishableKey && stripe.newPaymentMethod(card);
  });
  await page.exposeFunction("authenticate", (secret) => stripe.authenticate(secret, bank.shift()));
  await page.goto(url);
  return Object.assign(page, { payers });
}

/** On a busy machine, saving what was typed can outlast the wallet's second, and the buyer is asked to press again. */
async function openWallet(page) {
  const wallet = page.getByRole("dialog");
  while (!(await wallet.isVisible())) {
    await press(page, "Google Pay");
    await wallet.or(page.getByText("Press Google Pay again")).first().waitFor();
  }
  return wallet.textContent();
}

it("pays by card after an empty field, a decline and a failed challenge", async () => {
  const stripe = await fakeStripe();
  const { create, read } = await setUp("rest", { settings: { payments: [stripe.entry] } });
  const checkout = await create();
  const page = await openWithStripeJs(stripe, checkout.continue_url, [false, true]);

  const attempts = [
    ["", "Your card number is incomplete."],
    ["chargeDeclinedInsufficientFunds", "insufficient funds"],
    ["threeDSecure2Required", "The bank did not confirm"],
    ["threeDSecure2Required", "Thank you for your order"],
  ];
  for (const [card, outcome] of attempts) {
    await page.getByLabel("Card number").fill(card);
    expect(await page.getByText("Google Pay").count()).toBe(0);
    await press(page, "Pay $42.50");
    await see(page, outcome);
  }
  expect(stripe.ledger().map(({ status }) => status)).toEqual(["canceled", "canceled", "succeeded"]);
  expect(await read(checkout)).toMatchObject({
    status: "completed",
    payment: { instruments: [{ display: { last_digits: "4242" } }] },
  });
});

it("pays with Google Pay, which opens only on a finished checkout and shows the total that is charged", async () => {
  const { stripe, create } = await stripeShop();
  const page = await openWithStripeJs(stripe, (await create({ ...fullRequest(), buyer: {} })).continue_url);
  await press(page, "Google Pay");
  await page.locator("[aria-invalid]:focus").waitFor();
  expect(await page.getByRole("dialog").count()).toBe(0);
  await inspect(page, "checkout-google-pay", { quick: true });

  await page.getByLabel("Last name").fill(BUYER.last_name);
  await page.getByLabel("Air").check();
  await see(page, "Pay $50.50");
  await page.getByLabel("Email").fill(BUYER.email);
  expect(await openWallet(page)).toContain("5050 usd");
  await press(page, "cancel");
  await see(page, "Pay $50.50");
  expect(stripe.ledger()).toEqual([]);

  await openWallet(page);
  await press(page, "confirm");
  await see(page, "Thank you for your order");
  expect(stripe.ledger()).toMatchObject([{ status: "succeeded", amount_received: 5050 }]);
  expect(page.payers).toEqual([{ email: BUYER.email }]);
});

it("asks for a second press when saving outlasts the wallet's second, and pays no total that changed meanwhile", async () => {
  const { stripe, client, create } = await stripeShop();
  const { id, continue_url } = await create();
  const page = await openWithStripeJs(stripe, continue_url);
  const late = gate();
  await page.route("**/state?*", (route) => late.opened.then(() => route.continue()));
  // The wallet waits for a quantity, which could change the total.
  await page.evaluate(() => {
    for (const name of ["More of Desk lamp", "Fewer of Desk lamp"])
      document.querySelector(`[aria-label="${name}"]`).click();
  });
  await press(page, "Google Pay");
  await page.waitForTimeout(1100);
  late.open();
  await see(page, "Press Google Pay again");

  await openWallet(page);
  await client.ask("update_checkout", { id, body: fullRequest(line("lamp", 9)) });
  await press(page, "confirm");
  await see(page, "This order has changed");
  expect(stripe.ledger()).toEqual([]);
});

it("tells the buyer that nothing was charged when the shop's key has been revoked", async () => {
  const { stripe, create } = await stripeShop();
  const page = await openWithStripeJs(stripe, (await create()).continue_url);
  stripe.rollKey();
  await page.getByLabel("Card number").fill("visa");
  await press(page, "Pay $42.50");
  await see(page, "The shop cannot take payments at the moment, and nothing was charged.");
  await page.getByRole("button", { name: "Pay $42.50" }).waitFor();
  expect(await page.locator(".notice").count()).toBe(1);
});

it("shows a dispute to the merchant, who can release the order, and to the buyer", async () => {
  const { shop, stripe, buy, deliverEvents } = await stripeShop();
  const order = await buy();
  stripe.dispute(stripe.ledger()[0].id);
  await deliverEvents();
  const buyers = await open(order.permalink_url);
  await see(buyers, "Dispute: $42.50 with your bank to decide");
  await inspect(buyers, "order-disputed", { quick: true });

  const page = await open(`${shop.url}/console#/orders?id=${order.id}`);
  await page.getByLabel("Admin token").fill(ADMIN_TOKEN);
  await page.keyboard.press("Enter");
  await see(page, "disputes $42.50 of this payment. Send nothing");
  expect(await page.getByRole("button", { name: "Ship…" }).count()).toBe(0);
  await inspect(page, "console-disputed", { quick: true });
  await press(page, "Release…");
  await page.getByRole("dialog").getByRole("button", { name: "Release" }).click();
  await page.getByRole("button", { name: "Ship…" }).waitFor();
});

it("tells the buyer when Stripe.js cannot be loaded", async () => {
  const { create } = await stripeShop();
  const page = await open();
  await page.route("https://js.stripe.com/**", (route) => route.abort());
  await page.goto((await create()).continue_url);
  await see(page, "The card form could not be loaded.");
  await press(page, "Pay $42.50");
  await page.locator(".notice", { hasText: "The card form could not be loaded." }).waitFor();
});
