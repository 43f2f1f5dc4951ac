// The payment terms extension, as a platform meets it.
import { toUpdate } from "@tillgate/client";
import { expect, it } from "vitest";
import { followLink } from "./support/buyer.ts";
import { TRANSPORTS } from "./support/clients.ts";
import { BERN, buying, EUROPE, EUROPEAN_PRODUCTS, HAMBURG } from "./support/europe.ts";
import { INVOICES, selecting, setUpInvoices } from "./support/invoices.ts";
import { BUYER, fullRequest, line, payment, problems } from "./support/purchase.ts";
import { SETTINGS, startShop } from "./support/shop.ts";

const CHANGED = "payment_term_changed $.payment.selected_term_id";
const UNAVAILABLE = "payment_term_unavailable $.payment.selected_term_id";
const DAY_MS = 86_400_000;

const termIds = ({ payment }) => payment?.terms?.map(({ id }) => id);
const dueAt = ({ payment }) => payment.terms[1].schedules[0].due_at;

it("offers an approved customer the invoice on every transport, and carries the accepted term to the order", async () => {
  const { shop, approve, customer } = await setUpInvoices();
  expect(await (await customer()).create()).not.toHaveProperty("payment");
  await approve({ email: BUYER.email.toUpperCase() });

  for (const transport of TRANSPORTS) {
    const { create, update, complete, readOrder } = await customer(transport);
    const offered = await create();
    expect([termIds(offered), offered.payment.selected_term_id]).toEqual([["pay_now", "invoice"], "pay_now"]);
    expect(offered.payment.terms.map(({ schedules }) => schedules)).toMatchObject([
      [{ type: "immediate", amount: 4250 }],
      [{ type: "deferred", amount: 4250 }],
    ]);
    expect(offered.ucp.payment_handlers).not.toEqual({});

    const chosen = await update(offered, selecting("invoice"));
    expect([chosen.status, problems(chosen), chosen.ucp.payment_handlers]).toEqual(["ready_for_complete", [], {}]);
    expect(chosen.payment.terms[1].description.plain).toBe(INVOICES.how_to_pay);
    expect(toUpdate(chosen).payment.selected_term_id).toBe("invoice");
    expect(problems(await complete(chosen, payment()))).toEqual(["payment_failed $.payment.instruments"]);

    const done = await complete(chosen);
    expect([done.status, done.payment]).toEqual(["completed", chosen.payment]);
    expect((await readOrder(done.order)).payment).toEqual({ accepted_term: chosen.payment.terms[1] });
  }
  expect(shop.charges()).toEqual([]);

  const { create, complete, readOrder } = await customer();
  const paid = await complete(await create(), payment());
  expect((await readOrder(paid.order)).payment).toEqual({ accepted_term: paid.payment.terms[0] });

  // The same email, typed and not proven.
  const stranger = await (await customer("rest", {})).onInvoice();
  expect([termIds(stranger), problems(stranger)]).toEqual([["pay_now"], [CHANGED]]);
});

it("warns of each change to the selected term, and counts days in the shop's time zone", async () => {
  const { shop, approve, relinked } = await setUpInvoices({
    business: { ...SETTINGS.business, timezone: "Asia/Tokyo" },
  });
  // 23:50 on 1 March in Tokyo.
  const year = new Date().getUTCFullYear() + 1;
  shop.advanceClock(Date.parse(`${year}-03-01T14:50:00Z`) - shop.now());
  await approve({ days: 10, credit_limits: { USD: 9000 } });
  const { onInvoice, update, complete } = await relinked();
  const [checkout, waiting] = [await onInvoice(), await onInvoice()];
  expect(dueAt(checkout)).toBe(`${year}-03-11T14:59:59.000Z`);
  expect(checkout.payment.terms[1].schedules[0].description.plain).toContain(`March 11, ${year}`);

  const after = async (body) => {
    const updated = await update(checkout, body);
    return [updated.payment.selected_term_id, ...problems(updated)];
  };
  const lamps = (count) => fullRequest(line("lamp", count));
  expect(await after(lamps(1))).toEqual(["invoice"]);
  expect(await after(selecting("net_90"))).toEqual(["invoice", CHANGED]);
  expect(await after(lamps(2))).toEqual(["invoice", CHANGED]);
  expect(await after(lamps(3))).toEqual(["pay_now", CHANGED, "credit_limit $.payment.terms"]);
  expect(await after(selecting("invoice"))).toEqual(["invoice"]);
  shop.advanceClock(20 * 60_000);
  expect(await after(lamps(1))).toEqual(["invoice", CHANGED]);

  const { order } = await complete(waiting);
  await approve({ days: 60 });
  shop.advanceClock(3 * DAY_MS);
  expect((await (await relinked()).readOrder(order)).payment.accepted_term).toEqual(waiting.payment.terms[1]);
});

