// What a linked customer gets in a sale, and what no other customer gets of theirs.
import { CHECKOUT_MANAGE, ORDER_READ } from "@tillgate/protocol";
import { describe, expect, it } from "vitest";
import { browserAt } from "./linking/flow.ts";
import { followLink } from "./support/buyer.ts";
import { connect, TRANSPORTS } from "./support/clients.ts";
import { linkCustomer, linkingWith } from "./support/customer.ts";
import { startPlatform } from "./support/platform.ts";
import { ADDRESS, fullRequest, line, payment, problems, shipTo, TRACKING, totals } from "./support/purchase.ts";
import { startShop } from "./support/shop.ts";

const [FIRST, SECOND] = ["first@example.com", "second@example.com"];
const WORK = { ...ADDRESS, street_address: "400 Cannery Row" };

async function linkedShop(settings = {}) {
  const platform = await startPlatform();
  const [agent, other] = await Promise.all([platform.agent(), platform.agent()]);
  const shop = await startShop({ ...linkingWith(agent, other), ...settings });
  const as = async (email, { transport = "rest", via = agent, scopes = undefined } = {}) =>
    connect(shop, transport, via, email ? await linkCustomer(shop, via, email, scopes) : {});
  return { shop, agent, other, as };
}

async function buy(client, body = { line_items: [line("lamp")], fulfillment: shipTo(ADDRESS) }) {
  const { id } = await client.ask("create_checkout", { body });
  const checkout = await client.ask("complete_checkout", { id, body: payment() });
  expect(checkout.status).toBe("completed");
  return checkout;
}

const challengeOf = ({ headers }) =>
  Object.fromEntries(
    [...headers.get("www-authenticate").matchAll(/(\w+)="([^"]*)"/g)].map(([, name, value]) => [name, value]),
  );

describe("a customer's orders", () => {
  it.each(TRANSPORTS)("are theirs alone over %s, on any platform that they have allowed", async (transport) => {
    const { shop, other, as } = await linkedShop();
    const [first, second, nobody] = [
      await as(FIRST, { transport }),
      await as(SECOND, { transport }),
      await as(undefined, { transport }),
    ];
    // Naming the other's email gives them nothing.
    const body = { ...fullRequest(), buyer: { email: SECOND }, attribution: { campaign: "spring" } };
    const {
      id: checkoutId,
      order: { id },
    } = await buy(first, body);

    expect(await first.ask("get_order", { id })).toMatchObject({ id, attribution: body.attribution });
    const elsewhere = await (await as(FIRST, { transport, via: other })).ask("get_order", { id });
    expect([elsewhere.id, elsewhere.attribution]).toEqual([id, undefined]);
    expect(problems(await second.ask("get_order", { id }))).toEqual(["not_found"]);
    for (const client of [second, nobody])
      expect(problems(await client.ask("get_checkout", { id: checkoutId }))).toEqual(["not_found"]);

    const known = {
      realm: shop.publicUrl,
      resource_metadata: `${shop.publicUrl}/.well-known/oauth-protected-resource`,
    };
    for (const asked of [id, "ord_unknown"]) {
      const refused = await nobody.call("get_order", { id: asked });
      expect([refused.status, refused.fault.code]).toEqual([401, "identity_required"]);
      expect(challengeOf(refused)).toEqual({ ...known, scope: ORDER_READ });
    }
    const narrow = await (await as(FIRST, { transport, scopes: [] })).call("get_order", { id });
    expect([narrow.status, narrow.fault.code]).toEqual([403, "insufficient_scope"]);
    expect(challengeOf(narrow)).toEqual({ ...known, error: "insufficient_scope", scope: ORDER_READ });
  });

  it("include a guest's order that was confirmed to their email, which its platform reads as before", async () => {
    const { as } = await linkedShop();
    const nobody = await as();
    const { id } = (await buy(nobody, { ...fullRequest(), buyer: { email: "First@Example.com" } })).order;
    for (const client of [nobody, await as(FIRST)]) expect((await client.ask("get_order", { id })).id).toBe(id);
    expect(problems(await (await as(SECOND)).ask("get_order", { id }))).toEqual(["not_found"]);
  });

  it("are not replayed to another customer who has the same idempotency key", async () => {
    const { as } = await linkedShop();
    const request = { body: { line_items: [line("lamp")] }, key: "one-key" };
    const hers = await (await as(FIRST)).ask("create_checkout", request);
    const his = await (await as(SECOND)).ask("create_checkout", request);
    expect([hers.buyer.email, his.buyer.email]).toEqual([FIRST, SECOND]);
  });
});

