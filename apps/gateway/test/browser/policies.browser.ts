// Disclosures on the buyer's pages, and a credit from the console to the order's page.
import { expect, it } from "vitest";
import { POLICIES, PRODUCTS } from "../support/policies.ts";
import { fullRequest, line, setUp } from "../support/purchase.ts";
import { inspect, press, see, useChromium } from "./chromium.ts";
import { confirm, signIn } from "./merchant.ts";

const open = useChromium();

it("shows a disclosure beside its line before paying and afterwards, and tells of a credit", async () => {
  const { shop, create, read } = await setUp("rest", {
    settings: { policies: POLICIES },
    files: { "products.csv": PRODUCTS },
  });
  const checkout = await create(fullRequest(line("lamp"), line("print")));
  const page = await open(checkout.continue_url);
  const disclosed = () => page.locator(".lines > li", { hasText: "Signed print" }).locator(".disclosure");
  expect(await disclosed().innerText()).toBe("No returns. Details");
  expect(await disclosed().getByRole("link").getAttribute("href")).toBe("https://shop.example/art");
  expect(await page.getByText("No returns.").count()).toBe(1);
  await inspect(page, "policies-checkout", { quick: true });
  await press(page, /^Pay/);
  await see(page, "Follow your order");
  const { order } = await read(checkout);

  const desk = await open(`${shop.url}/console#/orders?id=${order.id}`);
  await signIn(desk);
  await press(desk, "Credit…");
  await desk.getByLabel("Amount in USD").fill("5");
  await inspect(desk, "policies-credit", { quick: true });
  await confirm(desk, "Credit $5.00");
  await see(desk, "has been paid back");

  await page.goto(order.permalink_url);
  await see(page, "Credit: $5.00 back to you");
  expect(await disclosed().count()).toBe(1);
  await inspect(page, "policies-order", { quick: true });
});
