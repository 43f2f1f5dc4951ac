// A figure that was given before brings no sold goods back, whatever came between.
import { describe, expect, it } from "vitest";
import { ON_HAND, plainFile, stockedShop, wooFile } from "./stocked-shop.ts";

const own = (figure) => plainFile({ "tee-s": figure, mug: 1 });
const shared = (figure) => wooFile({ tee: figure, "tee-s": "parent", "tee-l": "parent", mug: 1 });

describe.each([
  ["an item's own count", own, ON_HAND],
  ["an item's own count of what is for sale", own, {}],
  ["a shared count", shared, ON_HAND],
  ["a shared count of what is for sale", shared, {}],
])("%s", (_, file, settings) => {
  it("stands after an update, until a file has a new figure", async () => {
    const { buy, act, forSale, importFile, update } = await stockedShop(file(7), settings);
    await update("id,stock\ntee-s,2");
    await act(await buy({ "tee-s": 2 }), "ship");
    for (const [send, text, left] of [
      [importFile, file(7), 0],
      [update, "id,price\nmug,3", 0],
      [update, "id,stock\ntee-s,2", 0],
      [importFile, file(""), Infinity],
      [importFile, file(7), 0],
      [importFile, file(2), 0],
      [importFile, file(7), 7],
      [update, "id,stock\ntee-s,3", 3],
      [importFile, file(7), 3],
      [update, "id,stock\ntee-s,7", 7],
    ]) {
      await send(text);
      expect((await forSale("tee-s")) ?? Infinity, text).toBe(left);
    }
  });

  it("goes on while a file has no figure for it", async () => {
    const { buy, act, forSale, countOf, importFile } = await stockedShop(file(5), settings);
    await act(await buy({ "tee-s": 3 }), "ship");
    await importFile(file(""));
    expect(await countOf("tee-s")).not.toHaveProperty("on_hand");
    await act(await buy({ "tee-s": 1 }), "ship");
    await act(await buy({ "tee-s": 9 }), "cancel");
    await importFile(file(5));
    expect(await forSale("tee-s")).toBe(1);
  });

  it("is sold out by a 0 after a blank", async () => {
    const { change, forSale, importFile } = await stockedShop(file(0), settings);
    await change([{ id: "tee-s", add: 4 }]);
    await importFile(file(""));
    await importFile(file(0));
    expect(await forSale("tee-s")).toBe(0);
  });
});
