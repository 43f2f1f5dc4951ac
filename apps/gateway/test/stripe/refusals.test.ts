// Stripe turns the merchant away, or is slow. Neither is the buyer's decline, and neither holds a checkout for ever.
import { describe, expect, test } from "vitest";
import { followLink } from "../support/buyer.ts";
import { TRANSPORTS } from "../support/clients.ts";
import { eventually } from "../support/eventually.ts";
import { gate, payment, problems } from "../support/purchase.ts";
import { startShop } from "../support/shop.ts";
import { fakeStripe, stripeShop } from "../support/stripe.ts";

const ALL_ON_SALE = { on_hand: 1000, held: 0 };
const lateVoidsOf = (shop) => shop.query("select id from notes where group_key = 'late-void'");
const at = (ending, disturbance) => (request) => (request.path.endsWith(ending) ? disturbance : undefined);

/** Completes, and gives the protocol's fault. */
async function faultOf({ client }, { id }, token = "pm_card_visa") {
  const { fault } = await client.call("complete_checkout", { id, body: payment(token, "stripe") });
  return fault?.code;
}

describe("at start-up", () => {
  test("a key that Stripe does not know stops the start, and is not quoted", async () => {
    const { entry } = await fakeStripe();
    const error = await startShop({ payments: [{ ...entry, secret_key: "sk_test_wrong" }] }).catch((thrown) => thrown);
    expect(error).toMatchObject({
      name: "SetupError",
      message: expect.stringMatching(/payments\[0].*secret_key is wrong/),
    });
    expect(error.message).not.toContain("sk_test_wrong");
  });

  test("so does a restricted key that could not refund", async () => {
    const { entry } = await fakeStripe({
      disturb: ({ path }) => (path.includes("/refunds") ? "error_403" : undefined),
    });
    await expect(startShop({ payments: [entry] })).rejects.toThrow(/write refunds.*needs write access/);
  });

  test("good keys give no warning and leave no trace, also one that may not read the account", async () => {
    const stripe = await fakeStripe({ disturb: at("/account", "error_403") });
    expect([(await startShop({ payments: [stripe.entry] })).warnings, stripe.ledger()]).toEqual([[], []]);
  });

  test.each(["error_503", "error_429"])("%s is only a warning", async (disturbance) => {
    const { entry } = await fakeStripe({ disturb: () => disturbance });
    expect((await startShop({ payments: [entry] })).warnings).toEqual([
      expect.stringContaining("has not been checked"),
    ]);
  });

  test("an unknown publishable key and an account that is not activated are warned of", async () => {
    const stripe = await fakeStripe({ mode: "live" });
    stripe.deactivate();
    const { warnings } = await startShop({ payments: [{ ...stripe.entry, publishable_key: "pk_live_other" }] });
    expect(warnings).toEqual([expect.stringContaining("publishable_key"), expect.stringContaining("Activate")]);
  });
});

describe.each(TRANSPORTS)("over %s", (transport) => {
  test("a revoked key holds neither the checkout nor its stock, is flagged once, and is no decline", async () => {
    const context = await stripeShop(transport);
    const { shop, stripe, create, read, pay, flags, stockOf, restartWithKey, statuses } = context;
    const [checkout, key] = [await create(), stripe.rollKey()];
    // More often than a checkout may be declined.
    for (let count = 0; count < 6; count++) expect(await faultOf(context, checkout)).toBe("unavailable");
    expect(await read(checkout)).toMatchObject({ status: "ready_for_complete", messages: [{ code: "unavailable" }] });
    expect(stockOf("lamp")).toEqual(ALL_ON_SALE);
    expect(await flags()).toMatchObject([{ type: "processor_refused", content: expect.stringContaining("revoked") }]);
    expect(lateVoidsOf(shop)).toEqual([]);

    await restartWithKey(key);
    expect([(await pay(checkout)).status, statuses()]).toEqual(["completed", ["succeeded"]]);
  });
});

test.each([
  ["403 on opening", (stripe) => stripe.disturb(() => "error_403"), "write access"],
  ["429 on opening", (stripe) => stripe.disturb(() => "error_429"), "rate limit"],
  ["429 on confirming", (stripe) => stripe.disturb(at("/confirm", "error_429")), "rate limit"],
  ["an account that is not activated", (stripe) => stripe.deactivate(), "Activate"],
  ["a real card in test mode", () => ({ code: "card_declined", decline_code: "test_mode_live_card" }), "live keys"],
])("%s releases the attempt, and tells the merchant alone why", async (_, arrange, advice) => {
  const context = await stripeShop();
  const { shop, stripe, create, read, flags, stockOf, statuses } = context;
  const checkout = await create();
  const card = arrange(stripe);
  expect(await faultOf(context, checkout, stripe.newPaymentMethod(card))).toBe("unavailable");
  const after = await read(checkout);
  expect([after.status, stockOf("lamp")]).toEqual(["ready_for_complete", ALL_ON_SALE]);
  expect(JSON.stringify(after)).not.toContain(advice);
  expect(await flags()).toMatchObject([{ type: "processor_refused", content: expect.stringContaining(advice) }]);
  expect(shop.logLines.join()).toContain(advice);
  expect(statuses().filter((status) => status !== "canceled")).toEqual([]);
});

