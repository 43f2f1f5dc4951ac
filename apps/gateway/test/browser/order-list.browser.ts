// The console's order list and its books, in Chromium.

import { readFileSync } from "node:fs";
import { expect, it, vi } from "vitest";
import { rowsIn } from "../support/books.ts";
import { BUYER, fullRequest, setUp, TRACKING } from "../support/purchase.ts";
import { seedOrders } from "../support/seed-orders.ts";
import { SETTINGS, startShop } from "../support/shop.ts";
import { inspect, press, see, useChromium } from "./chromium.ts";
import { follow, signIn } from "./merchant.ts";

const open = useChromium();

async function signedIn(shop, place = "") {
  const page = await open(`${shop.url}/console${place}`);
  await signIn(page);
  return page;
}

it("opens on what is to ship, searches every order, and keeps its filters over a reload", async () => {
  const { shop, create, complete } = await setUp();
  await complete(await create({ ...fullRequest(), buyer: { ...BUYER, last_name: "Long".repeat(20) } }));
  await complete(await create());
  await shop.admin("/orders/1001/ship", { ...TRACKING, tracking_number: "1Z9994821" });
  await shop.admin("/orders/1001/refund", { amount: 500 }, { "idempotency-key": "once" });
  const page = await signedIn(shop);
  const expectListed = (...labels) => expect.poll(() => page.locator("tbody a").allInnerTexts()).toEqual(labels);

  await follow(page, "Orders to ship or hand over: 1");
  await expectListed("#1002");
  await follow(page, "Orders");
  await page.getByRole("searchbox").fill("4821");
  await page.keyboard.press("Enter");
  await expectListed("#1001");
  await see(page, "$5.00 refunded");
  await inspect(page, "console-order-list", { quick: true });

  await follow(page, "Shipped");
  await page.getByLabel("To", { exact: true }).pressSequentially("01312020");
  await see(page, "No order fits these filters");
  await expect.poll(() => page.url()).toContain("q=4821&status=shipped&to=2020-01-31");
  await page.reload();
  await see(page, "No order fits these filters");
  expect(await page.getByLabel("To", { exact: true }).inputValue()).toBe("2020-01-31");
  await follow(page, "Search all orders");
  await expectListed("#1001");
});

it("downloads last month's books, and saves nothing of an export that breaks off", async () => {
  const shop = await startShop({ business: { ...SETTINGS.business, timezone: "Pacific/Auckland" } });
  const { store } = shop.parts;
  await seedOrders(store, 900, { now: shop.now() });
  const page = await signedIn(shop, "#/books");
  await see(page, "Days are in Pacific/Auckland");
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  await Promise.all([page.waitForEvent("download"), press(page, "Download orders")]);
  const [, month] = /^orders-(\d{4}-\d\d)-01-to-\1-\d\d\.csv$/.exec(downloads[0].suggestedFilename());
  const rows = rowsIn(readFileSync(await downloads[0].path()));
  expect([...new Set(rows.map(({ date }) => date.slice(0, 7)))]).toEqual([month]);

  const { list } = store;
  let reads = 0;
  vi.spyOn(store, "list").mockImplementation((kind, listing) =>
    kind === "orders" && ++reads > 2 ? Promise.reject(new Error("The disk has gone.")) : list(kind, listing),
  );
  await page.getByLabel("From").fill("2020-01-01");
  await page.getByLabel("To", { exact: true }).fill("2100-01-01");
  await page.waitForURL(/from=2020-01-01&to=2100-01-01/);
  await press(page, "Download lines");
  await page.getByRole("alert").waitFor();
  expect(downloads).toHaveLength(1);
  await inspect(page, "console-books", { quick: true });
});
