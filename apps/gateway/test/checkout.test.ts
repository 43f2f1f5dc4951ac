import { describe, expect, it } from "vitest";
import { connect } from "./support/clients.ts";
import { ADDRESS, BUYER, fullRequest, line, payment, problems, setUp, shipTo, totals } from "./support/purchase.ts";

const METHOD = "$.fulfillment.methods[0]";
const HOURS = 3_600_000;

describe("the lifecycle", () => {
  const enter = {
    completed: ({ complete }, checkout) => complete(checkout),
    canceled: ({ client }, { id }) => client.ask("cancel_checkout", { id }),
    expired: ({ shop }) => shop.advanceClock(6 * HOURS),
  };

  it.each([
    ["completed", "completed", { update: "not_allowed", complete: undefined, cancel: "not_allowed" }],
    ["canceled", "canceled", { update: "not_allowed", complete: "not_allowed", cancel: "not_allowed" }],
    ["expired", "canceled", { update: "expired", complete: "expired", cancel: "expired" }],
  ])("leaves a checkout that is %s as it is", async (stage, status, codes) => {
    const context = await setUp();
    const checkout = await context.create();
    await enter[stage](context, checkout);
    const before = await context.read(checkout);
    expect(before.status).toBe(status);
    expect(before).not.toHaveProperty("continue_url");

    const bodies = { update: fullRequest(line("bulb")), complete: payment() };
    for (const [change, code] of Object.entries(codes)) {
      const answer = await context.client.ask(`${change}_checkout`, { id: checkout.id, body: bodies[change] });
      expect([answer.status, answer.messages?.[0].code]).toEqual([status, code]);
    }
    expect(await context.read(checkout)).toEqual(before);
    expect(context.shop.charges()).toHaveLength(stage === "completed" ? 1 : 0);
  });

  it("expires when the merchant says, and not once it is completed", async () => {
    const { shop, create, complete, read } = await setUp("rest", { settings: { expiry: { checkout: "30m" } } });
    const [left, bought] = [await create(), await complete(await create())];
    shop.advanceClock(Date.parse(left.expires_at) - shop.now() - 60_000);
    expect((await read(left)).status).toBe("ready_for_complete");
    shop.advanceClock(60_000);
    expect([(await read(left)).status, (await read(bought)).status]).toEqual(["canceled", "completed"]);
    expect(shop.now() - Date.now()).toBeLessThan(HOURS);
  });

  it("does not complete what is incomplete", async () => {
    const { shop, create, complete } = await setUp();
    const answer = await complete(await create({ ...fullRequest(), buyer: { email: "not an address" } }));
    expect([answer.status, problems(answer), shop.ledger()]).toEqual(["incomplete", ["invalid $.buyer.email"], []]);
  });

  it("replaces everything on update, and never reuses a line's id", async () => {
    const { client, create } = await setUp();
    const { id } = await create(fullRequest(line("lamp"), line("bulb")));
    const line_items = [line("font"), { ...line("lamp", 3), id: "li_1" }, { ...line("bulb"), id: "li_1" }];
    const updated = await client.ask("update_checkout", { id, body: { line_items } });
    expect(updated.line_items.map((entry) => entry.id)).toEqual(["li_3", "li_1", "li_4"]);
    expect(problems(updated)).toEqual(["missing $.buyer.email", `missing ${METHOD}.destinations`]);
  });

  it("applies every one of many updates made at once", async () => {
    const { shop, agent, create } = await setUp();
    const { id } = await create();
    const quantities = [2, 3, 4, 5, 6, 7, 8, 9];
    const update = async (quantity) =>
      (await connect(shop, "rest", agent)).ask("update_checkout", { id, body: fullRequest(line("lamp", quantity)) });
    expect((await Promise.all(quantities.map(update))).map(({ line_items }) => line_items[0].quantity)).toEqual(
      quantities,
    );
    expect(shop.query("select revision from checkouts")).toEqual([{ revision: 9 }]);
  });
});

