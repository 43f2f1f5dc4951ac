// The buyer as a caller: their links, and the API below them.
import { readFileSync } from "node:fs";
import { CART, CHECKOUT, ORDER } from "@tillgate/protocol";
import { describe, expect, it, vi } from "vitest";
import { bootOf, followLink } from "./support/buyer.ts";
import { ALL_CAPABILITIES } from "./support/platform.ts";
import { ADDRESS, BUYER, fullRequest, line, payment, problems, setUp, shipTo, TRACKING } from "./support/purchase.ts";
import { PRODUCTS, startShop } from "./support/shop.ts";

const DAY = 86_400_000;
const statusOf = async (url) => (await fetch(url)).status;

describe("a link", () => {
  it("opens only with that resource's own secret", async () => {
    const { shop, create, complete } = await setUp();
    const [first, second] = [await create(), await create()];
    const secret = first.continue_url.split("/").at(-1);
    const { order } = await complete(first);
    const paths = [
      `checkout/${first.id}`,
      `checkout/${first.id}/`,
      `checkout/${second.id}/${secret}`,
      `checkout/${second.id}/${secret}/state`,
      `order/${order.id}/${secret}`,
      `cart/${first.id}/${secret}`,
    ];
    for (const path of paths) expect(await statusOf(`${shop.url}/${path}`), path).toBe(404);
    expect((await bootOf(first.continue_url)).view.resource.order.permalink_url).toBe(order.permalink_url);
    expect(shop.logLines.join()).not.toContain(secret);
  });

  it("expires with its checkout, a week after for one that was bought, and after an order's last event", async () => {
    const { shop, create, complete } = await setUp("rest", { settings: { expiry: { order_link: "30d" } } });
    const [abandoned, bought] = [await create(), await create()];
    const { order } = await complete(bought);
    const links = [abandoned.continue_url, bought.continue_url, order.permalink_url];
    const after = (days) => {
      shop.advanceClock(days * DAY);
      return Promise.all(links.map(statusOf));
    };
    expect(await after(0)).toEqual([200, 200, 200]);
    expect(await after(1)).toEqual([404, 200, 200]);
    expect(await after(7)).toEqual([404, 404, 200]);
    await shop.admin(`/orders/${order.id}/ship`, TRACKING);
    expect(await after(29)).toEqual([404, 404, 200]);
    expect(await after(2)).toEqual([404, 404, 404]);
  });

  it("leads to a page in which no text can become markup, and that nobody may frame or keep", async () => {
    const title = "</script><!--<script>lamp";
    const { create } = await setUp("rest", { files: { "products.csv": `id,title,price\nlamp,${title},35.00\n` } });
    const { continue_url } = await create();
    const response = await fetch(`${continue_url}?ec_version=2026-08-25`);
    expect((await response.text()).match(/<script|<!--/g)).toEqual(["<script", "<script"]);
    expect((await bootOf(continue_url)).view.resource.line_items[0].item.title).toBe(title);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      "referrer-policy": "no-referrer",
      "cache-control": "no-store",
      "content-security-policy": expect.stringMatching(
        /^default-src 'none'; script-src 'nonce-[\w-]{22}';.*frame-ancestors 'none'/,
      ),
    });
  });

  it("can lead to the merchant's storefront, whose script may call the API", async () => {
    const storefront = {
      checkout: "https://store.example/pay?id={id}#{secret}",
      order: "https://store.example/{id}/{secret}",
    };
    const { shop, create } = await setUp("rest", { settings: { pages: { storefront }, embedded: {} } });
    const checkout = await create();
    const { origin, searchParams, hash } = new URL(checkout.continue_url);
    expect([origin, searchParams.get("id"), checkout.ucp.services]).toEqual([
      "https://store.example",
      checkout.id,
      undefined,
    ]);

    const link = `${shop.url}/checkout/${checkout.id}/${hash.slice(1)}`;
    const allowed = async (origin) =>
      (await fetch(`${link}/state`, { method: "OPTIONS", headers: { origin } })).headers.get(
        "access-control-allow-origin",
      );
    expect([await allowed(origin), await allowed("https://other.example")]).toEqual([origin, null]);
    const { resource } = await (await followLink(link)).complete(payment());
    expect(resource.order.permalink_url).toMatch(/^https:\/\/store\.example\/ord_[\w-]+\/[\w-]{22}$/);
  });
});

