// Products with their prices and stock, and changes against a figure that has moved.
import { expect, it } from "vitest";
import { tillgate } from "../support/command.ts";
import { ADMIN_TOKEN } from "../support/shop.ts";
import { ON_HAND, plainFile, stockedShop, wooFile } from "./stocked-shop.ts";

const PRODUCTS = `id,title,price,list_price,stock,quantity_unit
mug,Mug,8.00,10.00,5,
cheese,Cheese,24.00,,7.5,kg
card,Card,2.00,,,
`;

it("lists each item's former price and its stock, in the API and the command", async () => {
  const { shop, buy } = await stockedShop(PRODUCTS);
  await buy({ mug: 2 });
  const [mug, cheese, card] = (await shop.admin("/products")).json.products.flatMap(({ variants }) => variants);
  expect(mug).toMatchObject({ price: 800, list_price: 1000, stock: { on_hand: 5, owed: 2, held: 0, for_sale: 3 } });
  expect(cheese.stock).toMatchObject({ for_sale: 7500, quantity_unit: { scale: 3 } });
  expect(card.stock).toEqual({ id: "card", title: "Card", owed: 0, held: 0 });

  const run = (...args) => tillgate([...args, "--url", shop.url], { TILLGATE_ADMIN_TOKEN: ADMIN_TOKEN });
  const [listed, stale] = await Promise.all([run("products"), run("stock", "set", "cheese", "9", "--expected", "7.4")]);
  expect(
    listed.stdout
      .trim()
      .split("\n")
      .map((row) => row.split(/ {2,}/)),
  ).toEqual([
    ["Item", "Price", "Was", "Stock", "Title"],
    ["mug", "$8.00", "$10.00", "3 for sale", "Mug"],
    ["cheese", "$24.00 / kg", "7.5 kg for sale", "Cheese"],
    ["card", "$2.00", "not counted", "Card"],
  ]);
  expect(stale.stderr).toContain("has changed since you saw it");
});

it.each([
  ["counts the shelf", ON_HAND, 5],
  ["is what is for sale", {}, 3],
])("holds `expected` against the figure that %s", async (_, settings, figure) => {
  const { buy, change, countOf } = await stockedShop(plainFile({ mug: 5, pot: 1 }), settings);
  await buy({ mug: 2 });
  expect((await countOf("mug")).figure).toBe(figure);
  const stale = await change([
    { id: "pot", add: 1 },
    { id: "mug", set: 9, expected: figure + 1 },
  ]);
  expect(stale).toMatchObject({ status: 409, json: { code: "not_allowed", path: "$.items[1]" } });
  expect([(await countOf("pot")).figure, (await countOf("mug")).figure]).toEqual([1, figure]);
  for (const _try of ["first", "repeated"]) {
    const { json } = await change([{ id: "mug", set: 9, expected: figure }], "one-key");
    expect(json.items).toMatchObject([{ figure: 9 }]);
  }
});

it("lets one of two who saw the same shared count set it", async () => {
  const { shop, change } = await stockedShop(wooFile({ tee: 6, "tee-s": "parent", "tee-m": "parent" }));
  const answers = await Promise.all(["tee-s", "tee-m"].map((id) => change([{ id, set: 4, expected: 6 }])));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  const shared = { stock: { shared_id: "tee", for_sale: 4 } };
  expect((await shop.admin("/products")).json.products[0].variants).toMatchObject([shared, shared]);
});
