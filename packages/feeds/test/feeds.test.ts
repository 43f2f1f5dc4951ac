import { describe, expect, test } from "vitest";
import { feedChunks, feedMarket, GOOGLE, OPENAI } from "../src/index.ts";
import { catalogOf, FEED, product, write } from "./writing.ts";

const values = (xml, name) =>
  [...xml.matchAll(new RegExp(`<g:${name}>(.*?)</g:${name}>`, "gs"))].map(([, text]) => text);
const google = (own, ...variants) => write(GOOGLE, [product(own, ...variants)]);
const SMALL = { id: "mug-s", options: [{ name: "Größe", value: "S" }], listPrice: 1500, available: false };

describe("Google's feed", () => {
  test("has a variant's attributes", async () => {
    const { text, rejections, warnings } = await google(
      { notices: [{ type: "prop_65", message: "1 < 2\nLead" }] },
      SMALL,
    );
    expect([...rejections, ...warnings]).toEqual([]);
    expect(text.match(/^ {2}.*/gm).map((line) => line.trim())).toEqual([
      "<g:id>mug-s</g:id>",
      "<g:title>Mug (S)</g:title>",
      "<g:description>Stoneware</g:description>",
      "<g:link>https://shop.example/mug</g:link>",
      "<g:image_link>https://shop.example/mug.jpg</g:image_link>",
      "<g:availability>out_of_stock</g:availability>",
      "<g:price>15.00 USD</g:price>",
      "<g:sale_price>12.50 USD</g:sale_price>",
      "<g:condition>new</g:condition>",
      "<g:brand>Acme</g:brand>",
      "<g:gtin>4006381333931</g:gtin>",
      "<g:item_group_id>mug</g:item_group_id>",
      "<g:item_group_title>Mug</g:item_group_title>",
      "<g:variant_option><g:name>Größe</g:name><g:value>S</g:value></g:variant_option>",
      "<g:size>S</g:size>",
      "<g:native_commerce><g:checkout_eligibility>true</g:checkout_eligibility></g:native_commerce>",
      "<g:consumer_notice><g:notice_type>prop_65</g:notice_type><g:notice_message>1 &amp;lt; 2&lt;br&gt;Lead</g:notice_message></g:consumer_notice>",
    ]);
  });

  test.each([
    [{ url: undefined }, {}, "no link"],
    [{ imageUrls: ["mug.jpg"] }, {}, "no image"],
    [{}, { price: 0, listPrice: 100 }, "a price of 0"],
    [{}, { id: "x".repeat(51) }, "over 50 characters"],
    [{}, { id: "a\tb" }, "control characters"],
    [{ url: `https://shop.example/${"x".repeat(2000)}` }, {}, "over 2000 characters"],
  ])("keeps an item that would be rejected, and says why (%#)", async (own, form, reason) => {
    const { text, rejections } = await google(own, form);
    expect(rejections).toEqual([expect.stringContaining(reason)]);
    expect(values(text, "id")).toHaveLength(1);
  });

  test.each([
    [{}, { gtin: "4006381333932" }, "gtin", [], /check digit/],
    [{}, { gtin: "2000000000008", mpn: "M1" }, "gtin", [], /in-store/],
    [{}, { gtin: undefined }, "identifier_exists", ["no"], /No GTIN/],
    [{ brand: undefined }, {}, "brand", [], /No brand/],
    [{ description: " " }, {}, "description", ["Mug"], /No description/],
    [{ title: "🍵".repeat(151) }, SMALL, "title", [`${"🍵".repeat(146)} (S)`], /title is cut/],
    [{ notices: [{ type: "prop_65", message: "x".repeat(1001) }] }, {}, "checkout_eligibility", ["false"], /notice/],
  ])("mends what would get an item rejected, and warns (%#)", async (own, form, name, expected, warning) => {
    const { text, rejections, warnings } = await google(own, form);
    expect({ rejections, warnings }).toEqual({ rejections: [], warnings: [expect.stringMatching(warning)] });
    expect(values(text, name)).toEqual(expected);
  });

  test("shortens long group ids, and keeps them apart", async () => {
    const { text } = await write(
      GOOGLE,
      ["a", "b"].map((end) => product({ id: "x".repeat(60) + end }, SMALL)),
    );
    const ids = values(text, "item_group_id");
    expect([new Set(ids).size, ...ids.map(({ length }) => length)]).toEqual([2, 50, 50]);
  });

  test("offers Google's checkout only for new goods that ship by the piece", async () => {
    const forms = [{}, { condition: "used" }, { requiresShipping: false }, { unit: { code: "KGM", scale: 3 } }];
    expect(values((await google({}, ...forms)).text, "checkout_eligibility").join()).toBe("true,false,false,false");
  });

  const measure = (value, code, scale = 0) => ({ value, code, scale });
  test.each([
    [{ unitPricing: { measure: measure(125, "KGM", 3), reference: measure(1, "KGM") } }, "0.125kg 1kg"],
    [{ unitPricing: { measure: measure(5, "ONZ"), reference: measure(16, "ONZ") } }, "5oz 1lb"],
    [{ unitPricing: { measure: measure(250, "MMT"), reference: measure(1000, "MMT") } }, "0.25m 1m"],
    [{ unitPricing: { measure: measure(250, "GRM"), reference: measure(500, "GRM") } }, "250g"],
    [{ unit: { code: "MTK", scale: 2 } }, "1sqm 1sqm"],
    [{ unit: { code: "HUR", scale: 0 } }, ""],
  ])("writes unit prices in Google's units (%#)", async (form, expected) => {
    const { text } = await google({}, form);
    expect(values(text, "unit_pricing_(?:base_)?measure").join(" ")).toBe(expected);
  });

  test("takes a missing link and brand from the settings, and shows no sibling's picture", async () => {
    const picture = (name) => `https://shop.example/${name}.jpg`;
    const own = { url: undefined, brand: undefined, handle: "big mug", imageUrls: ["red", "blue", "box"].map(picture) };
    const forms = ["red", "blue"].map((id) => ({ id: `${id}&`, imageUrl: picture(id) }));
    const settings = { link: "https://shop.example/{handle}?v={id}", brand: "Ours" };
    const { text } = await write(GOOGLE, [product(own, ...forms)], { settings });
    expect(values(text, "link")[1]).toBe("https://shop.example/big%20mug?v=blue%26");
    expect(values(text, "brand")).toEqual(["Ours", "Ours"]);
    expect(values(text, "(?:additional_)?image_link")).toEqual(["red", "box", "blue", "box"].map(picture));
  });
});

