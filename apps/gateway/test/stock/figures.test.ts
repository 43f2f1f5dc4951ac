// What a stock figure means, through sales, shipments, refunds and restarts.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { BUYER, fullRequest } from "../support/purchase.ts";
import { ON_HAND, plainFile, stockedShop } from "./stocked-shop.ts";

const mugs = (figure) => plainFile({ mug: figure });
const repriced = (file) => file.replace(",10,", ",11,");

it.each([
  [ON_HAND, 4],
  [{}, 7],
])("with %j, 8 less 3 sold here and 1 at the shelf leaves %i for sale", async (settings, left) => {
  const { shop, buy, forSale } = await stockedShop(mugs(8), settings);
  await buy({ mug: 3 });
  await shop.restart({ "products.csv": mugs(7) });
  expect(await forSale("mug")).toBe(left);
});

describe("a figure that counts the shelf", () => {
  it("is not taken again from the same file or a stale one, and a stocktake takes it", async () => {
    const { shop, buy, act, change, countOf, importFile } = await stockedShop(mugs(8));
    await act(await buy({ mug: 3 }), "ship");
    await shop.restart();
    await shop.restart({ "products.csv": repriced(mugs(8)) });
    await importFile(mugs(8));
    expect(await countOf("mug")).toMatchObject({ on_hand: 5, owed: 0, for_sale: 5 });
    await change([{ id: "mug", set: 8 }]);
    await change([{ id: "mug", add: 2 }]);
    await shop.restart({ "products.csv": mugs(8) });
    expect(await countOf("mug")).toMatchObject({ on_hand: 10, for_sale: 10 });
  });

  it("leaves out what is ready for pickup, undelivered or held, until it has gone", async () => {
    const file = "id,title,price,stock,requires_shipping\nmug,Mug,10,8,true\nticket,Ticket,5,8,false";
    const address = {
      street_address: "1 Quay",
      address_locality: "Monterey",
      address_region: "CA",
      postal_code: "93940",
      address_country: "US",
    };
    const settings = { locations: [{ id: "quay", name: "The Quay", address, pickup: true }] };
    const { shop, create, complete, buy, act, saleOf, countOf, importFile } = await stockedShop(file, ON_HAND, {
      settings,
    });
    const fulfillment = { methods: [{ type: "pickup", selected_destination_id: "quay" }] };
    const pickup = (
      await complete(await create({ line_items: [{ item: { id: "mug" }, quantity: 2 }], buyer: BUYER, fulfillment }))
    ).order.id;
    const download = await buy({ ticket: 3 });
    await act(pickup, "ready");
    await shop.parts.shop.reserve(await saleOf({ mug: 1 }));
    await importFile(file.replaceAll(",8,", ",7,"));
    expect(await countOf("mug")).toMatchObject({ on_hand: 7, owed: 2, held: 1, for_sale: 4 });
    expect(await countOf("ticket")).toMatchObject({ on_hand: 7, owed: 3, for_sale: 4 });
    await act(pickup, "collect");
    await act(download, "deliver");
    expect(await countOf("mug")).toMatchObject({ on_hand: 5, owed: 0, held: 1, for_sale: 4 });
    expect(await countOf("ticket")).toMatchObject({ on_hand: 4, owed: 0, for_sale: 4 });
  });

  it("counts goods that are sold by measure in steps", async () => {
    const cheese = (kilos) => `id,title,price,stock,quantity_unit\ncheese,Gouda,12,${kilos},kg`;
    const { create, complete, act, countOf, importFile } = await stockedShop(cheese("7.5"));
    const quantity_unit = { unit: "KGM", scale: 3, display_text: "kg" };
    const { order } = await complete(
      await create(fullRequest({ item: { id: "cheese", quantity_unit }, quantity: 1750 })),
    );
    await act(order.id, "ship", { untracked: true, line_items: [{ id: "li_1", quantity: 500 }] });
    await importFile(cheese("6.2"));
    expect(await countOf("cheese")).toMatchObject({ quantity_unit, on_hand: 6200, owed: 1250, for_sale: 4950 });
  });

  it.each([
    ["refund", "cancel", "count"],
    ["refund", "count", "cancel"],
  ])("has unsent goods back once after %s, %s and %s", async (...steps) => {
    const { buy, act, change, forSale } = await stockedShop(mugs(8));
    const order = await buy({ mug: 3 });
    const left = [];
    for (const step of steps) {
      if (step === "count") await change([{ id: "mug", set: 8 }]);
      else await act(order, step, step === "refund" ? { all: true } : {});
      left.push(await forSale("mug"));
    }
    expect(left).toEqual([5, 8, 8]);
  });

  it("still owes an order whose refund is partial, or not yet paid", async () => {
    const { shop, buy, act, forSale, importFile } = await stockedShop(mugs(8));
    await act(await buy({ mug: 1 }), "refund", { amount: 1000 });
    vi.spyOn(shop.parts.processors[0], "refund").mockRejectedValue(new Error("lost"));
    await act(await buy({ mug: 2 }), "cancel");
    await importFile(mugs(7));
    expect(await forSale("mug")).toBe(4);
  });

  it("owes a refunded order again if its refund fails after all", async () => {
    const { shop, buy, act, countOf, importFile } = await stockedShop(mugs(8));
    const { id } = await act(await buy({ mug: 3 }), "refund", { all: true });
    await importFile(mugs(7));
    expect(await countOf("mug")).toMatchObject({ on_hand: 7, owed: 0, for_sale: 7 });
    const order = await shop.parts.store.get("orders", id);
    const adjustments = order.adjustments.map((refund) => ({ ...refund, status: "failed" }));
    await shop.parts.store.commit([
      { kind: "orders", record: { ...order, adjustments, revision: order.revision + 1 } },
    ]);
    expect(await countOf("mug")).toMatchObject({ on_hand: 7, owed: 3, for_sale: 4 });
  });

  it("owes an order that a crash left in the shop alone, until that is canceled", async () => {
    const { shop, saleOf, forSale, importFile } = await stockedShop(mugs(8));
    const { id } = await shop.parts.shop.placeOrder(await saleOf({ mug: 3 }));
    await importFile(mugs(2));
    expect(await forSale("mug")).toBe(0);
    await shop.parts.shop.cancelOrder(id);
    expect(await forSale("mug")).toBe(2);
  });
});

it("switching the key on corrects the last figure, and raises no count", async () => {
  const { shop, buy, act, change, forSale, importFile } = await stockedShop(plainFile({ mug: 8, cup: 8, jug: 8 }), {});
  await buy({ mug: 3, jug: 1 });
  await act(await buy({ cup: 3 }), "ship");
  await change([{ id: "jug", add: 10 }]);
  await importFile(plainFile({ mug: 7, cup: 8, jug: 8 }));
  const yaml = readFileSync(join(shop.folder, "tillgate.yaml"), "utf8");
  const left = () => Promise.all(["mug", "cup", "jug"].map(forSale));
  await shop.restart({ "tillgate.yaml": yaml.replace("\nshop:\n", "\nshop:\n  stock_figure: on_hand\n") });
  expect(await left()).toEqual([4, 5, 17]);
  await importFile(plainFile({ mug: 7, cup: 4, jug: 2 }));
  expect(await left()).toEqual([4, 4, 1]);
  await shop.restart({ "tillgate.yaml": yaml });
  await importFile(plainFile({ mug: 7, cup: 4, jug: 3 }));
  expect(await left()).toEqual([4, 4, 3]);
});
