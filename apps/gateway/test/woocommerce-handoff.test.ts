// Hand-off to WooCommerce. Against a real store, Chromium buys in its checkout. A replay has what it answered afterwards.
import { expect, it, vi } from "vitest";
import { wooApi } from "../../../packages/shop-woocommerce/src/api.ts";
import { connect } from "./support/clients.ts";
import { startPlatform } from "./support/platform.ts";
import { expectConforming } from "./support/published-schemas.ts";
import { line, problems, shipTo, totals } from "./support/purchase.ts";
import { REAL_STORE, recordedStore } from "./support/recorded-store.ts";
import { startShop } from "./support/shop.ts";
import { seeded } from "./support/woocommerce-seed.ts";

const open = REAL_STORE && (await import("./browser/chromium.ts")).useChromium();
const staff = REAL_STORE && wooApi(REAL_STORE, { timeoutMs: 120_000 }).rest;

const eventually = (check) => vi.waitFor(check, { timeout: 90_000, interval: 50 });

/** Gives the order's id. The buyer takes one more mug than the agent chose. */
async function buyInStore({ continue_url }, email, payment) {
  const page = await open(continue_url);
  await page.evaluate(async () => {
    const cart = window.wp.data.dispatch("wc/store/cart");
    const [mug] = (await window.wp.data.resolveSelect("wc/store/cart").getCartData()).items;
    await cart.changeCartItemQuantity(mug.key, mug.quantity + 1);
  });
  await page.locator("#shipping-country").selectOption("FR");
  const address = {
    first_name: "Test",
    last_name: "Buyer",
    address_1: "5 rue du Port",
    postcode: "44000",
    city: "Nantes",
  };
  await page.locator("#email").fill(email);
  for (const [name, value] of Object.entries(address)) await page.locator(`#shipping-${name}`).fill(value);
  await page.locator(`input[value=${payment}]`).check();
  await page.getByText("Europe").first().waitFor();
  // The button does nothing while the page is still sending the address.
  await expect
    .poll(
      async () => {
        if (!page.url().includes("order-received"))
          await page
            .getByRole("button", { name: "Place order" })
            .click({ timeout: 2000 })
            .catch(() => {});
        return page.url();
      },
      { timeout: 90_000, interval: 2000 },
    )
    .toContain("order-received");
  return /order-received[/=](\d+)/.exec(page.url())[1];
}

/** Lets one kind of question about orders through in each step, once, so that a recording does not depend on the polls' timing. */
function inSteps(store, checkouts) {
  let [answers, follows] = [undefined, false];
  store.hook = async ({ ask }, pass) => {
    if (!/^GET \S+\/orders[?&]/.test(ask)) return pass();
    const isFeed = !ask.includes("orderby=id");
    if (!answers || isFeed !== follows || /orderby=modified|status=trash/.test(ask)) return { status: 200, json: [] };
    if (!answers.has(ask)) answers.set(ask, pass());
    const answer = await answers.get(ask);
    // A recorded order has the reference and the time of the run that recorded it.
    for (const [email, { continue_url }] of REAL_STORE || isFeed ? [] : Object.entries(checkouts)) {
      const order = answer.json.findLast(({ billing }) => billing.email === email);
      const value = new URL(continue_url).searchParams.get("utm_content");
      order.meta_data = [{ key: "_wc_order_attribution_utm_content", value }];
      order.date_created_gmt = new Date().toISOString().slice(0, 19);
    }
    return answer;
  };
  return (options = { follows: false }) => {
    [answers, follows] = [new Map(), options.follows];
  };
}

it("an order from the store's own checkout completes the checkout once it is paid, and is followed", async () => {
  if (REAL_STORE) {
    await seeded(REAL_STORE);
    for (const gateway of ["cod", "bacs"]) await staff.post(`/payment_gateways/${gateway}`, { enabled: true });
  }
  const store = await recordedStore("woocommerce-handoff");
  const checkouts = {};
  const nextStep = inSteps(store, checkouts);
  const { url, key, secret } = store;
  const shop = await startShop({
    business: { name: "Ton & Erde", currency: "EUR" },
    shop: { type: "woocommerce", url, key, secret, item_ids: "{sku}", poll: "1s", timeout: "15s" },
    payments: undefined,
    handoff: {},
  });
  const platform = await startPlatform();
  const hook = platform.host((response) => response.end());
  const webhooks = () => platform.requestsTo(hook).map(({ body }) => JSON.parse(body));
  const client = await connect(shop, "rest", await platform.agent({ webhook_url: hook }));
  const create = (body) => client.ask("create_checkout", { body });
  const statusOf = async ({ id }) => (await client.ask("get_checkout", { id })).status;

  const transfer = await create({ line_items: [line("MUG"), line("CAP-RED~s")] });
  const cash = await create({
    line_items: [line("MUG", 2), line("SHIRT-S"), line("BOOK")],
    buyer: { email: "cash@example.com" },
    fulfillment: shipTo({
      street_address: "5 rue du Port",
      postal_code: "44000",
      address_locality: "Nantes",
      address_country: "FR",
    }),
    discounts: { codes: ["TEN"] },
  });
  Object.assign(checkouts, { "transfer@example.com": transfer, "cash@example.com": cash });
  expect(problems(transfer)).toEqual(["handoff", "handoff_item $.line_items[1]"]);
  expect(cash.continue_url.replace(store.home, "")).toMatch(
    /^\/(checkout-link\/\?|\?checkout-link=true&)products=\d+:2,\d+:1,\d+:1&coupon=TEN&utm_source=127.0.0.1&utm_content=ucp_[\w-]{43}$/,
  );

  const transferId = REAL_STORE && (await buyInStore(transfer, "transfer@example.com", "bacs"));
  const cashId = REAL_STORE && (await buyInStore(cash, "cash@example.com", "cod"));
  nextStep();
  await eventually(() => expect(webhooks()).toHaveLength(1));
  expect([await statusOf(cash), await statusOf(transfer)]).toEqual(["completed", "requires_escalation"]);
  const [order] = webhooks();
  expectConforming("order", order);
  expect(order.line_items.map(({ id, item, quantity }) => [id, item.id, quantity.total])).toEqual([
    ["li_1", "MUG", 3],
    ["li_2", "SHIRT-S", 1],
    ["li_3", "BOOK", 1],
  ]);
  // The store's own page said €80.34.
  expect(totals(order)).toEqual({ subtotal: 7727, items_discount: -773, fulfillment: 1080, total: 8034 });
  expect(order.fulfillment.expectations).toMatchObject([
    { description: "Europe", destination: { street_address: "5 rue du Port", address_country: "FR" } },
  ]);

  if (REAL_STORE) {
    await staff.post(`/orders/${cashId}`, { status: "completed" });
    await staff.post(`/orders/${cashId}/refunds`, { amount: "5.00", api_refund: false });
  }
  nextStep({ follows: true });
  const latest = () => webhooks().findLast(({ id }) => id === order.id);
  await eventually(() =>
    expect(latest().adjustments).toMatchObject([{ type: "refund", status: "completed", totals: [{ amount: -500 }] }]),
  );
  expect(latest().line_items.map(({ status }) => status)).toEqual(["fulfilled", "fulfilled", "fulfilled"]);

  if (REAL_STORE) await staff.post(`/orders/${transferId}`, { status: "processing" });
  nextStep();
  await eventually(async () => expect(await statusOf(transfer)).toBe("completed"));
}, 600_000);
