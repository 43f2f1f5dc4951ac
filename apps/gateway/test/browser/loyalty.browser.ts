// Memberships on the buyer's pages and in the console, in Chromium.
import { expect, it } from "vitest";
import { CLAIMING, setUpClub } from "../support/loyalty.ts";
import { BUYER, fullRequest } from "../support/purchase.ts";
import { inspect, press, see, useChromium } from "./chromium.ts";
import { follow, signIn } from "./merchant.ts";

const open = useChromium();

it("leads on from a claim that is not verified, and shows a member and the merchant the points", async () => {
  const { shop, stranger, member } = await setUpClub();
  const claimed = await stranger.ask("create_checkout", { body: { ...fullRequest(), ...CLAIMING } });
  const page = await open(claimed.continue_url);
  await see(page, "Your membership of Lamp Club is not confirmed.");
  await press(page, "Pay $38.65");
  await page.locator(".membership button:focus").waitFor();
  await inspect(page, "loyalty-claimed", { quick: true });
  await page.keyboard.press("Enter");
  await press(page, "Pay $42.50");
  await see(page, "Thank you for your order");

  await page.goto((await member.ask("create_checkout", { body: fullRequest() })).continue_url);
  await press(page, "More of Desk lamp");
  await see(page, "Sparks for this order: 63");
  await press(page, "Pay $73.30");
  await see(page, "Thank you for your order");
  await see(page, "Lamp Club · Brass");
  await inspect(page, "loyalty-bought", { quick: true });
  expect(shop.charges()).toEqual([4250, 7330]);

  await page.goto(`${shop.url}/console`);
  await signIn(page);
  await follow(page, "Members");
  await page.getByLabel("The email that they sign in with").fill(BUYER.email);
  await page.keyboard.press("Enter");
  await see(page, "37 more to Gold");
  await inspect(page, "loyalty-member", { quick: true });
  await page.getByRole("table").getByRole("link").click();
  await see(page, "63 Sparks earned");
});