describe("lines and stock", () => {
  it.each([
    [[line("clock")], ["out_of_stock $.line_items[0]"]],
    [[line("unicorn")], ["item_unavailable $.line_items[0]"]],
    [[], ["missing $.line_items"]],
    [
      [{ item: { id: "lamp", quantity_unit: { unit: "KGM" } }, quantity: 1 }],
      ["quantity_unit_mismatch $.line_items[0].item.quantity_unit"],
    ],
  ])("creates nothing from %j", async (line_items, expected) => {
    const { shop, client } = await setUp();
    const { status, body } = await client.call("create_checkout", { body: { line_items } });
    expect([status, body.ucp.status, problems(body), shop.count("checkouts")]).toEqual([200, "error", expected, 0]);
  });

  it("holds up a checkout for each line that cannot be had, and points at it", async () => {
    const { create } = await setUp();
    const checkout = await create(fullRequest(line("unicorn"), line("lamp"), line("print", 2), line("print", 2)));
    expect(checkout.status).toBe("incomplete");
    expect(problems(checkout)).toEqual([
      'item_unavailable $.line_items[?@.item.id=="unicorn"].item',
      "out_of_stock $.line_items[2].quantity",
    ]);
  });

  it("sells three prints to three of eight buyers who pay at once, and remembers that after a restart", async () => {
    const { shop, agent, client, create } = await setUp();
    const checkouts = [];
    while (checkouts.length < 8) checkouts.push(await create(fullRequest(line("print"))));
    const pay = async ({ id }) =>
      (await connect(shop, "rest", agent)).ask("complete_checkout", { id, body: payment() });
    const answers = await Promise.all(checkouts.map(pay));
    const unsold = answers.filter(({ status }) => status !== "completed");
    expect(unsold.map(({ status, messages }) => [status, messages[0].code])).toEqual(
      Array(5).fill(["incomplete", "out_of_stock"]),
    );
    expect(shop.ledger().map(({ state }) => state)).toEqual(Array(3).fill("captured"));

    await shop.restart();
    expect((await client.ask("create_checkout", { body: fullRequest(line("print")) })).messages[0].code).toBe(
      "out_of_stock",
    );
  });

  it("needs neither an address for a download nor a payment for nothing", async () => {
    const { shop, client, create } = await setUp();
    const { id, status } = await create({ line_items: [line("sampler")], buyer: BUYER });
    expect(status).toBe("ready_for_complete");
    expect((await client.ask("complete_checkout", { id, body: { payment: {} } })).status).toBe("completed");
    expect(shop.ledger()).toEqual([]);
  });

  it("taxes a download by the billing address, or else by the context", async () => {
    const { create } = await setUp();
    const request = { line_items: [line("font")], context: { address_country: "US", address_region: "CA" } };
    expect(totals(await create(request)).tax).toBe(150);
    const billed = { id: "card", handler_id: "sandbox", type: "card", billing_address: { address_country: "CA" } };
    expect(totals(await create({ ...request, payment: { instruments: [billed] } })).tax).toBe(0);
  });
});

describe("a download's billing address", () => {
  const billedIn = (billing_address) => ({
    payment: { instruments: [{ ...payment().payment.instruments[0], billing_address }] },
  });
  const request = { line_items: [line("font")], buyer: BUYER };

  it("changes the total when it first comes with the payment, and outlasts the update that accepts that", async () => {
    const { shop, client, create, complete } = await setUp();
    const { id } = await create(request);
    const sentBack = await client.ask("complete_checkout", { id, body: billedIn(ADDRESS) });
    expect([problems(sentBack), totals(sentBack).tax]).toEqual([["total_changed $.totals"], 150]);
    await client.ask("update_checkout", { id, body: request });
    expect([(await complete({ id })).status, shop.charges()]).toEqual(["completed", [1650]]);
  });

  it("must name the region where tax depends on it", async () => {
    const checkout = await (await setUp()).create({ ...request, ...billedIn({ address_country: "US" }) });
    expect(problems(checkout)).toEqual(["invalid $.payment.instruments[0].billing_address.address_region"]);
  });
});

it("charges the instrument that an older release marks as selected among several", async () => {
  const { client, create } = await setUp("rest", { agent: { version: "2026-04-08" } });
  const [good, bad] = ["success_token", "fail_token"].map((token) => payment(token).payment.instruments[0]);
  const instruments = [bad, { ...good, id: "chosen", selected: true }];
  const done = await client.ask("complete_checkout", { id: (await create()).id, body: { payment: { instruments } } });
  expect([done.status, done.payment.instruments[0].id]).toEqual(["completed", "chosen"]);
});

