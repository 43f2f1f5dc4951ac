// What a buyer reads of a checkout, beside what its platform does.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT } from "@tillgate/protocol";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { followLink } from "./support/buyer.ts";
import { buying, EUROPE, pickUpAt, setUpEurope } from "./support/europe.ts";
import { ADDRESS, fullRequest, line, setUp, shipTo } from "./support/purchase.ts";
import { PRODUCTS } from "./support/shop.ts";

const said = ({ messages }) => messages.map(({ content }) => content).join("\n");
const saidToBuyer = async ({ continue_url }, headers = {}) =>
  said((await followLink(continue_url, headers)).view.resource);
const shippedTo = (address) => ({ ...fullRequest(), fulfillment: shipTo({ ...ADDRESS, ...address }) });
const inKilograms = { item: { id: "bulb", quantity_unit: { unit: "KGM", display_text: "kg" } }, quantity: 1 };

it.each([
  ["a country", shippedTo({ address_country: "Atlantis" }), "ISO 3166-1 code", "Choose it from the list."],
  ["a state", shippedTo({ address_region: "Atlantis" }), "Check its spelling", "Choose it from the list."],
  ["a ZIP code", shippedTo({ address_region: "OR" }), "in CA, not in OR", "in California, not in Oregon"],
  ["an email", { ...fullRequest(), buyer: { email: "nobody" } }, "The buyer's email", "This email address"],
  ["a unit", fullRequest(line("lamp"), inKilograms), '"bulb" is sold by the piece (unit C62)', "Check the quantities."],
])("each has their own words for %s that is wrong", async (_, request, forPlatform, forBuyer) => {
  const checkout = await (await setUp()).create(request);
  expect(said(checkout)).toContain(forPlatform);
  const text = await saidToBuyer(checkout);
  expect(text).toContain(forBuyer);
  expect(text).not.toContain(forPlatform);
});

it("a platform's attempt that the bank stopped is told to each, in their language", async () => {
  const { create, complete } = await setUp();
  const stopped = await complete(await create(), "escalate_token");
  expect(said(stopped)).toBe("The bank asks the buyer to confirm this payment.");
  expect(await saidToBuyer(stopped)).toMatch(/^Your bank wants you/);
  expect(await saidToBuyer(stopped, { "accept-language": "de" })).toMatch(/^Ihre Bank möchte/);
});

const USUAL = { line_items: [line("font")], buyer: fullRequest().buyer };

it.each([
  ["a new price", USUAL, ["15.00", "16.00"], "update the checkout", "Check it, and pay again."],
  ["goods that now ship", USUAL, ["15.00,,false", "15.00,,true"], "continue_url", "did not accept this order"],
  [
    "an amount past the limit",
    { ...USUAL, line_items: [line("font", 1_000_000)] },
    ["15.00", "9000000.00"],
    "quantity of font",
    "more than can be bought at once",
  ],
])("so is one that was undone by %s", async (_, request, [before, after], forPlatform, forBuyer) => {
  const { shop, create, complete } = await setUp("rest", { agent: { capabilities: [CHECKOUT] } });
  const checkout = await create(request);
  await shop.restart({ "products.csv": PRODUCTS.replace(before, after) });
  expect(said(await complete(checkout))).toContain(forPlatform);
  const text = await saidToBuyer(checkout);
  expect(text).toContain(forBuyer);
  expect(text).not.toContain(forPlatform);
});

it("a storefront's mistake is not explained to its buyer", async () => {
  const buyer = await followLink((await (await setUp()).create()).continue_url);
  const fulfillment = shipTo(ADDRESS, { selected_destination_id: "elsewhere" });
  const { resource } = await buyer.update({ ...fullRequest(), fulfillment });
  expect(resource.messages).toMatchObject([
    {
      path: "$.fulfillment.methods[0].selected_destination_id",
      content: "The shop cannot accept this. Check it, and try again.",
    },
  ]);
});

it("a pickup location that has closed is not shown by its id", async () => {
  const { shop, create, read } = await setUpEurope();
  const checkout = await create(buying(pickUpAt("emden"), line("kanne")));
  const nameIn = ({ fulfillment }) => fulfillment.methods[0].destinations.find(({ id }) => id === "emden").name;
  const settings = parse(readFileSync(join(shop.folder, "tillgate.yaml"), "utf8"));
  async function namesWith(locations) {
    await shop.restart({ "tillgate.yaml": JSON.stringify({ ...settings, locations }) });
    const { view } = await followLink(checkout.continue_url, { "accept-language": "en" });
    return [nameIn(view.resource), nameIn(await read(checkout))];
  }

  const [emden, ...others] = EUROPE.locations;
  expect(await namesWith([{ ...emden, pickup: false }, ...others])).toEqual([emden.name, emden.name]);
  expect(await namesWith(others)).toEqual(["Former pickup location", "emden"]);
});
