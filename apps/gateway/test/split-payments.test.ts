// The split payments extension, with the merchant's gift cards beside a card.
import { CHECKOUT, FULFILLMENT, SPLIT_PAYMENTS } from "@tillgate/protocol";
import { expect, it, vi } from "vitest";
import { readBook } from "./support/books.ts";
import { followLink } from "./support/buyer.ts";
import { connect, TRANSPORTS } from "./support/clients.ts";
import { eventually } from "./support/eventually.ts";
import { auditGiftCards, card, cardNow, gift, issue, paying, WITH_GIFT_CARDS } from "./support/gift-cards.ts";
import { listeningMerchant } from "./support/notices.ts";
import { expectConforming } from "./support/published-schemas.ts";
import { BUYER, fullRequest, line, problems, setUp } from "./support/purchase.ts";
import { PRODUCTS } from "./support/shop.ts";
import { stripeShop } from "./support/stripe.ts";

const at = (index, member = "") => `payment_failed $.payment.instruments[${index}]${member}`;
const AT_ALL = "payment_failed $.payment.instruments";
const DAY = 86_400_000;

const amounts = ({ payment }) => payment?.instruments.map(({ amount }) => amount);

/** A checkout is for 4250. */
function withPay(context) {
  const { client, create } = context;
  const payFor = ({ id }, ...instruments) => client.ask("complete_checkout", { id, body: paying(...instruments) });
  return { ...context, payFor, pay: async (...instruments) => payFor(await create(), ...instruments) };
}

const splitShop = async (transport = "rest", settings = {}) =>
  withPay(await setUp(transport, { settings: { ...WITH_GIFT_CARDS, ...settings } }));

it.each(TRANSPORTS)("charges all instruments or none over %s, and keeps no code", async (transport) => {
  const { shop, create, read, payFor } = await splitShop(transport);
  const [ten, checkout] = [await issue(shop, 1000), await create()];

  const declined = await payFor(checkout, card("fail_token", 3250), gift(ten));
  expect([problems(declined), amounts(declined)]).toEqual([[at(0)], [undefined, undefined]]);
  expect(await cardNow(shop, ten)).toMatchObject({ balance: 1000, held: 0 });

  const paid = await payFor(checkout, gift({ code: ` ${ten.code.toLowerCase().replaceAll("-", " ")}` }), card());
  expect([paid.status, amounts(paid), amounts(await read(paid))]).toEqual(["completed", [1000, 3250], [1000, 3250]]);
  expect(paid.payment.instruments[0].display).toEqual({ last_digits: ten.code.slice(-4) });
  expect(shop.charges()).toEqual([3250]);
  await auditGiftCards(shop);

  await shop.admin("/gift-cards/find", { code: ten.code });
  const kept = [shop.dump(), ...shop.logLines, JSON.stringify([paid, await shop.admin("/calls")])].join().toUpperCase();
  for (const separator of ["-", " ", ""]) expect(kept).not.toContain(ten.code.replaceAll("-", separator));
});

