import { expect, it } from "vitest";
import { describes, parseItem, parseRequest, placeIn } from "./requests.ts";

it.each([
  ["Add two stoneware mugs to my checkout", { kind: "add", phrase: "two stoneware mugs" }],
  ["Hi, could you please put a mug in the basket? ", { kind: "add", phrase: "a mug" }],
  ["I’d like to buy 3 mugs, please", { kind: "add", phrase: "3 mugs" }],
  ["take the mug out of my cart", { kind: "remove", phrase: "the mug" }],
  ["Remove one mug from my checkout.", { kind: "remove", phrase: "one mug" }],
  ["what's in my cart?", { kind: "show" }],
  ["Show me my checkout", { kind: "show" }],
  ["show me some lamps", { kind: "find", thing: "lamps" }],
  ["What do you sell?", { kind: "find", thing: "" }],
  ["don't add a mug", undefined],
  ["pay now", undefined],
])("reads %j", (text, request) => {
  expect(parseRequest(text)).toEqual(request);
});

it.each([
  ["two more of the mugs", 2, "mugs"],
  ["12 x mug", 12, "mug"],
  ["3x mug", 3, "mug"],
  ["a dozen eggs", 12, "eggs"],
  ["an anvil", 1, "anvil"],
  ["60w bulb", undefined, "60w bulb"],
  ["all of the tents", undefined, "tents"],
])("counts %j", (phrase, quantity, thing) => {
  expect(parseItem(phrase)).toEqual({ quantity, thing });
});

it("finds a place in a list, and a label by its words", () => {
  expect(["2", "The second one.", "number one", "0", "blue"].map(placeIn)).toEqual([1, 1, 0, undefined, undefined]);
  expect(
    ["boxes", "berries box", "glasses", "creme", "tin"].map((words) => describes(words, "Crème berry glass box")),
  ).toEqual([true, true, true, true, false]);
});
