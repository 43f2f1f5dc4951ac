// An order on invoice, from its confirmation until nothing is owed either way.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { parse, stringify } from "yaml";
import { BASKET, setUp as setUpOutside } from "./shops/http-relay.ts";
import { added, readBook } from "./support/books.ts";
import { followLink } from "./support/buyer.ts";
import { tillgate } from "./support/command.ts";
import { eventually } from "./support/eventually.ts";
import { INVOICES, setUpInvoices } from "./support/invoices.ts";
import { BUYER, fullRequest, TRACKING } from "./support/purchase.ts";
import { ADMIN_TOKEN } from "./support/shop.ts";

const DAY_MS = 86_400_000;

function withoutInvoices(shop) {
  const { invoices: _, ...settings } = parse(readFileSync(join(shop.folder, "tillgate.yaml"), "utf8"));
  return shop.restart({ "tillgate.yaml": stringify(settings) });
}

async function setUp() {
  const all = await setUpInvoices();
  const { shop } = all;
  await all.approve();
  return {
    ...all,
    ...(await all.customer()),
    record: (direction, { label }, body) => shop.admin(`/invoices/${encodeURIComponent(label)}/${direction}`, body),
    change: async ({ id }, action, body = {}) =>
      (await shop.admin(`/orders/${id}/${action}`, body, { "idempotency-key": JSON.stringify(body) })).json,
    flags: async () => (await shop.admin("/attention")).json.flags,
    receipts: () =>
      shop.query("select receipt from shop_orders where paid_at is not null").map(({ receipt }) => JSON.parse(receipt)),
    mails: () => shop.query("select body from outbox").map(({ body }) => JSON.parse(body).payload.text ?? ""),
    page: async ({ permalink_url }) => (await followLink(permalink_url)).view,
  };
}

it("tells the shop of a payment only once all of it is recorded, also across a restart", async () => {
  const { shop, order, record, change, receipts, mails, page } = await setUp();
  const placed = await order();
  const [confirmation] = mails().filter((text) => text.includes("Please pay"));
  expect(confirmation).toMatch(/Please pay \$42\.50 by \w+ \d+, \d{4}, and give .*1001 as the reference/);
  expect(confirmation).toContain(INVOICES.how_to_pay);
  expect((await change(placed, "ship", TRACKING)).invoice).toMatchObject({ status: "open", due: 4250 });
  expect((await shop.admin("/buyers/erase", { email: BUYER.email })).json.content).toContain("yet to be settled");

  const part = { reference: "Statement 7", amount: 1000, date: "2026-01-05" };
  for (const { json } of await Promise.all([record("pay", placed, part), record("pay", placed, part)]))
    expect(json).toMatchObject({ status: "open", due: 3250, transfers: [part] });
  const refused = [
    { ...part, amount: 5 },
    { reference: "more", amount: 3251 },
    { reference: "x", date: "2999-01-01" },
    { reference: " " },
  ];
  for (const [index, body] of refused.entries())
    expect((await record("pay", placed, body)).status).toBe(index < 2 ? 409 : 400);
  expect((await page(placed)).invoice.slice(0, 2)).toEqual([
    "Received from you: $10.00",
    expect.stringContaining("$32.50"),
  ]);
  expect(receipts()).toEqual([]);

  const markPaid = vi.spyOn(shop.parts.shop, "markPaid").mockRejectedValue(new Error("The shop is down."));
  expect((await record("pay", placed, { reference: "Statement 8" })).json).toMatchObject({ status: "paid", due: 0 });
  await eventually(() => expect(markPaid).toHaveBeenCalled());
  shop.advanceClock(30_000);
  await shop.restart();
  await eventually(() =>
    expect(receipts()).toMatchObject([[{ reference: "Statement 7", amount: 1000 }, { amount: 3250 }]]),
  );
  expect((await shop.admin("/invoices")).json).toEqual({ invoices: [], totals: [] });
  expect((await shop.admin("/orders?q=Statement+8&limit=5")).json.orders).toHaveLength(1);
  expect(await readBook(shop, "orders")).toMatchObject([
    { total: "42.50", paid_through: "invoice", payment_reference: "Statement 7 | Statement 8" },
  ]);
});

