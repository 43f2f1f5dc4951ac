// Order search and sales figures, from purchases and from orders that were stored before either existed.

import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, it } from "vitest";
import { exportBook } from "../../../packages/operations/src/backoffice/books/export.ts";
import { searchOrders } from "../../../packages/operations/src/backoffice/orders/search.ts";
import { viewOrder } from "../../../packages/operations/src/backoffice/orders/view.ts";
import { openStored } from "./stored/open.ts";
import { ALL_DAYS, rowsIn, runtimeOn } from "./support/books.ts";
import { eventually } from "./support/eventually.ts";
import { fullRequest, setUp, TRACKING } from "./support/purchase.ts";
import { seedOrders } from "./support/seed-orders.ts";
import { scratchFolder, startShop } from "./support/shop.ts";

const runtimeOf = (shop) => runtimeOn(shop, shop.parts.store);
const search = (shop, query, page = {}) => searchOrders(runtimeOf(shop), { query, limit: 50, ...page });
const labels = async (shop, query) => (await search(shop, query)).entries.map(({ label }) => label);

it("finds an order by all that names it, and by nothing of its buyer once they are erased", async () => {
  const { shop, create, complete } = await setUp("mcp");
  const buyer = { email: "First.Mailbox@Shoppers.example", first_name: "Démo-Größe", last_name: "D'Essai" };
  const { id, order } = await complete(await create({ ...fullRequest(), buyer }));
  await complete(await create());
  const shipped = (await shop.admin(`/orders/${order.id}/ship`, { ...TRACKING, tracking_number: "1Z 999 AA" })).json;
  expect(shipped.transport).toBe("mcp");

  const lasting = ["1001", "#1001", order.id, id.toUpperCase(), shipped.payment.reference];
  const personal = [
    ...["first.mailbox@shoppers.example", "<FIRST.MAILBOX@shoppers.example>,", "first.mailbox@sho", "mailb"],
    ...["@shoppers.example", "DEMO", "grosse", "démo-grö", "d’essai dem", "essai 1001", "1z999aa", "1Z 999 AA"],
  ];
  for (const query of [...lasting, ...personal]) expect(await labels(shop, query), query).toEqual(["#1001"]);
  for (const query of ["demo 1002", "firstmailbox@shoppers.example", "100", "#", "", "%", "\0'"])
    expect(await labels(shop, query), query).toEqual([]);

  expect((await shop.admin("/buyers/erase", { email: buyer.email })).json).toMatchObject({ orders: 1 });
  for (const query of personal) expect(await labels(shop, query), query).toEqual([]);
  for (const query of lasting) expect(await labels(shop, query), query).toEqual(["#1001"]);
});

it("counts purchases made at once, and a refund on the day of its order", async () => {
  const { shop, create, complete } = await setUp();
  const [{ order }] = await Promise.all([1, 2, 3, 4].map(async () => complete(await create())));
  const { created_at, platform } = (await shop.admin(`/orders/${order.id}`)).json;
  shop.advanceClock(2 * 86_400_000);
  await shop.admin(`/orders/${order.id}/refund`, { amount: 500 }, { "idempotency-key": "refund" });
  expect(await shop.parts.store.salesSince("2000-01-01")).toEqual([
    {
      day: created_at.slice(0, 10),
      platform,
      transport: "rest",
      currency: "USD",
      orders: 4,
      revenue: 4 * 4250,
      refunded: 500,
    },
  ]);
});

it("pages and sums as reading every order would, also after the migration to format 2", async () => {
  const shop = await startShop();
  await seedOrders(shop.parts.store, 1100, { now: shop.now() });
  const stored = await shop.parts.store.list("orders", { limit: 2000 });
  const orders = stored.map((order) => viewOrder(runtimeOf(shop), order));
  const expected = new Map();
  for (const { created_at, platform = "guest", transport, totals, refunded } of orders) {
    const key = `${created_at.slice(0, 10)} ${platform} ${transport}`;
    const [count, revenue, paidBack] = expected.get(key) ?? [0, 0, 0];
    expected.set(key, [count + 1, revenue + totals.at(-1).amount, paidBack + refunded]);
  }

  async function expectExact() {
    const found = [];
    let cursor: string;
    do {
      const page = await search(shop, "buy demo", { cursor });
      found.push(...page.entries.map(({ id }) => id));
      cursor = page.cursor;
    } while (cursor);
    expect(found).toEqual(orders.filter(({ buyer }) => buyer.first_name === "Démo").map(({ id }) => id));
    expect(found.length).toBeGreaterThan(200);
    const rows = await shop.parts.store.salesSince("2000-01-01");
    const sums = rows.map((row) => [
      `${row.day} ${row.platform} ${row.transport}`,
      [row.orders, row.revenue, row.refunded],
    ]);
    expect(new Map(sums)).toEqual(expected);
  }

  await expectExact();
  for (const table of ["order_terms", "order_entries", "daily_sales"]) shop.query(`drop table ${table}`);
  for (const table of ["checkouts", "carts", "orders", "outbox", "idempotency_keys", "notes"])
    shop.query(`alter table ${table} rename column group_key to group_name`);
  shop.query("update schema_versions set version = 1 where owner = 'store'");
  await shop.restart();
  await expectExact();

  for (const [query, page] of [["a b c d e f g h i"], ["a".repeat(321)], ["buyer", { cursor: "mine" }]])
    await expect(search(shop, query, page)).rejects.toMatchObject({ code: "invalid_request" });
});

