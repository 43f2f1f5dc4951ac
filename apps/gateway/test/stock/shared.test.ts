// Variations that share one count, and items of which one order may have only so many.
import { describe, expect, it } from "vitest";
import { TRANSPORTS } from "../support/clients.ts";
import { fullRequest, line, problems } from "../support/purchase.ts";
import { ON_HAND, stockedShop, wooFile } from "./stocked-shop.ts";

const sharing = (tee) => wooFile({ tee, "tee-s": "parent", "tee-m": "parent", "tee-l": "parent", poster: 40 });

describe.each(TRANSPORTS)("over %s", (transport) => {
  it("sells no more of two sizes than the count that they share", async () => {
    const { client, create, complete, buy, act } = await stockedShop(sharing(2), {}, { transport });
    const both = await create(fullRequest(line("tee-s", 2), line("tee-l", 2)));
    expect(problems(both)).toEqual([expect.stringMatching(/^out_of_stock \$\.line_items\[1]/)]);
    expect((await complete(both)).order).toBeUndefined();

    const availability = async () => {
      const { products } = await client.ask("search_catalog", { body: { query: "tee" } });
      return products[0].variants.map(({ availability }) => availability.available);
    };
    const order = await buy({ "tee-s": 1, "tee-l": 1 });
    expect(await availability()).toEqual([false, false, false]);
    await act(order, "cancel");
    expect(await availability()).toEqual([true, true, true]);
  });

  it("sells one of what is sold individually, on however many lines it is asked for", async () => {
    const { create, complete, buy } = await stockedShop(sharing(2), {}, { transport });
    const five = await create(fullRequest(line("poster", 5)));
    const error = { code: "quantity_limit_exceeded", severity: "recoverable", path: "$.line_items[0].quantity" };
    expect(five.messages).toMatchObject([error]);
    expect((await complete(five)).order).toBeUndefined();
    const twice = await create(fullRequest(line("poster"), line("poster")));
    expect(problems(twice)).toEqual(["quantity_limit_exceeded $.line_items[1].quantity"]);
    expect(await buy({ poster: 1 })).toBeDefined();
  });
});

it("a refused reservation holds nothing, of a shared count or beside it", async () => {
  const { shop, saleOf } = await stockedShop(sharing(3));
  const refusal = await shop.parts.shop.reserve(await saleOf({ poster: 1, "tee-s": 2, "tee-l": 2 }));
  expect(refusal).toEqual({ refused: { code: "out_of_stock", content: "Only 3 left of Tee (l)." } });
  expect(shop.query("select item_id from shop_stock where held <> 0")).toEqual([]);
});

it("sizes that begin to share the figure that each had keep what they have sold of it", async () => {
  const { buy, act, forSale, importFile } = await stockedShop(wooFile({ "tee-s": 5, "tee-m": 5, "tee-l": 5 }), {});
  await act(await buy({ "tee-s": 1, "tee-l": 2 }), "ship");
  await importFile(sharing(5));
  expect(await forSale("tee-m")).toBe(2);
});

it("buyers at once get a shared count and no more, while imports regroup it and the merchant counts", async () => {
  const { shop, saleOf, change, countOf, importFile } = await stockedShop(sharing(12), ON_HAND);
  const sizes = ["tee-s", "tee-m", "tee-l"];
  const race = (count) =>
    Array.from({ length: count }, async (_, index) => {
      const sale = await saleOf({ [sizes[index % 3]]: 1, poster: 1, [sizes[(index + 1) % 3]]: 1 });
      return (await shop.parts.shop.reserve(sale)) ?? shop.parts.shop.placeOrder(sale);
    });
  const sold = async (attempts) => (await Promise.all(attempts)).filter(({ id }) => id).length;
  expect(await sold(race(12))).toBe(6);

  await importFile(sharing(200));
  async function regroup() {
    await importFile(wooFile({ tee: 201, "tee-s": 99, "tee-m": "parent", "tee-l": 98, poster: 50 }));
    expect(
      (
        await change([
          { id: "tee-m", set: 150 },
          { id: "poster", add: 1 },
        ])
      ).status,
    ).toBe(200);
    await importFile(sharing(100));
  }
  async function keepBuying() {
    for (let round = 0; round < 6; round++) expect(await sold(race(4))).toBe(4);
  }
  await Promise.all([regroup(), keepBuying()]);
  expect(await countOf("tee")).toMatchObject({ on_hand: 100, owed: 60, held: 0, for_sale: 40 });
  expect(await countOf("poster")).toMatchObject({ on_hand: 40, owed: 30, held: 0, for_sale: 10 });
});
