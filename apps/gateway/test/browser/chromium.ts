// Chromium, which can reach nothing but loopback. Every page must end without an error or a broken policy.
import { execSync } from "node:child_process";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { misfits, violations } from "./checks.ts";

const PHONE = { viewport: { width: 375, height: 740 } };
const NARROWEST = { viewport: { width: 320, height: 640 } };
const DESKTOP = { viewport: { width: 1200, height: 860 } };

export function useChromium() {
  let browser: Awaited<ReturnType<typeof chromium.launch>>;
  beforeAll(async () => {
    browser = await chromium.launch({
      executablePath: process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim(),
      args: ["--enable-features=WebMCP", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    });
  });
  afterAll(() => browser.close());

  return async function open(url = undefined, options = {}) {
    const context = await browser.newContext({ ...DESKTOP, locale: "en-US", ...options });
    context.setDefaultTimeout(30_000);
    const page = await context.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()));
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    if (url) await page.goto(url);
    return Object.assign(page, { errors });
  };
}

export const see = (page, text) => page.getByText(text).first().waitFor();
export const press = (page, name) => page.getByRole("button", { name }).click();

/** By the fields' names, since their labels and kinds are each country's own. The country comes first. */
export async function typeAddress(within, { address_country, ...others }) {
  const field = (member) => within.locator(`[name$=".${member}"]`);
  // A shop's only country is chosen already.
  const hasChoice = () => field("address_country").evaluate(({ options }) => options.length > 1);
  if (address_country && (await hasChoice())) await field("address_country").selectOption(address_country);
  for (const [member, value] of Object.entries(others)) {
    const isList = await field(member).evaluate(({ tagName }) => tagName === "SELECT");
    await (isList ? field(member).selectOption(value) : field(member).fill(value));
  }
}

const VIEWS = [
  ["phone", "dark"],
  ["phone", "light"],
  ["desktop", "dark"],
  ["desktop", "light"],
];

/** Only the buyer's pages have a masthead, or the data to draw one. A host's page has one of them in a frame. */
async function buyersFrames(page) {
  const frames = page.frames();
  const mastheads = await Promise.all(frames.map((frame) => frame.locator(".masthead, #boot").count()));
  return frames.filter((_, index) => mastheads[index] > 0);
}

/**
 * Holds the page against axe in both colour schemes and at both sizes. A buyer's page, also in a frame, must fit 320 px
 * and have targets of 44 px. With SCREENSHOTS set, keeps pictures there.
 * `quick` takes each scheme and each size once, for pages whose colours do not depend on their size.
 */
export async function inspect(page, name, { quick = false } = {}) {
  const buyers = await buyersFrames(page);
  const sizes = { phone: buyers.length > 0 ? NARROWEST : PHONE, desktop: DESKTOP };
  for (const [size, colorScheme] of quick ? [VIEWS[0], VIEWS[3]] : VIEWS) {
    await page.setViewportSize(sizes[size].viewport);
    await page.emulateMedia({ colorScheme });
    await page.evaluate(() => scrollTo(0, 0));
    const place = `${name}-${size}-${colorScheme}`;
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/${place}.png`, fullPage: true });
    for (const frame of new Set([page.mainFrame(), ...buyers])) expect(await violations(frame), place).toEqual([]);
    for (const frame of buyers) expect(await misfits(frame), place).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${place} fits`).toBe(true);
  }
}