describe("fulfillment", () => {
  const shipping = (fulfillment) => ({ ...fullRequest(), fulfillment });

  it("quotes shipping and tax for a partial address that has no id and is not selected", async () => {
    const { create } = await setUp();
    const checkout = await create(shipping(shipTo({ ...ADDRESS, street_address: undefined })));
    expect(totals(checkout)).toEqual({ subtotal: 3500, fulfillment: 400, tax: 350, total: 4250 });
    expect(problems(checkout)).toEqual([`missing ${METHOD}.destinations[0].street_address`]);
  });

  it.each([
    [{ address_country: "USA", address_region: "California" }, [], 350],
    [{ address_country: "united states", address_region: "ca" }, [], 350],
    [{ address_region: "NV", postal_code: "89501" }, [], 0],
    [{ address_country: "HK", address_region: undefined, postal_code: undefined }, [], 0],
    [{ address_region: "Calif" }, [`invalid ${METHOD}.destinations[0].address_region`], undefined],
    [{ address_region: " " }, [`missing ${METHOD}.destinations[0].address_region`], undefined],
    [{ address_country: "Atlantis" }, [`invalid ${METHOD}.destinations[0].address_country`], undefined],
    [{ address_country: "FR" }, [`address_undeliverable ${METHOD}.destinations[0]`], undefined],
  ])("reads the address %j", async (changes, expected, tax) => {
    const checkout = await (await setUp()).create(shipping(shipTo({ ...ADDRESS, ...changes })));
    expect(problems(checkout)).toEqual(expected);
    if (tax !== undefined) expect(totals(checkout).tax).toBe(tax);
  });

  it("never substitutes another option for one that the address cannot have", async () => {
    const { create } = await setUp();
    const canada = { ...ADDRESS, address_country: "CA", address_region: "BC", postal_code: "V6B 1A1" };
    const checkout = await create(shipping(shipTo(canada, { groups: [{ selected_option_id: "air" }] })));
    expect(problems(checkout)).toEqual([`invalid ${METHOD}.groups[0].selected_option_id`]);
    expect(totals(checkout)).not.toHaveProperty("fulfillment");
  });

  it("keeps the chosen option when only the address changes", async () => {
    const { client, create } = await setUp();
    const { id } = await create(shipping(shipTo(ADDRESS, { groups: [{ selected_option_id: "air" }] })));
    const body = shipping(shipTo({ ...ADDRESS, address_region: "NV", postal_code: "89501" }));
    expect(totals(await client.ask("update_checkout", { id, body })).fulfillment).toBe(1200);
  });

  it("asks which of two addresses, and keeps them when only the choice is sent", async () => {
    const { client, create } = await setUp();
    const created = await create(
      shipping({
        methods: [
          { destinations: [ADDRESS, { ...ADDRESS, id: "dest_1", address_region: "NV", postal_code: "89501" }] },
        ],
      }),
    );
    expect(created.fulfillment.methods[0].destinations.map(({ id }) => id)).toEqual(["dest_2", "dest_1"]);
    expect(problems(created)).toEqual([`missing ${METHOD}.selected_destination_id`]);
    const chosen = await client.ask("update_checkout", {
      id: created.id,
      body: shipping({ methods: [{ selected_destination_id: "dest_1" }] }),
    });
    expect([chosen.status, totals(chosen).tax]).toEqual(["ready_for_complete", 0]);
  });

  it.each([
    [shipTo(ADDRESS, { selected_destination_id: "elsewhere" }), `invalid ${METHOD}.selected_destination_id`],
    [{ methods: [{ destinations: [{ id: "a" }, { id: "a" }] }] }, `invalid ${METHOD}.destinations`],
    [{ methods: [{ type: "pickup" }] }, `unsupported ${METHOD}.type`],
    [{ methods: [{ type: "shipping" }, { type: "shipping" }] }, "unsupported $.fulfillment.methods"],
  ])("leaves the checkout unchanged by the update %j", async (fulfillment, problem) => {
    const { client, create, read } = await setUp();
    const checkout = await create();
    const { messages, ...answer } = await client.ask("update_checkout", {
      id: checkout.id,
      body: { ...fullRequest(line("bulb")), fulfillment },
    });
    expect([problems({ messages }), messages[0].severity]).toEqual([[problem], "recoverable"]);
    expect([answer, await read(checkout)]).toEqual([checkout, checkout]);
  });

  it.each([
    ["2026-08-25", { plain: "Five days" }, "shipping_address"],
    ["2026-04-08", "Five days", undefined],
  ])("has the shape of release %s", async (version, description, type) => {
    const [method] = (await (await setUp("rest", { agent: { version } })).create()).fulfillment.methods;
    expect([method.groups[0].options[0].description, method.destinations[0].type]).toEqual([description, type]);
  });
});
