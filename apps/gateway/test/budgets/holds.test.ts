import { describe, expect, it, vi } from "vitest";
import { tillgate } from "../support/command.ts";
import { eventually } from "../support/eventually.ts";
import { fullRequest, line, payment, problems } from "../support/purchase.ts";
import { ADMIN_TOKEN, PRODUCTS } from "../support/shop.ts";
import { inOrder, publicShop } from "../support/strangers.ts";

const ONCE = { code: "ONCE", title: "First come", amount: "1.00", usage_limit: 1 };

async function withHundredLamps(settings = {}) {
  const files = { "products.csv": PRODUCTS.replace("35.00,1000", "35.00,100") };
  const t = await publicShop({ shop: { discounts: [ONCE] }, ...settings }, { files });
  const order = (quantity, codes) => ({ ...fullRequest(line("lamp", quantity)), discounts: { codes } });
  return {
    ...t,
    /** A buyer whose bank has asked for them. */
    async challenged(address, quantity, codes = undefined) {
      const buyer = await t.buyer(address, order(quantity, codes));
      expect(await buyer.complete(payment("escalate_token"))).toHaveProperty("challenge");
      return buyer;
    },
    buy: async (quantity, codes = undefined) =>
      (await (await t.buyer(200, order(quantity, codes))).complete(payment())).resource,
    holds: async () => (await t.shop.admin("/holds")).json.holds,
    /** What the shop would sell now. */
    async onSale() {
      const lines = [{ id: "1", itemId: "lamp", quantity: 1000 }];
      const quote = await t.shop.parts.shop.quote({ context: { currency: "USD" }, lines, groups: [], fees: [] });
      return quote.lines[0].available;
    },
  };
}

describe("a challenge that is never answered", () => {
  it("holds neither all the stock nor a code, and is flagged", async () => {
    const { challenged, buy, holds, flags } = await withHundredLamps();
    await challenged(1, 100, ["ONCE"]);
    expect(await holds()).toEqual([]);
    expect(await flags()).toMatchObject([{ type: "too_many_holds", content: expect.stringContaining("203.0.113.1 ") }]);
    expect(await buy(100, ["ONCE"])).toMatchObject({ status: "completed", discounts: { applied: [{ code: "ONCE" }] } });
  });

  it("holds for one address three times an hour, and ten units", async () => {
    const { shop, challenged, onSale } = await withHundredLamps();
    const leftAfter = (address, quantity) => challenged(address, quantity).then(onSale);
    expect(await inOrder(4, () => leftAfter(1, 1))).toEqual([99, 98, 97, 97]);
    expect([await leftAfter(2, 6), await leftAfter(2, 6), await leftAfter(2, 4)]).toEqual([91, 91, 87]);
    shop.advanceClock(601_000);
    await eventually(async () => expect(await onSale()).toBe(100));
    expect(await leftAfter(1, 1)).toBe(100);
  });

  it("holds 25 units for all addresses together, also at once and without a rate limit", async () => {
    const { challenged, onSale } = await withHundredLamps({ rate_limit: false });
    await Promise.all([1, 2, 3, 4, 5, 6, 7, 8].map((address) => challenged(address, 5)));
    expect(await onSale()).toBe(75);
  });
});

it("buyers who pay spend none of these budgets", async () => {
  const { challenged, onSale, flags } = await withHundredLamps();
  for (const left of [90, 80, 70, 60]) {
    const buyer = await challenged(1, 10);
    expect(await onSale()).toBe(left);
    expect((await buyer.complete(payment())).resource.status).toBe("completed");
  }
  expect(await flags()).toEqual([]);
});

