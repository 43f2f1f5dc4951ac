// A gift card, from the console that issues it to the page where it pays beside a card.
import { expect, it } from "vitest";
import { auditGiftCards, issue, WITH_GIFT_CARDS } from "../support/gift-cards.ts";
import { setUp } from "../support/purchase.ts";
import { inspect, press, see, useChromium } from "./chromium.ts";
import { confirm, follow, signIn } from "./merchant.ts";

const open = useChromium();

it("pays with a gift card and a card that its bank confirms", async () => {
  const { shop, create } = await setUp("rest", { settings: WITH_GIFT_CARDS });
  const office = await open(`${shop.url}/console`);
  await signIn(office);
  await follow(office, "Gift cards");
  await press(office, "Issue…");
  await office.getByLabel("Amount").fill("10");
  await confirm(office, "Issue card");
  const code = await office.getByLabel("Code of the new card for $10.00").inputValue();
  const name = `Gift card ending in ${code.slice(-4)}`;
  await see(office, "On active cards");
  await inspect(office, "gift-cards", { quick: true });

  const page = await open((await create()).continue_url);
  const field = page.getByRole("textbox", { name: "Gift card" });
  await field.fill("not a code");
  await field.press("Enter");
  await see(page, "No gift card has this code.");
  // Typed, and not added.
  await field.fill(code.toLowerCase());
  await press(page, "Pay $42.50");
  await see(page, "Check what is left to pay");
  expect(await page.getByText("No gift card has this code.").count()).toBe(0);
  await page.reload();
  await see(page, "Left to pay $32.50");
  await inspect(page, "gift-card-added", { quick: true });

  await page.locator("[value=escalate_token]").check();
  await press(page, "Pay $32.50");
  await page.getByRole("dialog").locator("[value=success_token]").click();
  await see(page, "Thank you for your order");
  await see(page, name);
  expect(await page.evaluate(() => JSON.stringify(sessionStorage).toUpperCase())).not.toContain(code);
  await page.goto((await shop.admin("/orders")).json.orders[0].permalink_url);
  expect(await page.locator(".totals").textContent()).toContain(`${name}$10.00Other payment method$32.50`);
  expect(shop.charges()).toEqual([3250]);
  await auditGiftCards(shop);

  await follow(office, `Ending in ${code.slice(-4)}`);
  await see(office, "$0.00 of $10.00 is left.");
  await office.getByRole("region", { name: "Entries" }).getByRole("link").click();
  await see(office, "$10.00 paid, $0.00 refunded");
  await press(office, "Refund…");
  await see(office, "Up to $10.00 goes back to their gift cards first.");

  await page.goto((await create()).continue_url);
  await field.fill(code);
  await field.press("Enter");
  await see(page, "This gift card has a balance of $0.00.");
  await field.fill((await issue(shop, 5000)).code);
  await field.press("Enter");
  await press(page, "Pay $42.50 by gift card");
  await see(page, "Thank you for your order");
  expect(shop.charges()).toEqual([3250]);
});
