// Why agents do not buy: lost sales by cause, and the searches that found nothing.
import { expect, it } from "vitest";
import { followLink } from "./support/buyer.ts";
import { a2aClient, a2aRequest, connect, fetchAs } from "./support/clients.ts";
import { tillgate } from "./support/command.ts";
import { TEST_DATABASE_URL } from "./support/database.ts";
import { BERN, buying, HAMBURG, setUpEurope } from "./support/europe.ts";
import { eventually } from "./support/eventually.ts";
import { ADDRESS, BUYER, fullRequest, line, payment, setUp, shipTo } from "./support/purchase.ts";
import { ADMIN_TOKEN, OPEN_ACCESS } from "./support/shop.ts";

const DAY_MS = 86_400_000;
const usd = (amount) => [{ amount, currency: "USD" }];
const lost = async (shop) => (await shop.admin("/lost-sales")).json;
const causes = async (shop) => (await lost(shop)).causes;
const counts = async (shop) => Object.fromEntries((await causes(shop)).map(({ cause, count }) => [cause, count]));
const TO_GERMANY = { ...fullRequest(), fulfillment: shipTo(HAMBURG) };
const storedInsight = async (shop) =>
  JSON.stringify((await shop.parts.store.mentioning("notes", "insight:")).map(({ value }) => value));

it.each(["rest", "mcp", "a2a"])("names the country and the item over %s, also after a restart", async (transport) => {
  const { shop, agent, create } = await setUp(transport);
  await create(TO_GERMANY);
  await create(fullRequest(line("lamp"), line("print", 4)));
  await create(fullRequest(line("clock")));
  const { calls } = (await shop.admin("/calls")).json;
  expect(calls[0].problems).toMatchObject([{ code: "out_of_stock", item: { id: "clock", title: "Wall clock" } }]);

  await create({ line_items: [line("lamp")] });
  expect((await shop.admin("/calls?failed=true")).json.calls).toEqual(calls);

  const before = await causes(shop);
  const platform = { platform: agent.url, proven: true };
  expect(before).toMatchObject([
    {
      cause: "out_of_stock",
      count: 2,
      amounts: usd(2600 + 39_450),
      cure: expect.stringContaining("Restock"),
      cases: [
        { ...platform, item: { id: "clock", title: "Wall clock" }, last_request_id: calls[0].request_id },
        { ...platform, item: { id: "print", title: "Signed print" }, amounts: usd(39_450) },
      ],
    },
    { cause: "undeliverable", count: 1, cases: [{ ...platform, country: "DE", amounts: usd(3500) }] },
  ]);
  await shop.restart();
  expect(await causes(shop)).toEqual(before);
});

it("counts a checkout once, however often it is changed, read or restarted, and for good", async () => {
  const { shop, client, create, complete, read } = await setUp();
  const checkout = await create(TO_GERMANY);
  for (let round = 0; round < 4; round++) {
    await client.ask("update_checkout", { id: checkout.id, body: TO_GERMANY });
    await read(checkout);
    await complete(checkout);
    await create(fullRequest(line("clock")));
    await create(fullRequest(line("print", 4)));
    if (round === 1) await shop.restart();
  }
  expect(await counts(shop)).toEqual({ undeliverable: 1, out_of_stock: 2 });

  shop.advanceClock(3 * DAY_MS);
  await create(fullRequest(line("clock")));
  await read(checkout);
  expect(await counts(shop)).toEqual({ undeliverable: 1, out_of_stock: 3 });
  await shop.restart();
  expect(await counts(shop)).toEqual({ undeliverable: 1, out_of_stock: 3 });
  expect(await storedInsight(shop)).not.toContain(checkout.id);
  expect((await shop.admin("/lost-sales?days=1")).json.causes).toMatchObject([{ cause: "out_of_stock", count: 1 }]);
});

it("does not count what was bought after all, a step not yet taken, or a bank's open question", async () => {
  const { shop, create, complete } = await setUp();
  await complete(await create({ line_items: [line("lamp")] }));
  await create({ line_items: [line("lamp")], fulfillment: shipTo({ address_country: "US" }) });
  await complete({ id: "chk_0123456789012345678901" });
  expect(await causes(shop)).toEqual([]);

  const [declined, escalated] = [await create(), await create()];
  await complete(declined, "fail_token");
  await complete(escalated, "escalate_token");
  await shop.restart();
  expect(await counts(shop)).toEqual({ payment_declined: 1, bank_confirmation: 1 });
  await complete(declined);
  await (await followLink(escalated.continue_url)).complete(payment("escalate_token"));
  expect(await causes(shop)).toEqual([]);
  shop.advanceClock(660_000);
  await eventually(async () => expect(await counts(shop)).toEqual({ bank_confirmation: 1 }));
  shop.advanceClock(3 * DAY_MS);
  await shop.restart();
  await shop.restart();
  expect(await counts(shop)).toEqual({ bank_confirmation: 1 });
});

it("blames the platform, and not the processor, for a handler that the shop does not have", async () => {
  const { shop, client, create } = await setUp();
  await client.ask("complete_checkout", { id: (await create()).id, body: payment("success_token", "wallet") });
  await client.ask("complete_checkout", { id: (await create()).id, body: { payment: {} } });
  expect(await causes(shop)).toMatchObject([
    { cause: "unusable_instrument" },
    { cause: "unknown_payment_handler", amounts: usd(4250), cure: expect.stringContaining("Ask the platform") },
  ]);
});

