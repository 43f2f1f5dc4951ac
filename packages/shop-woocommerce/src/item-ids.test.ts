import { expect, it } from "vitest";
import { choiceId, itemIds } from "./item-ids.ts";

it.each([
  ["{id}", "MUG", "17", 17],
  ["gla_{id}", "MUG", "gla_17", 17],
  ["woocommerce_gpf_{id}", "", "woocommerce_gpf_17", 17],
  ["{sku}_de", "Mug 1/2", "Mug 1/2_de", "Mug 1/2"],
  ["{sku}", "18", "18", "18"],
  ["{sku}", "", "post-17", 17],
  ["{sku}", "post-18", "post-17", 17],
  ["{sku}", "A,B", "post-17", 17],
  ["{sku}", "A~s", "post-17", 17],
])("writes %s with the SKU %j as %s, and finds it again", (pattern, sku, id, key) => {
  const ids = itemIds(pattern);
  expect([ids.of({ id: 17, sku }), ids.keyOf(id), ids.keyOf(`${id}~s~Red`)]).toEqual([id, key, key]);
});

it.each([
  "17",
  "GLA_17",
  "gla_017",
  "gla_17 ",
  "gla_1e3",
  "gla_-1",
  "gla_0",
  "gla_",
  "gla_17,18",
  `gla_${"9".repeat(16)}`,
])("does not ask the store about %j", (id) => expect(itemIds("gla_{id}").keyOf(id)).toBeUndefined());

it.each(["", "A,B", "a\0", "\ud800", "x".repeat(101)])("does not ask the store about the SKU %j", (id) =>
  expect(itemIds("{sku}").keyOf(id)).toBeUndefined(),
);

it("keeps different choices apart", () => {
  const texts = ["Sky blue", "Sky_blue", "Sky%5fblue", "A+", "A-", "a~b", "Größe 1½"];
  expect(texts.map(choiceId)).toEqual(["Sky_blue", "Sky%5fblue", "Sky%255fblue", "A%2b", "A-", "a%7eb", "Größe_1½"]);
});
