// The order list's filters and searches, on the gateway's own store and on one that has the terms of an older version.
import { expect, it } from "vitest";
import { liftStore } from "../../../packages/compat/src/store.ts";
import { searchOrders } from "../../../packages/operations/src/backoffice/orders/search.ts";
import { instantOf } from "../../../packages/operations/src/sale/wall-clock.ts";
import { olderStore, runtimeOn } from "./support/books.ts";
import { tillgate } from "./support/command.ts";
import { ADDRESS, BUYER, fullRequest, line, setUp, shipTo, TRACKING } from "./support/purchase.ts";
import { seedOrders } from "./support/seed-orders.ts";
import { ADMIN_TOKEN, PRODUCTS, SETTINGS, startShop } from "./support/shop.ts";

const TOKYO = { business: { ...SETTINGS.business, timezone: "Asia/Tokyo" } };
const DAY_MS = 86_400_000;

async function listed(shop, query) {
  const orders = [];
  let cursor = {};
  while (cursor) {
    const { json } = await shop.admin(`/orders?${new URLSearchParams({ ...query, ...cursor })}`);
    orders.push(...json.orders);
    cursor = json.cursor && { cursor: json.cursor };
  }
  return orders;
}
const labels = async (shop, query) => (await listed(shop, query)).map(({ label }) => label);

it("finds an order by part of a tracking number, a phone, a product and an unspaced name, until it is erased", async () => {
  const files = { "products.csv": `${PRODUCTS}MT-30,有機抹茶ラテ 30g,9.00,,true,Tea,Green\n` };
  const { shop, create, complete } = await setUp("rest", { files });
  await complete(await create(fullRequest(line("lamp"), line("bulb"))));
  const buyer = { email: "t@example.jp", first_name: "太郎", last_name: "山田", phone_number: "+81 90-1234-5678" };
  const recipient = { ...ADDRESS, first_name: "ﾊﾅｺ", last_name: "ﾔﾏﾀﾞ", phone_number: "(831) 555-0142 x7" };
  const { order } = await complete(
    await create({ line_items: [line("MT-30")], buyer, fulfillment: shipTo(recipient) }),
  );
  await shop.admin(`/orders/${order.id}/ship`, { ...TRACKING, tracking_number: "1Z 999 AA1 01 2345 6784" });
  const { store } = shop.parts;
  const stored = await store.get("orders", order.id);
  const corrected = { ...stored.events[0], id: "corrected", type: "in_transit", tracking_number: "JD0146000038" };
  const quote = { ...stored.quote, lines: [{ ...stored.quote.lines[0], sku: "SHELF/7-B" }] };
  const record = { ...stored, quote, events: [...stored.events, corrected], revision: stored.revision + 1 };
  await store.commit([{ kind: "orders", record }]);

  const personal = [
    ...["6784", "56784", "2345 6784", "aa1012345", "1z999aa10123456784", "６７８４", "0146000", "山田 6784"],
    ...["090-1234-5678", "09012345678", "+81 (0)90 1234 5678", "０９０ー１２３４ー５６７８", "0081 90.1234.5678"],
    ...["+1 831 555 0142", "555-0142", "0142", "50142", "山田 5678", "太郎 090 1234 5678"],
    ...["山田太郎", "山田　太郎", "山田", "ヤマダハナコ", "ﾔﾏﾀﾞﾊﾅｺ", "山田太郎 抹茶"],
  ];
  const lasting = ["抹茶", "有機抹茶ラテ", "30G", "mt-30", "shelf/7-b", "shelf", "shelf/7", "SHEL"];
  const older = runtimeOn(shop, liftStore(olderStore(store), "USD"));
  async function expectFound(queries, expected) {
    for (const q of queries) {
      expect(await labels(shop, { q }), q).toEqual(expected);
      const { entries } = await searchOrders(older, { query: q, limit: 9 });
      expect(
        entries.map(({ label }) => label),
        q,
      ).toEqual(expected);
    }
  }
  await expectFound([...personal, ...lasting], ["#1002"]);
  await expectFound(["desk LAMP", "lamp", "filam"], ["#1001"]);
  await expectFound(["1z996784", "080-1234-5678", "60142", "山田花子", "lamp 6784", "status:shipped", "part:6784"], []);

  await expect.poll(async () => (await shop.admin("/buyers/erase", { email: buyer.email })).status).toBe(200);
  await expectFound(personal, []);
  await expectFound(lasting, ["#1002"]);
});

