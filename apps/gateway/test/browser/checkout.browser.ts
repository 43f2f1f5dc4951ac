// The buyer's pages, in Chromium.
import { readFileSync } from "node:fs";
import { CHECKOUT } from "@tillgate/protocol";
import { expect, it } from "vitest";
import { ADDRESS, BUYER, fullRequest, line, setUp, shipTo, TRACKING } from "../support/purchase.ts";
import { PRODUCTS } from "../support/shop.ts";
import { inspect, press, see, typeAddress, useChromium } from "./chromium.ts";

const open = useChromium();
const THANKS = "Thank you for your order";
const example = (name) => readFileSync(new URL(`../../../../examples/shop/${name}`, import.meta.url), "utf8");

it("takes a cart made over MCP through checkout to a tracked order, and every page passes axe", async () => {
  const settings = {
    business: {
      name: "Fernhill Garden Supply",
      currency: "USD",
      links: { privacy_policy: "https://shop.example/privacy", terms_of_service: "https://shop.example/terms" },
    },
    pages: { logo: "logo.svg", color: "#2f5d46" },
    shop: { discounts: [{ code: "SPRING", title: "Spring sale", percent: "15" }] },
  };
  const files = { "logo.svg": example("logo.svg"), "products.csv": example("products.csv") };
  const { shop, client } = await setUp("mcp", { settings, files });
  const cart = await client.ask("create_cart", {
    body: { line_items: [line("trowel"), line("terracotta-pot", 2), line("pruners")] },
  });
  const page = await open(cart.continue_url);
  await press(page, "More of Terracotta pot");
  await see(page, "$29.25");
  await inspect(page, "cart");
  await press(page, "Remove Bypass pruners");
  await press(page, "Check out");

  await press(page, /^Pay/);
  await see(page, "This is needed.");
  await page.locator("[name='buyer.email']:focus").waitFor();
  await inspect(page, "checkout-empty");
  await page.keyboard.type(BUYER.email);
  await page.getByLabel("First name").fill("Test");
  await page.getByLabel("Last name").fill("Buyer");
  await typeAddress(page, ADDRESS);
  await page.getByRole("radio", { name: /Air/ }).check();
  for (const code of ["nope", "spring"]) {
    await page.getByLabel("Discount code").fill(code);
    await page.keyboard.press("Enter");
    await page.getByRole("button", { name: `Remove the code ${code}` }).waitFor();
  }
  await press(page, "Remove the code nope");
  await page.getByRole("button", { name: "Remove the code nope" }).waitFor({ state: "detached" });
  await inspect(page, "checkout");
  await page.getByText("Privacy choices").click();
  await page.getByLabel("Send me news and offers").check();
  // 53.25 less 15 percent, with 10 percent tax, and 12.00 for shipping.
  await page.getByRole("button", { name: "Pay $61.79" }).press("Enter");
  await see(page, THANKS);
  await inspect(page, "confirmation");

  const checkout = await client.ask("get_checkout", { id: page.url().split("/").at(-2) });
  expect(checkout).toMatchObject({
    status: "completed",
    buyer: { consent: { "dev.ucp.consent.marketing": { granted: true } } },
  });
  expect(shop.charges()).toEqual([6179]);

  await shop.admin(`/orders/${checkout.order.id}/ship`, TRACKING);
  await shop.admin(`/orders/${checkout.order.id}/refund`, { amount: 500 }, { "idempotency-key": "a" });
  await page.goto(await page.getByRole("link", { name: "Follow your order" }).getAttribute("href"));
  await see(page, "On its way");
  await see(page, "Refund: $5.00");
  expect(await page.getByRole("link", { name: "Track UPS 1Z999" }).getAttribute("href")).toBe(TRACKING.tracking_url);
  await inspect(page, "order");
  await page.goto(cart.continue_url);
  await inspect(page, "expired");
});

it("finishes a checkout begun over MCP, after a decline, with amounts as the merchant writes them", async () => {
  const { shop, create, read } = await setUp("mcp", { settings: { pages: { locale: "de-DE" } } });
  const checkout = await create();
  const page = await open(checkout.continue_url);
  await page.getByLabel("Test card that is declined").check();
  await press(page, /Pay 42,50\s\$/);
  await see(page, "The payment was declined");
  await page.getByLabel("Test card that pays").check();
  await page.getByRole("button", { name: /^Pay/ }).dblclick();
  await see(page, THANKS);
  expect([(await read(checkout)).status, shop.charges()]).toEqual(["completed", [4250]]);
});