test("a key that is revoked over a hold frees the checkout at once, and the hold once it is mended", async () => {
  const context = await stripeShop();
  const { shop, stripe, create, read, stockOf, statuses, restartWithKey } = context;
  const checkout = await create();
  let key: string;
  stripe.disturb(({ path }) => {
    if (!path.endsWith("/confirm")) return undefined;
    key = stripe.rollKey();
    return "drop_answer";
  });
  expect(await faultOf(context, checkout)).toBe("unavailable");
  expect([(await read(checkout)).status, stockOf("lamp")]).toEqual(["ready_for_complete", ALL_ON_SALE]);
  expect([statuses(), lateVoidsOf(shop).length]).toEqual([["requires_capture"], 1]);

  await restartWithKey(key);
  shop.advanceClock(60_000);
  await eventually(() => expect(statuses()).toEqual(["canceled"]));
  await eventually(() => expect(lateVoidsOf(shop)).toEqual([]));
});

test("a key that is revoked while the buyer is with their bank frees the stock", async () => {
  const { shop, stripe, create, read, stockOf } = await stripeShop();
  const checkout = await create();
  await (await followLink(checkout.continue_url)).complete(payment("pm_card_threeDSecure2Required", "stripe"));
  stripe.rollKey();
  shop.advanceClock(601_000);
  await eventually(async () => expect((await read(checkout)).status).toBe("ready_for_complete"));
  expect(stockOf("lamp")).toEqual(ALL_ON_SALE);
});

test("a key that is revoked at the capture is flagged at once, and the sale goes through once it is mended", async () => {
  const { shop, stripe, create, read, pay, flags, statuses, restartWithKey } = await stripeShop();
  const checkout = await create();
  let key: string;
  stripe.disturb(({ path }) => {
    if (path.endsWith("/confirm")) key = stripe.rollKey();
  });
  expect((await pay(checkout)).status).toBe("complete_in_progress");
  expect(await flags()).toMatchObject([{ type: "processor_refused", checkout_id: checkout.id }]);
  await restartWithKey(key);
  shop.advanceClock(60_000);
  await eventually(async () => expect((await read(checkout)).status).toBe("completed"));
  expect(statuses()).toEqual(["succeeded"]);
});

test("a refusal that a stranger's token brings on counts as a card attempt, and hides no other flag", async () => {
  const context = await stripeShop();
  const { stripe, create, flags } = context;
  const [checkout, faults] = [await create(), []];
  const realCard = () => stripe.newPaymentMethod({ code: "card_declined", decline_code: "test_mode_live_card" });
  while (faults.length < 6) faults.push(await faultOf(context, checkout, realCard()));
  expect(faults).toEqual([...Array(5).fill("unavailable"), "rate_limited"]);
  stripe.rollKey();
  await faultOf(context, await create());
  expect((await flags()).filter(({ content }) => /live keys|revoked/.test(content))).toHaveLength(2);
});

test("a decline's code is logged for the merchant", async () => {
  const { shop, create, pay, flags } = await stripeShop();
  await pay(await create(), "pm_card_chargeDeclinedStolenCard");
  expect([shop.logLines.filter((line) => line.includes("stolen_card")).length, await flags()]).toEqual([1, []]);
});

test("a slow confirmation is waited for, through a restart, and ends in its order", async () => {
  const { shop, stripe, create, read, pay, statuses } = await stripeShop();
  const [checkout, bank] = [await create(), gate()];
  stripe.disturb(at("/confirm", { until: bank.opened, hangsUp: true }));
  const waiting = await pay(checkout);
  expect([waiting.status, problems(waiting)]).toEqual(["complete_in_progress", []]);

  await shop.restart();
  const asked = stripe.requests.length;
  shop.advanceClock(30_000);
  await eventually(() =>
    expect(stripe.requests.slice(asked).map(({ path }) => path)).toContain("/v1/payment_intents/search"),
  );
  bank.open();
  await eventually(async () => expect((await read(checkout)).status).toBe("completed"));
  expect(statuses()).toEqual(["succeeded"]);
});

test("a confirmation that outlasts all waiting is called off, and then cannot land", async () => {
  const { shop, stripe, create, read, pay, statuses, stockOf } = await stripeShop();
  const [checkout, bank] = [await create(), gate()];
  stripe.disturb(at("/confirm", { until: bank.opened, hangsUp: true }));
  expect((await pay(checkout)).status).toBe("complete_in_progress");
  shop.advanceClock(81_000);
  await eventually(async () =>
    expect((await read(checkout)).messages).toMatchObject([{ content: expect.stringContaining("called off") }]),
  );
  bank.open();
  await stripe.idle();
  expect([statuses(), stockOf("lamp")]).toEqual([["canceled"], ALL_ON_SALE]);
});

test("a payment that is processing stays in progress until Stripe knows", async () => {
  const { shop, stripe, create, read, pay, statuses, deliverEvents } = await stripeShop();
  const checkout = await create();
  expect((await pay(checkout, stripe.newPaymentMethod({ isSlow: true }))).status).toBe("complete_in_progress");
  shop.advanceClock(300_000);
  stripe.finishProcessing(stripe.ledger()[0].id);
  await deliverEvents();
  await eventually(async () => expect((await read(checkout)).status).toBe("completed"));
  expect(statuses()).toEqual(["succeeded"]);
});
