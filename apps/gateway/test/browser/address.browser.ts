// The address form takes each country's shape, in Chromium.
import { expect, it } from "vitest";
import { BUYER, line, setUp, shipTo } from "../support/purchase.ts";
import { typeSlowly } from "./buyer.ts";
import { inspect, press, see, useChromium } from "./chromium.ts";

const open = useChromium();

const EVERYWHERE = {
  shipping: [{ id: "post", title: "Post", price: "4.00" }],
  tax: [{ country: "PT", region: "30", percent: "22" }],
};

async function openCheckout(language, address = undefined, settings = { shop: EVERYWHERE }) {
  const { create, read } = await setUp("rest", { settings });
  const checkout = await create({
    line_items: [line("lamp")],
    buyer: { email: BUYER.email },
    context: { language },
    fulfillment: address && shipTo(address),
  });
  const page = await open(checkout.continue_url);
  const field = (token) => page.locator(`[autocomplete$="shipping ${token}"]`);
  const labels = () =>
    page.locator('[autocomplete*="shipping"]').evaluateAll((all) => all.map((each) => each.labels[0].textContent));
  async function fill(entries) {
    for (const [token, text] of Object.entries(entries)) await field(token).fill(text);
  }
  async function pay() {
    await page.locator("button.primary").click();
    await expect.poll(async () => (await read(checkout)).status).toBe("completed");
    await page.goto((await read(checkout)).order.permalink_url);
    return () => page.locator("main address").first().textContent();
  }
  return { page, field, labels, fill, pay, stored: () => read(checkout) };
}

it("has each country's fields, in its order and with its labels", async () => {
  const { field, labels } = await openCheckout("en");
  const street = "Street address|Apartment or suite (optional)";
  for (const [country, expected, inputmode] of [
    ["US", `First name|Last name|${street}|City|State|ZIP code`, "numeric"],
    ["DE", `First name|Last name|${street}|Postal code|City`, "numeric"],
    ["GB", `First name|Last name|${street}|Post town|Postcode`, null],
    ["IL", `First name|Last name|${street}|City|Postal code (optional)`, "numeric"],
    ["JP", `Last name|First name|Postal code|Prefecture|City|${street}`, "numeric"],
    ["HK", `Last name|First name|Area|District (optional)|${street}`],
  ]) {
    await field("country").selectOption(country);
    await expect.poll(labels).toEqual(["Country", ...expected.split("|"), "Phone (optional)"]);
    if (inputmode !== undefined) expect(await field("postal-code").getAttribute("inputmode")).toBe(inputmode);
  }
});

it("sells to Japan in Japanese, and writes the order's address as Japan does", async () => {
  const { page, field, fill, pay } = await openCheckout("ja");
  await field("country").selectOption({ label: "日本" });
  await page.getByLabel("都道府県").selectOption({ label: "東京都" });
  await fill({ "postal-code": "１５４", "family-name": "山田", "given-name": "太郎" });
  await see(page, "例：154-0023");
  await inspect(page, "address-japan", { quick: true });
  await fill({ "postal-code": "154-0024", "address-level2": "世田谷区", "address-line1": "三軒茶屋1-2-3" });
  await see(page, "Post");
  await expect.poll(await pay()).toBe("〒154-0024\n東京都\n世田谷区三軒茶屋1-2-3\n山田 太郎\n日本");
});

it.each([
  ["de", "Deutschland", { "postal-code": "20457", "address-level2": "Hamburg" }, "20457 Hamburg\nDeutschland"],
  ["en", "Israel", { "address-level2": "Haifa" }, "Haifa\nIsrael"],
  [
    "en",
    "United States",
    { "address-level2": "Salem", "postal-code": "97301" },
    "Salem, OR 97301\nUnited States",
    "Oregon",
  ],
  ["en", "Hong Kong", {}, "Kowloon\nHong Kong", "Kowloon"],
])("sells in %s to %s", async (language, country, entries, written, region = undefined) => {
  const { page, field, fill, pay } = await openCheckout(language);
  await field("country").selectOption({ label: country });
  if (region) await field("address-level1").selectOption({ label: region });
  await fill({ "given-name": "Test", "family-name": "Buyer", "address-line1": "Pier 4", ...entries });
  await page.getByRole("radio", { name: /Post/ }).waitFor();
  await expect.poll(await pay()).toBe(`Test Buyer\nPier 4\n${written}`);
});

