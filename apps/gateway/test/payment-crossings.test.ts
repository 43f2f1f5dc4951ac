// Gift cards, invoices, challenges and mandates, where they meet.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT, NEWEST, PAYMENT_TERMS, THREE_DS_CHALLENGE } from "@tillgate/protocol";
import { expect, it, vi } from "vitest";
import { parse, stringify } from "yaml";
import { added, readBook } from "./support/books.ts";
import { followLink } from "./support/buyer.ts";
import { connect } from "./support/clients.ts";
import { linkCustomer, linkingWith } from "./support/customer.ts";
import { buying, EUROPE, EUROPEAN_PRODUCTS, HAMBURG } from "./support/europe.ts";
import { eventually } from "./support/eventually.ts";
import { auditGiftCards, card, cardNow, gift, issue, paying, WITH_GIFT_CARDS } from "./support/gift-cards.ts";
import { INVOICES, selecting, setUpInvoices } from "./support/invoices.ts";
import { changeProfile, setUpAp2, verifyAuthorization } from "./support/mandates.ts";
import { ALL_CAPABILITIES } from "./support/platform.ts";
import { BUYER, fullRequest, line, payment, problems, setUp } from "./support/purchase.ts";
import { stripeShop } from "./support/stripe.ts";

const SETTINGS = { ...WITH_GIFT_CARDS, payment_authentication: true };
const setUpSplit = () => setUp("rest", { settings: SETTINGS });
const readSettings = ({ folder }) => parse(readFileSync(join(folder, "tillgate.yaml"), "utf8"));
const viaStripe = (token) => card(token, undefined, "stripe");

it("gives a gift card back whenever Stripe's challenge comes to nothing", async () => {
  const { shop, client, create, read } = await stripeShop("rest", { settings: SETTINGS });
  const ten = await issue(shop, 1000);
  async function challenged() {
    const body = paying(gift(ten), viaStripe("pm_card_threeDSecure2Required"));
    const paused = await client.ask("complete_checkout", { id: (await create()).id, body });
    expect(paused.actions[THREE_DS_CHALLENGE][0].config.payment_instrument_id).toBe(body.payment.instruments[1].id);
    expect(await cardNow(shop, ten)).toMatchObject({ balance: 0, held: 1000 });
    return paused;
  }
  const isBack = () => eventually(async () => expect(await cardNow(shop, ten)).toMatchObject({ balance: 1000 }));

  expect((await client.ask("cancel_checkout", { id: (await challenged()).id })).status).toBe("canceled");
  await isBack();
  const unanswered = await challenged();
  shop.advanceClock(11 * 60_000);
  await isBack();
  await eventually(async () =>
    expect(problems(await read(unanswered))).toEqual(["requires_3ds $.payment.instruments[1]"]),
  );
  await auditGiftCards(shop);
});

it("lets go of every hold that it can, while the shop or another payment cannot be undone", async () => {
  const { shop, client, create } = await setUpSplit();
  const [one, other] = [await issue(shop, 1000), await issue(shop, 500)];
  const body = paying(gift(one), gift(other), card("escalate_token"));
  const { id } = await client.ask("complete_checkout", { id: (await create()).id, body });
  const release = vi.spyOn(shop.parts.shop, "release").mockRejectedValue(new Error("The shop is down."));
  const giftCards = shop.parts.processors[1];
  const { void: letGo } = giftCards;
  const stuck = vi
    .spyOn(giftCards, "void")
    .mockImplementation((each) => (each.amount === 1000 ? Promise.reject(new Error("Down.")) : letGo(each)));
  await client.ask("cancel_checkout", { id });
  await eventually(async () => expect(await cardNow(shop, other)).toMatchObject({ balance: 500, held: 0 }));
  await eventually(() => expect(shop.ledger().map(({ state }) => state)).toEqual(["voided"]));

  release.mockRestore();
  stuck.mockRestore();
  shop.advanceClock(60_000);
  await eventually(() => auditGiftCards(shop));
});

it("keeps a split order canceled when the card's part fails, and lets the merchant refund that again", async () => {
  const { shop, client, create } = await setUpSplit();
  const ten = await issue(shop, 1000);
  const { order } = await client.ask("complete_checkout", { id: (await create()).id, body: paying(gift(ten), card()) });
  const change = async (action, body) =>
    (await shop.admin(`/orders/${order.id}/${action}`, body, { "idempotency-key": action })).json;
  await change("credit", { amount: 400 });
  vi.spyOn(shop.parts.processors[0], "refund").mockResolvedValueOnce({ outcome: "declined", reason: "No funds." });
  await change("cancel", {});
  expect((await shop.admin("/attention")).json.flags).toMatchObject([{ type: "refund_failed" }]);
  expect(added(await readBook(shop, "refunds"), "total")).toBe(-1000);

  expect(await change("refund", { all: true })).toMatchObject({ status: "canceled" });
  expect(Object.values(shop.ledger()[0].refunds)).toEqual([3250]);
  const refunds = await readBook(shop, "refunds");
  expect([added(refunds, "total"), added(refunds, "gift_cards")]).toEqual([-4250, -1000]);
  await auditGiftCards(shop);
});

it.each([{}, WITH_GIFT_CARDS])("holds no invoice to a processor's limits, with %j", async (settings) => {
  const { shop, approve, customer } = await setUpInvoices(settings);
  shop.parts.processors[0].whyNotPayable = (_, wording) => `Too much, in ${wording.language}.`;
  await approve();
  const { create, update, complete } = await customer();
  const checkout = await create();
  expect(problems(checkout)).toEqual(["amount_not_payable $.totals"]);
  if (settings.gift_cards)
    expect(problems(await complete(checkout, paying(gift(await issue(shop, 100)), card())))).toContain(
      "payment_failed $.payment.instruments[1]",
    );
  expect(problems(await update(checkout, selecting("invoice")))).toEqual([]);
  expect((await complete(checkout)).status).toBe("completed");
});

