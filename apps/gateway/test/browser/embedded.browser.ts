// The Embedded Protocol between real origins, in Chromium.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { startPlatform } from "../support/platform.ts";
import { expectConforming } from "../support/published-schemas.ts";
import { ADDRESS, BUYER, fullRequest, gate, line, payment, setUp } from "../support/purchase.ts";
import { lookAgain, typeSlowly } from "./buyer.ts";
import { inspect, press, see, useChromium } from "./chromium.ts";

const open = useChromium();
const fileAt = (path) => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));
const VERSION = "2026-08-25";
const success = { ucp: { version: VERSION, status: "success" } };

/** An empty page on an origin of its own. */
async function site() {
  const { host, origin } = await startPlatform();
  const serve = (type, body) => host((response) => response.writeHead(200, { "content-type": type }).end(body));
  const library = serve("text/javascript", readFileSync(fileAt("packages/client/dist/embedded.js")));
  return {
    origin,
    library,
    url: serve(
      "text/html",
      "<!doctype html><html lang=en><title>Host</title><style>iframe{height:1400px}</style><main><h1>Host</h1></main>",
    ),
  };
}

async function hosted({ embedded = {}, version = VERSION } = {}) {
  const host = await site();
  const t = await setUp("rest", {
    settings: { embedded: { frame_ancestors: [host.origin], ...embedded } },
    agent: { version },
  });
  const page = await open(host.url);
  return { ...t, host, page, frame: page.frameLocator("iframe") };
}

/** A host without our library, which only writes down what it hears. */
async function frameByHand(page, src) {
  await page.evaluate((src) => {
    window.heard = [];
    addEventListener("message", ({ data }) => window.heard.push(data));
    document.querySelector("main").append(Object.assign(document.createElement("iframe"), { src, title: "Checkout" }));
  }, src);
  const heard = () => page.evaluate(() => window.heard);
  async function next(method) {
    await expect.poll(async () => (await heard()).map((message) => message.method)).toContain(method);
    return (await heard()).findLast((message) => message.method === method);
  }
  const answer = ({ id }, result) =>
    page.evaluate((message) => frames[0].postMessage(message, "*"), { jsonrpc: "2.0", id, result });
  return { heard, next, answer };
}

describe("a link that leads nowhere", () => {
  const embedding = ({ page, host }, options) =>
    page.evaluate(
      async ({ library, options }) => {
        const { embedCart, embedCheckout } = await new Function("url", "return import(url)")(library);
        return (options.cart ? embedCart : embedCheckout)({ ...options, container: document.body }).ended;
      },
      { library: host.library, options },
    );

  it("tells the host of a cart's order, while it is shown and afterwards, and a checkout completes", async () => {
    const t = await hosted();
    const cart = await t.client.ask("create_cart", { body: { line_items: [line("lamp")] } });
    const checkout = await t.create({ ...fullRequest(), cart_id: cart.id });
    const shown = embedding(t, { cart });
    await see(t.frame, "Desk lamp");
    const { order } = await t.complete(checkout);
    for (const frame of t.page.frames()) await lookAgain(frame).catch(() => "The page has found out by itself.");
    const ordered = { status: "error", messages: [{ code: "already_ordered" }], continue_url: order.permalink_url };
    expect(await shown).toMatchObject(ordered);
    expect(await embedding(t, { cart })).toMatchObject(ordered);
    expect(await embedding(t, { checkout })).toMatchObject({ status: "completed", resource: { order } });
  });

  it("tells the host that it has expired, is unknown or cannot be shown, and asks for no token", async () => {
    const t = await hosted({ embedded: { auth: "jwt" } });
    const checkout = await t.create();
    async function toldOf(changes) {
      const { messages, continue_url } = await embedding(t, { checkout: { ...checkout, ...changes } });
      return [messages[0].code, continue_url];
    }
    expect(await toldOf({ ucp: { ...checkout.ucp, version: "2030-01-01" } })).toEqual([
      "not_supported_error",
      undefined,
    ]);
    expect(await toldOf({ continue_url: `${t.shop.url}/checkout/cut-off` })).toEqual([
      "invalid_state_error",
      undefined,
    ]);
    t.shop.advanceClock(86_400_000);
    expect(await toldOf({})).toEqual(["invalid_state_error", undefined]);
  });

  it("tells a host nothing of the order without a good token", async () => {
    const t = await hosted({ embedded: { auth: "jwt" } });
    const cart = await t.client.ask("create_cart", { body: { line_items: [line("lamp")] } });
    await t.complete(await t.create({ ...fullRequest(), cart_id: cart.id }));
    expect(await embedding(t, { cart })).toMatchObject({ status: "error", continue_url: cart.continue_url });
  });
});

