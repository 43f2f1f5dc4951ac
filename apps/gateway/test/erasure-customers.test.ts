// Erasing a customer who has used everything: points, invoices, codes, gifts to others, and the assistant.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { browserAt } from "./linking/flow.ts";
import { speaker } from "./support/assistant.ts";
import { eventually } from "./support/eventually.ts";
import { INVOICES, selecting } from "./support/invoices.ts";
import { setUpClub } from "./support/loyalty.ts";
import { allSent, listeningMerchant } from "./support/notices.ts";
import { ADDRESS, BUYER, line, payment, shipTo, TRACKING } from "./support/purchase.ts";
import { fakeStripe } from "./support/stripe.ts";
import { tablesOf } from "./support/tables.ts";

const HOUR_MS = 3_600_000;
const FRIEND = "friend@example.com";
const at = (street_address) => ({ ...ADDRESS, street_address });
const [HOME, BILLING, FRIENDS] = ["400 Cannery Row", "9 Ledger Lane", "3 Gift Grove"].map(at);
const OWN = { line_items: [line("lamp")], fulfillment: shipTo(HOME) };
/** As a platform sends it after the saved addresses were filled in. */
const GIFT = {
  line_items: [line("lamp")],
  buyer: { email: FRIEND },
  fulfillment: {
    methods: [
      { type: "shipping", destinations: [HOME, { id: "theirs", ...FRIENDS }], selected_destination_id: "theirs" },
    ],
  },
};

async function trading(settings = {}) {
  const club = await setUpClub(settings);
  const { shop, member } = club;
  const act = ({ id }, action, body = {}) => shop.admin(`/orders/${id}/${action}`, body, { "idempotency-key": action });
  async function shipped(
    body,
    paying = { instruments: [{ ...payment().payment.instruments[0], billing_address: BILLING }] },
  ) {
    const { id } = await member.ask("create_checkout", { body });
    await member.ask("update_checkout", { id, body });
    const { order } = await member.ask("complete_checkout", { id, body: { payment: paying } });
    await act(order, "ship", TRACKING);
    return order;
  }
  async function erase(email = BUYER.email) {
    await allSent(shop);
    return (await shop.admin("/buyers/erase", { email })).json;
  }
  /** Each table and email that holds one of these. */
  function holding(...traces) {
    const folder = join(shop.folder, "data/mail");
    const mails = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]);
    const places = [...Object.entries(tablesOf(shop)), ...mails];
    return places.flatMap(([place, held]) =>
      traces.filter((trace) => JSON.stringify(held).includes(trace)).map((trace) => `${trace} in ${place}`),
    );
  }
  const customerOf = async ({ id }) => (await shop.parts.store.get("orders", id)).customer;
  return { ...club, act, shipped, erase, holding, customerOf };
}

it("leaves nothing of a customer in any table or email, once their invoice for a gift is settled", async () => {
  const discounts = ["ONE", "TWO"].map((code) => ({ code, title: code, amount: "1.00", once_per_customer: true }));
  const { shop, agent, linked, act, shipped, erase, holding, customerOf } = await trading({
    invoices: INVOICES,
    shop: { discounts },
    notices: (await listeningMerchant()).settings.notices,
  });
  const approval = await shop.admin("/approvals/grant", { email: BUYER.email, credit_limits: { USD: 987_654 } });
  expect(approval.status).toBe(200);
  const own = await shipped({ ...OWN, discounts: { codes: ["ONE"] } });
  const gift = await shipped({ ...GIFT, discounts: { codes: ["TWO"] } });
  const owed = await shipped(selecting("invoice", GIFT), {});
  await (await speaker(shop, agent, linked)).say(`Do you deliver to ${HOME.street_address}?`);
  await (await browserAt(shop).go("/account")).submit({ email: BUYER.email });
  // Past the hour for which a code's record would be kept, were there no copy of its email.
  await shop.parts.store.purge(shop.now() + 2 * HOUR_MS, 1000);
  const traces = [BUYER.email, (await customerOf(own)).id, HOME.street_address, BILLING.street_address];

  expect.soft((await erase()).content).toBe("The invoice of order #1003 has yet to be settled. Nothing was erased.");
  await shop.admin(`/invoices/${owed.id}/pay`, { reference: "Statement 7" });
  expect.soft(await erase()).toMatchObject({ orders: 1, account: true });
  expect(holding(...traces)).toEqual([]);
  expect((await shop.admin("/approvals")).json.approvals).toEqual([]);

  for (const order of [own, gift]) expect((await act(order, "refund", { amount: 100 })).status).toBe(200);
  await allSent(shop);
  expect(holding(...traces)).toEqual([]);
  expect(JSON.stringify((await shop.admin(`/orders/${gift.id}`)).json)).toMatch(
    /friend@.*Gift Grove|Gift Grove.*friend@/,
  );
});

it("takes the recipient of a gift out of its sender's saved addresses, and leaves the sender's points", async () => {
  const { shop, shipped, erase, holding } = await trading();
  const gift = await shipped(GIFT);
  await erase(FRIEND);
  expect(holding(FRIEND, FRIENDS.street_address)).toEqual([]);
  expect((await shop.admin(`/orders/${gift.id}`)).json.loyalty).toMatchObject([{ earned: 31 }]);
});

it("takes back the points of a lost dispute, and keeps a disputed gift's sender until it has ended", async () => {
  const stripe = await fakeStripe();
  const { shop, shipped, erase, holding, customerOf, account } = await trading({ payments: [stripe.entry] });
  const credential = { type: "token", token: "pm_card_visa" };
  const card = { id: "card", handler_id: "stripe", type: "card", credential, billing_address: BILLING };
  const [own, gift] = [await shipped(OWN, { instruments: [card] }), await shipped(GIFT, { instruments: [card] })];
  async function told() {
    for (const event of stripe.events.splice(0)) await stripe.deliver(`${shop.url}/webhooks/stripe`, event);
  }
  const [first, second] = stripe.ledger().map(({ id }) => id);
  for (const intent of [first, second]) stripe.dispute(intent, "fraudulent");
  await told();
  expect((await account()).balance).toBe(62);
  stripe.closeDispute(first, "lost");
  await told();
  expect((await account()).balance).toBe(31);

  const customer = await customerOf(own);
  expect(await erase()).toMatchObject({ orders: 1, account: true, disputed_orders: [gift.label] });
  expect(await customerOf(gift)).toEqual(customer);
  stripe.closeDispute(second, "lost");
  await told();
  await allSent(shop);
  shop.advanceClock(2 * HOUR_MS);
  await eventually(async () => expect(await customerOf(gift)).toBeUndefined());
  expect(holding(BUYER.email, customer.id, HOME.street_address, BILLING.street_address)).toEqual([]);
  expect((await shop.parts.store.get("orders", gift.id)).buyer).toEqual(GIFT.buyer);
});
