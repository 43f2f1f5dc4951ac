// The countries that a checkout's page is told to offer.
import { expect, it } from "vitest";
import { bootOf } from "./support/buyer.ts";
import { setUp } from "./support/purchase.ts";

const option = (id, zone) => ({ id, title: id, price: "4.00", ...zone });

async function offered(shipping, markets = undefined) {
  const { create } = await setUp("rest", { settings: { shop: { shipping }, markets } });
  const { continue_url } = await create({ line_items: [{ item: { id: "lamp" }, quantity: 1 }] });
  return (await bootOf(continue_url)).shipsTo;
}

it("are those that an option reaches, if only in part", async () => {
  const countries = await offered([
    option("eu", { countries: ["EU"], except: ["DE", "ES-CN"] }),
    option("alaska", { regions: ["US-AK"] }),
  ]);
  expect(countries).toHaveLength(27);
  expect(["DE", "ES", "US", "CH"].filter((country) => countries.includes(country))).toEqual(["ES", "US"]);
});

it("leave out a country that no option reaches in the currency that it pays in", async () => {
  const shipping = [
    option("post", { countries: ["US", "LI"] }),
    option("swiss", { countries: ["CH", "AT"], currency: "CHF" }),
  ];
  expect((await offered(shipping, [{ countries: ["CH", "LI"], currency: "CHF" }])).sort()).toEqual(["CH", "US"]);
});

it("are all but the exceptions of an option for everywhere, and are not listed if it has none", async () => {
  const countries = await offered([option("post", { except: ["KP"] })]);
  expect(["KP", "KR"].filter((country) => countries.includes(country))).toEqual(["KR"]);
  expect(await offered([option("post")])).toBeUndefined();
});

it("are not limited where nothing ships, so that the buyer is told why", async () => {
  expect(await offered([])).toBeUndefined();
});

it.each([
  ["fails", () => Promise.reject(new Error("The shop is down."))],
  ["is slow to say", () => new Promise(() => {})],
])("are all of them if the shop %s", async (_, shipsTo) => {
  const { shop, create } = await setUp("rest", {
    settings: { shop: { shipping: [option("us", { countries: ["US"] })] } },
  });
  const { continue_url } = await create();
  shop.parts.shop.shipsTo = shipsTo;
  const { view, shipsTo: countries } = await bootOf(continue_url);
  expect([view.resource.line_items.length, countries]).toEqual([1, undefined]);
});