it("allocates in the instruments' order, and refuses what the chapter refuses", async () => {
  const { shop, client, create, pay, payFor } = await splitShop();
  const profile = await (await fetch(`${shop.url}/.well-known/ucp`)).json();
  expectConforming("profile", profile);
  expect(profile.ucp.capabilities[SPLIT_PAYMENTS][0].config.allowed_combinations).toEqual([
    [
      { types: ["card"], min: 1, max: 1 },
      { types: ["gift_card"], min: 0, max: 5 },
    ],
    [{ types: ["gift_card"], min: 1, max: 5 }],
  ]);
  const { spec } = profile.ucp.payment_handlers["dev.tillgate.gift_card"][0];
  expect(await (await fetch(spec)).text()).toContain("Getting an instrument");

  const [small, large, gone] = [await issue(shop, 1000), await issue(shop, 100_000), await issue(shop, 500)];
  await shop.admin(`/gift-cards/${gone.id}/disable`, {});
  const checkout = await create();
  const refusals = [
    [[card(), card()], [AT_ALL]],
    [[card(), { ...card(), type: "gift_card" }], [at(1, ".type")]],
    [[{ ...gift(large), type: "card" }], [at(0, ".type")]],
    [Array.from({ length: 6 }, () => gift(small)), [AT_ALL]],
    [[gift(small), gift(small), card()], [at(1)]],
    [
      [gift({ code: "NOPE" }), gift(small), gift(gone), card()],
      [at(0), at(2)],
    ],
    [[gift(small, 1001), card()], [at(0)]],
    [
      [gift(large, 4000), card("success_token", 251)],
      [AT_ALL, "gift_card_balance $.payment.instruments[0]"],
    ],
    [[gift(small)], [AT_ALL, "gift_card_balance $.payment.instruments[0]"]],
    [[card("success_token", 4249)], [AT_ALL]],
    [[gift(small), { ...card(), credential: undefined }], [at(1, ".credential")]],
  ];
  for (const [instruments, expected] of refusals) {
    const answer = await payFor(checkout, ...instruments);
    expect([answer.status, problems(answer), amounts(answer)]).toEqual(["ready_for_complete", expected, undefined]);
  }
  expect(shop.ledger()).toEqual([]);
  expect((await client.call("complete_checkout", { id: checkout.id, body: paying(gift(small, -1)) })).status).toBe(400);
  expect(amounts(await create({ ...fullRequest(), ...paying(gift(small, 100)) }))).toEqual([undefined]);

  expect(amounts(await pay(card()))).toEqual([4250]);
  expect(amounts(await pay(card(), gift(large)))).toEqual([4250, 0]);
  expect(amounts(await pay(gift(large), card("success_token", 250)))).toEqual([4000, 250]);
  expect(amounts(await pay(gift(large, 500), gift(small), card()))).toEqual([500, 1000, 2750]);
  expect(amounts(await pay(gift(small), gift(large), card("fail_token")))).toEqual([0, 4250, undefined]);
  expect(shop.charges()).toEqual([4250, 4250, 250, 2750]);
  await auditGiftCards(shop);
});

it("lets one gift card pay without the extension, and a buyer split whatever their platform can do", async () => {
  const { shop, platform } = await splitShop();
  const [small, large] = [await issue(shop, 1000), await issue(shop, 5000)];
  const agent = await platform.agent({ version: "2026-04-08", capabilities: [CHECKOUT, FULFILLMENT] });
  const client = await connect(shop, "rest", agent);
  const create = () => client.ask("create_checkout", { body: fullRequest() });
  const { id } = await create();
  const pay = (...instruments) => client.ask("complete_checkout", { id, body: paying(...instruments) });
  expect(problems(await pay(gift(small), card()))).toEqual([AT_ALL]);
  expect((await pay(gift(small))).messages[0].content).toBe(
    "This gift card has a balance of $10.00, and cannot pay $42.50.",
  );
  expect(await pay(gift(large, 1))).toMatchObject({ status: "completed" });
  expect((await cardNow(shop, large)).balance).toBe(750);

  // The card comes first here, and its bank asks for the buyer.
  const challenged = async () => {
    const buyer = await followLink((await create()).continue_url);
    const { resource } = await buyer.complete(paying(card("escalate_token", 3250), gift(small)));
    expect([resource.status, amounts(resource)]).toEqual(["complete_in_progress", [undefined, 1000]]);
    expect(await cardNow(shop, small)).toMatchObject({ balance: 0, held: 1000 });
    return buyer;
  };
  await challenged();
  shop.advanceClock(11 * 60_000);
  await eventually(async () => expect(await cardNow(shop, small)).toMatchObject({ balance: 1000, held: 0 }));
  const { resource } = await (await challenged()).complete(paying(card()));
  expect([resource.status, amounts(resource)]).toEqual(["completed", [3250, 1000]]);
  await auditGiftCards(shop);
});

it("spends a balance once, and gives it back when the card's capture fails", async () => {
  const { shop, agent, create, pay } = await splitShop();
  const [contested, other] = [await issue(shop, 9000), await issue(shop, 1000)];
  const checkouts = [await create(), await create(), await create(), await create()];
  const gateways = [shop, shop.databaseUrl ? await shop.replica() : shop];
  const answers = await Promise.all(
    checkouts.map(async ({ id }, index) =>
      (await connect(gateways[index % 2], "rest", agent)).ask("complete_checkout", {
        id,
        body: paying(gift(contested)),
      }),
    ),
  );
  expect(answers.filter(({ status }) => status === "completed")).toHaveLength(2);

  vi.spyOn(shop.parts.processors[0], "capture").mockResolvedValueOnce({ outcome: "declined", reason: "No." });
  const failed = await pay(card("success_token", 3250), gift(other));
  expect([problems(failed), amounts(failed), shop.charges()]).toEqual([[at(0)], [undefined, undefined], []]);
  expect((await cardNow(shop, other)).entries.map(({ type }) => type)).toEqual(["refund", "capture", "hold", "issue"]);
  await auditGiftCards(shop);
});

