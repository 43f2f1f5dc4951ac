// The gateway's own loyalty program: claims, member prices, and the ledger of points.
import { LOYALTY } from "@tillgate/protocol";
import { describe, expect, it, vi } from "vitest";
import { followLink } from "./support/buyer.ts";
import { connect, TRANSPORTS } from "./support/clients.ts";
import { linkCustomer } from "./support/customer.ts";
import { eventually } from "./support/eventually.ts";
import { auditGiftCards, card, gift, issue, paying } from "./support/gift-cards.ts";
import { INVOICES, selecting } from "./support/invoices.ts";
import { CLAIM, CLAIMING, forecastIn, PROGRAM, setUpClub } from "./support/loyalty.ts";
import { BUYER, fullRequest, line, payment, problems, totals } from "./support/purchase.ts";
import { startShop } from "./support/shop.ts";

const notesOf = (shop, name) => shop.query(`select body from notes where id like '%${name}%'`);

it("shows a member their prices and points over every transport, and nobody else", async () => {
  const { shop, agent, linked, stranger } = await setUpClub({
    shop: { discounts: [{ code: "HALF", title: "Half", percent: "50" }] },
  });
  for (const transport of TRANSPORTS) {
    const member = await connect(shop, transport, agent, linked);
    const found = await member.ask("search_catalog", { body: { query: "" } });
    expect(found.products.find(({ id }) => id === "bulb")).toMatchObject({
      price_range: { min: { amount: 449 } },
      list_price_range: { min: { amount: 499 } },
      variants: [{ price: { amount: 449 }, list_price: { amount: 499 } }],
    });
    expect(found.products.find(({ id }) => id === "sampler").variants[0]).not.toHaveProperty("list_price");
    expect(forecastIn(found)).toBeUndefined();
    expect(forecastIn(await member.ask("get_product", { body: { id: "lamp" } }))).toBe(31);
    expect(forecastIn(await member.ask("lookup_catalog", { body: { ids: ["lamp"] } }))).toBe(31);

    const cart = await member.ask("create_cart", { body: { line_items: [line("bulb", 7)] } });
    expect([totals(cart).total, forecastIn(cart)]).toEqual([7 * 449, 31]);
    const checkout = await member.ask("create_checkout", {
      body: { ...fullRequest(), discounts: { codes: ["HALF"] } },
    });
    expect(totals(checkout)).toEqual({
      subtotal: 3500,
      items_discount: -1925,
      fulfillment: 400,
      tax: 158,
      total: 2133,
    });
    expect(checkout.discounts.applied).toMatchObject([
      { title: "Lamp Club: Brass", amount: 350, automatic: true, eligibility: CLAIM, provisional: false },
      { code: "HALF", amount: 1575 },
    ]);
    expect(checkout.loyalty[CLAIM]).toEqual({
      id: "membership_1",
      name: "Lamp Club",
      display_id: expect.stringMatching(/^\*{4}\d{4}$/),
      tiers: [{ id: "brass", name: "Brass", benefits: [{ id: "brass_1", description: "10% off" }] }],
      rewards: [{ currency: { name: "Sparks", code: "SPK" }, earning_forecast: { amount: 15 } }],
      provisional: false,
    });
    expect(JSON.stringify(checkout)).not.toContain("cus_");
  }
  const regular = await stranger.ask("get_product", { body: { id: "lamp" } });
  expect([regular.product.variants[0].price.amount, regular.loyalty]).toEqual([3500, undefined]);
  // The member's email, typed by anyone.
  const typed = await stranger.ask("create_checkout", { body: fullRequest() });
  expect([totals(typed).total, typed.loyalty, typed.messages]).toEqual([4250, undefined, undefined]);
});

