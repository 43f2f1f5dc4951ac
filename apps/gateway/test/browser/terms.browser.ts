// A buyer pays only what they have agreed to, whatever the merchant changes while they shop.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { BERN, setUpEurope } from "../support/europe.ts";
import { ADDRESS, BUYER, fullRequest, line, setUp, shipTo } from "../support/purchase.ts";
import { PRODUCTS } from "../support/shop.ts";
import { fieldOf, typeSlowly } from "./buyer.ts";
import { inspect, press, see, typeAddress, useChromium } from "./chromium.ts";

const open = useChromium();
const THANKS = "Thank you for your order";
const CHANGED = "This order has changed";
const RISE = "Desk lamp: $45.00 instead of $35.00";

const rewrite = (shop, file, from, to) =>
  shop.restart({ [file]: readFileSync(join(shop.folder, file), "utf8").replace(from, to) });
const raisePrice = (shop) => rewrite(shop, "products.csv", "35.00", "45.00");

/** Pay does nothing but lead to the confirmation, until that is given. */
async function confirmAndPay(page, shop, amount) {
  const pay = page.getByRole("button", { name: `Pay $${(amount / 100).toFixed(2)}` });
  await pay.click({ force: true });
  await page.locator("button:focus", { hasText: "I have seen the changes" }).waitFor();
  expect(shop.ledger()).toEqual([]);
  await page.keyboard.press("Enter");
  await pay.and(page.locator(":focus")).click();
  await see(page, THANKS);
  expect(shop.charges()).toEqual([amount]);
}

it("asks about a price that rose before a phone number was typed, until it is confirmed", async () => {
  const { shop, create, read } = await setUp();
  const checkout = await create();
  const page = await open(checkout.continue_url);
  await raisePrice(shop);
  await typeSlowly(fieldOf(page, "phone_number"), "831 555 0100");
  await see(page, RISE);
  expect(await page.locator(".notice li").count()).toBe(2);
  await page.reload();
  for (const text of [CHANGED, RISE, "Total: $53.50 instead of $42.50"]) await see(page, text);
  await confirmAndPay(page, shop, 5350);
  expect((await read(checkout)).fulfillment.methods[0].destinations[0].phone_number).toBe("831 555 0100");
});

it.each([
  ["late", (route, response) => route.fulfill({ response })],
  ["lost", (route) => route.abort()],
])("does not list with a rise what the buyer went on typing while an answer was %s", async (_, answer) => {
  const { shop, create, read } = await setUp();
  const checkout = await create();
  const page = await open(checkout.continue_url);
  const phone = fieldOf(page, "phone_number");
  const saved = async () => (await read(checkout)).fulfillment.methods[0].destinations[0].phone_number;
  await page.route(/state/, async (route) => {
    const response = await route.fetch();
    if (route.request().method() !== "PUT" || (await saved()) !== "831") return route.fulfill({ response });
    await phone.fill("831 555 0100");
    await answer(route, response);
  });
  await raisePrice(shop);
  await phone.fill("831");
  await expect.poll(saved).toBe("831 555 0100");
  await page.unrouteAll({ behavior: "wait" });
  expect(await page.locator(".notice li").allTextContents()).toEqual([RISE, "Total: $53.50 instead of $42.50"]);
});

it.each([
  ["shipping", '"4.00"', '"9.00"', "Ground ($9.00) instead of Ground ($4.00)", 4750],
  ["tax", 'percent: "10"', 'percent: "20"', "instead of $81.00", 4600],
])("asks about %s that rose behind a lower quantity", async (_, from, to, change, amount) => {
  const { shop, create } = await setUp();
  const page = await open((await create(fullRequest(line("lamp", 2)))).continue_url);
  await rewrite(shop, "tillgate.yaml", from, to);
  await press(page, "Fewer of Desk lamp");
  await see(page, change);
  await confirmAndPay(page, shop, amount);
});

it("asks about an option that rose before it was chosen", async () => {
  const { shop, create } = await setUp();
  const page = await open((await create()).continue_url);
  await rewrite(shop, "tillgate.yaml", '"12.00"', '"19.00"');
  await page.getByRole("radio", { name: /Air/ }).check();
  await see(page, "Air ($19.00) instead of Ground ($4.00)");
  await confirmAndPay(page, shop, 5750);
});

it("asks about a rise in the checkout's own currency, and not about the cart's other language", async () => {
  const { shop, client } = await setUpEurope();
  const quote = shop.parts.shop.quote.bind(shop.parts.shop);
  vi.spyOn(shop.parts.shop, "quote").mockImplementation(async (basket) => {
    const quoted = await quote(basket);
    return { ...quoted, discounts: quoted.discounts.map((it) => ({ ...it, title: `In ${basket.context.language}` })) };
  });
  const body = { line_items: [line("kanne")], buyer: BUYER, discounts: { codes: ["ZEHN"] } };
  const page = await open((await client.ask("create_cart", { body })).continue_url);
  await press(page, "Check out");
  await typeAddress(page, BERN);
  await page.getByRole("button", { name: /Pay CHF\s77.20/ }).waitFor();
  expect(await page.getByText(CHANGED).count()).toBe(0);

  await page.goBack();
  await rewrite(shop, "products.csv", "58.00", "68.00");
  await press(page, "More of Teekanne");
  await press(page, "Check out");
  await see(page, /Teekanne: CHF\s68.00 instead of CHF\s58.00/);
});

