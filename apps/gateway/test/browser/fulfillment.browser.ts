// Pickup, markets, split shipments, downloads and goods by weight, on the buyer's pages in Chromium.
import { expect, it } from "vitest";
import { BERN, buying, EUROPE, HAMBURG, setUpEurope, VIENNA } from "../support/europe.ts";
import { BUYER, gate, line } from "../support/purchase.ts";
import { typeSlowly } from "./buyer.ts";
import { inspect, press, see, typeAddress, useChromium } from "./chromium.ts";

const open = useChromium();
const GERMAN = { locale: "de-DE" };
const THANKS = "Vielen Dank für Ihre Bestellung";
const NAME = { first_name: "Jörg", last_name: "Müller" };
const QUICK = { quick: true };

const payButton = (page, amount) => page.getByRole("button", { name: `Zahlungspflichtig bestellen: ${amount}` });
const totalsOn = async (page) =>
  (await page.locator(".totals > div").allInnerTexts()).map((row) => row.replace(/\s+/g, " "));

async function buy(page, amount) {
  await payButton(page, amount).click();
  await see(page, THANKS);
}

it("lets the buyer choose pickup, keeps their address meanwhile, and follows the order until it is collected", async () => {
  const { shop, create, read } = await setUpEurope();
  const checkout = await create({ line_items: [line("samowar")], buyer: { email: BUYER.email } });
  const page = await open(checkout.continue_url, GERMAN);
  const [pickup, delivery] = [page.getByLabel("Vor Ort abholen"), page.getByLabel("An eine Adresse liefern")];
  expect(await pickup.isChecked()).toBe(false);
  await typeAddress(page, { ...HAMBURG, ...NAME });
  await pickup.check();
  await page.getByLabel("Teehaus Emden").waitFor();
  await delivery.check();
  await payButton(page, "1.239,00 €").waitFor();
  expect(await page.locator("[name$=street_address]").inputValue()).toBe(HAMBURG.street_address);

  await pickup.check();
  await payButton(page, "1.190,00 €").click();
  await page.locator(":focus", { hasText: "Wählen Sie, wo Sie Ihre Bestellung abholen." }).waitFor();
  expect(await page.getByLabel("Lager Leer").count()).toBe(0);
  await page.getByLabel("Teehaus Emden").check();
  await expect.poll(() => totalsOn(page)).toContain("Enthält MwSt. 19 % 190,00 €");
  await inspect(page, "pickup", QUICK);
  await buy(page, "1.190,00 €");
  await see(page, "Abholung bei");
  expect(shop.charges()).toEqual([119000]);

  const { order } = await read(checkout);
  for (const [action, standing] of [
    ["ready", "Abholbereit"],
    ["collect", "Abgeholt"],
  ]) {
    expect((await shop.admin(`/orders/${order.id}/${action}`, {})).status).toBe(200);
    await page.goto(order.permalink_url);
    expect(await page.locator(".standing").textContent()).toBe(standing);
  }
  await see(page, "Teehaus Emden");
  expect(await page.locator(".history").textContent()).not.toContain(order.label);
  await inspect(page, "order-pickup", QUICK);
});

it("tells of the currency that a Swiss address brings, and of what is not sold in it", async () => {
  const { shop, create } = await setUpEurope();
  const checkout = await create(buying(HAMBURG, line("kanne"), line("sieb")));
  const page = await open(checkout.continue_url, GERMAN);
  const unsold = page.getByText("„Teesieb“ ist für diese Bestellung nicht erhältlich");
  await typeAddress(page, BERN);
  await see(page, "Schweizer Franken (CHF)");
  await payButton(page, "83,00 CHF").click();
  await page.locator("button:focus", { hasText: "Ohne diesen Artikel fortfahren" }).waitFor();
  await inspect(page, "swiss", QUICK);

  await typeAddress(page, HAMBURG);
  await payButton(page, "75,44 €").waitFor();
  expect(await unsold.count()).toBe(0);
  await typeAddress(page, BERN);
  await press(page, "Ohne diesen Artikel fortfahren");
  await unsold.waitFor({ state: "detached" });
  await buy(page, "83,00 CHF");
  expect(shop.charges()).toEqual([8300]);
  expect(await totalsOn(page)).toContain("Gesamtsumme 83,00 CHF");

  // With no line left there is no form in which to change the address back.
  await page.goto((await create(buying(HAMBURG, line("sieb")))).continue_url);
  await typeAddress(page, { address_country: "CH" });
  await press(page, "Rückgängig");
  await payButton(page, "15,94 €").waitFor();
});

