// Refunds that Stripe has taken on, and has yet to pay.
import { expect, test } from "vitest";
import { eventually } from "../support/eventually.ts";
import { stripeShop } from "../support/stripe.ts";

const HOUR_MS = 3_600_000;

async function withOrder() {
  const context = await stripeShop();
  const { id } = await context.buy("pm_card_pendingRefund");
  const adjustments = async () => (await context.client.ask("get_order", { id })).adjustments;
  return { ...context, id, adjustments, refundId: () => context.stripe.ledger()[0].refunds.at(-1).id };
}

test("a pending refund is pending, is not flagged as stuck, and is completed by the webhook", async () => {
  const { shop, stripe, id, act, refund, adjustments, flags, refundId, deliverEvents } = await withOrder();
  await refund(id, 4250);
  shop.advanceClock(120_000);
  await deliverEvents();
  const totals = [{ type: "total", amount: -4250 }];
  expect(await adjustments()).toEqual([
    { id: expect.any(String), type: "refund", status: "pending", occurred_at: expect.any(String), totals },
  ]);
  expect((await act(id, "refund", { amount: 1 })).status).toBe(409);

  shop.advanceClock(-120_000);
  stripe.payRefund(refundId());
  await deliverEvents();
  expect([await adjustments(), await flags()]).toMatchObject([[{ status: "completed" }], []]);
  expect(shop.query("select id from orders where due_at is not null")).toEqual([]);
});

test("without the webhook Stripe is asked again, and a refund that is pending for days is flagged until it is paid", async () => {
  const { shop, stripe, id, refund, view, flags, refundId } = await withOrder();
  await refund(id, 250);
  shop.advanceClock(73 * HOUR_MS);
  await eventually(async () => expect(await flags()).toMatchObject([{ content: expect.stringContaining("balance") }]));
  await eventually(() =>
    expect(Number(shop.query("select due_at from orders")[0].due_at)).toBeGreaterThan(shop.now() + 60_000),
  );
  stripe.payRefund(refundId());
  shop.advanceClock(HOUR_MS);
  await eventually(async () =>
    expect([(await view(id)).adjustments, await flags()]).toMatchObject([[{ status: "completed" }], []]),
  );
  expect(stripe.ledger()[0].refunds).toHaveLength(1);
});

test.each(["webhook", "asking again"])(
  "a pending refund that fails is found by %s, flagged, and can be made again",
  async (way) => {
    const { shop, stripe, id, refund, view, flags, refundId, deliverEvents } = await withOrder();
    await refund(id, 4250);
    stripe.failRefund(refundId());
    if (way === "webhook") await deliverEvents();
    else shop.advanceClock(HOUR_MS);
    await eventually(async () =>
      expect(await view(id)).toMatchObject({ refunded: 0, adjustments: [{ status: "failed" }] }),
    );
    expect(await flags()).toMatchObject([{ type: "refund_failed", order_id: id }]);
    expect((await refund(id, 4250)).refunded).toBe(4250);
  },
);

test("a cancellation returns its stock while its refund is pending, and stays one if that fails", async () => {
  const { stripe, id, act, view, stockOf, refundId, deliverEvents } = await withOrder();
  expect((await act(id, "cancel")).json).toMatchObject({ status: "canceled", adjustments: [{ status: "pending" }] });
  expect(stockOf("lamp").on_hand).toBe(1000);
  stripe.failRefund(refundId());
  await deliverEvents();
  expect(await view(id)).toMatchObject({ status: "canceled", refunded: 0, adjustments: [{ status: "completed" }] });
  expect((await view(id)).actions).toEqual(["refund"]);
  expect((await act(id, "refund", { all: true })).json).toMatchObject({ refunded: 4250, actions: [] });
});

test("a pending refund from the dashboard is followed, and never made a second time", async () => {
  const { stripe, id, refund, adjustments, deliverEvents } = await withOrder();
  const made = stripe.refundInDashboard(stripe.ledger()[0].id, 1000);
  await deliverEvents();
  await refund(id, 250);
  expect(stripe.ledger()[0].refunds.map(({ amount }) => amount)).toEqual([1000, 250]);
  stripe.payRefund(made.id);
  await deliverEvents();
  expect(await adjustments()).toMatchObject([{ status: "completed" }, { status: "pending" }]);
});

test("a refund under a revoked key waits, with a flag that says why, and is made once the key is mended", async () => {
  const { shop, stripe, buy, refund, view, flags, restartWithKey } = await stripeShop();
  const { id } = await buy();
  const key = stripe.rollKey();
  expect((await refund(id, 250)).adjustments).toMatchObject([{ status: "pending" }]);
  expect(await flags()).toMatchObject([{ type: "processor_refused" }]);
  await restartWithKey(key);
  shop.advanceClock(30_000);
  await eventually(async () => expect((await view(id)).adjustments).toMatchObject([{ status: "completed" }]));
});

/** Stripe makes the refund, and the gateway cannot learn of it. */
function loseRefundsAnswer(stripe) {
  stripe.disturb(({ method }) => {
    if (method !== "POST") return undefined;
    stripe.disturb(() => "error_503");
    return "drop_answer";
  });
}

test("a cancellation whose refund is found to have failed in the background is flagged", async () => {
  const { shop, stripe, id, act, flags, refundId } = await withOrder();
  loseRefundsAnswer(stripe);
  expect((await act(id, "cancel")).json.adjustments).toMatchObject([{ status: "pending" }]);
  stripe.failRefund(refundId());
  stripe.disturb(undefined);
  shop.advanceClock(30_000);
  await eventually(async () => expect(await flags()).toMatchObject([{ type: "refund_failed", order_id: id }]));
});

test("a refund that was flagged as stuck loses the flag when the webhook completes it", async () => {
  const { shop, stripe, buy, refund, flags, deliverEvents } = await stripeShop();
  const { id } = await buy();
  loseRefundsAnswer(stripe);
  await refund(id, 250);
  shop.advanceClock(61_000);
  await eventually(async () => expect(await flags()).toMatchObject([{ type: "adjustment_stalled" }]));
  stripe.disturb(({ path }) => (path === "/v1/refunds" ? "error_503" : undefined));
  await deliverEvents();
  expect(await flags()).toEqual([]);
});