describe("the buyer", () => {
  it("gives an address and pays for a platform that can do neither, and that platform hears of it", async () => {
    const [t, heard] = [await setUp("rest", { settings: { access: { complete: "registered" } } }), []];
    const webhook_url = t.platform.host((response, { body }) => heard.push(JSON.parse(body)) && response.end());
    Object.assign(
      t.agent.profile,
      (await t.platform.agent({ capabilities: [CHECKOUT, ORDER], key: t.agent.key, webhook_url })).profile,
    );
    const checkout = await t.create({ line_items: [line("lamp")] });
    expect(checkout.status).toBe("requires_escalation");

    const buyer = await followLink(checkout.continue_url);
    await buyer.update(fullRequest());
    expect((await buyer.complete(payment())).resource.status).toBe("completed");
    expect(await t.read(checkout)).toMatchObject({ status: "completed" });
    expect(await t.read(checkout)).not.toHaveProperty("buyer_view");
    expect(t.shop.charges()).toEqual([4250]);
    await vi.waitFor(() => expect(heard[0].fulfillment.expectations[0].destination).toMatchObject(ADDRESS), 20_000);
  });

  it.each([
    ["a quantity", fullRequest(line("lamp", 2))],
    [
      "the address, at the same total",
      { ...fullRequest(), fulfillment: shipTo({ ...ADDRESS, street_address: "1 Other Road" }) },
    ],
    ["the email", { ...fullRequest(), buyer: { ...BUYER, email: "other@example.com" } }],
  ])("can neither pay nor overwrite once the platform has changed %s", async (_, body) => {
    const { shop, client, create } = await setUp();
    const { id, continue_url } = await create();
    const [paying, editing] = [await followLink(continue_url), await followLink(continue_url)];
    const changed = await client.ask("update_checkout", { id, body });
    for (const { resource } of [await paying.complete(payment()), await editing.update(fullRequest(line("bulb")))]) {
      expect([problems(resource), resource.line_items]).toEqual([["revision_mismatch"], changed.line_items]);
    }
    expect(shop.ledger()).toEqual([]);
    expect((await paying.complete(payment())).resource.status).toBe("completed");
  });

  it.each(["cart", "checkout"])("is shown a price that has risen, before their edit of a %s is made", async (page) => {
    const { shop, client } = await setUp();
    const { id, continue_url } = await client.ask(`create_${page}`, { body: { line_items: [line("lamp", 2)] } });
    const buyer = await followLink(continue_url);
    await shop.restart({ "products.csv": PRODUCTS.replace("35.00", "45.00") });
    const { resource } = await buyer.update({ line_items: [line("lamp")] });
    expect(problems(resource)).toContain("revision_mismatch");
    expect(resource.line_items).toMatchObject([{ item: { price: 4500 }, quantity: 2 }]);
    await buyer.update({ line_items: [line("lamp")] });
    expect((await client.ask(`get_${page}`, { id })).line_items).toMatchObject([{ quantity: 1 }]);
  });

  it("can edit where the shop's options have new ids at every quote", async () => {
    const { shop, create } = await setUp();
    const quote = shop.parts.shop.quote.bind(shop.parts.shop);
    vi.spyOn(shop.parts.shop, "quote").mockImplementation(async (basket) => {
      const [quoted, rate] = [await quote(basket), crypto.randomUUID()];
      const anew = (option) => ({ ...option, id: `${option.id}-${rate}` });
      const groups = quoted.groups.map((it) => ({ ...it, options: it.options.map(anew), option: anew(it.option) }));
      return { ...quoted, groups };
    });
    const buyer = await followLink((await create()).continue_url);
    expect((await buyer.update(fullRequest(line("lamp", 2)))).resource.line_items).toMatchObject([{ quantity: 2 }]);
  });

  it("can lower a quantity that a new price has put over the limit", async () => {
    const { shop, create } = await setUp();
    const buyer = await followLink((await create(fullRequest(line("lamp", 4)))).continue_url);
    await shop.restart({ "products.csv": PRODUCTS.replace("35.00", "300000000000") });
    expect((await buyer.update(fullRequest())).resource.line_items).toMatchObject([{ quantity: 1 }]);
  });

  it("is told which lines are not sold, for as long as they ask for them", async () => {
    const { shop, create } = await setUp();
    const buyer = await followLink((await create(fullRequest(line("lamp"), line("bulb", 2)))).continue_url);
    await shop.restart({ "products.csv": PRODUCTS.replace(/bulb,.*\n/, "") });
    const unsold = [{ id: "li_2", item: { id: "bulb", title: "Filament bulb" }, quantity: 2 }];
    const both = fullRequest(line("lamp"), { ...line("bulb", 2), id: "li_2" });
    expect([(await buyer.update(both)).unsold, (await buyer.update(both)).unsold]).toEqual([unsold, unsold]);
    expect(await buyer.update(fullRequest())).not.toHaveProperty("unsold");
  });

  it("must name a revision, and is not stopped by an update that changes nothing", async () => {
    const { client, create } = await setUp();
    const { id, continue_url } = await create();
    const buyer = await followLink(continue_url);
    buyer.view = undefined;
    expect(problems((await buyer.complete(payment())).resource)).toEqual(["revision_mismatch"]);
    await client.ask("update_checkout", { id, body: fullRequest({ ...line("lamp"), id: "li_1" }) });
    expect((await buyer.complete(payment())).resource.status).toBe("completed");
  });

  it("keeps the platform's attribution and the merchant's extensions when they edit", async () => {
    const files = { "wrap.js": readFileSync(new URL("../../../examples/shop/gift-wrap.js", import.meta.url), "utf8") };
    const capabilities = [...ALL_CAPABILITIES, ["com.example.gift_wrap", [{ version: "2026-12-01" }]]];
    const t = await setUp("rest", { settings: { extensions: ["wrap.js"] }, files, agent: { capabilities } });
    const attribution = { utm_source: "agent" };
    const checkout = await t.create({ ...fullRequest(), attribution, gift_wrap: { paper: "kraft" } });
    const buyer = await followLink(checkout.continue_url);
    expect((await buyer.update(fullRequest(line("bulb")))).resource.gift_wrap).toEqual({ paper: "kraft" });
    const { order } = (await buyer.complete(payment())).resource;
    expect(await t.client.ask("get_order", { id: order.id })).toMatchObject({
      attribution,
      totals: expect.arrayContaining([expect.objectContaining({ type: "fee", amount: 300 })]),
    });
  });

  it("checks out a cart, once, for a platform that has only carts", async () => {
    const { client } = await setUp("rest", { agent: { capabilities: [CART] } });
    const cart = await client.ask("create_cart", { body: { line_items: [line("lamp", 2)] } });
    const buyer = await followLink(cart.continue_url);
    const [first, second] = [await buyer.checkOut(), await buyer.checkOut()];
    expect(second.resource).toMatchObject({ id: first.resource.id, line_items: [{ quantity: 2 }] });
    expect(problems(first.resource)).toContain("missing $.fulfillment.methods[0].destinations");
  });
});

