// What waits on the console's overview, and the test notice, in Chromium.
import { expect, it } from "vitest";
import { eventually } from "../support/eventually.ts";
import { listeningMerchant } from "../support/notices.ts";
import { BUYER } from "../support/purchase.ts";
import { ADMIN_TOKEN } from "../support/shop.ts";
import { stripeShop } from "../support/stripe.ts";
import { inspect, press, see, useChromium } from "./chromium.ts";

const open = useChromium();

it("shows a receiver that is down and a dispute, tries the receiver now, dismisses what was given up, and sends a test notice", async () => {
  const merchant = await listeningMerchant();
  merchant.status = 503;
  merchant.refusals[BUYER.email] = "550 5.1.1 User unknown";
  const { shop, stripe, buy, deliverEvents } = await stripeShop("rest", { settings: merchant.settings });
  await buy();
  await buy();
  stripe.dispute(stripe.ledger()[0].id, "fraudulent");
  await deliverEvents();
  // Until the next attempt is too far off to come during the test.
  await eventually(async () => {
    const { deliveries } = (await shop.admin("/deliveries?state=pending")).json;
    const isFarOff = deliveries.every(({ next_attempt_at }) => Date.parse(next_attempt_at) - shop.now() > 100_000);
    if (!isFarOff) await shop.admin("/receivers/merchant/try", {});
    expect(isFarOff).toBe(true);
  });
  shop.advanceClock(60_000);

  const page = await open(`${shop.url}/console`);
  await page.getByLabel("Admin token").fill(ADMIN_TOKEN);
  await page.keyboard.press("Enter");
  await see(page, "Your webhook has not taken a message about order #1001");
  await see(page, "$42.50 of order #1001 is disputed");
  await inspect(page, "console-waiting", { quick: true });
  merchant.status = 200;
  await press(page, "Try now");
  await page.getByText("has not taken").waitFor({ state: "detached" });

  await page.getByRole("link", { name: "Webhooks and emails that were given up: 2" }).click();
  await see(page, "The mail server refuses the address");
  await inspect(page, "console-given-up", { quick: true });
  await press(page, "Dismiss these 2");
  await see(page, "Nothing has been given up, or it was dismissed.");

  await page.goto(`${shop.url}/console#/deliveries?state=delivered`);
  await press(page, "Send a test notice");
  await see(page, "The email to owner@shop.example was accepted.");
  await inspect(page, "console-test-notice", { quick: true });

  await page.goto(merchant.webhooks().find(({ data }) => data.order?.label === "#1001").data.console_url);
  await page.getByRole("heading", { name: "#1001" }).waitFor();
});
