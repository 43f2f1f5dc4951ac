// What a buyer types and chooses is kept: through pauses, other pages, a platform's updates and a lost connection.
import { expect, it, vi } from "vitest";
import { ADDRESS, BUYER, fullRequest, gate, line, setUp, shipTo } from "../support/purchase.ts";
import { fieldOf, lookAgain, typeSlowly } from "./buyer.ts";
import { inspect, press, see, useChromium } from "./chromium.ts";

const open = useChromium();
const THANKS = "Thank you for your order";
const QUICK = { quick: true };
const settings = {
  shop: {
    shipping: [
      { id: "air", title: "Air", price: "12.00", countries: ["US"] },
      { id: "ground", title: "Ground", price: "4.00", countries: ["US", "GB"] },
    ],
    tax: [
      { country: "US", region: "CA", percent: "10" },
      { country: "GB", percent: "0" },
    ],
    discounts: [
      { code: "TEN", title: "Ten off", percent: "10" },
      { code: "TWENTY", title: "Twenty off", percent: "20" },
    ],
  },
};

const addressIn = (checkout) => checkout.fulfillment.methods[0].destinations?.[0];
const chip = (page, code) => page.getByRole("button", { name: `Remove the code ${code}` });

/** The gateway gets each update, and the page no answer, until the routes are taken away. */
const loseAnswers = (page) =>
  page.route(/state/, (route) =>
    route.request().method() === "PUT" ? route.fetch().then(() => route.abort()) : route.abort(),
  );
const regainAnswers = (page) => page.unrouteAll({ behavior: "wait" });

async function enterCode(page, code) {
  await typeSlowly(page.getByLabel("Discount code"), code);
  await page.keyboard.press("Enter");
  await chip(page, code).waitFor();
}

it("stores names, streets, cities and postcodes with the spaces at which the buyer paused", async () => {
  const { client, create, read } = await setUp("rest", { settings });
  const checkout = await create({ line_items: [line("lamp")], buyer: BUYER });
  const page = await open(checkout.continue_url);
  expect(await fieldOf(page, "last_name").inputValue()).toBe(BUYER.last_name);
  await fieldOf(page, "address_country").selectOption("GB");
  const typed = {
    first_name: "Test Two",
    street_address: "12 Main St",
    address_locality: "Milton Keynes",
    postal_code: "MK9 3EP",
  };
  for (const [member, text] of Object.entries(typed)) await typeSlowly(fieldOf(page, member), text);
  await press(page, "Pay $39.00");
  await see(page, THANKS);
  const order = await client.ask("get_order", { id: (await read(checkout)).order.id });
  expect(order.fulfillment.expectations[0].destination).toMatchObject({ ...typed, last_name: BUYER.last_name });
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
});

it("keeps the email and code that were corrected at checkout when the cart changes, and asks nothing", async () => {
  const { client } = await setUp("rest", { settings });
  const body = { line_items: [line("font")], buyer: { email: "old@example.com" }, discounts: { codes: ["TEN"] } };
  const page = await open((await client.ask("create_cart", { body })).continue_url);
  await press(page, "Check out");
  await typeSlowly(page.getByLabel("Email"), "new@example.com");
  await chip(page, "TEN").click();
  await enterCode(page, "TWENTY");

  await page.goBack();
  await chip(page, "TWENTY").waitFor();
  await press(page, "More of Display typeface");
  await press(page, "Check out");
  await page.getByRole("button", { name: "Pay $24.00" }).waitFor();
  expect(await page.getByLabel("Email").inputValue()).toBe("new@example.com");
  expect(await page.locator(".notice").allTextContents()).toEqual([]);
});

it("offers what a platform's update has emptied, also after a reload, and spares the field being typed in", async () => {
  const { shop, client, create, read } = await setUp("rest", { settings });
  const checkout = await create();
  const page = await open(checkout.continue_url);
  await enterCode(page, "TEN");
  await typeSlowly(page.getByLabel("Email"), "new@example.com");
  await typeSlowly(fieldOf(page, "street_address"), "7 ");
  await expect.poll(async () => addressIn(await read(checkout)).street_address).toBe("7");

  await client.ask("update_checkout", { id: checkout.id, body: { line_items: [line("lamp", 2)] } });
  await lookAgain(page);
  await see(page, /Before, you had: new@example.com.*Monterey.*TEN/);
  await page.keyboard.type("Pier Lane", { delay: 20 });
  await page.reload();
  await inspect(page, "lost", QUICK);
  await press(page, "Restore my details");
  await page.getByRole("button", { name: "Pay $73.30" }).waitFor();
  await see(page, "Desk lamp: 2 instead of 1");
  await press(page, "I have seen the changes");
  expect(await page.locator(".notice").allTextContents()).toEqual([]);
  await press(page, "Pay $73.30");
  await see(page, THANKS);
  const bought = await read(checkout);
  expect([bought.buyer.email, shop.charges()]).toEqual(["new@example.com", [7330]]);
  expect(addressIn(bought)).toMatchObject({ ...ADDRESS, street_address: "7 Pier Lane", last_name: "Buyer" });
});