it("does not pay the same figure in another currency unseen", async () => {
  const files = { "products.csv": "id,title,price,price_CHF,weight\nkanne,Teekanne,44.05,25.00,1 kg\n" };
  const { shop, create } = await setUpEurope("rest", { files });
  const page = await open((await create(buying(HAMBURG, line("kanne")))).continue_url, GERMAN);
  await page.route(/state/, (route) => route.abort());
  await typeAddress(page, BERN);
  await page.keyboard.press("Tab");
  await see(page, "nicht erreichbar");
  const clicked = gate();
  await page.route(/state/, (route) => clicked.opened.then(() => route.continue()));
  await payButton(page, "50,00 €").click();
  clicked.open();
  await see(page, "hat sich die Summe geändert");
  expect(shop.ledger()).toEqual([]);
  await buy(page, "50,00 CHF");
});

it("completes each part of a split order, and needs a name for each shipment", async () => {
  const express = { id: "express", title: "Eilzustellung", price: "19.00", countries: ["AT"], delivery_days: "1-2" };
  const settings = { shop: { shipping: [...EUROPE.shop.shipping, express] } };
  const { shop, create, read } = await setUpEurope("rest", { settings });
  const lines = ["kanne", "tee", "samowar", "fibel"].map((id) => ({ id, ...line(id) }));
  const methods = [
    { type: "shipping", line_item_ids: ["kanne"], destinations: [HAMBURG] },
    { type: "shipping", line_item_ids: ["tee"] },
    { type: "pickup", line_item_ids: ["samowar"] },
  ];
  const checkout = await create({ line_items: lines, buyer: { email: BUYER.email }, fulfillment: { methods } });
  const page = await open(checkout.continue_url, GERMAN);
  const [first, second, third] = [1, 2, 3].map((n) => page.getByRole("group", { name: `Teil ${n} von 3` }));
  await see(second, "1 × Ostfriesentee");
  await typeAddress(second, { ...VIENNA, ...NAME });
  await second.getByLabel(/Eilzustellung.*\d/).check();
  await third.getByLabel("Teehaus Graz").check();
  await payButton(page, "1.301,20 €").click();
  await first.locator("[name$=first_name]:focus").waitFor();
  expect(shop.ledger()).toEqual([]);
  await inspect(page, "split", QUICK);
  await typeAddress(first, { first_name: "Frauke", last_name: "Janßen" });
  await buy(page, "1.301,20 €");

  const { order, fulfillment } = await read(checkout);
  expect(fulfillment.methods).toMatchObject([
    { line_item_ids: ["li_1"], destinations: [{ ...HAMBURG, first_name: "Frauke" }] },
    { line_item_ids: ["li_2"], destinations: [{ ...VIENNA, ...NAME }], groups: [{ selected_option_id: "express" }] },
    { line_item_ids: ["li_3"], type: "pickup", selected_destination_id: "graz" },
  ]);
  await page.goto(order.permalink_url);
  const sections = await page.locator(".steps section").allInnerTexts();
  expect(sections).toEqual([
    expect.stringMatching(/Digitale Artikel.*Teefibel/s),
    expect.stringMatching(/^Verlauf/),
    expect.stringMatching(/Frauke.*Hamburg.*Teekanne/s),
    expect.stringMatching(/Wien.*Eilzustellung.*Ostfriesentee/s),
    expect.stringMatching(/Abholung bei.*Teehaus Graz.*Samowar/s),
  ]);
  await inspect(page, "order-split", QUICK);
});