it("puts the order with that number before newer parcels with its digits, in pages of any size", async () => {
  const { shop, create, complete } = await setUp();
  for (const tracking_number of ["771001", "881001", "991001"]) {
    const { order } = await complete(await create());
    await shop.admin(`/orders/${order.id}/ship`, { ...TRACKING, tracking_number });
  }
  for (const limit of [1, 2, 3]) expect(await labels(shop, { q: "1001", limit })).toEqual(["#1001", "#1003", "#1002"]);
  expect(await labels(shop, { q: "#1001" })).toEqual(["#1001"]);
  expect(await labels(shop, { q: "1001", status: "to_ship" })).toEqual([]);
});

it("filters by status, by the shop's days and by words together, as reading every order would", async () => {
  const shop = await startShop(TOKYO);
  await seedOrders(shop.parts.store, 900, { now: shop.now() });
  const all = await listed(shop, { limit: 200 });
  const dayOf = (time) => new Date(new Date(time).getTime() + 9 * 3_600_000).toISOString().slice(0, 10);
  const days = { from: dayOf(shop.now() - 70 * DAY_MS), to: dayOf(shop.now() - 2 * DAY_MS) };
  const older = runtimeOn(shop, liftStore(olderStore(shop.parts.store), "USD"), "Asia/Tokyo");
  for (const filter of [
    { status: "to_ship" },
    { status: "canceled", ...days },
    { status: "delivered", q: "demo lamp" },
    { status: "delivered", q: "buyer", ...days },
    { from: days.to, to: days.to },
    { to: days.from },
  ]) {
    const { status, q, from = "0", to = "9" } = filter;
    const expected = all
      .filter(
        (order) => !status || (status === "to_ship" ? ["unfulfilled", "partial"] : [status]).includes(order.status),
      )
      .filter(({ created_at }) => from <= dayOf(created_at) && dayOf(created_at) <= to)
      .filter(
        ({ buyer, line_items }) =>
          q !== "demo lamp" || (buyer.first_name === "Démo" && line_items[0].item.id === "lamp"),
      )
      .map(({ label }) => label);
    expect(expected.length).toBeGreaterThan(3);
    expect(await labels(shop, { ...filter, limit: 150 }), JSON.stringify(filter)).toEqual(expected);
    const { entries } = await searchOrders(older, { ...filter, query: q, limit: 900 });
    expect(entries.map(({ label }) => label)).toEqual(expected);
  }
  expect(await labels(shop, { q: "", limit: 200 })).toHaveLength(900);
  for (const query of ["status=open", "from=2026-02-30", "to=1.3.2026", "from=2026-03-02&to=2026-03-01"])
    expect((await shop.admin(`/orders?${query}`)).json, query).toMatchObject({ code: "invalid_request" });
});

it("moves an order between statuses, and lists them with the command", async () => {
  const { shop, create, complete } = await setUp("rest", { settings: TOKYO });
  shop.advanceClock(DAY_MS - (shop.now() % DAY_MS));
  for (const first_name of ["Early", "Late", "Late"])
    await complete(await create({ ...fullRequest(), buyer: { ...BUYER, first_name } }));
  await shop.admin("/orders/1002/ship", TRACKING);
  expect(await labels(shop, { status: "to_ship" })).toEqual(["#1003", "#1001"]);
  const flags = ["--url", shop.url, "--status", "to_ship", "--search", "late", "--from", "2026-01-01"];
  const { stdout } = await tillgate(["orders", "list", ...flags], { TILLGATE_ADMIN_TOKEN: ADMIN_TOKEN });
  expect(stdout.match(/#\d+/g)).toEqual(["#1003"]);
  expect(stdout).toMatch(/ 09:0\d Asia\/Tokyo /);
});

it.each([
  ["Europe/Berlin", "2026-03-30", "2026-03-29T22:00"],
  ["Asia/Kathmandu", "2026-03-01", "2026-02-28T18:15"],
  ["Pacific/Kiritimati", "2026-03-01", "2026-02-28T10:00"],
  // Its clocks go from 23:59 to 01:00.
  ["America/Santiago", "2024-09-08", "2024-09-08T04:00"],
])("begins the day in %s on %s at %s UTC", (zone, day, start) => {
  expect(instantOf(zone, Date.parse(day))).toBe(Date.parse(`${start}Z`));
});
