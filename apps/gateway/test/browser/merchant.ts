// What a merchant does on every page of the console.
import { ADMIN_TOKEN } from "../support/shop.ts";

export const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();

export async function signIn(page, token = ADMIN_TOKEN) {
  await page.getByLabel("Staff or admin token").fill(token);
  await page.keyboard.press("Enter");
}

export async function confirm(page, verb) {
  await page.getByRole("dialog").getByRole("button", { name: verb }).click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
}