it("asks a buyer to wait after five declines, keeps what they entered, and lets them pay afterwards", async () => {
  const { shop, create } = await setUp();
  const page = await open((await create()).continue_url);
  await page.getByLabel("ZIP code").pressSequentially(" and far more than any postal code has");
  expect(await page.getByLabel("ZIP code").inputValue()).toHaveLength(20);
  await page.getByLabel("ZIP code").fill(ADDRESS.postal_code);
  await page.getByLabel("Test card that is declined").check();
  for (let tries = 0; tries < 6; tries++) await Promise.all([page.waitForResponse(/complete/), press(page, /^Pay/)]);
  await see(page, "Try again in 15 minutes");
  await inspect(page, "declines", { quick: true });
  expect(shop.ledger()).toHaveLength(5);

  shop.advanceClock(15 * 60_000);
  await page.getByLabel("Test card that pays").check();
  await press(page, "Pay $42.50");
  await see(page, THANKS);
});

it("finishes a checkout that escalated for want of an address", async () => {
  const { shop, create, read } = await setUp("a2a", { agent: { capabilities: [CHECKOUT] } });
  const checkout = await create();
  expect(checkout.status).toBe("requires_escalation");
  const page = await open(checkout.continue_url);
  await typeAddress(page, { ...ADDRESS, first_name: "Test", last_name: "Buyer" });
  await press(page, "Pay $42.50");
  await see(page, THANKS);
  expect([(await read(checkout)).status, shop.charges()]).toEqual(["completed", [4250]]);
});

it("finishes a checkout that the bank escalated, even after a reload", async () => {
  const { shop, create, complete, read } = await setUp();
  const checkout = await complete(await create(), "escalate_token");
  expect(checkout.status).toBe("requires_escalation");
  const page = await open(checkout.continue_url);
  await see(page, "Your bank wants you to confirm");
  await page.getByLabel("Test card that asks its bank").check();
  await press(page, /^Pay/);
  await press(page, "Refuse");
  await see(page, "The payment was declined");
  await press(page, /^Pay/);
  await see(page, "Test bank");
  await page.reload();
  await inspect(page, "bank");
  await press(page, "Confirm with your bank");
  await press(page, "Approve");
  await see(page, THANKS);
  expect([(await read(checkout)).status, shop.charges()]).toEqual(["completed", [4250]]);
});

it.each(["as the buyer pays", "while the page is open"])(
  "does not pay for a change made %s until it is seen",
  async (when) => {
    const { shop, client, create } = await setUp();
    const { id, continue_url } = await create();
    const page = await open(continue_url);
    const body = {
      ...fullRequest(line("lamp", 2)),
      fulfillment: shipTo({ ...ADDRESS, street_address: "1 Other Road" }),
    };
    const change = () => client.ask("update_checkout", { id, body });
    if (when === "as the buyer pays") {
      await page.route(/complete/, (route) => change().then(() => route.continue()), { times: 1 });
      await press(page, "Pay $42.50");
    } else await change();
    for (const text of ["Desk lamp: 2 instead of 1", /Address: .*1 Other Road/, "Total: $81.00 instead of $42.50"])
      await see(page, text);
    if (when === "as the buyer pays") await inspect(page, "changed");

    await page.getByRole("button", { name: "Pay $81.00" }).click({ force: true });
    await page.locator("button:focus", { hasText: "I have seen the changes" }).waitFor();
    expect(shop.ledger()).toEqual([]);
    await page.keyboard.press("Enter");
    await press(page, "Pay $81.00");
    await see(page, THANKS);
    expect(shop.charges()).toEqual([8100]);
  },
);

it("does not pay a price that the shop has raised until it is seen", async () => {
  const { shop, create } = await setUp();
  const page = await open((await create()).continue_url);
  await shop.restart({ "products.csv": PRODUCTS.replace("35.00", "45.00") });
  await press(page, "Pay $42.50");
  await see(page, "Desk lamp: $45.00 instead of $35.00");
  expect(shop.charges()).toEqual([]);
  await press(page, "I have seen the changes");
  await press(page, "Pay $53.50");
  await see(page, THANKS);
  expect(shop.charges()).toEqual([5350]);
});

