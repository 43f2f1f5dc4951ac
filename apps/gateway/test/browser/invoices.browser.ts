// An invoice, from the merchant's approval to its payment.
import { expect, it } from "vitest";
import { setUpInvoices } from "../support/invoices.ts";
import { BUYER } from "../support/purchase.ts";
import { inspect, press, see, useChromium } from "./chromium.ts";
import { confirm, follow, signIn } from "./merchant.ts";

const open = useChromium();

it("lets an approved buyer order without a card, and the merchant record their payment", async () => {
  const { shop, customer } = await setUpInvoices();
  const merchant = await open(`${shop.url}/console#/invoices?show=customers`);
  await signIn(merchant);
  await press(merchant, "Approve a customer…");
  await merchant.getByLabel("Email").fill(BUYER.email);
  await merchant.getByLabel("Credit limit in USD").fill("500");
  await confirm(merchant, "Approve");
  await see(merchant, "$500.00");

  const buyer = await open((await (await customer()).create()).continue_url);
  await buyer.getByRole("heading", { name: "Payment", exact: true }).waitFor();
  await buyer.getByRole("radio", { name: /Pay on invoice/ }).check();
  await see(buyer, "Account <b>12345</b>");
  expect(await buyer.getByRole("heading", { name: "Payment", exact: true }).count()).toBe(0);
  await inspect(buyer, "checkout-invoice", { quick: true });

  // The days change behind the page's back.
  await shop.admin("/approvals/grant", { email: BUYER.email, days: 7 });
  await press(buyer, "Order and pay $42.50 on invoice");
  await see(buyer, "Nothing was ordered or charged.");
  await press(buyer, "I have seen the changes");
  await press(buyer, "Order and pay $42.50 on invoice");
  await see(buyer, "Thank you");
  await see(buyer, "You pay the shop directly");
  const [{ permalink_url }] = (await shop.admin("/orders")).json.orders;
  await buyer.goto(permalink_url);
  await see(buyer, "Please pay $42.50 by");
  await inspect(buyer, "order-invoice", { quick: true });

  await follow(merchant, "Not settled");
  await press(merchant, "Record payment for");
  await merchant.getByLabel("Amount in USD").fill("40");
  await merchant.getByLabel("Reference").fill("Statement 7");
  await confirm(merchant, "Record payment");
  await merchant.getByRole("region", { name: "Invoices" }).getByText("$2.50").waitFor();
  await inspect(merchant, "console-invoices", { quick: true });
  await merchant.getByRole("link", { name: /1001/ }).click();
  await see(merchant, "Received $40.00");
  await press(merchant, "Credit…");
  await see(merchant, "It comes off the $2.50 that is unpaid.");
  await merchant.keyboard.press("Escape");
  await buyer.reload();
  await see(buyer, "Please pay $2.50 by");
  await press(merchant, "Reverse Statement 7");
  await merchant.getByLabel("what did move").fill("4");
  await confirm(merchant, "Reverse record");
  await see(merchant, "$38.50 is due by");
  await inspect(merchant, "console-invoice", { quick: true });
  expect(shop.charges()).toEqual([]);
});
