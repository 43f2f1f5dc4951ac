// The merchant's console, in Chromium.

import { expect, it, vi } from "vitest";
import { followLink } from "../support/buyer.ts";
import { connect } from "../support/clients.ts";
import { BERN, buying, HAMBURG, setUpEurope, VIENNA } from "../support/europe.ts";
import { startPlatform } from "../support/platform.ts";
import { ADDRESS, BUYER, fullRequest, line, payment, shipTo, TRACKING } from "../support/purchase.ts";
import { seedOrders } from "../support/seed-orders.ts";
import { startShop } from "../support/shop.ts";
import { inspect, press, see, useChromium } from "./chromium.ts";
import { confirm, follow, signIn } from "./merchant.ts";

const open = useChromium();
const MARKUP = "<img src=x onerror=alert(1)>";

const check = (page, name) => inspect(page, `console-${name}`, { quick: true });
const rowsWith = (page, ...texts) =>
  texts.reduce((rows, hasText) => rows.filter({ hasText }), page.locator("tbody tr"));

/** A shop, and a platform that buys over MCP and listens for webhooks. */
async function trading() {
  const [shop, platform] = await Promise.all([startShop(), startPlatform()]);
  const receiver = { status: 200, url: platform.host((response) => response.writeHead(receiver.status).end()) };
  const agent = await platform.agent({ webhook_url: receiver.url });
  const client = await connect(shop, "mcp", agent);
  async function buy(body = fullRequest(), token = undefined) {
    const { id } = await client.ask("create_checkout", { body });
    return (await client.ask("complete_checkout", { id, body: payment(token) })).order;
  }
  const webhooks = () => platform.requestsTo(receiver.url).map(({ body }) => JSON.parse(body));
  return { shop, client, buy, receiver, webhooks };
}