it("lowers what is owed before payment, and leaves what was paid for the merchant to send back", async () => {
  const { shop, order, readOrder, record, change, flags, receipts, mails, page } = await setUp();
  const [lowered, voided, paid] = [await order(), await order(), await order()];
  expect((await change(lowered, "refund", { amount: 250 })).invoice).toMatchObject({ credited: 250, due: 4000 });
  expect((await change(voided, "cancel")).invoice).toMatchObject({ status: "void", due: 0, to_repay: 0 });
  expect(mails().find((text) => text.includes("Taken off the invoice: $2.50"))).toContain("Please pay $40.00");
  expect((await record("pay", voided, { reference: "late" })).status).toBe(409);
  expect(await flags()).toEqual([]);

  await record("pay", paid, { reference: "part", amount: 3000 });
  expect((await change(paid, "cancel")).invoice).toMatchObject({ status: "to_repay", due: 0, to_repay: 3000 });
  expect(await flags()).toMatchObject([{ type: "repayment_due", order_id: paid.id }]);
  const [adjustment] = (await readOrder(paid)).adjustments;
  expect([adjustment.status, Object.keys(adjustment).filter((name) => /[A-Z]/.test(name))]).toEqual(["pending", []]);
  expect((await page(paid)).invoice).toContain("The shop has yet to send $30.00 back to you.");
  expect((await shop.admin("/invoices?status=to_repay")).json).toMatchObject({
    invoices: [{ order_id: paid.id }],
    totals: [{ due: 4000, to_repay: 3000 }],
  });

  expect((await record("repay", paid, { reference: "back", amount: 1 })).status).toBe(409);
  for (const _ of [1, 2])
    expect((await record("repay", paid, { reference: "back" })).json).toMatchObject({ status: "void", to_repay: 0 });
  expect([(await readOrder(paid)).adjustments[0].status, await flags()]).toEqual(["completed", []]);
  expect(mails().filter((text) => text.includes("Sent back to you by the shop: $30.00"))).toHaveLength(1);
  expect(mails().join()).not.toContain("original payment method");

  // The rest of it is let go, so it has been paid.
  await record("pay", lowered, { reference: "short", amount: 3990 });
  await change(lowered, "refund", { amount: 10 });
  await eventually(() => expect(shop.query("select id from notes where id like 'closed-invoice:%'")).toEqual([]));
  expect(receipts()).toMatchObject([[{ reference: "short", amount: 3990 }]]);
  expect(shop.query("select id from shop_orders where cancelled_at is not null")).toHaveLength(2);
  expect(added(await readBook(shop, "orders"), "total") + added(await readBook(shop, "refunds"), "total")).toBe(3990);
  expect((await shop.admin("/overview")).json.sales).toMatchObject([{ revenue: 3 * 4250, refunded: 3 * 4250 - 3990 }]);
  expect(shop.charges()).toEqual([]);
});

it("lists by due date, flags an overdue one once, and follows it after the setting is removed", async () => {
  const { shop, approve, order, flags, relinked } = await setUp();
  const later = await order();
  const run = async (...args) =>
    (await tillgate([...args, "--url", shop.url], { TILLGATE_ADMIN_TOKEN: ADMIN_TOKEN })).stdout;
  expect(await run("approvals", "grant", BUYER.email, "--days", "7", "--credit-limit", "100.50")).toMatch(
    /7 days +limit \$100\.50 +owes \$42\.50/,
  );
  const sooner = await order();
  const { json: first } = await shop.admin("/invoices?limit=1");
  const { json: second } = await shop.admin(`/invoices?limit=1&cursor=${first.cursor}`);
  expect([first.invoices[0].order_id, second.invoices[0].order_id, second.cursor]).toEqual([
    sooner.id,
    later.id,
    undefined,
  ]);
  expect(JSON.stringify((await shop.admin("/audit")).json)).not.toContain(BUYER.email);

  shop.advanceClock(9 * DAY_MS);
  await withoutInvoices(shop);
  await eventually(async () => expect(await flags()).toMatchObject([{ type: "invoice_overdue", order_id: sooner.id }]));
  expect(await (await relinked()).create()).not.toHaveProperty("payment");
  expect((await approve()).status).toBe(409);
  expect(await run("invoices", "--status", "overdue")).toMatch(
    /^\S*1002 .*overdue .*\n\nUSD +\$85\.00 owed +\$42\.50 overdue/,
  );
  expect(await run("invoices", "pay", "1002", "--reference", "Cheque 1")).toMatch(/paid[\s\S]*received +\$42\.50/);
  await eventually(async () => expect(await flags()).toEqual([]));

  // The other falls overdue, is dismissed, and stays so once the flag has been forgotten.
  shop.advanceClock(30 * DAY_MS);
  await shop.restart();
  await eventually(() => expect(shop.query("select id from notes where body like '%\"flagged\"%'")).toHaveLength(1));
  const [{ id }] = await flags();
  await shop.admin(`/attention/${id}/dismiss`, {});
  shop.query(`delete from notes where id = 'attention:${id}'`);
  await shop.restart();
  await shop.restart();
  expect(await flags()).toEqual([]);
});

