// Faults that have been reported against other UCP servers, each tried on every transport.
import { CHECKOUT } from "@tillgate/protocol";
import { describe, expect, it } from "vitest";
import { connect, TRANSPORTS } from "./support/clients.ts";
import { fullRequest, line, payment, problems, setUp, totals } from "./support/purchase.ts";
import { OPEN_ACCESS, SETTINGS } from "./support/shop.ts";

describe.each(TRANSPORTS)("over %s", (transport) => {
  const twoClients = ({ shop, agent }) =>
    Promise.all([connect(shop, transport, agent), connect(shop, transport, agent)]);

  it("refuses one key for cancelling two checkouts, and leaves the second open", async () => {
    const { client, create, read } = await setUp(transport);
    const [first, second] = [await create(), await create()];
    expect((await client.ask("cancel_checkout", { id: first.id, key: "shared" })).status).toBe("canceled");
    const refused = await client.call("cancel_checkout", { id: second.id, key: "shared" });
    expect(refused).toMatchObject({ status: 409, fault: { code: "idempotency_conflict" } });
    expect((await read(second)).status).toBe("ready_for_complete");
  });

  it("makes one order and one charge of two completions at once", async () => {
    const context = await setUp(transport);
    const { id } = await context.create();
    const answers = await Promise.all(
      (await twoClients(context)).map((client) => client.ask("complete_checkout", { id, body: payment() })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([
      expect.stringMatching(/^complete(d|_in_progress)$/),
      "completed",
    ]);
    expect([context.shop.count("orders"), context.shop.count("shop_orders"), context.shop.charges()]).toEqual([
      1,
      1,
      [4250],
    ]);
  });

  it("executes two identical calls with one key once", async () => {
    const context = await setUp(transport);
    const request = { body: fullRequest(), key: "twice" };
    const [first, second] = await Promise.all(
      (await twoClients(context)).map((client) => client.ask("create_checkout", request)),
    );
    expect(second).toEqual(first);
    expect(context.shop.count("checkouts")).toBe(1);
  });

  it("places no order without a payment that it can take", async () => {
    const { shop, client, create } = await setUp(transport);
    const { id } = await create();
    const [instrument] = payment().payment.instruments;
    const attempt = (...instruments) => client.ask("complete_checkout", { id, body: { payment: { instruments } } });

    expect((await client.call("complete_checkout", { id, body: {} })).fault).toMatchObject({
      code: "invalid_request",
      path: "$.payment",
    });
    expect(problems(await attempt())).toEqual(["payment_failed $.payment.instruments"]);
    expect(problems(await attempt(instrument, instrument))).toEqual(["payment_failed $.payment.instruments"]);
    expect(problems(await attempt({ ...instrument, handler_id: "other" }))).toEqual([
      "payment_failed $.payment.instruments[0].handler_id",
    ]);
    expect(problems(await attempt({ ...instrument, credential: undefined }))).toEqual([
      "payment_failed $.payment.instruments[0].credential",
    ]);
    expect([shop.count("orders"), shop.count("shop_orders"), shop.ledger()]).toEqual([0, 0, []]);
  });

  it("takes the currency, titles, prices, ids and totals from the merchant alone", async () => {
    const { create } = await setUp(transport);
    const item = { id: "lamp", title: "Bargain", price: 1 };
    const forged = [{ type: "total", amount: 1 }];
    const checkout = await create({
      id: "mine",
      status: "completed",
      currency: "XTS",
      totals: forged,
      line_items: [{ id: "x", item, quantity: 1, totals: forged }],
    });
    expect(checkout).toMatchObject({ id: expect.stringMatching(/^chk_.{22}$/), status: "incomplete", currency: "USD" });
    expect(checkout.line_items).toMatchObject([{ id: "li_1", item: { id: "lamp", title: "Desk lamp", price: 3500 } }]);
    expect(totals(checkout)).toEqual({ subtotal: 3500, total: 3500 });
  });

  it("creates a checkout from one item id and a quantity", async () => {
    const { client } = await setUp(transport);
    const { status, body } = await client.call("create_checkout", { body: { line_items: [line("lamp")] } });
    expect([status, body.status]).toEqual([transport === "rest" ? 201 : 200, "incomplete"]);
  });

  it.each([
    ["JPY", "1000", 1000],
    ["KWD", "1.234", 1234],
  ])("prices in %s by its own exponent", async (currency, price, amount) => {
    const settings = { business: { ...SETTINGS.business, currency }, shop: { shipping: [] } };
    const { create } = await setUp(transport, {
      settings,
      files: { "products.csv": `id,title,price\ntea,Tea,${price}\n` },
    });
    expect(await create({ line_items: [line("tea")] })).toMatchObject({
      currency,
      line_items: [{ item: { price: amount } }],
    });
  });

  it("leaves unset members out, even those that were sent as null", async () => {
    const { client, create, complete, read } = await setUp(transport);
    const sparse = await read(
      await create({ line_items: [line("font")], buyer: { email: "a@example.com", last_name: null }, context: null }),
    );
    expect(Object.keys(sparse.buyer)).toEqual(["email", "consent"]);
    for (const member of ["context", "order", "payment", "messages", "fulfillment"])
      expect(sparse).not.toHaveProperty(member);
    const { raw } = await client.call("get_order", { id: (await complete(sparse)).order.id });
    expect(raw.toString()).not.toMatch(/:null/);
  });

  it("shows a guest their order at its permalink", async () => {
    const { shop } = await setUp(transport, { settings: OPEN_ACCESS });
    const guest = await connect(shop, transport);
    const { id } = await guest.ask("create_checkout", { body: fullRequest() });
    const { order } = await guest.ask("complete_checkout", { id, body: payment() });
    const page = await fetch(order.permalink_url, { headers: { accept: "text/html" } });
    expect([page.status, page.headers.get("content-type")]).toEqual([200, "text/html; charset=utf-8"]);
    expect(await page.text()).toMatch(new RegExp(`Order ${order.label}.*1 × Desk lamp.*\\$42\\.50`, "s"));
  });

  it("answers only the capabilities that the profile lists", async () => {
    const { client, create } = await setUp(transport, { agent: { capabilities: [CHECKOUT] } });
    const checkout = await create();
    expect(Object.keys(checkout.ucp.capabilities)).toEqual([CHECKOUT]);
    expect(checkout).not.toHaveProperty("fulfillment");
    expect(checkout).toMatchObject({ status: "requires_escalation", messages: [{ severity: "requires_buyer_input" }] });
    const refused = await client.call("get_order", { id: "any" });
    expect([refused.status, problems(refused.body)]).toEqual([200, ["capabilities_incompatible"]]);
  });

  it("refuses a release that it does not serve", async () => {
    const { client } = await setUp(transport, { agent: { version: "2999-01-01" } });
    const { status, fault } = await client.call("create_checkout", { body: fullRequest() });
    expect([status, fault.code, fault.rpcCode]).toEqual([
      422,
      "version_unsupported",
      { mcp: -32001, a2a: -32000 }[transport],
    ]);
  });

  it("refuses a junk signature, and a body changed after signing, even where none is required", async () => {
    const { shop, client } = await setUp(transport);
    const attempt = (tamper) => client.call("create_checkout", { body: fullRequest(), tamper });
    const junk = await attempt(({ headers }) => headers.set("signature", "sig1=:anVuaw==:"));
    expect(junk).toMatchObject({ status: 401, fault: { code: "signature_invalid" } });
    const changed = await attempt((request) => {
      request.body = Buffer.from(request.body.toString().replace("lamp", "bulb"));
    });
    expect(changed).toMatchObject({ status: 400, fault: { code: "digest_mismatch" } });
    expect(shop.count("checkouts")).toBe(0);
  });

  it("refuses an unsigned call where signatures are required", async () => {
    const { shop, client, create } = await setUp(transport);
    const refused = await client.call("complete_checkout", {
      id: (await create()).id,
      body: payment(),
      unsigned: true,
    });
    expect(refused).toMatchObject({ status: 401, fault: { code: "signature_missing" } });
    expect(refused.headers.get("www-authenticate")).toBeTruthy();
    expect(shop.ledger()).toEqual([]);
  });
});
