// Checkout receipts, and a platform that uses the client for all of AP2.
import { randomUUID } from "node:crypto";
import { asSent, closeMandate, generateKey, signMandate, signOpenMandate } from "@tillgate/client";
import { AP2_MANDATE, CHECKOUT, FULFILLMENT } from "@tillgate/protocol";
import { describe, expect, it, vi } from "vitest";
import { connect, TRANSPORTS } from "./support/clients.ts";
import { startClientPlatform } from "./support/front.ts";
import { AP2_NAMES, changeProfile, hashOf, receiptIn, setUpAp2, verifyAuthorization } from "./support/mandates.ts";
import { ALL_CAPABILITIES } from "./support/platform.ts";
import { fullRequest, gate, payment } from "./support/purchase.ts";
import { startShop } from "./support/shop.ts";

const referenceOf = (chain) => hashOf(chain.split("~~").at(-1));

describe("a receipt", () => {
  it.each(Object.keys(AP2_NAMES))(
    "in %s answers a refusal and an order, and replays over each transport",
    async (version) => {
      const t = await setUpAp2("rest", { version });
      const clients = await Promise.all(TRANSPORTS.map((transport) => connect(t.shop, transport, t.agent)));
      for (const client of clients) {
        const checkout = await client.ask("create_checkout", { body: fullRequest() });
        async function receiptFor(chain) {
          const call = { id: checkout.id, key: randomUUID(), body: t.paying(chain) };
          const answer = await client.ask("complete_checkout", call);
          for (const other of clients) expect((await other.ask("complete_checkout", call)).ap2).toEqual(answer.ap2);
          await verifyAuthorization(t.shop, answer);
          const { iss: _, iat, reference, checkout_id, ...result } = await receiptIn(t.shop, answer);
          expect([typeof iat, reference, checkout_id]).toEqual(["number", referenceOf(chain), checkout.id]);
          return [answer, result];
        }
        const [{ messages }, refusal] = await receiptFor(await t.close(t.open({ constraints: [] }), checkout));
        const error_description = messages[0].content;
        expect(refusal).toEqual({ status: "Error", result: "error", error: "invalid_mandate", error_description });
        const [{ order }, success] = await receiptFor(await t.close(t.open(), checkout));
        expect(success).toEqual({ status: "Success", result: "success", order_id: order.id });
      }
    },
  );

  it("is only for a mandate, says how a payment failed, and keeps the ETag", async () => {
    const t = await setUpAp2();
    const checkout = await t.create({ ...fullRequest(), ap2: { checkout_mandate: "too early" } });
    for (const { ap2 } of [checkout, await t.complete(checkout)]) expect(ap2).not.toHaveProperty("checkout_receipt");
    expect(await receiptIn(t.shop, await t.pay(checkout, "yes"))).toMatchObject({ reference: hashOf("yes~") });

    const mandate = await t.closed(checkout);
    const declined = await t.pay(checkout, mandate, "fail_token");
    const failure = { status: "Error", error: "payment_failed", reference: hashOf(mandate) };
    for (const answer of [declined, await t.read(checkout)])
      expect(await receiptIn(t.shop, answer)).toMatchObject(failure);
    const tag = async () => (await t.client.call("get_checkout", { id: checkout.id })).headers.get("etag");
    expect(await tag()).toMatch(/"/);
    expect(await tag()).toBe(await tag());
  });

  it("waits for the completion's end, and is then always that of the mandate that paid", async () => {
    const t = await setUpAp2();
    const checkout = await t.create();
    const [asked, bank] = [gate(), gate()];
    const [processor] = t.shop.parts.processors;
    const { authorize } = processor;
    vi.spyOn(processor, "authorize").mockImplementationOnce((request) => {
      asked.open();
      return bank.opened.then(() => authorize(request));
    });
    const mandate = await t.closed(checkout);
    const call = { id: checkout.id, key: randomUUID(), body: t.paying(mandate) };
    const paying = t.client.ask("complete_checkout", call);
    await asked.opened;
    for (const { status, ap2 } of [await t.read(checkout), await t.pay(checkout, mandate)]) {
      expect([status, ap2.checkout_receipt]).toEqual(["complete_in_progress", undefined]);
    }
    bank.open();
    const { order, ap2 } = await paying;
    for (const answer of [await t.read(checkout), await t.pay(checkout, t.closed(checkout))]) {
      expect(await receiptIn(t.shop, answer)).toMatchObject({ order_id: order.id, reference: hashOf(mandate) });
    }
    await changeProfile(t, "2026-04-08", [...ALL_CAPABILITIES, AP2_NAMES["2026-04-08"]]);
    expect((await t.client.ask("complete_checkout", call)).ap2.checkout_receipt).toBe(ap2.checkout_receipt);
  });
});

it.each(Object.keys(AP2_NAMES))("the client signs, closes and verifies in %s", async (release) => {
  const shop = await startShop({ ap2: true });
  const { key, clientOf } = await startClientPlatform({ capabilities: [CHECKOUT, FULFILLMENT, AP2_MANDATE] });
  const client = await clientOf(shop, { release });
  const [audience, agentKey] = [shop.publicUrl, await generateKey()];
  const pay = ({ id }, checkout_mandate) => client.completeCheckout(id, { ...payment(), ap2: { checkout_mandate } });

  const direct = await client.createCheckout(fullRequest());
  await client.verifyCheckout(direct);
  const mandate = await signMandate(direct, { key, audience });
  const paid = await pay(direct, mandate);
  expect(await client.verifyReceipt(paid, mandate)).toMatchObject({ status: "Success", order_id: paid.order.id });

  const acceptable_items = ["lamp", "a-private-wish"].map((id) => ({ id, title: id }));
  const merchants = [audience, "https://a-rival.example"].map((website) => ({
    id: randomUUID(),
    name: "Shop",
    website,
  }));
  const open = await signOpenMandate({ items: [{ acceptable_items, quantity: 1 }], merchants }, { key, agentKey });
  const receipts = [];
  for (const checkout of [await client.createCheckout(fullRequest()), await client.createCheckout(fullRequest())]) {
    const chain = await closeMandate(open, checkout, { key: agentKey, audience });
    const told = chain.split("~").map((part) => Buffer.from(part, "base64url").toString());
    expect(told.join()).not.toMatch(new RegExp(`a-private-wish|a-rival|${agentKey.d}`));
    receipts.push(await client.verifyReceipt(await pay(checkout, chain), chain));
  }
  expect(receipts).toMatchObject([{ status: "Success" }, { status: "Error", error: "invalid_mandate" }]);

  const forged = { ...paid, ap2: { checkout_receipt: paid.ap2.checkout_receipt.slice(0, -4) } };
  await expect(client.verifyReceipt(forged, mandate)).rejects.toMatchObject({ code: "receipt_invalid" });
  await expect(client.verifyReceipt(paid, open)).rejects.toMatchObject({ code: "receipt_mismatch" });
  await expect(client.verifyReceipt(direct, mandate)).rejects.toMatchObject({ code: "receipt_missing" });
  await expect(client.verifyCheckout({ ...asSent(direct), currency: "EUR" })).rejects.toMatchObject({
    code: "merchant_authorization_invalid",
  });
  await expect(closeMandate(mandate, direct, { key, audience })).rejects.toThrow(/not an open/);
});
