// The links that a buyer follows, in Chromium and in local mode: permalinks, a cart's, and the way to the order.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { eventually } from "../support/eventually.ts";
import { BUYER, fullRequest, line, setUp } from "../support/purchase.ts";
import { startShop } from "../support/shop.ts";
import { typeSlowly } from "./buyer.ts";
import { inspect, press, see, useChromium } from "./chromium.ts";

const open = useChromium();
const seeOrder = (page) => page.getByRole("heading", { name: "Order #1001" }).waitFor();

it("a bought cart leads to its order: in a tab that stayed open, by the Back button, and opened anew", async () => {
  const { shop, client } = await setUp();
  const { continue_url } = await client.ask("create_cart", { body: { line_items: [line("font")] } });
  const [page, otherTab] = [await open(continue_url), await open(continue_url)];
  await press(page, "Check out");
  await typeSlowly(page.getByLabel("Email"), BUYER.email);
  await press(page, /^Pay/);
  const following = page.context().waitForEvent("page");
  await page.getByRole("link", { name: "Follow your order" }).click();
  const orderTab = await following;
  await seeOrder(orderTab);
  const orderUrl = orderTab.url();
  await orderTab.close();

  await seeOrder(otherTab);
  await page.goBack();
  await seeOrder(page);
  await page.goto(continue_url);
  expect([page.url(), otherTab.url()]).toEqual([orderUrl, orderUrl]);
  expect(shop.count("orders")).toBe(1);

  shop.advanceClock(8 * 86_400_000);
  await page.goto(continue_url);
  await see(page, "already been ordered");
  await inspect(page, "ordered", { quick: true });
});

it("a cart that was bought elsewhere leads to its order when the buyer checks out", async () => {
  const { client, create, complete } = await setUp();
  const cart = await client.ask("create_cart", { body: { line_items: [line("lamp")] } });
  const page = await open();
  // Only the click may find it out.
  await page.route(/\/state/, (route) => route.abort());
  await page.goto(cart.continue_url);
  await complete(await create({ ...fullRequest(), cart_id: cart.id }));
  await press(page, "Check out");
  await seeOrder(page);
});

it("the link in the email that local mode keeps can be copied from its file", async () => {
  const { shop, create, complete } = await setUp();
  const { order } = await complete(await create());
  const link = await eventually(() => {
    const mail = readFileSync(join(shop.folder, `data/mail/mail_${order.id}.eml`), "utf8");
    return /http:\S+/.exec(mail)[0];
  });
  expect(link).toBe(order.permalink_url);
  await seeOrder(await open(link));
});

it("a permalink survives a scanner, a trailing mark and a bad field, and can lead by the front page", async () => {
  const shop = await startShop({ shop: { discounts: [{ code: "TEN", title: "Ten off", percent: "10" }] } });
  const query = `discounts/codes/0=TEN&buyer/email=${BUYER.email}&fulfillment/methods/0/type=drone`;
  const page = await open();
  const scanned = await page.request.head(`${shop.url}/buy/lamp:1?${query}`);
  expect([scanned.status(), shop.count("checkouts")]).toEqual([200, 0]);

  for (const mark of ["/", ","]) {
    await page.goto(`${shop.url}/buy/lamp:1${mark}?${query}`);
    await see(page, "Ten off");
    expect(await page.getByLabel("Email").inputValue()).toBe(BUYER.email);
  }

  await page.goto(`${shop.url}/buy/bulb:1?continue_to=/`);
  await see(page, "can order from Test Shop");
  await page.goto(`${shop.url}/checkout/`);
  await see(page, "Filament bulb");
});

it("a permalink with nothing for sale names its items", async () => {
  const shop = await startShop();
  const page = await open(`${shop.url}/buy/clock:1,${"x".repeat(200)}:1,old-lamp:2`);
  await see(page, "nothing to buy");
  expect(await page.getByRole("main").getByRole("listitem").allTextContents()).toEqual([
    "Wall clock",
    `${"x".repeat(59)}…`,
    "old-lamp",
  ]);
  await inspect(page, "nothing-for-sale", { quick: true });
});
