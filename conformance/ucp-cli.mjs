// Shopify's client goes from a search to a shipped order, under each release that it speaks.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { toolRunner } from "./processes.mjs";

const RELEASES = ["2026-08-25", "2026-04-08"];
const PROFILE = "buyer";

const ADDRESS = {
  street_address: "1 Main St",
  address_locality: "Albany",
  address_region: "NY",
  postal_code: "12207",
  address_country: "US",
};
// A teapot and two senchas, less 10%, with 8% tax on what is left and the cheapest shipping.
const TOTALS = { subtotal: 5500, items_discount: -550, fulfillment: 500, tax: 396, total: 5846 };

const totalsOf = ({ totals }) => Object.fromEntries(totals.map(({ type, amount }) => [type, amount]));
const linesOf = ({ line_items }) =>
  line_items.map(({ id, item, quantity }) => ({ id, item: { id: item.id }, quantity }));
const paymentBy = (token) => ({
  payment: { instruments: [{ id: "card", handler_id: "sandbox", type: "card", credential: { type: "token", token } }] },
});

/** Hosts the profile that the client writes for itself, which Shopify would otherwise host. */
async function hostProfile(file) {
  const server = createServer((_, response) => {
    response.setHeader("content-type", "application/json");
    response.end(readFileSync(file));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}/profile.json`, close: () => server.close() };
}

/** The steps in order. Each builds on those before it. */
function tripOf(ucp, gateway, release, profileUrl) {
  async function ask(command, input = undefined) {
    const answer = await ucp(input ? [...command, "--input", JSON.stringify(input)] : command);
    assert.equal(answer.ucp.version, release);
    return answer.result;
  }
  const email = `buyer-${release}@example.com`;
  let productId, variantId, cart, checkout, orderId;

  return {
    async "pins its profile to the release"() {
      const made = await ucp([
        "profile",
        "init",
        "--name",
        PROFILE,
        "--version",
        release,
        "--profile-url",
        profileUrl,
        "--activate",
      ]);
      assert.deepEqual([made.version, made.profile_url, made.activated], [release, profileUrl, true]);
    },
    async searches() {
      const { products } = await ask(["catalog", "search"], { query: "teapots" });
      assert.deepEqual(
        products.map(({ title }) => title),
        ["Cast iron teapot"],
      );
      productId = products[0].id;
    },
    async "reads the product"() {
      const [variant] = (await ask(["catalog", "get_product", productId])).product.variants;
      assert.deepEqual(variant.price, { amount: 4000, currency: "USD" });
      variantId = variant.id;
    },
    async "creates a cart"() {
      cart = await ask(["cart", "create"], { line_items: [{ item: { id: variantId }, quantity: 1 }] });
      assert.equal(totalsOf(cart).subtotal, 4000);
    },
    async "adds to the cart"() {
      const line_items = [...linesOf(cart), { item: { id: "sencha" }, quantity: 2 }];
      cart = await ask(["cart", "update", cart.id], { line_items });
      assert.equal(totalsOf(cart).subtotal, TOTALS.subtotal);
    },
    async "turns the cart into a checkout"() {
      checkout = await ask(["checkout", "create"], { cart_id: cart.id, line_items: [] });
      assert.deepEqual([checkout.status, totalsOf(checkout).subtotal], ["incomplete", TOTALS.subtotal]);
    },
    async "gives the buyer, the address and a code"() {
      checkout = await ask(["checkout", "update", checkout.id], {
        line_items: linesOf(checkout),
        buyer: { email },
        fulfillment: { methods: [{ type: "shipping", destinations: [ADDRESS] }] },
        discounts: { codes: ["welcome"] },
      });
      assert.deepEqual([checkout.status, totalsOf(checkout)], ["ready_for_complete", TOTALS]);
    },
    async "is told of a declined card"() {
      const { order, messages } = await ask(["checkout", "complete", checkout.id], paymentBy("fail_token"));
      assert.deepEqual([order, messages.map(({ code }) => code)], [undefined, ["payment_failed"]]);
    },
    async "completes with another"() {
      const completed = await ask(["checkout", "complete", checkout.id], paymentBy("success_token"));
      assert.deepEqual([completed.status, totalsOf(completed)], ["completed", TOTALS]);
      orderId = completed.order.id;
    },
    async "has left the merchant exactly one order"() {
      const { orders } = await gateway.admin("/orders");
      const own = orders.filter(({ checkout_id }) => checkout_id === checkout.id);
      assert.deepEqual(
        own.map(({ id }) => id),
        [orderId],
      );
      const order = await gateway.admin(`/orders/${orderId}`);
      assert.deepEqual([order.buyer.email, order.platform, totalsOf(order)], [email, profileUrl, TOTALS]);
    },
    async "reads the order, and sees it shipped"() {
      const tracking = { tracking_number: `PARCEL-${release}`, tracking_url: "https://carrier.example/track" };
      await gateway.admin(`/orders/${orderId}/ship`, tracking);
      const order = await ask(["order", "get", orderId]);
      assert.deepEqual([order.checkout_id, totalsOf(order)], [checkout.id, TOTALS]);
      const events = order.fulfillment.events.map(({ type, tracking_number }) => [type, tracking_number]);
      assert.deepEqual(events, [["shipped", tracking.tracking_number]]);
    },
  };
}

export async function shoppingTrips(context) {
  const { gateway, scratch, check } = context;
  const cli = toolRunner(context, "@shopify/ucp-cli", "ucp");

  for (const release of RELEASES) {
    const home = join(scratch, `ucp-${release}`);
    const profile = await hostProfile(join(home, "profiles", PROFILE, "profile.json"));
    // Left unset, the catalog and the profile would be Shopify's public ones.
    const env = {
      UCP_HOME: home,
      UCP_BUSINESS: gateway.url,
      UCP_DEFAULT_CATALOG: gateway.url,
      UCP_AGENT_PROFILE_URL: profile.url,
      // It then refuses to send a member that the tool's schema does not name.
      UCP_STRICT_SCHEMA: "1",
      UCP_TEST_ALLOW_INSECURE_LOCALHOST: "true",
    };
    const ucp = async (args) => {
      const { ok, stdout, output } = await cli([...args, "--format", "json"], env);
      assert(ok, output);
      return JSON.parse(stdout);
    };
    for (const [name, step] of Object.entries(tripOf(ucp, gateway, release, profile.url))) {
      if (!(await check(`ucp-cli ${release}: ${name}`, step))) break;
    }
    profile.close();
  }
}