describe("OpenAI's feed", () => {
  test("has a line for each variant, in a group whose id is no item's", async () => {
    const { text, rejections } = await write(OPENAI, [product({ id: "mug-s" }, SMALL)], {
      market: { currency: "USD", country: "US" },
    });
    expect(rejections).toEqual([]);
    expect(JSON.parse(text)).toEqual({
      item_id: "mug-s",
      title: "Mug (S)",
      description: "Stoneware",
      url: "https://shop.example/mug",
      brand: "Acme",
      seller_name: "Tom & Co",
      image_url: "https://shop.example/mug.jpg",
      availability: "out_of_stock",
      price: "15.00 USD",
      sale_price: "12.50 USD",
      is_eligible_search: true,
      is_eligible_checkout: false,
      group_id: "mug-s-group",
      listing_has_variations: true,
      variant_dict: { Größe: "S" },
      gtin: "4006381333931",
      condition: "new",
      size: "S",
      target_countries: ["US"],
      return_policy: "https://shop.example/back",
    });
  });

  test("needs a brand, and takes a long id", async () => {
    const { rejections } = await write(OPENAI, [product({ brand: undefined }, { id: "x".repeat(200) })]);
    expect(rejections).toEqual(["no brand"]);
  });
});

describe("a catalog's pages", () => {
  const page = (ids, rest = {}) => ({ products: [...ids].map((id) => product({ id }, { id })), ...rest });

  test("are read only as the feed is", async () => {
    const catalog = catalogOf(page("a"), page("b"), page("c"));
    const cursors = [];
    const watched = { search: (search) => cursors.push(search.cursor) && catalog.search(search) };
    const chunks = feedChunks(GOOGLE, watched, FEED);
    await chunks.next();
    await chunks.next();
    expect(cursors).toEqual([undefined, "1"]);
  });

  test("may be empty, or repeat a product that was pushed along", async () => {
    const { text } = await write(GOOGLE, catalogOf(page(""), page("ab"), page("bc"), page("")));
    expect(values(text, "id").join("")).toBe("abc");
    expect(text).toMatch(/^<\?xml.*<\/rss>\n$/s);
  });

  test.each([
    [[page("a", { edition: "1" }), page("b", { edition: "2" })], "was replaced"],
    [[page("a"), page("b", { next: "1" })], "the same page again"],
    [[page(""), page("")], "sells nothing in USD"],
  ])("give no feed unless it is whole (%#)", async (pages, problem) => {
    await expect(write(GOOGLE, catalogOf(...pages))).rejects.toThrow(problem);
  });

  test.each([
    [true, { currency: "USD" }, /must not/],
    [false, { currency: "EUR" }, /Name the feed's country/],
    [false, { currency: "USD", country: "EC" }, /Have the shop/],
    [false, { currency: "CAD", country: "CA" }, /^$/],
    [undefined, { currency: "EUR" }, /^$/],
  ])("are held to the rule on tax in prices (%#)", async (pricesIncludeTax, market, advice) => {
    const written = await write(GOOGLE, catalogOf(page("a", { pricesIncludeTax })), { market });
    expect(written.advice.join()).toMatch(advice);
  });
});

describe("the market", () => {
  const business = { currency: "EUR", markets: [{ countries: ["CH"], currency: "CHF" }] };

  test.each([
    [{}, { country: "DE", currency: "EUR" }],
    [{ country: "Austria" }, { country: "AT", currency: "EUR" }],
    [{ country: "ch" }, { country: "CH", currency: "CHF" }],
    [{ currency: "chf" }, { country: "CH", currency: "CHF" }],
  ])("for %j is %j", (choice, market) => expect(feedMarket(business, choice, "DE")).toEqual(market));

  test.each([
    [{ currency: "USD" }, "must be EUR or CHF"],
    [{ country: "Atlantis" }, "not known"],
    [{ country: "CH", currency: "EUR" }, "pay in CHF"],
  ])("%j is refused", (choice, problem) => expect(() => feedMarket(business, choice)).toThrow(problem));
});