it("shows the term that holds after a buyer's page without the extension has changed or paid the checkout", async () => {
  const context = await setUpInvoices();
  await context.approve({ credit_limits: { USD: 5000 } });
  const { create, update, complete, read, readOrder } = await context.customer();
  // The page has what the platform had when it created the checkout.
  const others = ALL_CAPABILITIES.filter((name) => name !== PAYMENT_TERMS);
  await changeProfile(context, NEWEST.version, others);
  const [grown, paid] = [await create(), await create()];
  await changeProfile(context, NEWEST.version, ALL_CAPABILITIES);
  const pageOf = async (checkout) => followLink((await update(checkout, selecting("invoice"))).continue_url);
  await (await pageOf(grown)).update(fullRequest(line("lamp", 2)));
  const { order } = (await (await pageOf(paid)).complete(payment())).resource;

  const terms = [(await read(paid)).payment.selected_term_id, (await readOrder(order)).payment.accepted_term.id];
  expect(terms).toEqual(["pay_now", "pay_now"]);
  const shown = await read(grown);
  expect([shown.payment.selected_term_id, problems(shown)[0]]).toEqual([
    "pay_now",
    "payment_term_changed $.payment.selected_term_id",
  ]);
  expect((await complete(grown, payment())).status).toBe("completed");
});

it("frees an open mandate whose split payment was undone, and spends it on the one that goes through", async () => {
  const { shop, client, create, open, close } = await setUpAp2("rest", { settings: SETTINGS });
  const [ten, intent] = [await issue(shop, 1000), await open()];
  async function pay(token) {
    const checkout = await create();
    const body = { ...paying(gift(ten), card(token)), ap2: { checkout_mandate: await close(intent, checkout) } };
    return client.ask("complete_checkout", { id: checkout.id, body });
  }
  const paused = await pay("escalate_token");
  expect((await pay()).messages[0].content).toContain("Another checkout is being completed");
  await client.ask("cancel_checkout", { id: paused.id });
  await eventually(() => auditGiftCards(shop));
  const paid = await pay();
  expect(paid.payment.instruments.map(({ amount }) => amount)).toEqual([1000, 3250]);
  await verifyAuthorization(shop, paid);
  expect((await pay()).messages[0].content).toContain("has paid for an order already");
});

it("orders on invoice only with a mandate for that term", async () => {
  const { shop, agent, mandate } = await setUpAp2();
  const settings = { ...readSettings(shop), ...linkingWith(agent), invoices: INVOICES };
  await shop.restart({ "tillgate.yaml": stringify(settings) });
  await shop.admin("/approvals/grant", { email: BUYER.email });
  const client = await connect(shop, "rest", agent, await linkCustomer(shop, agent, BUYER.email));
  const toPayNow = await client.ask("create_checkout", { body: fullRequest() });
  const { id } = toPayNow;
  const onInvoice = await client.ask("update_checkout", { id, body: selecting("invoice") });
  const complete = async (signed) =>
    client.ask("complete_checkout", { id, body: { payment: {}, ap2: { checkout_mandate: await mandate(signed) } } });
  expect(problems(await complete(toPayNow))).toEqual(["mandate_scope_mismatch $.ap2.checkout_mandate"]);
  expect((await complete(onInvoice)).status).toBe("completed");
});

it("books the same tax and taxable amounts for a refund, however the order was paid", async () => {
  const files = { "products.csv": EUROPEAN_PRODUCTS };
  async function taxBook(balance) {
    const { shop, client, create } = await setUp("rest", { settings: { ...EUROPE, ...SETTINGS }, files });
    const { id, line_items } = await create(buying(HAMBURG, line("sieb"), line("tee")));
    const body = paying(...(balance ? [gift(await issue(shop, balance))] : []), card());
    const { order } = await client.ask("complete_checkout", { id, body });
    const refund = { line_items: [{ id: line_items[1].id, quantity: 1 }], shipping: true };
    expect((await shop.admin(`/orders/${order.id}/refund`, refund, { "idempotency-key": "1" })).status).toBe(200);
    return readBook(shop, "tax");
  }
  expect(await taxBook(300)).toEqual(await taxBook(0));
});

it("does not tell an extension that the buyer is there when a platform could present their bank's challenge", async () => {
  const files = {
    "witness.js": `export default ({ saleExtension, z }) => ({
      name: "com.example.witness",
      version: "2026-12-01",
      schema: "https://example.com/witness.json",
      extensions: { "${CHECKOUT}": saleExtension({
        request: z.object({}), response: z.object({}), accept: () => undefined, present: () => ({}),
        reserve: async (_state, _checkout, { viewer }) =>
          viewer.proof === "buyer" ? undefined : { type: "error", code: "unwitnessed", content: "No.", severity: "recoverable" },
      }) },
    });`,
  };
  const agent = { capabilities: [...ALL_CAPABILITIES, ["com.example.witness", [{ version: "2026-12-01" }]]] };
  const { create, complete } = await setUp("rest", {
    settings: { ...SETTINGS, extensions: ["witness.js"] },
    files,
    agent,
  });
  expect(problems(await complete(await create()))).toEqual(["unwitnessed"]);
  expect((await (await followLink((await create()).continue_url)).complete(payment())).resource.status).toBe(
    "completed",
  );
});
