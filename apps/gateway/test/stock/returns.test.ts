// Goods that come back, or are refunded, and go on sale again.
import { describe, expect, it, vi } from "vitest";
import { eventually } from "../support/eventually.ts";
import { fullRequest, line } from "../support/purchase.ts";
import { stripeShop } from "../support/stripe.ts";
import { ON_HAND, plainFile, stockedShop, wooFile } from "./stocked-shop.ts";

const some = (quantity) => [{ id: "li_1", quantity }];

describe.each([ON_HAND, {}])("with %j", (settings) => {
  it("restocks what came back and what never left, and only when asked", async () => {
    const { buy, act, countOf } = await stockedShop(plainFile({ mug: 10 }), settings);
    const order = await buy({ mug: 6 });
    await act(order, "ship", { untracked: true, line_items: some(4) });
    await act(order, "return", { line_items: some(1) });
    expect(await countOf("mug")).toMatchObject({ on_hand: 6, owed: 2, for_sale: 4 });
    await act(order, "return", { line_items: some(1), restock: true });
    expect(await countOf("mug")).toMatchObject({ on_hand: 7, owed: 2, for_sale: 5 });

    // The two that came back, and so none of those still owed.
    expect((await act(order, "refund", { line_items: some(2) })).line_items[0].quantity.total).toBe(6);
    // The two that are unsent, and one more that has come back.
    const { lines, adjustments, actions } = await act(order, "refund", { line_items: some(3), restock: true });
    expect(await countOf("mug")).toMatchObject({ on_hand: 8, owed: 0, for_sale: 8 });
    expect(lines).toMatchObject([{ refunded: 5, returned: 3, restocked: 4, returnable: 1 }]);
    expect(adjustments.map(({ type }) => type).join(" ")).toBe("return return refund return refund");
    expect(actions).not.toContain("ship");
  });

  it("does not return restocked goods a second time with the cancellation", async () => {
    const { buy, act, forSale } = await stockedShop(
      wooFile({ tee: 10, "tee-s": "parent", "tee-m": "parent" }),
      settings,
    );
    const order = await buy({ "tee-s": 3 });
    await act(order, "refund", { line_items: some(1), restock: true });
    expect(await forSale("tee-m")).toBe(8);
    await act(order, "cancel");
    expect(await forSale("tee-m")).toBe(10);
  });

  it("takes goods off sale again when their refund fails after it was paid", async () => {
    const { shop, stripe, buy, act, view, deliverEvents } = await stripeShop("rest", { settings: { shop: settings } });
    const { id } = await buy(undefined, fullRequest(line("print", 3)));
    const count = async () => (await shop.admin("/stock?id=print")).json.items[0];
    await act(id, "refund", { line_items: some(2), restock: true });
    expect(await count()).toMatchObject({ on_hand: 3, owed: 1, for_sale: 2 });
    stripe.failRefund(stripe.ledger()[0].refunds[0].id);
    await deliverEvents();
    expect(await count()).toMatchObject({ on_hand: 3, owed: 3, for_sale: 0 });
    expect((await view(id)).lines).toMatchObject([{ refunded: 0, restocked: 0 }]);
    await act(id, "refund", { line_items: some(1), restock: true });
    await act(id, "cancel");
    expect(await count()).toMatchObject({ on_hand: 3, owed: 0, for_sale: 3 });
  });
});

it("restocks nothing for a refund that fails, and once when the shop's answer is lost", async () => {
  const { shop, buy, act, forSale } = await stockedShop(plainFile({ mug: 10 }), {});
  const order = await buy({ mug: 3 });
  vi.spyOn(shop.parts.processors[0], "refund").mockResolvedValueOnce({ outcome: "declined", reason: "No." });
  await act(order, "refund", { line_items: some(1), restock: true });
  expect(await forSale("mug")).toBe(7);

  const { stockroom } = shop.parts.shop;
  const { restock } = stockroom;
  vi.spyOn(stockroom, "restock").mockImplementationOnce((...args) =>
    restock(...args).then(() => Promise.reject(new Error("lost"))),
  );
  expect((await act(order, "refund", { line_items: some(2), restock: true })).lines[0].restocked).toBe(0);
  await shop.restart();
  shop.advanceClock(21_000);
  await eventually(async () => expect((await shop.admin(`/orders/${order}`)).json.lines[0].restocked).toBe(2));
  expect(await forSale("mug")).toBe(9);
});
