// What a WooCommerce store's cart makes of a basket.
import { expect, it } from "vitest";
import { BERN, HAMBURG } from "./support/europe.ts";
import { basketOf, bought, quoted, shippedTo, storeAtWork, WITHOUT_VAT } from "./support/woocommerce-staff.ts";

const atWork = (options = {}) => storeAtWork("woocommerce-quotes", options);
const PARIS = { street_address: "1 rue Haute", postal_code: "75001", address_locality: "Paris", address_country: "FR" };
const cents = (text) => Math.round(Number(text) * 100);

// Three jugs at 9.99 with 19% and a book at 21.40 with 7%, less 10% and 5.00, with shipping at 4.00 before tax.
it.each([
  ["with VAT", {}, HAMBURG, [999, 2140], 4599],
  ["without VAT", { tax: WITHOUT_VAT }, HAMBURG, [999, 2140], 5166],
  [
    "without VAT, rounded at the subtotal",
    { tax: { ...WITHOUT_VAT, tax_round_at_subtotal: "yes" } },
    PARIS,
    [999, 2140],
    5767,
  ],
  ["with VAT, for another country's", {}, PARIS, [1007, 2110], 5199],
  ["with VAT, for export", {}, BERN, [839, 2000], 5066],
  ["without VAT and shown with it", { tax: { prices_include_tax: "no" } }, HAMBURG, [1189, 2290], 5166],
  ["with VAT and shown without it", { tax: { tax_display_shop: "excl" } }, HAMBURG, [839, 2000], 4599],
  ["with VAT and without it in the cart", { tax: { tax_display_cart: "excl" } }, HAMBURG, [999, 2140], 4599],
  ["with no decimals", { general: { price_num_decimals: "0" } }, HAMBURG, [1000, 2100], 4600],
])("prices entered %s make an order with the quote's total and tax", async (_, options, to, prices, total) => {
  const staff = await atWork(options);
  const [jug, book] = [await staff.product({ regular_price: "9.99" }), await staff.idOf("BOOK")];
  const pairs = [
    [jug, 3],
    [book, 1],
  ];
  const { id, quote } = await bought(
    await staff.open(),
    basketOf(pairs, { ...shippedTo(to), discountCodes: ["Ten", "FIVE"] }),
  );
  expect([quote.lines.map(({ unitPrice }) => unitPrice), quote.total]).toEqual([prices, total]);
  expect([quote.fees, quote.discounts.map(({ code }) => code)]).toEqual([[], ["ten", "five"]]);

  const order = await staff.read(`/orders/${id}`, "total,tax_lines");
  expect(cents(order.total)).toBe(quote.total);
  expect(order.tax_lines.map((tax) => [tax.label, cents(tax.tax_total) + cents(tax.shipping_tax_total)])).toEqual(
    quote.taxes.flatMap(({ title, amount }) => (amount > 0 ? [[title, amount]] : [])),
  );
});

it("shows a price as it was entered where its net and its tax both round up", async () => {
  const staff = await atWork({ general: { default_country: "FR" } });
  const quote = await quoted(await staff.open(), basketOf([[await staff.idOf("EBOOK"), 1]], shippedTo(PARIS)));
  expect(quote).toMatchObject({ lines: [{ unitPrice: 999, subtotal: 999 }], discounts: [], fees: [], total: 999 });
});

it("has no shipping and no tax until it knows where the buyer is", async () => {
  const staff = await atWork({ tax: WITHOUT_VAT });
  const [shop, mug, ebook] = [await staff.open(), await staff.idOf("MUG"), await staff.idOf("EBOOK")];
  expect(await quoted(shop, basketOf([[mug, 2]], { groups: [] }))).toMatchObject({ taxes: [], total: 2380 });
  const download = (location) => quoted(shop, basketOf([[ebook, 1]], { groups: [], location }));
  expect((await download()).addressProblem).toMatchObject({ member: "address_country", isMissing: true });
  expect((await download({ address_country: "US" })).addressProblem).toMatchObject({ member: "address_region" });
  expect(await download({ address_country: "FR" })).toMatchObject({
    addressProblem: undefined,
    taxes: [{ title: "TVA", amount: 200, partsPerMillion: 200_000, included: false, country: "FR" }],
    total: 1199,
  });
});

it("writes a region as the store does, and names the part of an address that the store refuses", async () => {
  const staff = await atWork({ general: { allowed_countries: "all_except", all_except_countries: ["CH"] } });
  const [shop, mug] = [await staff.open(), await staff.idOf("MUG")];
  const groupFor = async (address) => (await quoted(shop, basketOf([[mug, 1]], shippedTo(address)))).groups[0];
  const problemOf = async (address) => (await groupFor(address)).addressProblem?.member;
  expect(await problemOf({ ...HAMBURG, address_region: "HH" })).toBeUndefined();
  expect(await problemOf({ address_country: "JP", address_region: "13" })).toBeUndefined();
  expect(await problemOf({ ...HAMBURG, address_region: "Atlantis" })).toBe("address_region");
  expect(await problemOf({ ...HAMBURG, postal_code: "ABC" })).toBe("postal_code");
  expect(await groupFor(BERN)).toMatchObject({ addressProblem: { member: "address_country" } });
  expect((await shop.shipsTo("EUR")).filter((country) => ["CH", "DE", "JP"].includes(country))).toEqual(["DE", "JP"]);
});

