import { CHECKOUT } from "@tillgate/protocol";
import { describe, expect, it } from "vitest";
import { connect, TRANSPORTS } from "./support/clients.ts";
import { ADDRESS, BUYER, fullRequest, line, problems, setUp, shipTo, totals } from "./support/purchase.ts";

const settings = { shop: { discounts: [{ code: "TENOFF", title: "10% off", percent: "10" }] } };
const contents = { line_items: [line("lamp", 2)], buyer: BUYER, discounts: { codes: ["tenoff"] } };
const quantities = ({ line_items }) => line_items.map(({ item, quantity }) => `${quantity} ${item.id}`);

async function withCart(transport = "rest", agent = {}) {
  const context = await setUp(transport, { settings, agent });
  const cart = await context.client.ask("create_cart", { body: contents });
  const readCart = () => context.client.ask("get_cart", { id: cart.id });
  const updateCart = (...line_items) =>
    context.client.ask("update_cart", { id: cart.id, body: { ...contents, id: cart.id, line_items } });
  return { ...context, cart, readCart, updateCart };
}

describe.each(TRANSPORTS.flatMap((transport) => ["2026-08-25", "2026-04-08"].map((version) => [transport, version])))(
  "over %s in %s",
  (transport, version) => {
    it("is created, read, replaced and canceled", async () => {
      const { client, cart, readCart, updateCart } = await withCart(transport, { version });
      expect(totals(cart)).toEqual({ subtotal: 7000, items_discount: -700, total: 6300 });
      expect(Object.keys(cart.ucp.capabilities).map((name) => name.split(".").at(-1))).toEqual(
        version === "2026-08-25" ? ["cart", "discount", "buyer_consent"] : ["cart", "discount"],
      );
      expect(await readCart()).toEqual(cart);
      expect(problems(await updateCart())).toEqual([]);
      expect(problems(await updateCart(line("bulb"), line("print", 4)))).toEqual([
        "out_of_stock $.line_items[1].quantity",
      ]);
      expect(quantities(await client.ask("cancel_cart", { id: cart.id }))).toEqual(["1 bulb", "4 print"]);
      expect([problems(await readCart()), problems(await updateCart())]).toEqual([["not_found"], ["not_found"]]);
    });

    it.each([[{}], [{ line_items: [] }], [{ line_items: [line("bulb")], buyer: { email: "other@example.com" } }]])(
      "becomes one checkout with its own contents, given %j",
      async (extra) => {
        const { shop, cart, create } = await withCart(transport, { version });
        const checkout = await create({ cart_id: cart.id, ...extra });
        expect(checkout).toMatchObject({ line_items: cart.line_items, buyer: BUYER, discounts: cart.discounts });
        expect(await create({ cart_id: cart.id, ...extra })).toEqual(checkout);
        expect(shop.count("checkouts")).toBe(1);
      },
    );
  },
);

it("takes the address from the request, and is gone once it is bought", async () => {
  const { shop, cart, create, complete, readCart } = await withCart();
  expect(await (await fetch(cart.continue_url)).text()).toContain("2 × Desk lamp");
  await complete(await create({ cart_id: cart.id, fulfillment: shipTo(ADDRESS) }));
  expect(shop.charges()).toEqual([7330]);
  expect([problems(await readCart()), problems(await create({ cart_id: cart.id }))]).toEqual([
    ["not_found"],
    ["not_found"],
  ]);
  expect((await fetch(cart.continue_url)).url).toContain("/order/");
});

it("makes one checkout of conversions at once, and a new one after that is canceled", async () => {
  const { shop, agent, client, cart, create } = await withCart();
  const convert = async () =>
    (await (await connect(shop, "rest", agent)).ask("create_checkout", { body: { cart_id: cart.id } })).id;
  const ids = new Set(await Promise.all([convert(), convert(), convert()]));
  expect([ids.size, shop.count("checkouts")]).toEqual([1, 1]);
  await client.ask("cancel_checkout", { id: [...ids][0] });
  expect(ids.has((await create({ cart_id: cart.id })).id)).toBe(false);
});