it("has an option chosen for each parcel", async () => {
  const files = { "products.csv": "id,title,price,shipping_class\nofen,Ofen,100.00,bulky\ntee,Tee,10.00,\n" };
  const shipping = [
    { id: "post", title: "Post", price: "5.00", countries: ["DE"], except_classes: ["bulky"] },
    { id: "bote", title: "Kurier", price: "9.00", countries: ["DE"], except_classes: ["bulky"] },
    { id: "rand", title: "Bordsteinkante", price: "40.00", countries: ["DE"], classes: ["bulky"] },
    { id: "haus", title: "Ins Haus", price: "70.00", countries: ["DE"], classes: ["bulky"] },
  ];
  const { shop, create } = await setUpEurope("rest", { files, settings: { shop: { shipping } } });
  const page = await open((await create(buying(HAMBURG, line("ofen"), line("tee")))).continue_url, GERMAN);
  await see(page.locator(".parcel", { hasText: "Bordsteinkante" }), "1 × Ofen");
  await page.getByLabel("Ins Haus").check();
  await page.getByLabel("Kurier").check();
  await payButton(page, "189,00 €").waitFor();
  await inspect(page, "parcels", QUICK);
  await buy(page, "189,00 €");
  expect(shop.charges()).toEqual([18900]);
});

it("asks where the buyer of a download lives, as far as its tax depends on that", async () => {
  const tax = [...EUROPE.shop.tax, { country: "US", region: "CA", class: "reduced", percent: "7" }];
  const { shop, create, read } = await setUpEurope("rest", {
    settings: { shop: { tax, require_download_country: true } },
  });
  const checkout = await create({ line_items: [line("fibel")], buyer: BUYER, context: { language: "de" } });
  const page = await open(checkout.continue_url);
  await payButton(page, "5,35 €").click();
  await page.locator("[name='context.address_country']:focus").waitFor();
  await typeAddress(page, { address_country: "US" });
  await typeAddress(page, { address_region: "CA" });
  await see(page, /Enthält.*7\s%/);
  await inspect(page, "download", QUICK);
  await buy(page, "5,35 €");
  expect((await read(checkout)).context).toEqual({ language: "de", address_country: "US", address_region: "CA" });
  expect(shop.charges()).toEqual([535]);
});

it("shows, steps and takes goods by weight in their unit, with unit prices", async () => {
  const products = `id,title,price,weight,quantity_unit,quantity_increment,unit_pricing_measure,unit_pricing_base_measure,priced_by_measure
lose,Assam lose,48.00,1 kg,kg,0.25,,,
dose,Sencha in der Dose,4.80,300 g,,,250 g,100 g,true
`;
  const { shop, create, read } = await setUpEurope("rest", { files: { "products.csv": products } });
  const checkout = await create(buying(HAMBURG, line("lose", 500), line("dose")));
  const page = await open(checkout.continue_url, GERMAN);
  const weight = page.getByLabel("Menge: Assam lose (kg)");
  const shows = (figure) => expect.poll(() => weight.inputValue()).toBe(figure);
  const type = (text) => typeSlowly(weight, text).then(() => weight.press("Enter"));
  for (const price of ["48,00 €/kg", "4,80 €/100 g"]) await see(page, price);
  await press(page, "Mehr: Assam lose");
  await shows("0,75");
  await type("viel");
  await see(page, "Geben Sie eine Menge wie 0,75 ein.");
  await shows("0,75");
  await type(" 1,3");
  await shows("1,25");
  await page.locator(".lines .hint:not(:empty)").waitFor();
  await inspect(page, "weight", QUICK);
  await buy(page, "77,95 €");
  expect(shop.charges()).toEqual([7795]);

  await page.goto((await read(checkout)).order.permalink_url);
  expect((await page.locator(".lines > li").first().innerText()).replace(/\s+/g, " ")).toContain(
    "1,25 kg × 48,00 €/kg 60,00 €",
  );
});