it("takes a text for the buyer's own after a reload, and restores their whole address after two updates", async () => {
  const { client, create, read } = await setUp();
  const checkout = await create();
  const page = await open(checkout.continue_url);
  await loseAnswers(page);
  await typeSlowly(fieldOf(page, "street_address"), "Pier");
  await page.keyboard.press("Tab");
  await see(page, "This is not saved yet");
  await regainAnswers(page);
  await page.reload();
  // Once this has arrived, so has the text.
  await press(page, "More of Desk lamp");
  await page.getByRole("button", { name: "Pay $81.00" }).waitFor();
  expect(await page.locator(".notice").allTextContents()).toEqual([]);

  for (const address_locality of ["Carmel", "Fresno"]) {
    const postal_code = address_locality === "Fresno" ? "93650" : ADDRESS.postal_code;
    const body = { ...fullRequest(), fulfillment: shipTo({ ...ADDRESS, address_locality, postal_code }) };
    await client.ask("update_checkout", { id: checkout.id, body });
    await lookAgain(page);
    await see(page, address_locality);
  }
  await press(page, "Restore my details");
  await expect.poll(async () => addressIn(await read(checkout))).toMatchObject({ ...ADDRESS, street_address: "Pier" });
});

it("keeps a text out of the saved address that is chosen next", async () => {
  const { create, read } = await setUp();
  const destinations = [
    { ...ADDRESS, id: "home" },
    { ...ADDRESS, id: "work", street_address: "9 Works Road" },
  ];
  const fulfillment = shipTo(ADDRESS, { destinations, selected_destination_id: "home" });
  const checkout = await create({ ...fullRequest(), fulfillment });
  const page = await open(checkout.continue_url);
  const saved = async () => (await read(checkout)).fulfillment.methods[0];
  await page.route(/state/, (route) => route.abort());
  await typeSlowly(fieldOf(page, "extended_address"), "3B");
  await page.getByRole("radio", { name: /Works Road/ }).check();
  expect(await fieldOf(page, "street_address").isDisabled()).toBe(true);
  await loseAnswers(page);
  await lookAgain(page);
  await expect.poll(saved).toMatchObject({ selected_destination_id: "work" });
  await regainAnswers(page);
  await lookAgain(page);
  await fieldOf(page, "street_address").and(page.locator(":enabled")).waitFor();
  expect((await saved()).destinations.map((each) => each.extended_address)).toEqual(["3B", undefined]);
});

it("applies a code that was typed and left, and shows what came of it before it goes on", async () => {
  const { shop, client, create } = await setUp("rest", { settings });
  const cart = await client.ask("create_cart", { body: { line_items: [line("font")] } });
  const page = await open(cart.continue_url);
  await typeSlowly(page.getByLabel("Discount code"), "TEN");
  await press(page, "Check out");
  await page.getByRole("button", { name: "Pay $13.50" }).waitFor();

  await page.goto((await create()).continue_url);
  await typeSlowly(page.getByLabel("Discount code"), "NOPE");
  await press(page, "Pay $42.50");
  await page.locator(".notice", { hasText: "NOPE" }).waitFor();
  await typeSlowly(page.getByLabel("Discount code"), "TEN");
  await page.reload();
  await press(page, "Pay $42.50");
  await see(page, "Your code has been applied");
  expect(shop.ledger()).toEqual([]);
  await press(page, "Pay $38.65");
  await see(page, THANKS);
  expect(shop.charges()).toEqual([3865]);
});

it("says at each control that its change is not saved, and sends it when the connection is back", async () => {
  const { create, read } = await setUp("rest", { settings });
  const checkout = await create();
  const page = await open(checkout.continue_url);
  const unsaved = page.getByText("This is not saved yet");
  await page.getByLabel("Test card that pays").waitFor();
  await page.context().setOffline(true);
  await typeSlowly(fieldOf(page, "street_address"), "7 Pier Lane");
  await press(page, "More of Desk lamp");
  await press(page, "More of Desk lamp");
  await page.getByRole("radio", { name: /Air/ }).check();
  for (const around of [".field:has([name$=street_address])", ".lines li", ".parcel"])
    await page.locator(around).filter({ has: unsaved }).waitFor();
  expect(await page.getByLabel("Quantity of Desk lamp").textContent()).toBe("3");
  await inspect(page, "unsaved", QUICK);

  await page.context().setOffline(false);
  await page.getByRole("button", { name: "Pay $127.50" }).waitFor();
  expect([await unsaved.count(), addressIn(await read(checkout)).street_address]).toEqual([0, "7 Pier Lane"]);
});