it("follows its checkout's lines, and changes the checkout only when it is converted again", async () => {
  const { client, cart, create, read, readCart, updateCart } = await withCart();
  const checkout = await create({ cart_id: cart.id });
  await client.ask("update_checkout", { id: checkout.id, body: fullRequest(line("lamp", 3)) });
  expect([quantities(await readCart()), totals(await readCart()).total]).toEqual([["3 lamp"], 9450]);

  await updateCart(line("bulb"));
  expect(quantities(await read(checkout))).toEqual(["3 lamp"]);
  const again = await create({ cart_id: cart.id });
  expect([again.id, quantities(again), again.status]).toEqual([checkout.id, ["1 bulb"], "ready_for_complete"]);
});

it.each(["before", "after"])("leaves what was corrected in its checkout %s its own lines changed", async (when) => {
  const { client, cart, create, readCart, updateCart } = await withCart();
  const { id } = await create({ cart_id: cart.id });
  const corrected = { buyer: { email: "new@example.com" }, discounts: { codes: [] } };
  if (when === "after") await updateCart(line("bulb"));
  await client.ask("update_checkout", { id, body: { line_items: [line("lamp")], ...corrected } });
  const { buyer, discounts } = await readCart();
  expect([buyer.email, discounts.codes]).toEqual([BUYER.email, when === "after" ? ["tenoff"] : []]);
  const body = { line_items: [line("bulb")], buyer: BUYER, discounts: { codes: discounts.codes } };
  await client.ask("update_cart", { id: cart.id, body });
  expect(await create({ cart_id: cart.id })).toMatchObject({ ...corrected, line_items: [{ item: { id: "bulb" } }] });

  await client.ask("update_cart", { id: cart.id, body: { ...body, buyer: { email: "newest@example.com" } } });
  expect((await create({ cart_id: cart.id })).buyer.email).toBe("newest@example.com");
});

it("stays when its checkout is bought without what was added since", async () => {
  const { cart, create, complete, readCart, updateCart } = await withCart();
  const checkout = await create({ cart_id: cart.id, fulfillment: shipTo(ADDRESS) });
  await updateCart(line("lamp", 2), line("bulb"));
  expect((await complete(checkout)).status).toBe("completed");
  expect(quantities(await readCart())).toEqual(["2 lamp", "1 bulb"]);
});

it("is nobody else's, does not lead to a proven checkout, and expires", async () => {
  const { shop, platform, agent, client, cart, create, readCart } = await withCart();
  const stranger = await connect(shop, "rest", await platform.agent());
  expect(problems(await stranger.ask("get_cart", { id: cart.id }))).toEqual(["not_found"]);
  expect(problems(await stranger.ask("create_checkout", { body: { cart_id: cart.id } }))).toEqual(["not_found"]);

  const impostor = await connect(shop, "rest", agent, { unsigned: true });
  const { id: cart_id } = await client.ask("create_cart", { body: contents, unsigned: true });
  await create({ cart_id });
  expect(problems(await impostor.ask("create_checkout", { body: { cart_id } }))).toEqual(["not_found"]);

  shop.advanceClock(30 * 86_400_000);
  expect(problems(await readCart())).toEqual(["not_found"]);
});

it("is not created from what cannot be had, nor converted without the capability", async () => {
  const { client } = await setUp();
  expect(problems(await client.ask("create_cart", { body: { line_items: [line("clock")] } }))).toEqual([
    "out_of_stock $.line_items[0]",
  ]);
  const { create } = await setUp("rest", { agent: { capabilities: [CHECKOUT] } });
  expect(problems(await create({ cart_id: "any" }))).toEqual(["capabilities_incompatible $.cart_id"]);
});