it("says what is short or limited, counts a shared stock once, and leaves out what is not for sale", async () => {
  const staff = await atWork();
  const [bowl, print, bench, socks, unpriced] = await Promise.all(
    ["BOWL", "PRINT", "BENCH", "SOCKS", "UNPRICED"].map(staff.idOf),
  );
  const [red, blue] = (await staff.read(`/products/${socks}`, "variations")).variations.map(String);
  const pairs = [
    [bowl, 1],
    [print, 2],
    [bench, 2],
    [red, 3],
    [blue, 3],
    [unpriced, 1],
  ];
  const { lines, objections } = await quoted(await staff.open(), basketOf(pairs));
  expect(lines.map(({ subtotal, available, allowed }) => ({ subtotal, available, allowed }))).toEqual([
    { subtotal: 800, available: 0 },
    { subtotal: 5000, allowed: 1 },
    { subtotal: 24_000 },
    { subtotal: 1800 },
    { subtotal: 1800, available: 2 },
  ]);
  expect(objections).toEqual([]);
});

it("gives each code that does not apply its reason, in plain text", async () => {
  const staff = await atWork();
  const [shop, mug] = [await staff.open(), await staff.idOf("MUG")];
  const withCodes = (...discountCodes) => quoted(shop, basketOf([[mug, 1]], { discountCodes }));
  const { rejectedCodes } = await withCodes("ten", " TEN", "OLD", "BIG", "nope", "nope", "<b>", "0");
  expect(rejectedCodes.map(({ reason }) => reason).join(" ")).toBe(
    "already_applied expired user_ineligible invalid invalid invalid invalid",
  );
  expect(rejectedCodes[2].content).toMatch(/The shop says: The minimum spend for coupon "big" is €500\.00\.$/);
  expect(await withCodes("TEN", "ALONE", "FIVE")).toMatchObject({
    discounts: [{ code: "alone", amount: 238, allocations: { li_1: 238 } }],
    rejectedCodes: [0, 2].map((index) => ({ index, reason: "combination_disallowed" })),
  });
  expect(await withCodes("SHIPFREE")).toMatchObject({ groups: [{ option: { title: "Free", price: 0 } }], total: 1190 });
});

it("prices basket after basket in one cart, with one request each, and takes another when that runs out", async () => {
  const staff = await atWork();
  const [shop, mug, book] = [await staff.open(), await staff.idOf("MUG"), await staff.idOf("BOOK")];
  const asked = [];
  staff.store.hook = (request, pass) => asked.push(/wc\/store\/v1\/(\w+)/.exec(request.ask)?.[1]) && pass();
  const first = await quoted(shop, basketOf([[mug, 1]], { discountCodes: ["TEN"], ...shippedTo(PARIS) }));
  const second = await quoted(shop, basketOf([[book, 1]]));
  expect([first.total, second.total, second.discounts]).toEqual([2160, 2568, []]);
  expect(asked.filter(Boolean)).toEqual(["cart", "batch", "batch"]);

  const expired = { status: 401, body: { code: "woocommerce_rest_missing_nonce" } };
  staff.store.hook = async ({ ask }, pass) => {
    if (!ask.includes("/batch")) return pass();
    staff.store.hook = (_request, pass) => pass();
    return { status: 207, json: { responses: [expired] } };
  };
  expect((await quoted(shop, basketOf([[book, 1]]))).total).toBe(2568);
});

it("takes a basket of more items than one request holds", async () => {
  const staff = await atWork();
  const options = Array.from({ length: 26 }, (_, index) => `n${index}`);
  const tag = await staff.product({ type: "variable", attributes: [{ name: "Number", variation: true, options }] });
  const anyTag = await staff.create(`/products/${tag}/variations`, { regular_price: "1.00" });
  const pairs = options.map((option) => [`${anyTag}~${option}`, 1]);
  const quote = await quoted(await staff.open(), basketOf(pairs, { discountCodes: ["TEN"] }));
  expect([quote.lines.length, quote.total]).toEqual([26, 2816]);
});

it("refuses an extension's fee, whose tax the store cannot know", async () => {
  const shop = await (await atWork()).open();
  await expect(shop.quote(basketOf([], { fees: [{ title: "Gift wrap", amount: 300 }] }))).rejects.toThrow(/fee/);
});
