// What the buyer hears after the confirmation.
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { orderFollower } from "../../../../packages/operations/src/backoffice/orders/following.ts";
import { follow } from "../../../../packages/operations/src/completion/watch.ts";
import { loadConfig } from "../../src/config/load.ts";
import { textsOf } from "../../src/config/texts.ts";
import { allSent, listeningMerchant } from "../support/notices.ts";
import { BUYER, fullRequest, line, setUp, TRACKING } from "../support/purchase.ts";
import { stripeShop } from "../support/stripe.ts";

async function bought(request = fullRequest(line("lamp", 2))) {
  const merchant = await listeningMerchant();
  const { shop, create, complete } = await setUp("rest", { settings: { email: merchant.settings.email } });
  const { order } = await complete(await create(request));
  await allSent(shop);
  return {
    shop,
    order,
    mails: () => merchant.mailsTo(BUYER.email),
    /** The emails that a change leads to. */
    async after(action, body, key = crypto.randomUUID()) {
      const known = merchant.mailsTo(BUYER.email).length;
      expect((await shop.admin(`/orders/${order.id}/${action}`, body, { "idempotency-key": key })).status).toBe(200);
      await allSent(shop);
      return merchant.mailsTo(BUYER.email).slice(known);
    },
  };
}

const saying = (...parts) => expect.toSatisfy((text) => parts.every((part) => text.includes(part)));

it("hears of each parcel and each refund once, in their language", async () => {
  const { after, order } = await bought({ ...fullRequest(line("lamp", 2)), context: { language: "de" } });
  const one = [{ id: "li_1", quantity: 1 }];
  expect(await after("ship", { ...TRACKING, carrier: "DHL", line_items: one })).toMatchObject([
    {
      subject: "Ihre Bestellung #1001 bei Test Shop ist unterwegs",
      text: saying("1 × Desk lamp", "Versanddienst: DHL", TRACKING.tracking_number, TRACKING.tracking_url, "Harbor"),
    },
  ]);
  const [untracked] = await after("ship", { untracked: true });
  expect([untracked.text.includes("Sendungsnummer"), untracked.text.includes(order.permalink_url)]).toEqual([
    false,
    true,
  ]);
  expect(await after("deliver", {})).toEqual([]);

  const refund = { line_items: one, reason: "Zerkratzt" };
  expect(await after("refund", refund, "once")).toMatchObject([
    {
      subject: "Erstattung zu Ihrer Bestellung #1001 bei Test Shop",
      text: saying("38,50", "1 × Desk lamp", "Zerkratzt"),
    },
  ]);
  expect(await after("refund", refund, "once")).toEqual([]);
});

it("hears of a cancellation that went through, and of none that failed", async () => {
  const { shop, after } = await bought();
  vi.spyOn(shop.parts.processors[0], "refund").mockResolvedValueOnce({ outcome: "declined", reason: "No balance" });
  expect(await after("cancel", {})).toEqual([]);
  expect(await after("cancel", {})).toMatchObject([
    { subject: "Your order #1001 from Test Shop has been canceled", text: saying("$81.00 is going back") },
  ]);
});

it.each([
  ["both", { outcome: "refunded" }, "$60.00"],
  ["one", { outcome: "declined", reason: "No balance" }, "$50.00"],
])("gets one email for an amount over two payments, of which %s went back", async (_, second, amount) => {
  const { shop, order, after } = await bought();
  const stored = await shop.parts.store.get("orders", order.id);
  const [paid] = stored.payments;
  const payments = [
    { ...paid, amount: 5000 },
    { ...paid, key: "second", amount: 3100 },
  ];
  await shop.parts.store.commit([{ kind: "orders", record: { ...stored, payments, revision: stored.revision + 1 } }]);
  vi.spyOn(shop.parts.processors[0], "refund")
    .mockResolvedValueOnce({ outcome: "refunded" })
    .mockResolvedValueOnce(second);
  expect(await after("refund", { amount: 6000 })).toMatchObject([{ text: saying(`${amount} is going back`) }]);
});

it("hears nothing from the gateway that the shop tells them itself", async () => {
  const { shop, after } = await bought();
  shop.parts.shop.sendsConfirmations = true;
  expect([await after("ship", TRACKING), await after("refund", { amount: 100 })]).toEqual([[], []]);
  shop.parts.shop.sendsUpdates = false;
  expect(await after("refund", { amount: 100 })).toHaveLength(1);
});

it("hears of a refund that was made at the processor", async () => {
  const merchant = await listeningMerchant();
  const { shop, stripe, buy, deliverEvents } = await stripeShop("rest", {
    settings: { email: merchant.settings.email },
  });
  await buy();
  stripe.refundInDashboard(stripe.ledger()[0].id, 500);
  await deliverEvents();
  await allSent(shop);
  const refunds = merchant.mailsTo(BUYER.email).filter(({ subject }) => subject.includes("refund"));
  expect(refunds).toMatchObject([{ text: saying("$5.00 is going back") }]);
});

it("hears of a parcel that an outside shop reports, and of its tracking when that comes later", async () => {
  const { shop, order, mails } = await bought();
  const { store, mailer } = shop.parts;
  const sold = await store.get("orders", order.id);
  const parcel = { id: "../1", lines: [{ itemId: "lamp", quantity: 2 }] };
  const report = { id: sold.shopOrderId, shipments: [parcel], refunds: [] };
  const feed = { read: async () => [report], changedSince: async () => [report.id] };
  const texts = textsOf(loadConfig(join(shop.folder, "tillgate.yaml"), {}));
  const settings = { business: { name: "Test Shop" }, texts, publicUrl: shop.url, platforms: [] };
  const runtime = { ...settings, store, mailer, shop: { orders: feed }, hooks: [], now: shop.now, log: console };
  await store.commit(await follow(runtime, sold));
  const look = orderFollower(runtime, feed);
  for (const trackingNumber of [undefined, "JD014", "JD014"]) {
    report.shipments = [{ ...parcel, trackingNumber }];
    await look();
    await allSent(shop);
  }
  expect(mails().slice(1)).toMatchObject([
    { subject: expect.stringContaining("on its way"), text: expect.not.stringContaining("Track the parcel") },
    { subject: expect.stringContaining("New tracking details"), text: saying("Tracking number: JD014") },
  ]);
});