it("prices a claim provisionally, and completes only once it is verified or rescinded", async () => {
  const { shop, stranger, member, account } = await setUpClub();
  const claimed = () => stranger.ask("create_checkout", { body: { ...fullRequest(), ...CLAIMING } });
  const complete = ({ id }, client = stranger) => client.ask("complete_checkout", { id, body: payment() });

  const product = await stranger.ask("get_product", { body: { id: "lamp", ...CLAIMING } });
  expect([product.product.variants[0].price.amount, product.loyalty[CLAIM].provisional]).toEqual([3150, true]);
  const checkout = await claimed();
  expect(checkout).toMatchObject({
    status: "ready_for_complete",
    discounts: { applied: [{ amount: 350, eligibility: CLAIM, provisional: true }] },
    messages: [{ type: "info", code: "eligibility_accepted" }],
  });
  expect(checkout.loyalty[CLAIM]).not.toHaveProperty("display_id");
  expect((await complete(checkout)).messages[0]).toMatchObject({
    code: "eligibility_invalid",
    severity: "recoverable",
    path: "$.context.eligibility[0]",
  });
  expect(shop.ledger()).toEqual([]);
  const verified = await complete(checkout, member);
  expect(verified).toMatchObject({ status: "completed", discounts: { applied: [{ provisional: false }] } });

  const rescinded = await stranger.ask("update_checkout", { id: (await claimed()).id, body: fullRequest() });
  expect([rescinded.loyalty, (await complete(rescinded)).status]).toEqual([undefined, "completed"]);

  const buyer = await followLink((await claimed()).continue_url);
  expect(problems((await buyer.complete(payment())).resource)).toEqual([
    "eligibility_invalid $.context.eligibility[0]",
  ]);
  await buyer.update(fullRequest());
  expect((await buyer.complete(payment())).resource.status).toBe("completed");
  expect([shop.charges(), (await account()).balance]).toEqual([[3865, 4250, 4250], 31]);

  const context = { eligibility: ["org.school.student", "No claim", "org.school.student"] };
  const unknown = await stranger.ask("create_checkout", { body: { ...fullRequest(), context } });
  expect(unknown).toMatchObject({
    context: { eligibility: ["org.school.student"] },
    messages: [{ type: "warning", code: "eligibility_not_accepted" }],
  });
  expect((await complete(unknown)).status).toBe("completed");
  const many = { query: "", context: { eligibility: Array(51).fill(CLAIM) } };
  expect((await stranger.call("search_catalog", { body: many })).fault.path).toBe("$.context.eligibility");
});

describe("the ledger", () => {
  it("earns the forecast, moves the tier, and takes points back with the money", async () => {
    const { shop, buy, account } = await setUpClub();
    const first = await buy(fullRequest(line("lamp", 4)));
    const second = await buy();
    expect([forecastIn(first), forecastIn(second), totals(second).items_discount]).toEqual([126, 42, -700]);
    expect(await account()).toMatchObject({
      tier: { id: "gold" },
      balance: 168,
      entries: [{ order_id: second.order.id, earned: 42, kept: 42 }, { earned: 126 }],
    });

    const refund = (body, key) => shop.admin(`/orders/${first.order.id}/refund`, body, { "idempotency-key": key });
    const half = { amount: totals(first).total / 2 };
    await refund(half, "half");
    expect((await refund(half, "half")).json.loyalty).toMatchObject([{ program: "Lamp Club", earned: 126, kept: 63 }]);
    expect((await account()).balance).toBe(105);

    const processor = vi.spyOn(shop.parts.processors[0], "refund");
    processor.mockResolvedValue({ outcome: "refunded", pending: true });
    await refund(half, "rest");
    expect(await account()).toMatchObject({ balance: 42, tier: { id: "brass" }, next_tier: { threshold: 100 } });
    processor.mockResolvedValue({ outcome: "declined", reason: "The card has been closed." });
    shop.advanceClock(86_400_000);
    await eventually(async () => expect((await account()).balance).toBe(105));
    processor.mockRestore();

    await shop.admin(`/orders/${second.order.id}/cancel`, {});
    expect((await account()).balance).toBe(63);
    await eventually(() => expect([...notesOf(shop, "loyalty-changes"), ...notesOf(shop, "postings")]).toEqual([]));
    expect((await account()).balance).toBe(63);
    expect((await shop.admin("/members/nobody@example.com")).status).toBe(404);
    expect(shop.logLines.join()).not.toContain("example.com");
  });

  it("counts orders that are placed at once, each once, across a restart", async () => {
    const { shop, agent, linked, buy, account } = await setUpClub({ loyalty: { ...PROGRAM, tiers: undefined } });
    const gateways = shop.databaseUrl ? [shop, await shop.replica()] : [shop];
    const clients = await Promise.all(
      Array.from({ length: 6 }, (_, index) => connect(gateways[index % gateways.length], "rest", agent, linked)),
    );
    const bought = await Promise.all(clients.map((client) => buy(fullRequest(), client)));
    expect(bought.map(forecastIn)).toEqual(Array(6).fill(35));
    expect((await account()).balance).toBe(210);
    await shop.restart();
    await eventually(() => expect(notesOf(shop, "loyalty-changes")).toEqual([]));
    expect((await account()).balance).toBe(210);
    const { json } = await shop.admin(`/members/${BUYER.email.toUpperCase()}?limit=2`);
    expect([json.balance, json.entries.length, json.has_more]).toEqual([210, 2, true]);
  });

  it("is erased with its member, and a later refund does not bring it back", async () => {
    const { shop, agent, buy, account } = await setUpClub();
    const fontFor = (email) =>
      buy({ line_items: [line("font")], buyer: { email }, context: { address_country: "HK" } });
    const [own, gift] = [await fontFor(BUYER.email), await fontFor("friend@example.com")];
    const erase = (email) =>
      eventually(async () => expect((await shop.admin("/buyers/erase", { email })).status).toBe(200));
    const refund = async ({ order: { id } }) =>
      (await shop.admin(`/orders/${id}/refund`, { amount: 1350 }, { "idempotency-key": id })).json.refunded;

    await erase("friend@example.com");
    expect([await refund(gift), (await account()).balance]).toEqual([1350, 13]);
    await erase(BUYER.email);
    expect([await refund(own), notesOf(shop, "personal.loyalty")]).toEqual([1350, []]);
    await linkCustomer(shop, agent, BUYER.email);
    expect(await account()).toMatchObject({ balance: 0, entries: [] });
  });
});

