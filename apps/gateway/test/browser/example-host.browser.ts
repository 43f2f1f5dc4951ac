// The host in examples/embedded-host, in Chromium.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { expect, it, onTestFinished } from "vitest";
import { startShop } from "../support/shop.ts";
import { misfits } from "./checks.ts";
import { inspect, press, see, useChromium } from "./chromium.ts";

const open = useChromium();
const SERVER = fileURLToPath(new URL("../../../../examples/embedded-host/server.mjs", import.meta.url));

async function exampleHost(query = "item=lamp") {
  const shop = await startShop({ embedded: { frame_ancestors: ["*"], auth: "jwt" } });
  const server = spawn(process.execPath, [SERVER, shop.url, "--port", "0"]);
  onTestFinished(() => server.kill());
  const [origin] = await once(createInterface(server.stdout), "line");
  const page = await open(`${origin}/?${query}`);
  return { shop, page, frame: page.frameLocator("iframe") };
}

const focusIsOn = (control) =>
  expect.poll(() => control.evaluate((it) => document.hasFocus() && document.activeElement === it)).toBe(true);

it("the example host sells once, with a token, its own address and its own card, whenever it is reloaded", async () => {
  const { shop, page, frame } = await exampleHost();
  await see(frame, "Visa ending in 4242");
  expect(await frame.getByLabel("Street address").count()).toBe(0);
  await press(frame, "Choose address");
  await page.getByRole("radio", { name: /Fresno/ }).check();
  await press(page, "Use this address");
  await press(frame, "Change payment method");
  await page.getByRole("radio", { name: /Mastercard/ }).check();
  const saved = page.waitForResponse((response) => /card_4444/.test(response.request().postData()));
  await press(page, "Use this card");
  await saved;

  await page.reload();
  await see(frame, "Mastercard ending in 4444");
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/embedded.png` });
  for (const [name, current] of [
    ["Change address", page.getByRole("radio", { name: /Fresno/, checked: true })],
    ["Change payment method", page.getByRole("radio", { name: /Mastercard/, checked: true })],
    ["Pay $42.50", page.getByRole("button", { name: "Cancel" })],
  ]) {
    await press(frame, name);
    await focusIsOn(current);
    await page.keyboard.press("Escape");
    await focusIsOn(frame.getByRole("button", { name }));
  }

  await press(frame, "Pay $42.50");
  expect(shop.ledger()).toEqual([]);
  await page.route("**/confirm?*", (route) => route.fulfill({ status: 502, body: "Bad gateway" }));
  await press(page, "Confirm payment");
  await see(page, "The business reports order #1001");
  const following = page.context().waitForEvent("page");
  await frame.getByRole("link", { name: "Follow your order" }).click();
  await see(await following, "Order #1001");

  await page.reload();
  await see(page, "cannot be looked up");
  await page.unroute("**/confirm?*");
  await see(page, "Order #1001 is placed");
  expect([shop.charges(), shop.count("checkouts"), await page.locator("iframe").count()]).toEqual([[4250], 1, 0]);
});

it("the example host starts again once it has forgotten a checkout, fits 320 px and passes axe", async () => {
  const { page, frame } = await exampleHost("item=lamp&checkout=forgotten");
  async function check(name) {
    await inspect(page, `host-${name}`, { quick: true });
    await page.setViewportSize({ width: 320, height: 640 });
    if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/host-${name}-320.png` });
    expect(await misfits(page), name).toEqual([]);
  }

  await see(page, "no longer knows that checkout");
  await page.getByRole("link", { name: "Start a new checkout" }).click();
  await press(frame, "Choose address");
  await page.getByRole("dialog").waitFor();
  await check("address");
  await press(page, "Use this address");
  await see(frame, "Albany");
  await press(frame, /^Pay/);
  await page.getByRole("dialog").waitFor();
  await check("payment");
  await press(page, "Confirm payment");
  await see(page, "is placed");
  await check("placed");
});