it("counts a click once when its answer is lost, and takes back one that is refused", async () => {
  const { create, read } = await setUp("rest", {
    files: { "products.csv": "id,title,price\nlamp,Gold lamp,300000000000\n" },
  });
  const checkout = await create(fullRequest(line("lamp", 2)));
  const page = await open(checkout.continue_url);
  await loseAnswers(page);
  await press(page, "More of Gold lamp");
  await see(page, "This is not saved yet");
  await regainAnswers(page);
  await lookAgain(page);
  await page.getByText("This is not saved yet").waitFor({ state: "detached" });
  await press(page, "More of Gold lamp");
  await page.locator(".lines li", { hasText: "That is more than can be bought at once." }).waitFor();
  expect(await page.getByLabel("Quantity of Gold lamp").textContent()).toBe("3");
  expect((await read(checkout)).line_items[0].quantity).toBe(3);
});

it("keeps what was typed while the platform's own payment ran and failed", async () => {
  const { shop, create, complete, read } = await setUp();
  const checkout = await create();
  const page = await open(checkout.continue_url);
  const [typed, shown] = [gate(), gate()];
  await page.route(/state/, (route) => typed.opened.then(() => route.continue()));
  await typeSlowly(fieldOf(page, "street_address"), "7 Pier Lane");
  const { reserve } = shop.parts.shop;
  vi.spyOn(shop.parts.shop, "reserve").mockImplementationOnce(async (sale) => {
    typed.open();
    await shown.opened;
    return reserve.call(shop.parts.shop, sale);
  });
  const declined = complete(checkout, "fail_token");
  await see(page, "Your order is being placed");
  await inspect(page, "in-progress", QUICK);
  shown.open();
  await declined;
  await expect.poll(async () => addressIn(await read(checkout)).street_address).toBe("7 Pier Lane");
});

it("shows that the cart is being checked out, and does that once", async () => {
  const { client } = await setUp();
  const page = await open((await client.ask("create_cart", { body: { line_items: [line("lamp")] } })).continue_url);
  await page.context().setOffline(true);
  await press(page, "Check out");
  await see(page, "could not be reached");
  await page.context().setOffline(false);
  await page.getByText("could not be reached").waitFor({ state: "detached" });

  const [shown, calls] = [gate(), []];
  await page.route(/\/checkout\?$/, (route) => calls.push(route) && shown.opened.then(() => route.continue()));
  await page.getByRole("button", { name: "Check out" }).dblclick();
  await page.getByRole("button", { name: "Opening the checkout…" }).click({ force: true });
  shown.open();
  await page.getByLabel("Email").waitFor();
  expect(calls).toHaveLength(1);
});

it("keeps the focus where a control has gone, and undoes the removal of the last line", async () => {
  const { shop, client, create } = await setUp("rest", { settings });
  const checkout = await create({ ...fullRequest(line("lamp"), line("bulb")), discounts: { codes: ["TEN"] } });
  const page = await open(checkout.continue_url);
  async function hit(name, focused) {
    await page.getByRole("button", { name }).press("Enter");
    await page.locator(":focus", { hasText: focused }).waitFor();
  }
  await page.getByRole("radio", { name: /Air/ }).check();
  await hit("More of Desk lamp", "+");
  await hit("Remove the code TEN", "United States");
  await hit("Remove Filament bulb", "Apply");
  await hit("Remove Desk lamp", "There is nothing left to buy");
  await see(page, "Removed: 2 × Desk lamp");
  await inspect(page, "emptied", QUICK);
  await page.reload();
  await hit("Undo", "Checkout");
  await press(page, "Pay $89.00");
  await see(page, THANKS);
  expect(shop.charges()).toEqual([8900]);

  const cart = await client.ask("create_cart", { body: { line_items: [line("lamp")] } });
  for (const { continue_url } of [cart, await create(fullRequest(line("lamp"), line("no-such-item")))]) {
    await page.goto(continue_url);
    await press(page, "Remove Desk lamp");
    await press(page, "Undo");
    await page.getByRole("button", { name: "Remove Desk lamp" }).waitFor();
    expect(await page.getByText("This order has changed").count()).toBe(0);
  }
});