it("needs the feature invoices of a back end, which is then told when the payment is due", async () => {
  const settings = { customers: {}, invoices: INVOICES };
  await expect(setUpOutside(settings)).rejects.toThrow("cannot send an order before it is paid");

  const { shop, relay } = await setUpOutside({ ...settings, shop: { features: { invoices: true } } });
  const sale = { key: "k", basket: BASKET, quote: await shop.quote(BASKET), extensions: {} };
  await shop.placeOrder({ ...sale, paymentDueAt: 1_800_000_000_000 });
  expect(relay.traffic.at(-1).request.payment_due_at).toBe(1_800_000_000);
});

it("flags a shop that keeps failing to take a payment, and tells it also after the setting is removed", async () => {
  const { shop, order, record, change, flags, receipts } = await setUp();
  const placed = await order();
  const markPaid = vi.spyOn(shop.parts.shop, "markPaid").mockRejectedValue(new Error("The shop is down."));
  await record("pay", placed, { reference: "all" });
  await eventually(() => expect(markPaid).toHaveBeenCalled());
  expect(await flags()).toEqual([]);
  shop.advanceClock(90_000);
  await eventually(async () => expect(await flags()).toMatchObject([{ type: "invoice_stalled", order_id: placed.id }]));

  shop.advanceClock(30_000);
  await withoutInvoices(shop);
  await eventually(async () => expect([receipts().length, await flags()]).toEqual([1, []]));
  await change(placed, "credit", { amount: 500 });
  expect((await shop.admin("/invoices")).json.totals).toMatchObject([{ to_repay: 500 }]);
});

it("reverses a record that was wrong, whole or in part, with the refunds that waited because of it", async () => {
  const { shop, order, readOrder, record, change, flags, mails } = await setUp();
  const [wrong, canceled] = [await order(), await order()];
  await record("pay", wrong, { reference: "Statement 7", date: "2026-01-05" });
  await change(wrong, "refund", { amount: 250 });
  expect(await flags()).toMatchObject([{ type: "repayment_due" }]);
  for (const body of [{ reference: "other" }, { reference: "Statement 7", repayment: true }])
    expect((await record("reverse", wrong, body)).status).toBe(409);
  expect((await record("reverse", wrong, { reference: "Statement 7", keep: 4251 })).status).toBe(409);

  const args = ["invoices", "reverse", "1001", "--reference", "Statement 7", "--url", shop.url];
  expect((await tillgate(args, { TILLGATE_ADMIN_TOKEN: ADMIN_TOKEN })).stdout).toMatch(/open +\$40\.00 to pay/);
  expect([(await readOrder(wrong)).adjustments[0].status, await flags()]).toEqual(["completed", []]);
  expect(mails().find((text) => text.includes("Taken off the invoice: $2.50"))).toContain("Please pay $40.00");
  expect((await shop.admin("/approvals")).json.approvals[0].owed).toEqual({ USD: 4000 + 4250 });
  expect((await shop.admin("/audit")).json.entries).toContainEqual(
    expect.objectContaining({
      action: "invoice.reverse",
      outcome: "done",
      details: { date: "2026-01-05", amount: 4250, currency: "USD" },
    }),
  );
  expect((await record("pay", wrong, { reference: "Statement 7", amount: 425 })).json.due).toBe(3575);

  // What did arrive stays to be sent back.
  await record("pay", canceled, { reference: "typo", amount: 3000 });
  await change(canceled, "cancel");
  for (const _ of [1, 2])
    expect((await record("reverse", canceled, { reference: "typo", keep: 300 })).json.to_repay).toBe(300);
  expect(await flags()).toMatchObject([{ type: "repayment_due" }]);
  await record("repay", canceled, { reference: "typo" });
  const { json } = await record("reverse", canceled, { reference: "typo", repayment: true });
  expect(json).toMatchObject({ status: "to_repay", to_repay: 300, transfers: [{ amount: 300 }] });
  expect((await record("repay", canceled, { reference: "back" })).json.status).toBe("void");
});

it("does not erase a customer who owes for an order that went to another address", async () => {
  const { shop, order, record } = await setUp();
  const placed = await order({ ...fullRequest(), buyer: { ...BUYER, email: "goods-in@example.com" } });
  const erase = async () => (await shop.admin("/buyers/erase", { email: BUYER.email })).json;
  expect((await erase()).content).toContain("yet to be settled");
  await record("pay", placed, { reference: "all" });
  expect(await erase()).toMatchObject({ account: true });
});