describe("a customer's token", () => {
  it("is refused when it is unknown, another platform's or expired, also where none is needed", async () => {
    const { shop, agent, other } = await linkedShop();
    const token = await linkCustomer(shop, agent, FIRST);
    async function expectRefused(via, options) {
      const refused = await (await connect(shop, "rest", via, options)).call("create_cart", {
        body: { line_items: [] },
      });
      expect([refused.status, challengeOf(refused).error]).toEqual([401, "invalid_token"]);
      expect(refused.fault.messages).toMatchObject([{ code: "identity_required", severity: "requires_buyer_review" }]);
    }
    await expectRefused(agent, { headers: { authorization: "Bearer unknown" } });
    await expectRefused(other, token);
    shop.advanceClock(2 * 3_600_000);
    await expectRefused(agent, token);
  });

  it("is needed for a checkout where the merchant says so, and a buyer's link is no way round that", async () => {
    const { as } = await linkedShop({ customers: { required_for_checkout: true } });
    const nobody = await as();
    expect((await nobody.call("create_checkout", { body: fullRequest() })).status).toBe(401);
    const narrow = await (await as(FIRST)).call("create_checkout", { body: fullRequest() });
    expect([narrow.status, challengeOf(narrow).scope]).toEqual([403, CHECKOUT_MANAGE]);
    await buy(await as(FIRST, { scopes: [CHECKOUT_MANAGE] }));

    const cart = await nobody.ask("create_cart", { body: { line_items: [line("font")], buyer: { email: FIRST } } });
    const page = await followLink((await (await followLink(cart.continue_url)).checkOut()).resource.continue_url);
    expect(problems((await page.complete(payment())).resource)).toEqual(["identity_required"]);
  });
});

describe("saved addresses", () => {
  it("are those of a customer's orders, the latest selected, and only where the request names none", async () => {
    const { as } = await linkedShop();
    const [first, second] = [await as(FIRST), await as(SECOND)];
    const lamp = { line_items: [line("lamp")] };
    const streets = ({ fulfillment }) => fulfillment.methods[0].destinations?.map((each) => each.street_address);
    for (const address of [ADDRESS, ADDRESS, WORK]) await buy(first, { ...lamp, fulfillment: shipTo(address) });

    const checkout = await first.ask("create_checkout", { body: lamp });
    const [{ destinations, selected_destination_id }] = checkout.fulfillment.methods;
    expect(streets(checkout)).toEqual([WORK.street_address, ADDRESS.street_address]);
    expect([checkout.status, selected_destination_id]).toEqual(["ready_for_complete", destinations[0].id]);

    const update = (fulfillment) => first.ask("update_checkout", { id: checkout.id, body: { ...lamp, fulfillment } });
    const chosen = await update({ methods: [{ selected_destination_id: destinations[1].id }] });
    expect(chosen.fulfillment.methods[0].selected_destination_id).toBe(destinations[1].id);
    expect(streets(await update(shipTo({ ...ADDRESS, street_address: "1 New Street" })))).toEqual(["1 New Street"]);
    expect((await update(undefined)).status).toBe("incomplete");

    expect(streets(await second.ask("create_checkout", { body: lamp }))).toBeUndefined();
    const guest = await (await as()).ask("create_checkout", { body: { ...lamp, buyer: { email: FIRST } } });
    expect([streets(guest), problems(guest)]).toEqual([undefined, expect.arrayContaining(["identity_optional"])]);
    const linked = await first.ask("update_checkout", { id: guest.id, body: lamp });
    expect(streets(linked)).toHaveLength(2);
  });
});

