import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseAddress } from "./address.ts";
import { clausesOf } from "./clauses.ts";
import { parseItem } from "./items.ts";
import { describes, languageIn, languageOf } from "./language.ts";
import { tokensOf } from "./tokens.ts";

const english = languageOf("en");
const read = (text) =>
  clausesOf(text, languageIn(text, english) ?? english).map(({ kind, value }) => `${kind} ${value}`.trim());

describe("a message", () => {
  it.each([
    ["Add two stoneware mugs to my checkout", "add two stoneware mugs"],
    ["Hi, could you please put a mug in the basket? ", "add a mug"],
    ["I’d like to order 3 mugs, thanks!", "add 3 mugs"],
    ["take the mug out of my cart", "remove the mug"],
    ["Remove one mug from my checkout.", "remove one mug"],
    ["what's in my cart?", "show"],
    ["Show me my checkout", "show"],
    ["show me the bag hooks", "find the bag hooks"],
    ["What do you sell?", "everything"],
    ["pay now", "pay"],
    ["mugs?", "find mugs"],
    ["got any mugs?", "find any mugs"],
    ["what kind of mugs do you have?", "find kind of mugs"],
    ["I was wondering if you have any mugs", "find any mugs"],
    ["phone case", "bare phone case"],
    ["5 Bay Rd, Mobile, AL 36602", "bare 5 Bay Rd, Mobile, AL 36602"],
    ["5 Oak St, Lincoln, NE 68508", "bare 5 Oak St, Lincoln, NE 68508"],
    ["don't add a mug, add a kettle", "negated don't add a mug", "add a kettle"],
    ["email a@example.com name Jane Doe phone 2175550134", "email a@example.com", "name Jane Doe", "phone 2175550134"],
    ["Den Helm und die Klingel entfernen", "remove Den Helm und die Klingel"],
  ])("%j is read", (text, ...clauses) => {
    expect(read(text)).toEqual(clauses);
  });

  it("asks for no change under a negation, a question or a condition", () => {
    const request = fc.constantFrom(
      "add two mugs",
      "remove the mug",
      "make it 3",
      "use code TENOFF",
      "use a@example.com",
      "ship to 12 Main St, Springfield, IL 62701",
      "take the second one",
      "empty my cart",
    );
    const frame = fc.constantFrom(
      "don't %",
      "please do not %",
      "I won't %",
      "should I %?",
      "what if I %",
      "% if it is cheap",
      "maybe %",
    );
    const holds = (requests, framed) => {
      const text = framed.replace("%", requests.join(" and "));
      expect([text, read(text).filter((clause) => !/^(negated|question)/.test(clause))]).toEqual([text, []]);
    };
    fc.assert(fc.property(fc.array(request, { minLength: 1, maxLength: 2 }), frame, holds), { seed: 1, numRuns: 200 });
  });

  it("may be any text, and nothing is made up in reading it", () => {
    const word = fc.oneof(
      fc.constantFrom(..."add , . ? \n and no to 12 St # CA 62701 x3 a@b the Apt".split(" ")),
      fc.string({ unit: "binary", maxLength: 3 }),
    );
    const holds = (words) => {
      const text = words.join(" ");
      for (const { value, parts } of clausesOf(text, english)) {
        expect(text).toContain(value);
        expect(parseItem(parts.flat(), english).quantity ?? 0).toBeGreaterThanOrEqual(0);
      }
      expect(Object.values(parseAddress(text, english.words))).not.toContain("");
    };
    fc.assert(fc.property(fc.array(word, { maxLength: 12 }), holds), { seed: 1, numRuns: 300 });
  });
});

it.each([
  ["two more of the mugs", 2, "mugs"],
  ["12 x mug", 12, "mug"],
  ["3x mug", 3, "mug"],
  ["a dozen eggs", 12, "eggs"],
  ["an anvil", 1, "anvil"],
  ["60w bulb", undefined, "60w bulb"],
  ["all of the tents", undefined, "tents"],
  ["a 2 person tent", 1, "2 person tent"],
  ["2 in extra large", 2, "extra large"],
  ["half a kilo of tea", 500, "tea"],
  ["1,5 kg tea", 1500, "tea"],
])("counts %j", (phrase, quantity, thing) => {
  const item = parseItem(tokensOf(phrase), english);
  expect([item.quantity, item.thing]).toEqual([quantity, thing]);
});

it("finds a label by its words", () => {
  const fits = (words) => describes(words, "Crème berry glass box, XL", english);
  expect(["boxes", "berries box", "glasses", "creme", "extra large", "large", "tin"].filter(fits)).toHaveLength(5);
  expect(["Reis", "Vanilleeis"].filter((label) => describes("Eis", label, languageOf("de")))).toEqual(["Vanilleeis"]);
});

it.each([
  ["1600 pennsylvania ave nw washington dc 20500", "1600 pennsylvania ave nw/washington/DC/20500/US"],
  ["Jane Doe at 9 Peach St #4, Atlanta, Georgia 30303", "Jane/Doe/9 Peach St/#4/Atlanta/GA/30303/US"],
  ["PO Box 12345, St. Louis, MO 63101-1234", "PO Box 12345/St. Louis/MO/63101-1234/US"],
  ["12345 Sunset Blvd, Los Angeles, CA", "12345 Sunset Blvd/Los Angeles/CA/US"],
  ["5 Elm St, Santa Fe, New Mexico", "5 Elm St/Santa Fe/NM/US"],
  ["12 Oak Ct", "12 Oak Ct"],
  ["Unit 5, 100 Queen St W, Toronto, Ontario M5H 2N2, CA", "100 Queen St W/Unit 5/Toronto/ON/M5H 2N2/CA"],
  ["Flat 2, 14 Mill Lane, Oxford, Oxfordshire, OX1 1AA", "14 Mill Lane/Flat 2/Oxford/Oxfordshire/OX1 1AA/GB"],
  ["Rose Cottage, Mill Lane, Bath BA1 1AA", "Mill Lane/Rose Cottage/Bath/BA1 1AA/GB"],
  ["1 George St, Sydney NSW 2000", "1 George St/Sydney/NSW/2000/AU"],
  ["Unter den Linden 5 10117 Berlin Germany", "Unter den Linden 5/Berlin/10117/DE"],
  ["Straße des 17. Juni 135, 10623 Berlin, DE", "Straße des 17. Juni 135/Berlin/10623/DE"],
  ["12, rue de la Paix, 75002 Paris", "12 rue de la Paix/Paris/75002"],
  [
    "Jan van der Berg\nKeizersgracht 123\n1015 CJ Amsterdam\nNetherlands",
    "Jan/van der Berg/Keizersgracht 123/Amsterdam/1015 CJ/NL",
  ],
  ["Via Roma 10, 00144 Roma RM, Italy", "Via Roma 10/Roma/RM/00144/IT"],
  ["Storgatan 1, 114 55 Stockholm, Sweden", "Storgatan 1/Stockholm/114 55/SE"],
  ["Rua Augusta, 1500, São Paulo, SP, 01304-001, Brazil", "Rua Augusta 1500/São Paulo/SP/01304-001/BR"],
  ["1-2-3 Jinnan, Shibuya-ku, Tokyo 150-0002, Japan", "1-2-3 Jinnan/Shibuya-ku/Tokyo/150-0002/JP"],
])("reads the address %j", (text, parts) => {
  expect(Object.values(parseAddress(text, english.words)).join("/")).toBe(parts);
});
