// A whole purchase in another language, in a shop whose own language is English, so that whatever falls back shows.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { openTexts, TEXT_KEYS } from "@tillgate/texts";
import PostalMime from "postal-mime";
import { expect, it } from "vitest";
import { EUROPE, HAMBURG, setUpEurope } from "../support/europe.ts";
import { eventually } from "../support/eventually.ts";
import { BUYER, line, setUp, TRACKING } from "../support/purchase.ts";
import { SETTINGS } from "../support/shop.ts";
import { inspect, press, see, typeAddress, useChromium } from "./chromium.ts";

const open = useChromium();
const texts = openTexts();

const wordsIn = (text) => text.toLowerCase().match(/[\p{Script=Latin}]{2,}/gu) ?? [];

/** The words of a language's built-in texts, without their placeholders' names and ICU's own. */
function vocabulary(language) {
  const syntax =
    /\{\s*\w+\s*(,\s*\w+\s*(,\s*::[^}]*|,\s*\w+\s*)?)?\}|\{\s*\w+\s*,\s*(plural|select)\s*,|\b(one|other)\s*\{/g;
  return new Set(TEXT_KEYS.flatMap((key) => wordsIn(texts.in(language).source(key).replace(syntax, " "))));
}

/** Everything that is shown or read out, but for the names of countries in their list. */
function wordsOnPage() {
  const walker = document.createTreeWalker(document.documentElement, NodeFilter.SHOW_TEXT);
  const found = [];
  while (walker.nextNode()) {
    const { parentElement, data } = walker.currentNode;
    if (parentElement.closest("script, style, option:not(:checked)")) continue;
    found.push(parentElement.matches("noscript") ? data.replace(/<[^>]*>|&#?\w+;/g, " ") : data);
  }
  for (const name of ["aria-label", "title", "alt", "placeholder"])
    for (const element of document.querySelectorAll(`[${name}]`)) found.push(element.getAttribute(name));
  return found.join(" ");
}

const JAPAN = {
  business: {
    name: "山田茶舗",
    currency: "JPY",
    legal: { name: "株式会社山田茶舗", address: "京都府宇治市宇治1-1", tax_id: "T1234567890123" },
    links: EUROPE.business.links,
  },
  shop: {
    prices_include_tax: true,
    shipping: [{ id: "parcel", title: "宅配便", price: "660", countries: ["JP"], delivery_days: "1-3" }],
    tax: [
      { country: "JP", percent: "10", shipping: true },
      { country: "JP", class: "reduced", percent: "8" },
    ],
    discounts: [{ code: "1010", title: "新茶割引", percent: "10" }],
  },
};

const PURCHASES = {
  // The platform's word counts for more than the browser's.
  de: {
    start: () => setUpEurope("rest", { settings: { business: { ...EUROPE.business, language: "en" } } }),
    context: { language: "de" },
    locale: "en-US",
    address: { ...HAMBURG, first_name: "Jörg", last_name: "Müller" },
    code: "ZEHN",
    // 80.90 less 10 percent, and 5.95 for shipping.
    total: /78,76\s€/,
    rates: [/MwSt\. 19\s%/, /MwSt\. 7\s%/],
    /** The shop's data, and what `Intl` writes. */
    ownWords: `${JSON.stringify(EUROPE.business.legal).replace(/"\w+":/g, "")} Teekanne Ostfriesentee Paket Rabatt ZEHN
      Jörg Müller Am Hafen Hamburg Deutschland`,
  },
  ja: {
    start: () =>
      setUp("rest", {
        settings: JAPAN,
        files: { "products.csv": "id,title,price,tax_class\nkanne,急須,5500,\ntee,煎茶,1080,reduced\n" },
      }),
    locale: "ja-JP",
    address: {
      address_country: "JP",
      last_name: "佐藤",
      first_name: "花子",
      postal_code: "100-0005",
      address_region: "東京都",
      address_locality: "千代田区",
      street_address: "丸の内1-1",
    },
    code: "1010",
    total: /￥6,582/,
    rates: [/消費税.*10%/, /消費税.*8%/],
    ownWords: "",
  },
};

it.each(Object.keys(PURCHASES))("sells in %s with no English on any page or in the email", async (language) => {
  const { start, context, locale, address, code, total, rates, ownWords } = PURCHASES[language];
  const { say } = texts.in(language);
  // Any word that is not known to be of this language fails, so one that no text has is found as well.
  const known = new Set([...(language === "ja" ? [] : vocabulary(language)), ...wordsIn(`${ownWords} UPS`)]);
  const foreignIn = (text) =>
    wordsIn(text.replace(/\S+@\S+|https?:[\w:/.-]+/g, " ")).filter((word) => !known.has(word));
  async function check(name) {
    expect(foreignIn(await page.evaluate(wordsOnPage)), name).toEqual([]);
    expect(await page.locator("html").getAttribute("lang"), name).toMatch(new RegExp(`^${language}`));
    await inspect(page, `${language}-${name}`, { quick: true });
  }
  expect(foreignIn(texts.in("en").say("page.thanks.title"))).not.toEqual([]);

  const { shop, client } = await start();
  const cart = await client.ask("create_cart", { body: { line_items: [line("kanne"), line("tee")], context } });
  const page = await open(cart.continue_url, { locale });
  await see(page, say("page.cart.heading"));
  await check("cart");
  await press(page, say("page.cart.check_out"));

  const pay = () => page.locator(".steps > .primary").click();
  await pay();
  await see(page, say("page.field.needed"));
  await check("checkout-empty");
  await page.getByLabel(say("page.contact.email")).fill("1234");
  await page.keyboard.press("Tab");
  await see(page, say("for_buyer.buyer.email_invalid"));
  await typeAddress(page, address);
  for (const each of ["0000", code]) {
    await page.getByLabel(say("page.code.label")).fill(each);
    await page.keyboard.press("Enter");
    await page.getByRole("button", { name: say("page.code.remove", { code: each }) }).waitFor();
  }
  await page.locator(".codes .field-error:not(:empty)").waitFor();
  await page.locator("summary").click();
  await check("mistakes");

  await page.getByLabel(say("page.contact.email")).fill(BUYER.email);
  await page.getByLabel(say("form.test_card_declined")).check();
  await page.getByRole("button", { name: total }).click();
  await page.locator(".notice").waitFor();
  for (const rate of rates) await see(page, rate);
  await check("declined");
  await page.getByLabel(say("form.test_card_asks")).check();
  await pay();
  await see(page, say("form.test_bank"));
  expect(foreignIn(await page.evaluate(wordsOnPage))).toEqual([]);
  await page
    .getByRole("dialog")
    .getByRole("button", { name: say("form.test_approve") })
    .click();
  await see(page, say("page.thanks.title"));
  await check("confirmation");

  const folder = join(shop.folder, "data/mail");
  await eventually(() => expect(readdirSync(folder).filter((name) => name.endsWith(".eml"))).toHaveLength(1));
  const { subject, text, html = "" } = await PostalMime.parse(readFileSync(join(folder, readdirSync(folder)[0])));
  expect(text).toMatch(total);
  expect(foreignIn(`${subject} ${text} ${html.replace(/<style.*?<\/style>|<[^>]*>|&#?\w+;/gs, " ")}`)).toEqual([]);

  // The order keeps its language, whatever browser its link is opened in.
  const { order } = await client.ask("get_checkout", { id: page.url().split("/").at(-2) });
  await shop.admin(`/orders/${order.id}/ship`, TRACKING);
  await shop.admin(`/orders/${order.id}/refund`, { amount: 500 }, { "idempotency-key": "a" });
  const later = await open(order.permalink_url, { locale: "fr-FR" });
  await see(later, say("status.shipped"));
  await page.goto(order.permalink_url);
  for (const rate of rates) await see(page, rate);
  await check("order");
});

it("shows a fault, a lost connection and another's change in the page's language, with the merchant's own texts", async () => {
  const files = { "texts.yaml": 'de:\n  page.pay: "Jetzt kaufen für {amount}"\n' };
  const { client, create } = await setUp("rest", {
    files,
    settings: { business: { ...SETTINGS.business, texts: "texts.yaml" } },
  });
  const { id, continue_url } = await create();
  const page = await open(continue_url, { locale: "de-DE" });
  await page.getByRole("button", { name: /Jetzt kaufen für 42,50\s\$/ }).waitFor();

  await page.route(/state/, (route) => route.abort());
  await press(page, "Mehr: Desk lamp");
  await see(page, "Der Shop ist nicht erreichbar.");
  await page.unroute(/state/);
  const tooMany = { line_items: [line("lamp", 10 ** 9)] };
  await page.route(/state/, (route) => route.continue(route.request().method() === "PUT" ? { postData: tooMany } : {}));
  await press(page, "Mehr: Desk lamp");
  await see(page, "So viel lässt sich nicht auf einmal kaufen.");

  await client.ask("update_checkout", { id, body: { line_items: [line("lamp", 2)] } });
  await see(page, "Desk lamp: 2 statt 1");
  await see(page, "E-Mail: keine Angabe statt buyer@example.com");
});