it("shows a customer their orders and addresses, and ends what an unlinked platform's buyer link could pay", async () => {
  const { shop, agent, as } = await linkedShop();
  const first = await as(FIRST);
  const { order } = await buy(first, {
    line_items: [line("lamp")],
    fulfillment: shipTo({ ...WORK, last_name: "<b>" }),
  });
  const others = await buy(await as(SECOND));
  const browser = browserAt(shop);
  const account = await browser.signIn(await browser.go("/account"), FIRST);
  for (const shown of [order.permalink_url, WORK.street_address, "&lt;b&gt;"]) expect(account.text).toContain(shown);
  for (const hidden of [others.order.id, ADDRESS.street_address]) expect(account.text).not.toContain(hidden);

  const open = await first.ask("create_checkout", { body: { line_items: [line("lamp")] } });
  const forgotten = await account.submit({ forget: open.fulfillment.methods[0].selected_destination_id });
  expect(forgotten.text).not.toContain(WORK.street_address);
  expect((await first.ask("create_checkout", { body: { line_items: [line("lamp")] } })).status).toBe("incomplete");

  await forgotten.submit({ unlink: agent.url });
  const { resource } = await (await followLink(open.continue_url)).complete(payment());
  expect([resource.order, problems(resource)]).toEqual([undefined, ["identity_required"]]);
});

describe("a code that each customer may use once", () => {
  const discounts = [{ code: "WELCOME", title: "Welcome", amount: "5.00", once_per_customer: true }];
  const body = { ...fullRequest(), discounts: { codes: ["welcome"] } };

  it("needs an account, holds against two completions at once, and comes back with a cancellation", async () => {
    const { shop, as } = await linkedShop({ shop: { discounts } });
    const [first, again] = [await as(FIRST), await as(FIRST)];
    const create = (client) => client.ask("create_checkout", { body });
    expect(problems(await create(await as()))).toEqual(["discount_code_user_not_logged_in $.discounts.codes[0]"]);

    const open = [await create(first), await create(again)];
    const ended = await Promise.all(
      [first, again].map((client, index) => client.ask("complete_checkout", { id: open[index].id, body: payment() })),
    );
    const [bought, ...others] = ended.filter(({ order }) => order);
    expect([totals(bought).items_discount, others]).toEqual([-500, []]);
    expect(problems(await create(first))).toEqual(["discount_code_user_ineligible $.discounts.codes[0]"]);
    expect(problems(await create(await as(SECOND)))).toEqual([]);

    await shop.admin(`/orders/${bought.order.id}/cancel`, {}, { "idempotency-key": "cancel" });
    expect(problems(await create(first))).toEqual([]);
  });

  it("is reported at start-up in a shop without customers", async () => {
    await expect(startShop({ shop: { discounts } })).rejects.toThrow(/once_per_customer: needs the key customers/);
  });
});

it("erases a customer's account, tokens and addresses with them, and leaves the recipient of their gift alone", async () => {
  const { shop, as } = await linkedShop();
  const [first, second] = [await as(FIRST), await as(SECOND)];
  const own = await buy(first, { line_items: [line("lamp")], fulfillment: shipTo(WORK) });
  const gift = await buy(first, fullRequest());
  const kept = await buy(second);
  await shop.admin(`/orders/${own.order.id}/ship`, TRACKING, { "idempotency-key": "ship" });
  await first.ask("create_cart", { body: { line_items: [line("lamp")] } });
  const { customer } = await shop.parts.store.get("orders", own.order.id);

  await expect
    .poll(async () => (await shop.admin("/buyers/erase", { email: FIRST })).json)
    .toMatchObject({ orders: 1, account: true });
  for (const kind of ["notes", "orders", "checkouts", "carts", "idempotency_keys"]) {
    for (const trace of [FIRST, customer.id, WORK.street_address]) {
      const left = await shop.parts.store.mentioning(kind, trace);
      expect(
        left.map(({ id }) => id),
        `${trace} in ${kind}`,
      ).toEqual([]);
    }
  }
  expect((await first.call("get_order", { id: gift.order.id })).status).toBe(401);
  expect((await shop.parts.store.get("orders", gift.order.id)).buyer).toEqual(fullRequest().buyer);
  expect((await second.ask("get_order", { id: kept.order.id })).id).toBe(kept.order.id);
});