it("leaves Stripe an amount that it can charge, and lets a gift card pay a total that it cannot", async () => {
  const files = { "products.csv": `${PRODUCTS}icon,Icon,0.30,,false,Downloads,Small\n` };
  const { shop, create, pay, payFor } = withPay(await stripeShop("rest", { settings: WITH_GIFT_CARDS, files }));
  const visa = () => card("pm_card_visa", undefined, "stripe");
  const nearly = await issue(shop, 4230);
  expect(problems(await pay(gift(nearly, 4230), visa()))).toEqual([at(1)]);
  expect(amounts(await pay(gift(nearly), visa()))).toEqual([4200, 50]);

  const tiny = await create({ line_items: [line("icon")], buyer: BUYER });
  expect(tiny).toMatchObject({
    status: "ready_for_complete",
    messages: [{ type: "warning", code: "amount_not_payable" }],
  });
  expect(problems(await payFor(tiny, visa()))[0]).toBe(at(0));
  expect(amounts(await payFor(tiny, gift(nearly)))).toEqual([30]);
});

it("refunds to gift cards first, also to one that has expired or is disabled, and says so", async () => {
  const merchant = await listeningMerchant();
  const { shop, pay } = await splitShop("rest", merchant.settings);
  const expires_on = new Date(shop.now() + DAY).toISOString().slice(0, 10);
  const [brief, lost] = [await issue(shop, 1000, { expires_on }), await issue(shop, 500)];
  const { order } = await pay(card("success_token", 2750), gift(brief), gift(lost));
  await shop.admin(`/gift-cards/${lost.id}/disable`, {});
  shop.advanceClock(3 * DAY);
  expect((await cardNow(shop, brief)).state).toBe("expired");
  const refund = async (amount) =>
    (await shop.admin(`/orders/${order.id}/refund`, { amount }, { "idempotency-key": `${amount}` })).json;

  await refund(800);
  const revived = await cardNow(shop, brief);
  expect(revived).toMatchObject({ state: "active", balance: 800 });
  expect(Math.round((Date.parse(revived.expires_at) - shop.now()) / DAY)).toBe(90);
  expect(shop.ledger()[0].refunds).toBeUndefined();

  await refund(1000);
  const { payments, payment } = await refund(1000);
  expect(payments.map(({ gift_card }) => gift_card?.refunded)).toEqual([1000, 500, undefined]);
  expect(payment.handler_id).toBe("sandbox");
  expect(Object.values(shop.ledger()[0].refunds)).toEqual([300]);
  expect(await cardNow(shop, lost)).toMatchObject({ state: "disabled", balance: 500 });
  expect((await shop.admin("/attention")).json.flags).toMatchObject([{ type: "refund_unusable", order_id: order.id }]);
  await auditGiftCards(shop);

  expect(await readBook(shop, "orders")).toMatchObject([{ total: "42.50", gift_cards: "15.00" }]);
  const refunds = (await readBook(shop, "refunds")).map(({ total, gift_cards }) => `${total} ${gift_cards}`);
  expect(refunds.sort()).toEqual(["-2.00 -2.00", "-3.00 0.00", "-5.00 -5.00", "-8.00 -8.00"]);
  await eventually(() => expect(merchant.mailsTo(BUYER.email)).toHaveLength(3));
  const mails = merchant
    .mailsTo(BUYER.email)
    .map(({ text }) => text.replace(/\s+/g, " "))
    .join();
  expect(mails).toContain(`$10.00 was paid with your gift card ending in ${brief.last_digits}.`);
  expect(mails).toContain(
    `$5.00 is back on your gift card ending in ${lost.last_digits}. $3.00 is going back to your other`,
  );
});
