// What a dispute does to its order, its platform and its buyer's data.
import { expect, test } from "vitest";
import { tillgate } from "../support/command.ts";
import { eventually } from "../support/eventually.ts";
import { startPlatform } from "../support/platform.ts";
import { ADDRESS, BUYER, fullRequest, line, TRACKING } from "../support/purchase.ts";
import { ADMIN_TOKEN } from "../support/shop.ts";
import { stripeShop } from "../support/stripe.ts";

const HOUR_MS = 3_600_000;

async function disputed({ token = undefined, body = undefined, before = async (..._) => {} } = {}) {
  const platform = await startPlatform();
  const webhook_url = platform.host((response) => response.writeHead(200).end());
  const context = await stripeShop("rest", { agent: { webhook_url } });
  const { stripe, buy, deliverEvents } = context;
  const { id, label } = await buy(token, body);
  await before(context, id);
  const intentId = stripe.ledger()[0].id;
  stripe.dispute(intentId, "product_not_received");
  const opening = stripe.events.at(-1);
  await deliverEvents();
  return {
    ...context,
    id,
    label,
    opening,
    lastWebhook: () => JSON.parse(platform.requestsTo(webhook_url).at(-1).body),
    close(...ending) {
      stripe.closeDispute(intentId, ...ending);
      return deliverEvents();
    },
  };
}

test("a disputed order is held, shows the dispute, and its platform is told", async () => {
  const { id, act, view, flags, lastWebhook } = await disputed({ body: fullRequest(line("lamp"), line("font")) });
  const dispute = { type: "dispute", status: "pending", description: expect.stringContaining("product not received") };
  expect(await view(id)).toMatchObject({ status: "on_hold", refunded: 0, adjustments: [dispute] });
  for (const [action, body] of [["ship", TRACKING], ["deliver"]])
    expect(await act(id, action, body)).toMatchObject({
      status: 409,
      json: { content: expect.stringContaining("on hold") },
    });
  expect(await flags()).toMatchObject([{ type: "payment_disputed", content: expect.stringContaining("on hold") }]);
  await eventually(() =>
    expect(lastWebhook().adjustments).toEqual([
      {
        ...dispute,
        id: expect.stringMatching(/^du_/),
        occurred_at: expect.any(String),
        totals: [{ type: "total", amount: -5900 }],
      },
    ]),
  );
});

test.each(["won", "warning_closed"])(
  "once it is %s the order ships, also if its opening is reported again",
  async (status) => {
    const { stripe, id, act, view, flags, close, opening, webhook, lastWebhook } = await disputed();
    await close(status);
    expect(await stripe.deliver(webhook, opening)).toBe(200);
    expect([await view(id), await flags()]).toMatchObject([{ status: "unfulfilled", refunded: 0 }, []]);
    await eventually(() => expect(lastWebhook().adjustments).toMatchObject([{ type: "dispute", status: "failed" }]));
    expect((await act(id, "ship", TRACKING)).status).toBe(200);
  },
);

test("once it is lost nothing ships, the books lose no more than the total, and a cancellation returns the stock", async () => {
  const { stripe, id, act, view, flags, close, stockOf } = await disputed({
    before: ({ refund }, id) => refund(id, 250),
  });
  await close("lost");
  expect(await view(id)).toMatchObject({ status: "refunded", refunded: 4250 });
  expect(await flags()).toMatchObject([{ content: expect.stringContaining("is lost") }]);
  expect([(await act(id, "ship", TRACKING)).status, (await act(id, "refund", { all: true })).status]).toEqual([
    409, 409,
  ]);
  expect([(await act(id, "cancel")).json.status, stockOf("lamp").on_hand]).toEqual(["canceled", 1000]);
  expect(stripe.ledger()[0].refunds).toHaveLength(1);
});

test.each([
  ["block", "unfulfilled"],
  ["resolution", "refunded"],
])("one that Stripe has prevented by a %s leaves the order %s", async (caseType, status) => {
  const { id, view, close } = await disputed();
  await close("prevented", caseType);
  expect((await view(id)).status).toBe(status);
});