it("takes one confirmation for a total that changed as the platform paid, and ships to the buyer's own name", async () => {
  const { shop, create, complete, read } = await setUp();
  const checkout = await create();
  await shop.restart({ "products.csv": PRODUCTS.replace("35.00", "45.00") });
  await complete(checkout);
  const page = await open(checkout.continue_url);
  await press(page, "I have seen the changes");
  await page.getByText("This order has changed").waitFor({ state: "detached" });
  await press(page, "Pay $53.50");
  await see(page, THANKS);
  expect((await read(checkout)).fulfillment.methods[0].destinations).toMatchObject([{ last_name: BUYER.last_name }]);
});

it("keeps what was typed while the shop is out of reach, and pays once when an answer is lost", async () => {
  const { shop, create, read } = await setUp();
  const checkout = await create();
  const page = await open(checkout.continue_url);
  await page.route(/state/, (route) => route.abort());
  await page.getByLabel("Email").fill("new@example.com");
  await see(page, "could not be reached");
  await page.unroute(/state/);
  await page.route(/complete/, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press(page, /^Pay/);
  await see(page, THANKS);
  expect([(await read(checkout)).buyer.email, shop.charges()]).toEqual(["new@example.com", [4250]]);
});

it("shows markup in a title and an address as text", async () => {
  const markup = "<img src=x onerror=alert(1)></script><b id=injected>";
  const { create } = await setUp("rest", { files: { "products.csv": `id,title,price\nlamp,${markup},35.00\n` } });
  const page = await open(
    (await create({ ...fullRequest(), fulfillment: shipTo({ ...ADDRESS, street_address: `">${markup}` }) }))
      .continue_url,
  );
  expect(await page.getByLabel("Street address").inputValue()).toBe(`">${markup}`);
  await press(page, /^Pay/);
  const order = await page.getByRole("link", { name: "Follow your order" }).getAttribute("href");
  for (const url of [page.url(), order]) {
    await page.goto(url);
    expect(await page.locator(".title").textContent()).toBe(markup);
    expect(await page.locator("address").textContent()).toContain(markup);
    expect(await page.locator("img, #injected").count()).toBe(0);
  }
});

it("is brought to ready by an agent through WebMCP, which cannot pay", async () => {
  const settings = { shop: { discounts: [{ code: "TEN", title: "Ten off", percent: "10" }] } };
  const { shop, create, read } = await setUp("rest", { settings });
  const checkout = await create({ line_items: [line("lamp")] });
  const page = await open(checkout.continue_url);
  const names = () => page.evaluate(async () => (await document.modelContext.getTools()).map(({ name }) => name));
  const hasTools = (expected) => expect.poll(names).toEqual(expected);
  const call = (name, input = {}) =>
    page.evaluate(
      async ([name, input]) => {
        const tools = await document.modelContext.getTools();
        return JSON.parse(
          await document.modelContext.executeTool(
            tools.find((tool) => tool.name === name),
            input,
          ),
        );
      },
      [name, input],
    );
  const atFirst = [
    "address__set",
    "checkout__read",
    "contact__set_email",
    "discounts__apply_code",
    "discounts__remove_code",
    "lines__set_quantity",
  ];
  await hasTools(atFirst);

  const { lines, status } = await call("checkout__read");
  expect(status).toBe("incomplete");
  expect(await call("lines__set_quantity", { line_id: lines[0].id, quantity: -1 })).toMatchObject({
    error: { code: "INVALID_PARAMS" },
  });
  await call("lines__set_quantity", { line_id: lines[0].id, quantity: 2 });
  await call("contact__set_email", { email: ` ${BUYER.email} ` });
  await call("address__set", { ...ADDRESS, last_name: "Buyer" });
  await hasTools([...atFirst, "shipping__choose"]);
  await call("shipping__choose", { option_id: "air" });
  await call("discounts__apply_code", { code: "NOPE" });
  await call("discounts__apply_code", { code: " TEN " });
  const ready = await call("discounts__remove_code", { code: "nope" });
  expect(ready).toMatchObject({ email: BUYER.email, discount_codes: ["TEN"], buyer_must_review_changes: true });
  expect([ready.status, (await read(checkout)).status]).toEqual(["ready_for_complete", "ready_for_complete"]);
  expect(JSON.stringify(ready)).not.toContain(checkout.continue_url.split("/").at(-1));

  await see(page, "Desk lamp: 2 instead of 1");
  await press(page, "I have seen the changes");
  await press(page, "Pay $81.30");
  await see(page, THANKS);
  await hasTools(["checkout__read"]);
  expect(shop.charges()).toEqual([8130]);
});
