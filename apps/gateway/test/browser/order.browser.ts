import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { expect, it } from "vitest";
import { BUYER, fullRequest, line, setUp } from "../support/purchase.ts";
import { ADMIN_TOKEN } from "../support/shop.ts";
import { typeSlowly } from "./buyer.ts";
import { inspect, press, see, useChromium } from "./chromium.ts";

const open = useChromium();

const FILES = {
  "products.csv": `id,title,price,requires_shipping,download_file
lamp,Desk lamp,35.00,true,
bulb,Filament bulb,5.00,true,
font,Display typeface,15.00,false,font.zip
lesson,Lettering lesson,20.00,false,`,
  "downloads/font.zip": "the typeface",
};

async function ordered(...lines) {
  const { shop, create, complete } = await setUp("rest", { files: FILES });
  const { order } = await complete(await create(fullRequest(...lines)));
  const page = await open();
  const act = async (action, body = {}) =>
    expect((await shop.admin(`/orders/${order.id}/${action}`, body, { "idempotency-key": randomUUID() })).status).toBe(
      200,
    );
  const ship = (id, number) =>
    act("ship", { line_items: [{ id }], tracking_number: number, tracking_url: `https://carrier.example/${number}` });

  /** What the page says, and the status, which both APIs must agree on. */
  async function standing() {
    await page.goto(order.permalink_url);
    const { status } = await (await fetch(`${order.permalink_url}/state`)).json();
    expect((await shop.admin(`/orders/${order.id}`)).json.status).toBe(status);
    return [await page.locator(".standing").textContent(), status];
  }
  return { shop, order, page, act, ship, standing };
}

const textsOf = async (locator) => (await locator.allInnerTexts()).map((text) => text.replace(/\s+/g, " "));
const historyOf = (page) => textsOf(page.locator(".history li"));
const lastTotals = async (page, count) => (await textsOf(page.locator(".totals > div"))).slice(-count);

it("has its date, names each parcel's items, and is delivered only with the last", async () => {
  const { shop, page, act, ship, standing } = await ordered(line("lamp"), line("bulb", 2));
  await ship("li_1", "A1");
  await ship("li_2", "B2");
  await act("deliver", { shipment: "B2" });
  expect(await standing()).toEqual(["On its way", "shipped"]);
  expect(await historyOf(page)).toEqual(
    [
      /^Delivered .* 2 × Filament bulb Track B2$/,
      /^Shipped .* 2 × Filament bulb Track B2$/,
      /^Shipped .* 1 × Desk lamp Track A1$/,
      /^Order placed \w/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  const { created_at } = (await shop.admin("/orders/1001")).json;
  await see(page, `Placed on ${new Date(created_at).toLocaleDateString("en-US", { dateStyle: "medium" })}`);

  await act("deliver", { shipment: "A1" });
  expect(await standing()).toEqual(["Delivered", "delivered"]);
});

it("shows a full refund before shipping as paid back only once it is", async () => {
  const { shop, page, act, standing } = await ordered(line("lamp"));
  const [processor] = shop.parts.processors;
  const { refund } = processor;
  processor.refund = () => Promise.reject(new Error("No answer"));
  await act("refund", { all: true });
  expect(await standing()).toEqual(["Refund in progress", "refunded"]);
  expect(await lastTotals(page, 2)).toEqual(["Total $42.50", "Refund in progress $42.50"]);
  expect(await page.locator("main").innerText()).not.toMatch(/back to you|Shipping to/);
  await inspect(page, "order-refunding", { quick: true });

  processor.refund = refund;
  shop.advanceClock(21_000);
  await expect.poll(standing).toEqual(["Refunded", "refunded"]);
  expect((await historyOf(page))[0]).toMatch(/^Refund: \$42.50 back to you .* 1 × Desk lamp$/);
  expect(await lastTotals(page, 2)).toEqual(["Refunded -$42.50", "Paid after refunds $0.00"]);
});

it("is delivered, there and in the console, once the line that was not sent is refunded", async () => {
  const { shop, order, page, act, ship, standing } = await ordered(
    line("lamp"),
    line("bulb", 2),
    line("font"),
    line("lesson"),
  );
  await ship("li_1", "A1");
  await act("deliver", { shipment: "A1" });
  expect(await standing()).toEqual(["Partly shipped", "partial"]);

  const console = await open(`${shop.url}/console#/orders?id=${order.id}`);
  await console.getByLabel("Admin token").fill(ADMIN_TOKEN);
  await press(console, "Sign in");
  await see(console, "The buyer has no link for Lettering lesson");
  await press(console, "Refund…");
  await typeSlowly(console.getByLabel("Filament bulb"), "2");
  await inspect(console, "console-refund-items", { quick: true });
  await press(console, "Refund $11.00");
  await see(console, "$11.00 · 2 × Filament bulb");
  expect(await console.getByRole("button", { name: "Ship…" }).count()).toBe(0);

  expect(await standing()).toEqual(["Partly delivered", "shipped"]);
  expect((await historyOf(page))[0]).toMatch(/^Refund: \$11.00 back to you .* 2 × Filament bulb$/);
  expect(await textsOf(page.locator(".downloads li"))).toEqual([
    "Download Display typeface",
    "Lettering lesson The shop sends you this separately.",
  ]);
  await inspect(page, "order-mixed", { quick: true });

  await act("deliver");
  expect(await standing()).toEqual(["Delivered", "delivered"]);
  await console.reload();
  expect(await console.locator(".badge").first().textContent()).toBe("Delivered");
});

it("leads from paying to the file, until that is refunded", async () => {
  const { shop, create } = await setUp("rest", { files: FILES });
  const checkout = await open((await create({ line_items: [line("font")] })).continue_url);
  await typeSlowly(checkout.getByLabel("Email"), BUYER.email);
  await press(checkout, "Pay $15.00");
  await see(checkout, "Go to your downloads");
  await inspect(checkout, "thanks-download", { quick: true });

  const page = await open(await checkout.getByRole("link", { name: "Go to your downloads" }).getAttribute("href"));
  const link = page.getByRole("link", { name: "Download Display typeface" });
  const [download] = await Promise.all([page.waitForEvent("download"), link.click()]);
  expect([download.suggestedFilename(), await readFile(await download.path(), "utf8")]).toEqual([
    "Display typeface.zip",
    "the typeface",
  ]);

  await shop.admin("/orders/1001/refund", { all: true }, { "idempotency-key": randomUUID() });
  await link.click();
  await see(page, "This download is not available");
  await inspect(page, "download-ended", { quick: true });
  await page.goto(await checkout.getByRole("link", { name: "Go to your downloads" }).getAttribute("href"));
  await see(page, "no longer available");
  expect(await link.count()).toBe(0);
});