it("sorts the countries as the page's language does", async () => {
  const { field } = await openCheckout("de");
  await field("country").waitFor();
  const names = (await field("country").locator("option").allTextContents()).filter(Boolean);
  expect(names.slice(0, 3)).toEqual(["Afghanistan", "Ägypten", "Ålandinseln"]);
});

const MONTEREY = {
  street_address: "12 Harbor Road",
  address_locality: "Monterey",
  address_region: "California",
  postal_code: "93940",
  address_country: "USA",
};

it("shows a platform's own spellings as options, and loses nothing when the country changes", async () => {
  const { field, labels } = await openCheckout("en", MONTEREY);
  const chosen = (token) => field(token).locator("option:checked").textContent();
  await expect.poll(() => chosen("country")).toBe("United States");
  expect(await chosen("address-level1")).toBe("California");

  await field("country").selectOption("HK");
  await expect.poll(labels).toContain("Area");
  expect(await field("address-level1").inputValue()).toBe("");
  expect(await field("postal-code").inputValue()).toBe("93940");

  await field("country").selectOption("US");
  await expect.poll(() => chosen("address-level1")).toBe("California");
  const kept = ["address-line1", "address-level2", "postal-code"].map((token) => field(token).inputValue());
  expect(await Promise.all(kept)).toEqual(["12 Harbor Road", "Monterey", "93940"]);
});

it("asks for the recipient's name before it pays", async () => {
  const { page } = await openCheckout("en", MONTEREY);
  await press(page, /^Pay/);
  await page.locator('[autocomplete$="shipping given-name"][aria-invalid]:focus').waitFor();
  expect(await page.locator('[autocomplete*="shipping"][aria-invalid]').count()).toBe(2);
});

it("adds a region where the country has none in its addresses and tax depends on it", async () => {
  const { page, field } = await openCheckout("en");
  await field("country").selectOption("PT");
  await page.getByLabel("Region").selectOption({ label: "Região Autónoma da Madeira" });
  await see(page, "$7.70");
});

it("lets the region be typed if its list cannot be had", async () => {
  const { page, field } = await openCheckout("en");
  await page.route("**/regions?*", (route) => route.abort());
  await field("country").selectOption("CA");
  await page.getByRole("textbox", { name: "Province" }).fill("Québec");
  expect(await field("address-level1").inputValue()).toBe("Québec");
});

const shippingTo = (...countries) => ({
  shop: { shipping: [{ id: "post", title: "Post", price: "4.00", countries }] },
});
const offeredBy = async (list) => (await list.locator("option").allTextContents()).filter(Boolean);

it("offers only the countries that the shop ships to, and shows a platform's other one with the refusal", async () => {
  const lyon = { street_address: "1 rue Haute", address_locality: "Lyon", postal_code: "69001" };
  const { page, field } = await openCheckout("en", { ...lyon, address_country: "Frankreich" }, shippingTo("DE", "AT"));
  await see(page, "The shop does not deliver to this address.");
  await expect.poll(() => offeredBy(field("country"))).toEqual(["Austria", "France", "Germany"]);
  expect(await field("country").locator("option:checked").textContent()).toBe("France");
  await field("country").selectOption("DE");
  await page.getByRole("radio", { name: /Post/ }).waitFor();
  expect(await offeredBy(field("country"))).toEqual(["Austria", "Germany"]);
});

it("has a shop's only country chosen, and saves it with the first thing that is typed", async () => {
  const { page, field, fill, pay, stored } = await openCheckout("en", undefined, shippingTo("US"));
  await press(page, /^Pay/);
  await page.locator('[autocomplete$="shipping given-name"][aria-invalid]:focus').waitFor();
  expect(await field("country").locator("option").allTextContents()).toEqual(["United States"]);
  expect((await stored()).fulfillment.methods[0].destinations).toBeUndefined();

  await typeSlowly(field("address-level2"), "Salem");
  await field("address-level1").selectOption({ label: "Oregon" });
  await fill({ "given-name": "Test", "family-name": "Buyer", "address-line1": "Pier 4", "postal-code": "97301" });
  await page.getByRole("radio", { name: /Post/ }).waitFor();
  await expect.poll(await pay()).toBe("Test Buyer\nPier 4\nSalem, OR 97301\nUnited States");
});

it("offers every country for where a download's buyer lives", async () => {
  const { shop } = shippingTo("US");
  const { create } = await setUp("rest", { settings: { shop: { ...shop, require_download_country: true } } });
  const page = await open((await create({ line_items: [line("font")] })).continue_url);
  await see(page, "Where you live");
  expect(await offeredBy(page.getByLabel("Country"))).toEqual(expect.arrayContaining(["Japan", "United States"]));
});
