// From a cart's page to the merchant's own checkout, in Chromium.
import { expect, it } from "vitest";
import { connect } from "../support/clients.ts";
import { startPlatform } from "../support/platform.ts";
import { line } from "../support/purchase.ts";
import { startShop } from "../support/shop.ts";
import { inspect, press, see, useChromium } from "./chromium.ts";

const open = useChromium();

it("a cart leads to another origin's checkout, and first tells of a code that does not carry over", async () => {
  const merchant = await startPlatform();
  const till = merchant.host((response) => response.end("The merchant's checkout"));
  const discounts = [{ code: "TEN", title: "Ten off", percent: "10" }];
  const shop = await startShop({ payments: undefined, handoff: { url: `${till}#{items}` }, shop: { discounts } });
  const client = await connect(shop, "rest", await merchant.agent());
  const cartWith = (members) => client.ask("create_cart", { body: { line_items: [line("lamp", 2)], ...members } });

  const page = await open((await cartWith()).continue_url);
  await press(page, "Check out");
  await see(page, "The merchant's checkout");
  expect([page.url(), merchant.requestsTo(till)[0].headers.referer]).toEqual([`${till}#lamp:2`, undefined]);

  await page.goto((await cartWith({ discounts: { codes: ["TEN"] } })).continue_url);
  await press(page, "Check out");
  await see(page, "enter the code TEN again");
  await inspect(page, "handoff", { quick: true });
  await page.getByRole("link", { name: "Continue to checkout" }).click();
  await see(page, "The merchant's checkout");
});