test("a loss stands when a refund of the same money fails after it", async () => {
  const before = ({ refund }, id) => refund(id, 4250);
  const { stripe, id, view, close, deliverEvents } = await disputed({ token: "pm_card_pendingRefund", before });
  await close("lost");
  stripe.failRefund(stripe.ledger()[0].refunds[0].id);
  await deliverEvents();
  expect(await view(id)).toMatchObject({ status: "refunded", refunded: 4250, adjustments: [{ status: "failed" }, {}] });
});

test("through an appeal, the hold and the one flag follow the dispute", async () => {
  const { stripe, id, act, view, flags, opening, webhook } = await disputed();
  await act(id, "release");
  const standing = [];
  for (const [index, status] of ["lost", "appeal_needs_response", "won"].entries()) {
    const data = { object: { ...opening.data.object, status } };
    await stripe.deliver(webhook, {
      ...opening,
      type: "charge.dispute.updated",
      created: opening.created + index + 1,
      data,
    });
    standing.push([
      (await view(id)).status,
      ...(await flags()).map(({ content }) => /is lost|on hold/.exec(content)[0]),
    ]);
  }
  expect(standing).toEqual([["refunded", "is lost"], ["on_hold", "on hold"], ["unfulfilled"]]);
});

test("a parcel that is under way can still be marked as delivered", async () => {
  const { id, act } = await disputed({ before: ({ act }, id) => act(id, "ship", TRACKING) });
  expect((await act(id, "deliver")).json.status).toBe("delivered");
});

test("the merchant can release the order, and say how a dispute ended that Stripe does not report", async () => {
  const { shop, id, label, act, view, flags } = await disputed();
  const release = (...options) =>
    tillgate(["orders", "release", label, "--url", shop.url, ...options], { TILLGATE_ADMIN_TOKEN: ADMIN_TOKEN });
  expect((await release()).stdout).toMatch(/unfulfilled[\s\S]*dispute .* open/);
  expect((await act(id, "ship", TRACKING)).status).toBe(200);
  expect((await release("--outcome", "maybe")).stderr).toContain("outcome");
  await release("--outcome", "lost");
  expect([(await view(id)).refunded, await flags()]).toMatchObject([
    4250,
    [{ content: expect.stringContaining("is lost") }],
  ]);
  expect((await release()).stderr).toContain("no open dispute");
});

test("erasing the buyer keeps the disputed order as evidence, and erases it once the dispute has ended", async () => {
  const { shop, id, label, view, close, create } = await disputed({
    before: ({ act }, id) => act(id, "ship", TRACKING),
  });
  await create();
  const { json } = await shop.admin("/buyers/erase", { email: BUYER.email });
  expect(json).toEqual({ orders: 0, checkouts: 2, carts: 0, disputed_orders: [label] });

  const tryAt = () =>
    JSON.parse(shop.query("select body from notes where id like 'late-erasure:%'")[0].body).value.tryAt;
  const first = tryAt();
  shop.advanceClock(HOUR_MS);
  await eventually(() => expect(tryAt()).toBeGreaterThan(first));
  expect(await view(id)).toMatchObject({
    buyer: BUYER,
    fulfillment: { expectations: [{ destination: ADDRESS }], events: [TRACKING] },
  });

  shop.advanceClock(-HOUR_MS);
  await close("won");
  await eventually(() => expect(shop.query("select id from outbox where due_at is not null")).toEqual([]));
  // After a dispute of months they have been purged, so the erasure deletes no record and only changes one.
  shop.query("delete from outbox");
  shop.advanceClock(3 * HOUR_MS);
  // Each dump blocks the process that the gateway runs in, so the wait is on a query.
  await eventually(() => expect(shop.query("select id from notes where id like 'late-erasure:%'")).toEqual([]));
  const stored = shop.dump();
  const traces = [BUYER.email, ADDRESS.street_address, TRACKING.tracking_number];
  expect(traces.filter((trace) => stored.includes(trace))).toEqual([]);
});