it("finds an order bought over MCP, ships it, refunds part of it once, and records that", async () => {
  const { shop, buy, webhooks } = await trading();
  const order = await buy(fullRequest(line("lamp", 2)));
  await buy({ ...fullRequest(), buyer: { email: "another@example.org" } });
  const page = await open(`${shop.url}/console#/orders`);
  await signIn(page, "not-the-token-of-this-shop");
  await see(page, "That is not the admin token");
  await check(page, "sign-in");
  await signIn(page);

  await see(page, "another@example.org");
  await page.getByRole("searchbox").fill(BUYER.email);
  await page.keyboard.press("Enter");
  await expect.poll(() => rowsWith(page, "MCP").count()).toBe(1);
  await follow(page, order.label);

  await press(page, "Ship…");
  await page.getByLabel("Desk lamp").fill("1");
  await page.getByLabel("Tracking number").fill(TRACKING.tracking_number);
  await page.getByLabel("Tracking URL").fill("ftp://carrier.example");
  await press(page, "Mark as shipped");
  await see(page, "The tracking URL must be a whole link");
  await page.getByLabel("Tracking URL").fill(TRACKING.tracking_url);
  await check(page, "ship");
  await confirm(page, "Mark as shipped");
  await see(page, "1 to send · 1 sent");
  expect(await page.getByRole("link", { name: "1Z999" }).getAttribute("href")).toBe(TRACKING.tracking_url);
  await rowsWith(page, "Webhook", "Delivered").nth(1).waitFor();
  expect(webhooks().at(-1).fulfillment.events).toMatchObject([{ type: "shipped", line_items: [{ quantity: 1 }] }]);
  await press(page, "Ship…");
  await page.getByLabel("This parcel is untracked").check();
  await confirm(page, "Mark as shipped");
  await see(page, "2 sent");
  await press(page, "Deliver…");
  await confirm(page, "Mark as delivered");

  await press(page, "Refund…");
  await page.getByLabel("Amount in USD").fill("1,250");
  await page.keyboard.press("Enter");
  await see(page, "has two readings");
  await page.getByLabel("Amount in USD").fill("$12,50");
  // The gateway makes the refund, and its answer is lost.
  await page.route("**/refund", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press(page, "Refund $12.50");
  await see(page, "The gateway did not answer");
  await confirm(page, "Refund $12.50");
  await see(page, "-$12.50");
  // Another is lost, and this time the merchant goes back and starts again.
  await page.route("**/refund", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press(page, "Refund…");
  await page.getByLabel("Amount in USD").fill("20");
  await press(page, "Refund $20.00");
  await see(page, "The gateway did not answer");
  await press(page, "Go back");
  await see(page, "$20.00 has been paid back");
  await press(page, "Refund…");
  await page.getByLabel("Amount in USD").fill("20");
  await press(page, "Refund $20.00");
  await page.locator("input:invalid").and(page.getByLabel("Refund that much again")).waitFor();
  await check(page, "refund-again");
  // While the form is open, somebody else refunds.
  await shop.admin(`/orders/${order.id}/refund`, { amount: 100 }, { "idempotency-key": "elsewhere" });
  await page.getByLabel("Refund that much again").check();
  await press(page, "Refund $20.00");
  await see(page, "has changed since you saw it, and has had $33.50 refunded");
  await press(page, "Go back");
  await see(page, "Partly refunded");
  expect((await shop.admin(`/orders/${order.id}`)).json).toMatchObject({ status: "delivered", refunded: 3350 });
  await check(page, "order");

  await follow(page, "Audit log");
  await rowsWith(page, "order.refund", "Done", "$12.50", "Console").first().waitFor();
  expect(await rowsWith(page, "order.ship", "Done").count()).toBe(2);
  expect(await rowsWith(page, "session.start", "Done").count()).toBe(1);
  await check(page, "audit");

  await press(page, "Sign out");
  await see(page, "Admin token");
  await page.reload();
  await see(page, "Admin token");
});

it("keeps markup as text, cancels an order, and asks for the token when the session ends", async () => {
  const { shop, buy } = await trading();
  const order = await buy({
    ...fullRequest(),
    buyer: { ...BUYER, first_name: MARKUP },
    fulfillment: shipTo({ ...ADDRESS, street_address: MARKUP }),
    attribution: { campaign: MARKUP },
  });
  const page = await open(`${shop.url}/console#/orders`);
  await signIn(page);
  await see(page, `${MARKUP} Buyer`);
  expect(await page.locator("img").count()).toBe(0);
  await follow(page, order.label);
  await see(page, `campaign: ${MARKUP}`);
  expect(await page.locator("dd", { hasText: MARKUP }).count()).toBe(3);
  expect(await page.locator("img").count()).toBe(0);

  await press(page, "Cancel…");
  await confirm(page, "Cancel order");
  await see(page, "Canceled");
  await see(page, "1 × $35.00");
  await see(page, "Shipping: Ground");
  expect(await page.locator("dd", { hasText: MARKUP }).count()).toBe(3);
  expect(await page.getByRole("main").getByRole("button").count()).toBe(0);

  await page.context().clearCookies();
  await page.evaluate(() => location.assign("#/platforms"));
  await see(page, "Your session has ended");
  await signIn(page);
  await see(page, "checkout, ");
});

it("shows a busy shop on every page, and each passes axe", async () => {
  const { shop, client, buy } = await trading();
  await seedOrders(shop.parts.store, 3000, { now: shop.now() });
  await client.ask("search_catalog", { body: { query: "lamp" } });
  await client.ask("create_cart", { body: { line_items: [line("lamp")] } });
  await client.ask("create_checkout", { body: fullRequest(line("clock")) });
  await buy(fullRequest(), "fail_token");
  await buy();

  const page = await open(`${shop.url}/console`);
  await signIn(page);
  await see(page, "The payment was declined");
  await check(page, "overview");
  const { sales } = (await shop.admin("/overview?days=365")).json;
  const dollars = (text) => Number(text.replace(/\D/g, ""));
  await follow(page, "365 days");
  await page.getByRole("heading", { name: "Net revenue by week" }).waitFor();
  await follow(page, "By transport");
  await rowsWith(page, "A2A").waitFor();
  await press(page, "Show as a table");
  const weeks = await page
    .getByRole("region", { name: "Net revenue by week" })
    .locator("td:nth-child(2)")
    .allInnerTexts();
  expect(weeks.reduce((total, week) => total + dollars(week), 0)).toBe(
    sales.reduce((total, { revenue, refunded }) => total + revenue - refunded, 0),
  );
  await follow(page, "All lost sales");
  await page.getByRole("region", { name: "The payment was declined" }).getByRole("link").click();
  await see(page, "payment_failed");
  expect(await rowsWith(page).count()).toBe(1);

  for (const [link, text] of [
    ["Calls", "Search catalog"],
    ["Attention", "Nothing needs you"],
    ["Platforms", "Signed"],
    ["Products", "Wall clock"],
    ["Orders", "Next page"],
  ]) {
    await follow(page, link);
    await page.locator("main > :not(.heading)", { hasText: text }).waitFor();
    await check(page, link.toLowerCase());
  }
  await follow(page, "All");
  await rowsWith(page, "502990").waitFor();
  await follow(page, "Next page");
  await rowsWith(page, "502970").waitFor();
  await follow(page, "Deliveries");
  await see(page, "Nothing has been given up");
  await follow(page, "Delivered");
  await rowsWith(page, "Webhook").waitFor();
  await check(page, "deliveries");
});

it("shows each currency's sales by themselves, and a refund in its order's currency", async () => {
  const { shop, create, complete } = await setUpEurope();
  await complete(await create(buying(HAMBURG, line("kanne"))));
  const { order } = await complete(await create(buying(BERN, line("kanne"))));
  await shop.admin(`/orders/${order.id}/refund`, { amount: 500 }, { "idempotency-key": "once" });

  const page = await open(`${shop.url}/console`);
  await signIn(page);
  const headlines = async () => (await page.locator(".headlines dd").allInnerTexts()).join(" ").replace(/\s/g, " ");
  await see(page, "Amounts are of the sales in EUR");
  expect(await headlines()).toBe("€65.45 1 €65.45 €0.00");
  await page.getByRole("img", { name: "Checkouts: 2. Orders: 2" }).waitFor();
  await follow(page, "CHF 78.00");
  await see(page, "Amounts are of the sales in CHF");
  expect(await headlines()).toBe("CHF 78.00 1 CHF 83.00 CHF 5.00");
  await check(page, "overview-currencies");
  await follow(page, "Audit log");
  await rowsWith(page, "order.refund", "CHF 5.00").waitFor();
});

it("ships to one address at a time, part of a weighed line too, and hands the rest over", async () => {
  const products = `id,title,price,stock,quantity_unit,tax_class
lose,Loser Tee,40.00,100,kg,reduced
kanne,Teekanne,59.50,100,,
sieb,Teesieb,9.99,100,,
`;
  const { shop, create, complete } = await setUpEurope("rest", { files: { "products.csv": products } });
  const methods = [
    { type: "shipping", line_item_ids: ["a"], destinations: [VIENNA] },
    { type: "shipping", line_item_ids: ["b"], destinations: [HAMBURG] },
    { type: "pickup", line_item_ids: ["c"], selected_destination_id: "emden" },
  ];
  const lines = [line("sieb"), line("lose", 1500), line("kanne", 2)].map((each, index) => ({
    id: "abc"[index],
    ...each,
  }));
  const { order } = await complete(await create(buying({ methods }, ...lines)));
  const page = await open(`${shop.url}/console#/orders?id=${order.id}`);
  await signIn(page);
  for (const text of ["Teehaus Emden", "Ringweg 7", "Am Hafen 4", "VAT 7% (DE)", "VAT 20% (AT)", "German"])
    await see(page, text);

  await press(page, "Ship…");
  await page.getByLabel("Ship to").selectOption({ index: 1 });
  await page.getByLabel("Loser Tee").fill("0.25");
  await page.getByLabel("This parcel is untracked").check();
  await check(page, "ship-places");
  await confirm(page, "Mark as shipped");
  await see(page, "1.25 kg to send · 0.25 kg sent");
  await see(page, "1 to send");

  await press(page, "Ready for pickup…");
  await page.getByLabel("Teekanne").fill("1");
  await check(page, "ready");
  await confirm(page, "Mark as ready");
  await see(page, "1 × Teekanne");
  await press(page, "Collected…");
  expect(await page.getByLabel("Teekanne").inputValue()).toBe("1");
  await page.getByLabel("Teekanne").fill("2");
  await confirm(page, "Mark as collected");
  await see(page, "2 collected");
  expect(await page.locator("main .row button").allInnerTexts()).toEqual([
    "Ship…",
    "Correct tracking…",
    "Deliver…",
    "Record a return…",
    "Refund…",
    "Credit…",
  ]);
  await check(page, "order-groups");
});

it("shows a hold and ends it, and flags one that is past the budget", async () => {
  const { shop, client } = await trading();
  for (const quantity of [2, 40]) {
    const { continue_url } = await client.ask("create_checkout", { body: fullRequest(line("lamp", quantity)) });
    await (await followLink(continue_url)).complete(payment("escalate_token"));
  }
  const page = await open(`${shop.url}/console#/holds`);
  await signIn(page);
  await rowsWith(page, "2 × Desk lamp", BUYER.email, "127.0.0.1").waitFor();
  await check(page, "holds");
  await press(page, "End…");
  await check(page, "end-hold");
  await confirm(page, "Put back on sale");
  await see(page, "Nothing is held");
  await follow(page, "Attention");
  await see(page, "would have held 40 units");
  await check(page, "budget-flag");
});

it("leads from the overview to a webhook to replay and a flag to dismiss", async () => {
  const { shop, buy, receiver } = await trading();
  receiver.status = 503;
  await buy();
  vi.spyOn(shop.parts.shop, "markPaid").mockRejectedValue(new Error("the shop is down"));
  await buy();
  await vi.waitFor(
    async () => {
      shop.advanceClock(24 * 3_600_000);
      expect((await shop.admin("/deliveries/failed")).json.deliveries).toHaveLength(1);
      expect((await shop.admin("/attention")).json.flags).toHaveLength(1);
    },
    { timeout: 20_000, interval: 300 },
  );

  const page = await open(`${shop.url}/console`);
  await signIn(page);
  await follow(page, "Flags that need your attention: 1");
  await see(page, "Completion stalled");
  await check(page, "flag");
  await press(page, "Dismiss…");
  await confirm(page, "Take off the list");
  await see(page, "Nothing needs you");

  await follow(page, "Overview");
  await follow(page, "Webhooks and emails that were given up: 1");
  receiver.status = 200;
  await press(page, "Replay");
  await see(page, "Nothing has been given up");
  await follow(page, "Delivered");
  await rowsWith(page, "Webhook").waitFor();
});
