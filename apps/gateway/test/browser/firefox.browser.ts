// A purchase in the stock Firefox, over WebDriver BiDi. Playwright sends commands there that the ESR does not know.
import { execSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "puppeteer-core";
import { expect, it, onTestFinished } from "vitest";
import { BUYER, TRACKING } from "../support/purchase.ts";
import { startShop } from "../support/shop.ts";
import { PAUSE_MS } from "./buyer.ts";
import { misfits, violations } from "./checks.ts";

/** Between its parts the buyer pauses, and the page saves. */
const STREET = ["12 ", "Main St"];

/** Puppeteer's own profile, in a temporary folder, already turns off updates and safe browsing. */
const ONLY_LOOPBACK = {
  "toolkit.telemetry.enabled": false,
  "datareporting.usage.uploadEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "dom.push.connection.enabled": false,
  "browser.region.network.url": "",
  // Whatever is left finds no host. 127.0.0.1 needs no lookup.
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
};

async function openFirefox() {
  const browser = await launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? execSync("command -v firefox-esr", { encoding: "utf8" }).trim(),
    extraPrefsFirefox: ONLY_LOOPBACK,
    // Without it, a release ignores `services.settings.server`.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    defaultViewport: { width: 320, height: 640 },
    timeout: 60_000,
  });
  onTestFinished(() => browser.close());
  return browser.newPage();
}

it("a buyer goes from a permalink to their order in Firefox, at 320 px, and every page passes axe", async () => {
  const [shop, page] = await Promise.all([startShop(), openFirefox()]);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));

  const shown = () => page.evaluate(() => document.querySelector("main")?.textContent ?? "");
  const see = (text) => expect.poll(shown).toContain(text);
  const field = (name) => `[name$=".${name}"]`;
  async function type(name, ...parts) {
    await (await page.waitForSelector(field(name))).focus();
    for (const [index, part] of parts.entries()) {
      if (index > 0) await sleep(PAUSE_MS);
      await page.keyboard.type(part, { delay: 20 });
    }
  }
  async function choose(name, value) {
    await page.waitForSelector(`${field(name)} [value="${value}"]`);
    await page.select(field(name), value);
  }
  async function check(name) {
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/firefox-${name}.png`, fullPage: true });
    expect([...(await violations(page)), ...(await misfits(page))], name).toEqual([]);
  }

  await page.goto(`${shop.url}/buy/lamp:1`);
  await type("email", BUYER.email);
  await choose("address_country", "US");
  await type("first_name", "Test");
  await type("last_name", "Buyer");
  await type("street_address", ...STREET);
  await type("address_locality", "Monterey");
  await choose("address_region", "CA");
  await type("postal_code", "93940");
  await page.keyboard.press("Tab");
  // 35.00 with 10 percent tax, and 4.00 or 12.00 for shipping.
  await see("Pay $42.50");
  await page.locator("label ::-p-text(Air)").click();
  await see("Pay $50.50");
  await check("checkout");

  await page.locator("button.primary").click();
  await see("Thank you for your order");
  await check("thanks");
  expect(shop.charges()).toEqual([5050]);

  const link = await page.$eval("a::-p-text(Follow your order)", ({ href }) => href);
  await shop.admin(`/orders/${link.split("/").at(-2)}/ship`, TRACKING);
  await page.goto(link);
  await see("Track UPS 1Z999");
  await see(`Test Buyer\n${STREET.join("")}\nMonterey, CA 93940`);
  await check("order");
  expect(errors).toEqual([]);
});