it("gives each of the gateway's own refusals a cause that is not the shop's", async () => {
  const { shop, client, create } = await setUp();
  await create({ ...fullRequest(), fulfillment: { methods: [{ type: "pickup" }] } });
  await create({ ...fullRequest(), fulfillment: shipTo({ ...ADDRESS, postal_code: "x" }) });
  await client.call("create_checkout", { body: { line_items: "lamp" } });
  await (await connect(shop, "rest")).call("create_checkout", { body: fullRequest() });
  expect(await counts(shop)).toEqual({ fulfillment_not_offered: 1, address_invalid: 1, bad_request: 1, no_profile: 1 });
});

it("shows a refused caller by the profile that it named, as unproven", async () => {
  const { shop, platform, agent } = await setUp();
  const unsigned = await connect(shop, "rest", agent, { unsigned: true });
  const { id } = await unsigned.ask("create_checkout", { body: fullRequest() });
  for (const named of [id, id, "chk_0123456789012345678901", "jane@example.com"]) {
    const { fault } = await unsigned.call("complete_checkout", { id: named, body: payment() });
    expect(fault.code).toBe("signature_missing");
  }
  expect((await shop.admin("/calls")).json.calls[0]).toMatchObject({ platform: agent.url, proof: "none" });
  const absent = await connect(shop, "rest", { ...agent, url: `${platform.origin}/gone?key=secret` });
  await absent.call("search_catalog", { body: { query: "lamp" } });

  await shop.restart();
  expect(await causes(shop)).toMatchObject([
    { cause: "profile_unreadable", amounts: [], cases: [{ platform: `${platform.origin}/gone`, proven: false }] },
    { cause: "unsigned", count: 1, cases: [{ platform: agent.url, proven: false, amounts: usd(4250) }] },
  ]);
});

it("keeps each currency's amount apart", async () => {
  const { shop, create, complete } = await setUpEurope();
  for (const address of [HAMBURG, BERN, BERN])
    await complete(await create(buying(address, line("kanne"))), "fail_token");
  const amounts = [
    { amount: 2 * (5800 + 2500), currency: "CHF" },
    { amount: 5950 + 595, currency: "EUR" },
  ];
  expect(await causes(shop)).toMatchObject([{ count: 3, amounts, cases: [{ amounts }] }]);
});

it("names the item that could not be added to a checkout or put in a cart", async () => {
  const { shop, agent, client, create } = await setUp();
  const a2a = await a2aClient(shop, (url, init) => fetchAs(shop, agent, url, init));
  const data = { action: "add_to_checkout", id: (await create()).id, product_id: "print", quantity: 9 };
  await a2a.sendMessage(a2aRequest([{ data }]));
  await client.ask("create_cart", { body: { line_items: [line("kettle")] } });
  expect(await causes(shop)).toMatchObject([
    { cause: "item_unavailable", amounts: [], cases: [{ item: { id: "kettle" } }] },
    { cause: "out_of_stock", cases: [{ item: { id: "print" } }] },
  ]);
});

it("keeps empty searches for 30 days, and nothing personal of them or of an item's id", async () => {
  const { shop, client, create } = await setUp();
  const search = (query, filters = undefined) => client.ask("search_catalog", { body: { query, filters } });
  for (const query of ["Kettle", " kettle", "lamp", BUYER.email, "4242 4242 4242 4242", "12 Harbor Road"])
    await search(query);
  await search("lamp", { price: { max: 1 } });
  for (const id of [BUYER.email, "4242424242424242"]) await create(fullRequest(line(id)));
  await create(TO_GERMANY);
  const personal = /buyer@|42424|harbor|hafen/i;
  expect(JSON.stringify((await shop.admin("/calls")).json)).not.toMatch(personal);

  await shop.restart();
  expect((await lost(shop)).searches.map(({ last_at, ...search }) => search)).toEqual([
    { query: "kettle", filtered: false, count: 2 },
    { query: "lamp", filtered: true, count: 1 },
    { filtered: false, count: 3 },
  ]);
  expect(await storedInsight(shop)).toContain("kettle");
  expect(await storedInsight(shop)).not.toMatch(personal);
  shop.advanceClock(30 * DAY_MS);
  expect((await shop.admin("/lost-sales?days=90")).json).toMatchObject({
    searches: [],
    causes: [{ count: 2 }, { count: 1 }],
  });
});

it("prints lost sales, and refuses a period that is none", async () => {
  const { shop, create } = await setUp("rest", { settings: OPEN_ACCESS });
  await create(TO_GERMANY);
  await (await connect(shop, "rest")).ask("search_catalog", { body: { query: "kettle\u001b[2J" } });
  const { stdout } = await tillgate(["lost-sales", "--url", shop.url], { TILLGATE_ADMIN_TOKEN: ADMIN_TOKEN });
  expect(stdout).toMatch(/You do not deliver there: 1 lost, \$35\.00\n {2}Add a shipping option.*\n.*Germany/);
  expect(stdout).toContain('1  "kettle [2j"');
  expect((await shop.admin("/lost-sales?days=0")).status).toBe(400);
});

it.runIf(TEST_DATABASE_URL)("counts a checkout once among replicas, and not if another one sold it", async () => {
  const { shop, agent, create, complete } = await setUp();
  const replica = await shop.replica();
  const other = await connect(replica, "rest", agent);
  const [repeated, bought] = [await create(TO_GERMANY), await create()];
  await complete(bought, "fail_token");
  await other.ask("update_checkout", { id: repeated.id, body: TO_GERMANY });
  await other.ask("complete_checkout", { id: bought.id, body: payment() });
  for (const wait of [0, 3 * DAY_MS]) {
    shop.advanceClock(wait);
    await Promise.all([shop.restart(), replica.restart()]);
    for (const each of [shop, replica]) expect(await counts(each)).toEqual({ undeliverable: 1 });
  }
});