describe("a bank's challenge", () => {
  async function challenged() {
    const t = await setUp("rest", { files: { "products.csv": PRODUCTS.replace("35.00,1000", "35.00,1") } });
    const checkout = await t.create();
    const buyer = await followLink(checkout.continue_url);
    expect(await buyer.complete(payment("escalate_token"))).toMatchObject({
      resource: { status: "complete_in_progress" },
      awaits_buyer: true,
      challenge: { handler_id: "sandbox" },
    });
    return { ...t, checkout, buyer };
  }

  it("outlasts a restart, and only the buyer can answer it", async () => {
    const { shop, checkout, buyer, complete } = await challenged();
    await shop.restart();
    expect((await complete(checkout)).status).toBe("complete_in_progress");
    expect(await buyer.complete()).toHaveProperty("challenge");
    expect((await buyer.complete(payment())).resource.status).toBe("completed");
    expect(shop.ledger()).toMatchObject([{ state: "captured", amount: 4250 }]);
  });

  it("leaves the checkout payable when it is failed", async () => {
    const { shop, buyer } = await challenged();
    expect(problems((await buyer.complete(payment("fail_token"))).resource)).toEqual([
      "payment_failed $.payment.instruments[0]",
    ]);
    await buyer.complete(payment());
    expect(shop.charges()).toEqual([4250]);
  });

  it("gives back the stock and the payment when it is abandoned", async () => {
    const { shop, checkout, read, create, complete } = await challenged();
    shop.advanceClock(600_001);
    await vi.waitFor(async () => expect((await read(checkout)).status).toBe("requires_escalation"), 20_000);
    expect(shop.ledger()).toMatchObject([{ state: "voided" }]);
    expect((await complete(await create())).status).toBe("completed");
  });
});

it.each([
  [{ logo: "missing.png" }, "cannot be read (ENOENT)"],
  [{ logo: "products.csv" }, "must be an https URL, or an image file"],
  [{ logo: "large.PNG" }, "larger than the limit of 100 KiB"],
])("refuses to start with the pages %o", async (pages, problem) => {
  await expect(startShop({ pages }, { files: { "large.PNG": "x".repeat(102_401) } })).rejects.toThrow(problem);
});