it("orders nothing and charges nothing once the approval, the days or the credit are no longer as offered", async () => {
  const { shop, approve, customer } = await setUpInvoices();
  const { onInvoice, complete, update } = await customer();
  const withdraw = () => shop.admin("/approvals/withdraw", { email: BUYER.email });
  for (const change of [withdraw, () => approve({ days: 7 }), () => approve({ credit_limits: { USD: 4249 } })]) {
    await approve();
    const checkout = await onInvoice();
    await change();
    const refused = await complete(checkout);
    expect(problems(refused).slice(0, 2)).toEqual([UNAVAILABLE, CHANGED]);
    expect([refused.status, (await complete(checkout, payment())).status]).toEqual(["incomplete", "incomplete"]);
    expect((await update(checkout, fullRequest())).status).toBe("ready_for_complete");
  }
  expect([(await shop.admin("/orders")).json.orders, shop.charges()]).toEqual([[], []]);

  // A buyer's page names the term that it showed.
  await approve();
  const checkout = await onInvoice();
  const buyer = await followLink(checkout.continue_url);
  await update(checkout, selecting("pay_now"));
  expect(problems((await buyer.complete(payment())).resource)).toEqual(["revision_mismatch"]);
});

it("holds completions at once to the credit limit together, and each currency to its own", async () => {
  const { shop, approve, customer } = await setUpInvoices(EUROPE, { files: { "products.csv": EUROPEAN_PRODUCTS } });
  const [teapot, swissTeapot] = [HAMBURG, BERN].map((to) => buying(to, line("kanne")));
  await approve({ credit_limits: { EUR: 2 * 6545 } });
  const buyers = await Promise.all([1, 2, 3, 4].map(() => customer()));
  const checkouts = await Promise.all(buyers.map(({ onInvoice }) => onInvoice(teapot)));
  const ended = await Promise.all(buyers.map(({ complete }, index) => complete(checkouts[index])));
  expect(ended.map(({ status }) => status).sort()).toEqual(["completed", "completed", "incomplete", "incomplete"]);

  const [{ create, order }] = buyers;
  expect([termIds(await create(teapot)), termIds(await create(swissTeapot))]).toEqual([["pay_now"], ["pay_now"]]);
  await shop.admin(`/invoices/${ended.find((each) => each.order).order.id}/pay`, { reference: "one" });
  await approve({ credit_limits: { EUR: 2 * 6545, CHF: 8300 } });
  await order(teapot);
  await order(swissTeapot);
  expect((await shop.admin("/invoices")).json.totals).toEqual([
    { currency: "CHF", due: 8300, overdue: 0, to_repay: 0 },
    { currency: "EUR", due: 2 * 6545, overdue: 0, to_repay: 0 },
  ]);
  expect((await approve({ credit_limits: { USD: 1 } })).json.content).toContain("EUR, CHF");
});

it.each([
  [{}, /invoices: needs customers/],
  [
    { customers: {}, payments: [], handoff: { url: "https://shop.example/{items}" } },
    /invoices: cannot be used with handoff/,
  ],
  [{ customers: {}, invoices: { days: 366, how_to_pay: "Cash" } }, /at most 365/],
])("reports at start-up what cannot work: %j", async (settings, problem) => {
  await expect(startShop({ invoices: INVOICES, ...settings })).rejects.toThrow(problem);
});