describe.each([
  [VERSION, true, ["totals.change"]],
  ["2026-04-08", false, ["totals.change"]],
  ["2026-01-23", true, []],
])("in %s, with upgrade %s", (version, upgrade, totalsChange) => {
  it("a host hears of every change in order, each in its own release", async () => {
    const { host, page, frame, create } = await hosted({ version });
    const checkout = await create({ line_items: [line("lamp")] });
    const [instrument] = payment().payment.instruments;
    await page.evaluate(
      async ({ library, address, instrument, ...options }) => {
        // Written as text, because Vitest would rewrite the keyword.
        const { embedCheckout } = await new Function("url", "return import(url)")(library);
        window.heard = [];
        const session = embedCheckout({
          ...options,
          container: document.body,
          colorScheme: "dark",
          changeAddress: () => address,
          provideCredential: () => instrument,
          openWindow: (url) => void window.heard.push([url.href]),
        });
        for (const event of ["start", "change", "complete"])
          session.on(event, (checkout, name) => window.heard.push([name, checkout]));
      },
      { library: host.library, checkout, upgrade, address: ADDRESS, instrument },
    );
    async function hears(...names) {
      await expect.poll(() => page.evaluate(() => window.heard.map(([name]) => name))).toEqual(names);
      for (const [, heard] of await page.evaluate(() => window.heard.splice(0))) {
        if (heard) expectConforming("checkout", JSON.parse(JSON.stringify(heard)));
        if (heard) expect(heard.ucp.version).toBe(version);
      }
    }

    await hears("start");
    expect(await frame.locator("html").evaluate((root) => getComputedStyle(root).colorScheme)).toBe("dark");
    await press(frame, "More of Desk lamp");
    await hears("line_items.change", ...totalsChange);
    await frame.getByLabel("Email").fill(BUYER.email);
    await hears("buyer.change", "messages.change");
    await press(frame, "Choose address");
    await hears("fulfillment.change", "messages.change", ...totalsChange);
    // The host's address names nobody.
    await frame.getByLabel("Last name").fill(BUYER.last_name);
    await hears("fulfillment.change");
    if (version !== "2026-01-23") {
      await frame.getByRole("link", { name: "Privacy policy" }).click();
      await hears("https://shop.example/privacy");
    }
    await press(frame, "Pay $81.00");
    await hears("payment.change", "complete");
  });
});

it("a host is asked for the card while the click is fresh, however slow the save", async () => {
  const { shop, host, page, frame, create, read } = await hosted();
  const checkout = await create({ line_items: [line("font")] });
  const [instrument] = payment().payment.instruments;
  await page.evaluate(
    async ({ library, checkout, instrument }) => {
      const { embedCheckout } = await new Function("url", "return import(url)")(library);
      const provideCredential = () => Object.assign(window, { wasAsked: true }) && instrument;
      embedCheckout({ checkout, container: document.body, provideCredential });
    },
    { library: host.library, checkout, instrument },
  );
  const asked = gate();
  await page.route(/state/, (route) => asked.opened.then(() => route.continue()));
  await typeSlowly(frame.getByLabel("Email"), BUYER.email);
  await press(frame, "Pay $15.00");
  await page.waitForFunction(() => window.wasAsked);
  expect(shop.ledger()).toEqual([]);
  asked.open();
  await expect.poll(shop.charges).toEqual([1500]);
  expect((await read(checkout)).buyer.email).toBe(BUYER.email);
});

it("a cart tells its host when the buyer is done, and starts no checkout itself", async () => {
  const { shop, host, page, frame, client } = await hosted();
  const cart = await client.ask("create_cart", { body: { line_items: [line("lamp")] } });
  const ending = page.evaluate(
    async ({ library, cart }) => {
      const { embedCart } = await new Function("url", "return import(url)")(library);
      const [session, heard] = [embedCart({ cart, container: document.body }), []];
      session.on("change", (_, name) => heard.push(name));
      return [await session.ended, heard];
    },
    { library: host.library, cart },
  );
  await press(frame, "More of Desk lamp");
  await press(frame, "Check out");
  expect(await ending).toMatchObject([
    { status: "completed", resource: { line_items: [{ quantity: 2 }] } },
    ["line_items.change"],
  ]);
  expect(shop.count("checkouts")).toBe(0);
});