it("says that nothing was paid when a change that it does not list got in between", async () => {
  const { shop, client, create } = await setUp();
  const request = { ...fullRequest(), fulfillment: shipTo({ ...ADDRESS, last_name: "Buyer" }) };
  const { id, continue_url } = await create(request);
  const page = await open(continue_url);
  const body = { ...request, buyer: { ...BUYER, phone_number: "+18315550100" } };
  const getBetween = (route) => client.ask("update_checkout", { id, body }).then(() => route.continue());
  await page.route(/complete/, getBetween, { times: 1 });
  await press(page, "Pay $42.50");
  await see(page, "Nothing was done");
  await press(page, "Pay $42.50");
  await see(page, THANKS);
  expect(shop.charges()).toEqual([4250]);
});

it("asks at the checkout about a price that rose after the cart was shown", async () => {
  const { shop, client } = await setUp();
  const cart = await client.ask("create_cart", { body: { line_items: [line("lamp")], buyer: BUYER } });
  const page = await open(cart.continue_url);
  await raisePrice(shop);
  await press(page, "Check out");
  await see(page, RISE);
  await typeAddress(page, ADDRESS);
  await page.goBack();
  await press(page, "Check out");
  await see(page, RISE);
  await confirmAndPay(page, shop, 5350);
});

it("asks about tax that rose while the buyer was back in the cart", async () => {
  const { shop, client, create } = await setUp();
  const cart = await client.ask("create_cart", { body: { line_items: [line("lamp")], buyer: BUYER } });
  const page = await open((await create({ ...fullRequest(), cart_id: cart.id })).continue_url);
  await page.goto(cart.continue_url);
  await rewrite(shop, "tillgate.yaml", 'percent: "10"', 'percent: "20"');
  await press(page, "More of Desk lamp");
  await press(page, "Check out");
  await see(page, CHANGED);
  await confirmAndPay(page, shop, 8800);
});

it("asks in the cart about a price that rose before a quantity was changed", async () => {
  const { shop, client } = await setUp();
  const page = await open((await client.ask("create_cart", { body: { line_items: [line("lamp")] } })).continue_url);
  await raisePrice(shop);
  await press(page, "More of Desk lamp");
  await see(page, RISE);
  await inspect(page, "cart-changed", { quick: true });
  await page.getByRole("button", { name: "Check out" }).click({ force: true });
  await page.locator("button:focus", { hasText: "I have seen the changes" }).waitFor();
  expect(shop.count("checkouts")).toBe(0);
  await page.keyboard.press("Enter");
  await press(page, "Check out");
  await page.getByLabel("Email").waitFor();
  expect(await page.getByText(CHANGED).count()).toBe(0);
});

it("asks about a price that rose while its line was removed", async () => {
  const { shop, create } = await setUp();
  const page = await open((await create()).continue_url);
  await press(page, "Remove Desk lamp");
  await see(page, "Removed: 1 × Desk lamp");
  await raisePrice(shop);
  await press(page, "Undo");
  await see(page, RISE);
  await confirmAndPay(page, shop, 5350);
});

it("names a withdrawn item until the buyer goes on without it", async () => {
  const { shop, create } = await setUp();
  const page = await open((await create(fullRequest(line("lamp"), line("bulb")))).continue_url);
  await shop.restart({ "products.csv": PRODUCTS.replace(/bulb,.*\n/, "") });
  await typeSlowly(fieldOf(page, "street_address"), "7 Pier Lane");
  await page.reload();
  await press(page, "I have seen the changes");
  await see(page, "“Filament bulb” is not available for this order");
  await press(page, "Pay $42.50");
  await page.locator("button:focus", { hasText: "Go on without it" }).press("Enter");
  await press(page, "Pay $42.50");
  await see(page, THANKS);
});

it("names a permalink's unknown item while the buyer types", async () => {
  const { shop } = await setUp("rest", { settings: { permalinks: true } });
  const page = await open(`${shop.url}/buy/font:1,no-such-item:1`);
  await typeSlowly(page.getByLabel("Email"), BUYER.email);
  await Promise.all([page.waitForResponse(/state/), press(page, "More of Display typeface")]);
  await page.getByRole("button", { name: "Pay $30.00" }).waitFor();
  expect(await page.locator(".notice").allTextContents()).toEqual([expect.stringContaining("“no-such-item”")]);
});

it.each([
  ["never arrived", (route) => route.abort(), "has no order from you"],
  ["was taken", (route) => route.fetch().then(() => route.abort()), THANKS],
])("says, once the connection is back, that a payment %s", async (_, lose, outcome) => {
  const { shop, create } = await setUp();
  const request = fullRequest();
  request.fulfillment.methods[0].destinations = [{ ...ADDRESS, last_name: "Buyer" }];
  const page = await open((await create(request)).continue_url);
  await page.route(/state/, (route) => route.abort());
  await page.route(/complete/, lose);
  await press(page, "Pay $42.50");
  await see(page, "it is not known yet");
  await page.unrouteAll();
  await page.context().setOffline(true);
  await page.context().setOffline(false);
  await see(page, outcome);
  expect(await page.getByText("it is not known yet").count()).toBe(0);
  if (outcome !== THANKS) await press(page, "Pay $42.50");
  await see(page, THANKS);
  expect(shop.charges()).toEqual([4250]);
});