describe("a buyer without a hold", () => {
  it("loses the stock only once the record says so, and can pay if that release fails", async () => {
    const { shop, challenged, onSale } = await withHundredLamps();
    const recorded = [];
    vi.spyOn(shop.parts.shop, "release").mockImplementationOnce(async ({ key }) => {
      recorded.push((await shop.parts.store.get("checkouts", key.split(".")[0])).completion.hold);
      throw new Error("the shop is away");
    });
    const buyer = await challenged(1, 60);
    expect([recorded, await onSale()]).toEqual([["released"], 40]);
    expect([(await buyer.complete(payment())).resource.status, await onSale()]).toEqual(["completed", 40]);
  });

  it("gets the goods and the code if they are still there, also after a restart", async () => {
    const { shop, challenged, onSale, buy } = await withHundredLamps();
    const buyer = await challenged(1, 60, ["ONCE"]);
    await shop.restart();
    const { resource } = await buyer.complete(payment());
    expect([resource.status, shop.charges(), await onSale()]).toEqual([
      "completed",
      [resource.totals.at(-1).amount],
      40,
    ]);
    expect((await buy(1, ["ONCE"])).discounts.applied).toEqual([]);
  });

  it.each([
    ["the goods have", 60, [], "out_of_stock"],
    ["the code has", 1, ["ONCE"], "total_changed"],
  ])("is not charged if %s gone", async (_, quantity, codes, problem) => {
    const { shop, challenged, buy, onSale } = await withHundredLamps();
    const buyer = await challenged(1, 60, ["ONCE"]);
    await buy(quantity, codes);
    expect(problems((await buyer.complete(payment())).resource).join()).toContain(problem);
    expect([shop.ledger().map(({ state }) => state), await onSale()]).toEqual([["voided", "captured"], 100 - quantity]);
  });

  it.each([
    ["release", "captured", 40],
    ["reserve", "voided", 100],
    ["placeOrder", "captured", 40],
  ])("leaves the books right when the shop's answer to %s is lost", async (method, state, left) => {
    const { shop, buyer: open, onSale } = await withHundredLamps();
    const buyer = await open(1, fullRequest(line("lamp", 60)));
    const original = shop.parts.shop[method];
    const lose = () =>
      vi
        .spyOn(shop.parts.shop, method)
        .mockImplementationOnce((sale) => original(sale).then(() => Promise.reject(new Error("Lost"))));
    if (method === "release") lose();
    await buyer.complete(payment("escalate_token"));
    await eventually(async () => expect((await buyer.read()).awaits_buyer).toBe(true));
    if (method !== "release") lose();
    await buyer.complete(payment());
    await eventually(async () => expect((await buyer.read()).resource.status).not.toBe("complete_in_progress"));
    expect([shop.ledger().map((entry) => entry.state), await onSale()]).toEqual([[state], left]);
  });
});

it("the command lists and ends a hold", async () => {
  const { shop, challenged, onSale } = await withHundredLamps();
  const { id } = (await challenged(1, 2, ["ONCE"])).view.resource;
  const holds = (...args) => tillgate(["holds", ...args, "--url", shop.url], { TILLGATE_ADMIN_TOKEN: ADMIN_TOKEN });
  expect((await holds()).stdout).toMatch(new RegExp(`^${id} .* 203.0.113.1 +2 × Desk lamp, code ONCE\n$`));
  await holds("end", id);
  expect([(await holds()).stdout, await onSale()]).toEqual(["No holds.\n", 100]);
});

it("the merchant sees a hold and ends it, and its buyer can still pay", async () => {
  const { shop, challenged, holds, onSale } = await withHundredLamps();
  const buyer = await challenged(1, 2, ["ONCE"]);
  const { id } = buyer.view.resource;
  expect([await holds(), await onSale()]).toMatchObject([
    [
      {
        checkout_id: id,
        items: [{ id: "lamp", quantity: 2 }],
        codes: ["ONCE"],
        address: "203.0.113.1",
        currency: "USD",
      },
    ],
    98,
  ]);
  const end = async () => (await shop.admin(`/holds/${id}/end`, {})).status;
  expect([await end(), await end(), await holds(), await onSale()]).toEqual([200, 200, [], 100]);
  expect((await shop.admin("/audit")).json.entries).toContainEqual(
    expect.objectContaining({ action: "hold.end", target: id, outcome: "done" }),
  );
  // Asking for the challenge again does not bring the hold back.
  expect([Boolean((await buyer.complete()).challenge), await onSale()]).toEqual([true, 100]);
  expect([(await buyer.complete(payment())).resource.status, await onSale()]).toEqual(["completed", 98]);
  expect(await end()).toBe(404);
});

it.each([true, false])(
  "a hold whose end fails in the shop (lands: %s) costs neither the sale nor stock",
  async (lands) => {
    const { shop, challenged, onSale } = await withHundredLamps();
    const buyer = await challenged(1, 2);
    const { release } = shop.parts.shop;
    vi.spyOn(shop.parts.shop, "release").mockImplementationOnce(async (sale) => {
      if (lands) await release(sale);
      throw new Error("Lost");
    });
    expect((await shop.admin(`/holds/${buyer.view.resource.id}/end`, {})).status).toBe(500);
    expect([(await buyer.complete(payment())).resource.status, await onSale()]).toEqual(["completed", 98]);
  },
);
