// The buyer's pages at 320 px, in German, with the longest amounts and words that they can be given.
import { expect, it } from "vitest";
import { startPlatform } from "../support/platform.ts";
import { ADDRESS, BUYER, line, setUp, shipTo, TRACKING } from "../support/purchase.ts";
import { OPEN_ACCESS } from "../support/shop.ts";
import { misfits } from "./checks.ts";
import { inspect, see, useChromium } from "./chromium.ts";

const open = useChromium();
const GERMAN = { locale: "de-DE" };
const QUICK = { quick: true };
const LONG = "Donaudampfschifffahrtsgesellschaftskapitänsmützenhalter";
const CODE = "FRUEHLINGSSONDERANGEBOTFUERSTAMMKUNDEN2027";

/** Two of the dear item come to nearly the limit for one order, which is 10^14 minor units. */
async function longShop(currency, price, settings = {}) {
  const products = `id,title,price,stock,quantity_unit,quantity_increment
dear,${LONG},${price},,,
cheese,Bergkäse,1250000,,kg,0.05
`;
  const t = await setUp("rest", {
    files: { "products.csv": products },
    settings: {
      business: {
        name: LONG,
        currency,
        links: { faq: "https://shop.example/faq", privacy_policy: "https://shop.example/privacy" },
        legal: { name: LONG, email: `${CODE}@shop.example` },
      },
      shop: {
        shipping: [
          { id: "freight", title: LONG, description: "In fünf Tagen", price: "1250000000", countries: ["US"] },
        ],
        tax: [{ country: "US", percent: "10" }],
        discounts: [{ code: CODE, title: LONG, percent: "10" }],
      },
      ...settings,
    },
  });
  const request = {
    line_items: [line("dear", 2), line("cheese", 1250)],
    buyer: { ...BUYER, email: `${CODE}@${CODE}.example` },
    discounts: { codes: [CODE, `${CODE}X`] },
    context: { language: "de" },
  };
  const shipped = { ...request, fulfillment: shipTo({ ...ADDRESS, street_address: LONG, last_name: LONG }) };
  return { ...t, request, shipped };
}

it("fits a purchase near the limit in rupiah, from the front page to the order", async () => {
  const { shop, client, request, shipped, create, complete, read } = await longShop("IDR", "400000000000", OPEN_ACCESS);
  const page = await open(`${shop.url}/`, GERMAN);
  await see(page, "Bergkäse");
  await inspect(page, "long-front", QUICK);
  await page.goto(`${shop.url}/buy/nothing:1`);
  await page.locator(".closed").waitFor();
  await inspect(page, "long-permalink", QUICK);

  await page.goto((await client.ask("create_cart", { body: request })).continue_url);
  await see(page, CODE);
  await inspect(page, "long-cart", QUICK);
  await page.goto((await client.ask("create_cart", { body: { line_items: [] } })).continue_url);
  await see(page, "Ihr Warenkorb ist leer");
  await inspect(page, "long-cart-empty", QUICK);

  const checkout = await complete(await create(shipped), "escalate_token");
  await page.goto(checkout.continue_url);
  await see(page, "Ihre Bank möchte");
  await page.locator("summary").click();
  await inspect(page, "long-checkout", QUICK);
  await page.getByRole("radio", { name: /Bank/ }).check();
  await page.locator("button.primary").click();
  await page.getByRole("dialog").waitFor();
  await inspect(page, "long-bank", QUICK);
  await page.reload();
  await page.locator(".closed button").waitFor();
  await inspect(page, "long-bank-waiting", QUICK);
  await page.locator(".closed button").click();
  await page.getByRole("dialog").getByRole("button", { name: "Bestätigen" }).click();
  await page.locator(".tick").waitFor();
  await inspect(page, "long-thanks", QUICK);

  const { order } = await read(checkout);
  await shop.admin(`/orders/${order.id}/ship`, { ...TRACKING, tracking_number: CODE });
  await shop.admin(`/orders/${order.id}/refund`, { amount: 10 ** 13 }, { "idempotency-key": "a" });
  await page.goto(order.permalink_url);
  await see(page, CODE);
  await inspect(page, "long-order", QUICK);
});

it("fits a host's frame, in dong, whether the host takes over the address and the card or is silent", async () => {
  const { host, origin } = await startPlatform();
  const { create, shipped } = await longShop("VND", "40000000000000", { embedded: { frame_ancestors: [origin] } });
  const delegate = "fulfillment.address_change,payment.instruments_change,payment.credential";
  const source = `${(await create(shipped)).continue_url}?ec_version=2026-08-25&ec_delegate=${delegate}`;
  const app = `<!doctype html><html lang="de"><title>App</title>
<script>onmessage = ({ data: { id, method }, source }) => method === "ec.ready" &&
  source.postMessage({ jsonrpc: "2.0", id, result: { ucp: { version: "2026-08-25", status: "success" } } }, "*")</script>
<body style="margin:0"><main><h1>App</h1><iframe title="Kasse" src="${source}" style="width:100%;height:2600px;border:0"></iframe></main>`;
  const serve = (body) => host((response) => response.writeHead(200, { "content-type": "text/html" }).end(body));
  const page = await open(serve(app));
  await page.frameLocator("iframe").locator(".delegated button").nth(1).waitFor();
  await inspect(page, "long-embedded", QUICK);

  await page.goto(serve(app.replace(/<script>.*<\/script>/s, "")));
  await page.frameLocator("iframe").locator("#app .closed").waitFor();
  await inspect(page, "long-no-host", QUICK);
  await page.goto(source.replace("2026-08-25", "1999-01-01"));
  await see(page, "This page cannot be shown");
  await inspect(page, "long-fault", QUICK);
});

it("fits a checkout that is closed, and the page of a browser without scripts", async () => {
  const { client, create, shipped } = await longShop("IDR", "400000000000");
  const { id, continue_url } = await create(shipped);
  const page = await open(undefined, GERMAN);
  // axe needs scripts, so the page is given as a browser without them would read it.
  await page.route(continue_url, async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace(/<\/?noscript>|<script type="module".*<\/script>/g, "");
    await route.fulfill({ response, body });
  });
  await page.goto(continue_url);
  await see(page, `2 × ${LONG}`);
  await inspect(page, "long-no-script", QUICK);
  await page.unrouteAll();

  await client.ask("cancel_checkout", { id });
  await page.reload();
  await page.locator("#app .closed").waitFor();
  await inspect(page, "long-closed", QUICK);
});

it("the check finds what is cut off or too small, and lets a link in a sentence be", async () => {
  const page = await open();
  await page.setContent(`<p style="width:9px;overflow:hidden">cut</p>
<button style="width:44px;height:43px"></button><p>See <a href="#a">this</a>.</p><p><a href="#b">Alone</a></p>`);
  expect(await misfits(page)).toEqual([
    expect.stringMatching(/^too wide: .*cut/),
    expect.stringMatching(/^too small: <button/),
    expect.stringMatching(/^too small: .*Alone/),
  ]);
});