it.for([
  ["format-1", "unknown"],
  ["format-2", "rest"],
])("finds and counts the order that is stored in %s", async ([name, transport]) => {
  const [folder, data] = [join(import.meta.dirname, "stored", name), scratchFolder()];
  copyFileSync(join(folder, "tillgate.db"), join(data, "tillgate.db"));
  const { time } = JSON.parse(readFileSync(join(folder, "answers.json"), "utf8"));
  const server = Object.assign((await openStored(folder, data, time)).server, { now: () => time });
  expect(await labels(server, "buyer@example.com tes 1z999")).toEqual(["#1001"]);
  const [{ status }] = (await search(server, "#1001")).entries;
  expect((await search(server, "typeface z999", { status })).entries).toMatchObject([{ label: "#1001" }]);
  const refunds = exportBook(runtimeOf({ ...server, now: () => time }), {
    book: "refunds",
    delimiter: "comma",
    ...ALL_DAYS,
  });
  expect(rowsIn(await text(refunds))).toMatchObject([{ order: "#1001", total: "-5.00" }]);
  expect(await server.parts.store.salesSince("2000-01-01")).toMatchObject([{ transport, orders: 1, refunded: 500 }]);
});

it.each(["daily_sales", "order_terms", "order_entries"])("sells while %s fails, and catches up", async (table) => {
  const { shop, create, complete } = await setUp();
  const { order: earlier } = await complete(await create());
  shop.query(`alter table ${table} rename to away`);
  const checkouts = await Promise.all([create(), create()]);
  expect(await Promise.all(checkouts.map((each) => complete(each)))).toMatchObject(
    Array(2).fill({ status: "completed" }),
  );
  const refund = await shop.admin(`/orders/${earlier.id}/refund`, { amount: 500 }, { "idempotency-key": "refund" });
  expect([refund.json.refunded, shop.charges()]).toEqual([500, [4250, 4250, 4250]]);
  await shop.restart();
  await eventually(() => expect(shop.logLines.join()).toMatch(new RegExp(`not yet in the search.*${table}`)));

  shop.query(`alter table away rename to ${table}`);
  await shop.restart();
  await eventually(() => expect(shop.logLines.filter((line) => line.includes("added late"))).toHaveLength(3));
  expect(await shop.parts.store.salesSince("2000-01-01")).toMatchObject([
    { orders: 3, revenue: 3 * 4250, refunded: 500 },
  ]);
  expect((await labels(shop, "buyer")).sort()).toEqual(["#1001", "#1002", "#1003"]);
  expect(shop.query("select id from notes where group_key = 'order-backlog'")).toEqual([]);
});

it("catches up the other orders behind one that can never be counted", async () => {
  const { shop, create, complete } = await setUp();
  const { store } = shop.parts;
  const sound = await store.get("orders", (await complete(await create())).order.id);
  await store.commit([
    { kind: "orders", record: { ...sound, id: "ord_a", revision: 1, createdAt: 2 ** 53 - 1 } },
    { kind: "orders", record: { ...sound, id: "ord_b", revision: 1 } },
  ]);
  await eventually(async () => {
    await expect(async () => {
      for await (const { orderId } of store.catchUpOrderFacts()) expect(orderId).toBe("ord_b");
    }).rejects.toThrow("ord_a is not yet");
    expect(await store.salesSince("2000-01-01")).toMatchObject([{ orders: 2 }]);
  });
});

it("sums beyond 64 bits, also in the migration of a released version's orders", async () => {
  const { shop, create, complete } = await setUp();
  const order = await shop.parts.store.get("orders", (await complete(await create())).order.id);
  const huge = { ...order, revision: 1, quote: { ...order.quote, total: 9e15 } };
  await shop.parts.store.commit(
    Array.from({ length: 1100 }, (_, index) => ({ kind: "orders", record: { ...huge, id: `ord_${index}` } })),
  );
  async function expectSummed() {
    const [{ orders, revenue }] = (await shop.admin("/overview")).json.sales;
    expect([orders, revenue / 9e15]).toEqual([1101, expect.closeTo(1100, 6)]);
  }
  await expectSummed();

  shop.query("alter table order_entries drop column currency");
  for (const table of ["checkouts", "carts", "orders", "outbox", "idempotency_keys", "notes"])
    shop.query(`alter table ${table} rename column group_key to group_name`);
  shop.query("update schema_versions set version = 2 where owner = 'store'");
  await shop.restart();
  await expectSummed();
});