it("charges a member what the catalog shows for goods by weight, in each market", async () => {
  const files = {
    "products.csv": `id,title,price,price_JPY,requires_shipping,quantity_unit,quantity_increment,unit_pricing_base_measure
gouda,Gouda,12.99,1999,false,kg,0.05,100 g
`,
  };
  const points = { ...PROGRAM.points, per: { USD: "1", JPY: "150" } };
  const { member } = await setUpClub(
    { loyalty: { ...PROGRAM, points }, markets: [{ countries: ["JP"], currency: "JPY" }] },
    (settings) => startShop(settings, { files }),
  );
  for (const [address_country, perKilo, per100Grams, for250Grams, earned] of [
    ["HK", 1169, 117, 292, 2],
    ["JP", 1799, 180, 450, 3],
  ]) {
    const context = { address_country };
    const [{ price, unit_price }] = (await member.ask("get_product", { body: { id: "gouda", context } })).product
      .variants;
    const cart = await member.ask("create_cart", { body: { line_items: [line("gouda", 250)], context } });
    expect([price.amount, unit_price.amount, totals(cart).total, forecastIn(cart)]).toEqual([
      perKilo,
      per100Grams,
      for250Grams,
      earned,
    ]);
  }
});

it("earns the same however an order is paid, and keeps an overdue invoice's points until it is written off", async () => {
  const { shop, member, account } = await setUpClub({ gift_cards: {}, invoices: INVOICES });
  await shop.admin("/approvals/grant", { email: BUYER.email });
  async function buy(request, body) {
    const { id } = await member.ask("create_checkout", { body: fullRequest() });
    await member.ask("update_checkout", { id, body: request });
    return (await member.ask("complete_checkout", { id, body })).order;
  }
  const refund = ({ id }, amount) => shop.admin(`/orders/${id}/refund`, { amount }, { "idempotency-key": id });

  const split = await buy(fullRequest(), paying(gift(await issue(shop, 1000)), card()));
  expect([shop.charges(), (await account()).balance]).toEqual([[2865], 31]);
  await refund(split, 3865);
  expect((await account()).balance).toBe(0);
  await auditGiftCards(shop);

  const unpaid = await buy(selecting("invoice"), { payment: {} });
  shop.advanceClock(40 * 86_400_000);
  expect((await account()).balance).toBe(31);
  await refund(unpaid, 3865);
  expect((await account()).balance).toBe(0);
});

it("earns at each currency's own rate", async () => {
  const points = { ...PROGRAM.points, earn: "2", per: { USD: "1", JPY: "150" } };
  const files = { "products.csv": "id,title,price,price_JPY,requires_shipping\nfont,Typeface,15.00,2000,false\n" };
  const { member } = await setUpClub(
    { loyalty: { ...PROGRAM, points }, markets: [{ countries: ["JP"], currency: "JPY" }] },
    (settings) => startShop(settings, { files }),
  );
  const cartIn = (address_country) =>
    member.ask("create_cart", { body: { line_items: [line("font")], context: { address_country } } });
  expect([forecastIn(await cartIn("US")), forecastIn(await cartIn("JP"))]).toEqual([27, 24]);
});

it("is offered only where it is set up, and names a wrong setting at start-up", async () => {
  expect(await (await fetch(`${(await startShop()).url}/.well-known/ucp`)).text()).not.toContain(LOYALTY);
  const [brass, gold] = PROGRAM.tiers;
  const wrong = [
    [{ customers: undefined }, "loyalty: needs customers"],
    [{ payments: undefined, handoff: { url: "https://shop.example/{items}" } }, "handoff"],
    [{ markets: [{ countries: ["JP"], currency: "JPY" }] }, "needs an amount for each of USD, JPY"],
    [{ loyalty: { ...PROGRAM, claim: "club" } }, "loyalty.claim: must be a reverse-domain name"],
    [{ loyalty: { ...PROGRAM, points: { name: "Sparks", per: "0" } } }, "is not an amount of USD above zero"],
    [{ loyalty: { ...PROGRAM, tiers: [gold, brass] } }, "every member starts in the first tier"],
    [{ loyalty: { ...PROGRAM, tiers: [{ ...brass, discount_percent: "ten" }] } }, "must be a percentage"],
  ];
  for (const [settings, problem] of wrong)
    await expect(startShop({ customers: {}, loyalty: PROGRAM, ...settings })).rejects.toThrow(problem);
});
