// Where the link of a cart leads once it has been bought.
import { expect, it } from "vitest";
import { followLink } from "./support/buyer.ts";
import { eventually } from "./support/eventually.ts";
import { BUYER, fullRequest, line, problems, setUp } from "./support/purchase.ts";

const DAY = 86_400_000;

async function bought(settings = {}) {
  const t = await setUp("rest", { settings });
  const cart = await t.client.ask("create_cart", {
    body: { line_items: [line("font")], buyer: { email: "a@b.example" } },
  });
  const { id, continue_url } = await t.create({ cart_id: cart.id });
  await t.client.ask("update_checkout", { id, body: { ...fullRequest(line("font")), fulfillment: undefined } });
  const { order } = await t.complete({ id });
  return { ...t, cart, order, checkoutLink: continue_url };
}

async function visit(link) {
  const response = await fetch(link, { redirect: "manual" });
  return response.headers.get("location") ?? /<h1>(.*?)<\/h1>/.exec(await response.text())[1];
}

it("leads to the order for as long as the checkout's link does, and platforms find no cart", async () => {
  const { shop, client, cart, order, checkoutLink } = await bought();
  expect(problems(await client.ask("get_cart", { id: cart.id }))).toEqual(["not_found"]);
  expect(await visit(`${shop.url}/cart/${cart.id}/${"a".repeat(22)}`)).toBe("This link does not work");
  shop.advanceClock(7 * DAY);
  expect(await visit(cart.continue_url)).toBe(order.permalink_url);

  shop.advanceClock(DAY);
  for (const link of [cart.continue_url, checkoutLink]) expect(await visit(link)).toBe("Your order has been placed");
  expect((await followLink(cart.continue_url)).view).not.toHaveProperty("order_url");
});

it("leads to no order whose own link has ended", async () => {
  const { shop, cart } = await bought({ expiry: { order_link: "1d" } });
  shop.advanceClock(2 * DAY);
  expect(await visit(cart.continue_url)).toBe("Your order has been placed");
});

it("tells a storefront where the order is", async () => {
  const storefront = { cart: "https://store.example/cart/{id}/{secret}", order: "https://store.example/{id}/{secret}" };
  const { shop, cart, order } = await bought({ pages: { storefront } });
  const buyer = await followLink(shop.url + new URL(cart.continue_url).pathname);
  const refusal = { code: "not_found", order_url: order.permalink_url };
  expect([buyer.view, await buyer.checkOut()]).toMatchObject([refusal, refusal]);
  expect(order.permalink_url).toContain("store.example");
});

it("ends when the buyer is erased, and the cart does not open again, whatever email it had", async () => {
  const { shop, cart } = await bought();
  await eventually(async () => expect((await shop.admin("/buyers/erase", { email: BUYER.email })).status).toBe(200));
  expect([await visit(cart.continue_url), shop.count("carts")]).toEqual(["This link does not work", 0]);
});

it("stays bought for as long as it is kept, if that is longer than a checkout usually is", async () => {
  const { shop, client, cart } = await bought({ expiry: { cart: "120d" } });
  shop.advanceClock(119 * DAY);
  await shop.parts.store.purge(shop.now(), 100);
  expect(problems(await client.ask("get_cart", { id: cart.id }))).toEqual(["not_found"]);
  expect(await visit(cart.continue_url)).toBe("Your order has been placed");
});

it("leads no further than the checkout that it opened before the purchase, also if only that is proven", async () => {
  const { client, create, complete } = await setUp();
  const cart = await client.ask("create_cart", { body: { line_items: [line("lamp")] }, unsigned: true });
  const checkout = await create({ ...fullRequest(), cart_id: cart.id });
  const { resource } = await (await followLink(cart.continue_url)).checkOut();
  const { order } = await complete(checkout);
  const byCheckout = (await followLink(resource.continue_url)).view.resource.order.permalink_url;
  expect([await visit(cart.continue_url), byCheckout]).toEqual([order.permalink_url, order.permalink_url]);
});
