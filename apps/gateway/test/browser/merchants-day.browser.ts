// A merchant's day, in Chromium: from the email about an order to the books.

import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { added, rowsIn } from "../support/books.ts";
import { buying, EUROPE, HAMBURG, setUpEurope } from "../support/europe.ts";
import { eventually } from "../support/eventually.ts";
import { BUYER, line } from "../support/purchase.ts";
import { startSmtp } from "../support/smtp.ts";
import { hire } from "../support/staff.ts";
import { inspect, press, see, useChromium } from "./chromium.ts";
import { confirm, signIn } from "./merchant.ts";

const open = useChromium();
const MERCHANT = "orders@shop.example";
const OSAKA = {
  street_address: "梅田1-1",
  postal_code: "530-0001",
  address_locality: "大阪市",
  address_region: "Osaka",
  address_country: "JP",
};
const PRODUCTS = `id,title,price,price_JPY,stock,weight,tax_class
kanne,Teekanne ${"aus handbemaltem Porzellan ".repeat(6)},59.50,8800,10,400 g,
tee,Grüner Tee,21.40,3240,10,300 g,reduced
`;

async function signedIn(url, { token }) {
  const page = await open(url);
  await signIn(page, token);
  return page;
}

it("takes orders in euros and yen from their notices to partial returns, and the books equal the ledger", async () => {
  const smtp = await startSmtp();
  const { shop, create, complete } = await setUpEurope("rest", {
    settings: {
      email: { from: "shop@shop.example", smtp: smtp.url },
      notices: { email: MERCHANT },
      markets: [{ countries: ["JP"], currency: "JPY" }],
      shop: {
        shipping: [EUROPE.shop.shipping[0], { id: "jp", title: "EMS", price: "0", currency: "JPY", countries: ["JP"] }],
        tax: [
          ...EUROPE.shop.tax.slice(0, 2),
          { country: "JP", percent: "10", shipping: true },
          { country: "JP", class: "reduced", percent: "8" },
        ],
      },
    },
    files: { "products.csv": PRODUCTS },
  });
  const [packer, manager] = [await hire(shop, "fulfil"), await hire(shop, "manage")];
  const mailTo = (address, pattern) =>
    eventually(() => {
      const mail = smtp.received.find(({ recipients, text }) => recipients.includes(address) && pattern.test(text));
      expect(mail).toBeDefined();
      return mail.text;
    });
  const desk = await signedIn(`${shop.url}/console`, packer);
  const office = await signedIn(`${shop.url}/console`, manager);

  for (const [address, language, slip, refund, tax] of [
    [HAMBURG, "de", "Lieferschein", "€19.26", "€1.26"],
    [OSAKA, "ja", "納品書", "¥2,916", "¥216"],
  ]) {
    const request = { ...buying(address, line("kanne"), line("tee", 3)), discounts: { codes: ["ZEHN"] } };
    const { order } = await complete(await create({ ...request, context: { language } }));
    const [link] = /http\S+\/console#\S+/.exec(await mailTo(MERCHANT, new RegExp(order.id)));

    await desk.goto(link);
    await desk.getByRole("link", { name: "Packing slip", exact: true }).click();
    await see(desk, slip);
    await inspect(desk, `console-slip-${language}`, { quick: true });
    await desk.goBack();
    await press(desk, "Ship…");
    await desk.getByLabel("Carrier").fill("DHL");
    await desk.getByLabel("Tracking number").fill(`JJD${order.label.slice(1)}00`);
    await confirm(desk, "Mark as shipped");
    await press(desk, "Correct tracking…");
    await desk.getByLabel("Tracking number").fill(`JJD${order.label.slice(1)}99`);
    await confirm(desk, "Correct tracking");
    await mailTo(BUYER.email, new RegExp(`https://www.dhl.com/\\S+JJD${order.label.slice(1)}99`));

    await press(desk, "Record a return…");
    await desk.getByLabel("Grüner Tee").fill("1");
    await desk.getByLabel("Put these goods back on sale").check();
    await confirm(desk, "Record return");
    await see(desk, "3 sent · 1 returned · 1 back on sale");
    expect(await desk.getByRole("button", { name: "Refund…" }).count()).toBe(0);

    await office.goto(link);
    await see(office, `Order ${order.label}`);
    await see(office, "Returned, and not refunded: 1 × Grüner Tee");
    await press(office, "Refund…");
    await see(office, `With ${tax} of tax`);
    await confirm(office, `Refund ${refund}`);
    await see(office, `${refund} has been paid back`);
    await mailTo(BUYER.email, language === "de" ? /19,26\s€/ : /2,916/);
  }
  await inspect(office, "console-returned", { quick: true });
  expect((await shop.admin("/stock?id=tee")).json.items).toMatchObject([{ for_sale: 6 }]);

  await office.goto(`${shop.url}/console#/books?from=2020-01-01&to=2099-12-31`);
  const books = {};
  for (const book of ["orders", "lines", "refunds", "tax"]) {
    const [download] = await Promise.all([office.waitForEvent("download"), press(office, `Download ${book}`)]);
    books[book] = rowsIn(readFileSync(await download.path()));
  }
  const ledger = shop.ledger();
  expect(ledger.map(({ currency }) => currency).sort()).toEqual(["EUR", "JPY"]);
  for (const { currency, amount, refunds } of ledger) {
    const sumOf = (book, column) =>
      added(
        books[book].filter((row) => row.currency === currency),
        column,
      );
    expect([sumOf("orders", "total"), sumOf("lines", "total")]).toEqual([amount, amount]);
    expect([-sumOf("refunds", "total")]).toEqual(Object.values(refunds));
    expect(sumOf("tax", "tax_refunded")).toBe({ EUR: -126, JPY: -216 }[currency]);
    expect(sumOf("tax", "tax_collected")).toBe(sumOf("orders", "tax_included"));
  }
});