describe("another origin", () => {
  /** Adds a frame of a stranger's to the host's page, and runs `act` in it. */
  async function asStranger(page, act, argument) {
    const { url } = await site();
    const loaded = page.waitForEvent("framenavigated", (frame) => frame.url() === url);
    await page.evaluate(
      (src) => void document.body.append(Object.assign(document.createElement("iframe"), { src })),
      url,
    );
    await (await loaded).evaluate(act, argument);
  }

  it("cannot answer for the host, even with the request's id", async () => {
    const { shop, page, create } = await hosted();
    const { continue_url } = await create();
    const host = await frameByHand(page, `${continue_url}?ec_version=${VERSION}&ec_delegate=payment.credential`);
    const frame = page.frameLocator("iframe >> nth=0");
    const forge = ({ id }, result) =>
      asStranger(page, (message) => parent.frames[0].postMessage(message, "*"), { jsonrpc: "2.0", id, result });

    const ready = await host.next("ec.ready");
    await forge(ready, { ucp: { version: VERSION, status: "error" } });
    await host.answer(ready, success);
    await press(frame, /^Pay/);
    const request = await host.next("ec.payment.credential_request");
    await forge(request, { ...success, checkout: payment() });
    await host.answer(request, { ...success, checkout: payment("fail_token") });
    await see(frame, "The payment was declined");
    expect(shop.charges()).toEqual([]);
  });

  it("cannot speak for the checkout", async () => {
    const { host, page, create } = await hosted();
    const checkout = await create();
    await page.evaluate(
      async ({ library, checkout }) => {
        const { embedCheckout } = await new Function("url", "return import(url)")(library);
        window.ending = embedCheckout({ checkout, container: document.body, upgrade: false }).ended;
      },
      { library: host.library, checkout },
    );
    const frame = page.frameLocator("iframe >> nth=0");
    await see(frame, "Desk lamp");
    const forged = { ...checkout, status: "completed", order: { id: "forged", permalink_url: "https://shop.example" } };
    await asStranger(page, (message) => parent.postMessage(message, "*"), {
      jsonrpc: "2.0",
      method: "ec.complete",
      params: { checkout: forged },
    });
    await press(frame, /^Pay/);
    expect((await page.evaluate(() => window.ending)).resource.order.id).toMatch(/^ord_/);
  });

  it("cannot frame the checkout", async () => {
    const { create } = await hosted();
    const page = await open((await site()).url);
    const host = await frameByHand(page, `${(await create()).continue_url}?ec_version=${VERSION}`);
    await expect.poll(() => page.errors.join()).toContain("frame-ancestors");
    page.errors.length = 0;
    expect(await host.heard()).toEqual([]);
  });
});

it("a host without a good token is asked again, and then shown nothing", async () => {
  const { page, frame, create } = await hosted({ embedded: { auth: "jwt" } });
  const { continue_url } = await create();
  const host = await frameByHand(page, `${continue_url}?ec_version=${VERSION}&ec_auth=bad`);
  const ready = await host.next("ec.ready");
  expect(ready.params).toEqual({ delegate: [], auth: { type: "jwt" } });
  await host.answer(ready, { ...success, credential: "bad" });
  await host.answer(await host.next("ec.auth"), { ...success, credential: "bad" });
  expect((await host.next("ec.error")).params.error).toMatchObject({
    continue_url,
    messages: [{ code: "security_error" }],
  });
  await see(frame, "cannot be shown here");
  await inspect(page, "host-refused", { quick: true });
  expect(JSON.stringify(await host.heard())).not.toContain(BUYER.email);
});

it.each(["window", "webkit"])(
  "a native host speaks through its globals on %s, until the checkout is canceled",
  async (place) => {
    const { client, create } = await setUp("rest", { settings: { embedded: {} } });
    const { id, continue_url } = await create(fullRequest());
    const page = await open();
    await page.addInitScript(
      ([place, result]) => {
        window.heard = [];
        const EmbeddedCheckoutProtocolConsumer = {
          postMessage(text) {
            const { id, method } = JSON.parse(text);
            window.heard.push(method);
            if (id) window.EmbeddedCheckoutProtocol.postMessage(JSON.stringify({ jsonrpc: "2.0", id, result }));
          },
        };
        const globals = { EmbeddedCheckoutProtocolConsumer };
        Object.assign(window, place === "window" ? globals : { webkit: { messageHandlers: globals } });
      },
      [place, success],
    );
    await page.goto(`${continue_url}?ec_version=${VERSION}`);
    await see(page, "Desk lamp");
    await client.ask("cancel_checkout", { id });
    await lookAgain(page);
    await see(page, "This checkout is closed");
    expect(await page.evaluate(() => window.heard)).toEqual(["ec.ready", "ec.start", "ec.error"]);
  },
);
