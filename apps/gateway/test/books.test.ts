// The export of the books.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { liftStore } from "../../../packages/compat/src/store.ts";
import { exportBook } from "../../../packages/operations/src/backoffice/books/export.ts";
import { taxableOf } from "../../../packages/operations/src/backoffice/books/taxable.ts";
import { ALL_DAYS, added, olderStore, readBook, requestBook, rowsIn, runtimeOn } from "./support/books.ts";
import { tillgate } from "./support/command.ts";
import { buying, EUROPE, HAMBURG, setUpEurope, VIENNA } from "./support/europe.ts";
import { BUYER, fullRequest, line, setUp } from "./support/purchase.ts";
import { seedOrders } from "./support/seed-orders.ts";
import { ADMIN_TOKEN, SETTINGS, scratchFolder, startShop } from "./support/shop.ts";

const DAY_MS = 86_400_000;
const OSAKA = {
  street_address: "1-1 Umeda",
  postal_code: "530-0001",
  address_locality: "Osaka",
  address_region: "Osaka",
  address_country: "JP",
};

async function refund(shop, order, body) {
  const { json } = await shop.admin(`/orders/${order}/refund`, body, { "idempotency-key": crypto.randomUUID() });
  expect(json.adjustments?.at(-1), json.content).toMatchObject({ type: "refund", status: "completed" });
}
const pick = (rows, ...columns) => rows.map((row) => columns.map((column) => row[column]).join(" "));
const command = (shop, ...args) =>
  tillgate(["export", ...args, "--url", shop.url], { TILLGATE_ADMIN_TOKEN: ADMIN_TOKEN });

async function rewrite(shop, id, change) {
  const order = await shop.parts.store.get("orders", id);
  await shop.parts.store.commit([
    { kind: "orders", record: { ...order, ...change(order), revision: order.revision + 1 } },
  ]);
}

it("adds up to the processor's ledger in euros and in yen, file by file", async () => {
  const { shop, create, complete } = await setUpEurope("rest", {
    settings: {
      markets: [{ countries: ["JP"], currency: "JPY" }],
      shop: {
        shipping: [
          ...EUROPE.shop.shipping.slice(0, 2),
          { id: "jp", title: "Japan", price: "0", currency: "JPY", countries: ["JP"] },
        ],
        tax: [
          ...EUROPE.shop.tax.slice(0, 4),
          { country: "JP", percent: "10", shipping: true },
          { country: "JP", class: "reduced", percent: "8" },
        ],
      },
    },
    files: {
      "products.csv":
        "id,title,price,price_JPY,weight,tax_class\nkanne,Teekanne,59.50,8800,400 g,\ntee,Grüner Tee 緑茶,21.40,3240,300 g,reduced\n",
    },
  });
  const goods = [line("kanne"), line("tee", 3)];
  await complete(await create({ ...buying(HAMBURG, ...goods), discounts: { codes: ["ZEHN"] } }));
  await complete(await create(buying(VIENNA, ...goods)));
  const { line_items } = await complete(await create(buying(OSAKA, ...goods)));
  await complete(await create(buying(HAMBURG, line("kanne"))), "fail_token");
  await refund(shop, 1001, { amount: 777 });
  await shop.admin("/orders/1002/cancel", {});
  await refund(shop, 1003, { line_items: [{ id: line_items[1].id, quantity: 1 }] });

  const [orders, lines, refunds, tax] = await Promise.all(
    ["orders", "lines", "refunds", "tax"].map((book) => readBook(shop, book)),
  );
  const ledger = shop.ledger().filter(({ state }) => state === "captured");
  expect([orders.length, refunds.length, ledger.length]).toEqual([3, 3, 3]);
  for (const { authorization, amount, currency, refunds: paidBack } of ledger) {
    const own = (rows) =>
      rows.filter((row) => row.payment_reference === authorization.reference && row.currency === currency);
    expect(added(own(orders), "total")).toBe(amount);
    expect(own(refunds).map((row) => [row.refund_id, -added([row], "total")])).toEqual(Object.entries(paidBack));
  }
  for (const order of orders) {
    expect(added([order], "items", "discounts", "shipping", "fees", "tax_added")).toBe(added([order], "total"));
    const own = lines.filter((row) => row.order === order.order);
    for (const column of ["total", "discounts", "tax_included"])
      expect(added(own, column)).toBe(added([order], column));
  }
  for (const currency of ["EUR", "JPY"]) {
    const own = (rows) => rows.filter((row) => row.currency === currency);
    expect(added(own(tax), "tax_collected")).toBe(added(own(orders), "tax_included"));
    expect(added(own(tax), "tax_refunded")).toBe(added(own(refunds), "tax"));
    expect(added(own(tax), "taxable_sold", "tax_collected")).toBe(added(own(orders), "total"));
    expect(added(own(tax), "taxable_refunded")).toBe(added(own(refunds), "net"));
  }
  const columns = [
    "currency",
    "country",
    "rate_percent",
    "taxable_sold",
    "taxable_refunded",
    "tax_collected",
    "tax_refunded",
    "tax_net",
  ];
  expect(pick(tax, ...columns).slice(-2)).toEqual(["JPY JP 8 9000 -3000 720 -240 480", "JPY JP 10 8000 0 800 0 800"]);
  expect(
    pick(
      tax.filter(({ country }) => country === "AT"),
      "rate_percent",
      "taxable_net",
      "tax_net",
    ),
  ).toEqual(["10 0.00 0.00", "20 0.00 0.00"]);
  expect(pick(lines, "title", "quantity", "unit_price", "discounts", "tax_rates")).toContain(
    "Grüner Tee 緑茶 3 21.40 -6.42 7%",
  );
});

it("books money that went back on its own day in the shop's time zone, and never a failed refund or an open dispute", async () => {
  const { shop, create, complete } = await setUp("rest", {
    settings: { business: { ...SETTINGS.business, timezone: "Asia/Tokyo" } },
  });
  const today = () => new Date(shop.now() + 9 * 3_600_000).toISOString().slice(0, 10);
  const only = (day) => ({ from: day, to: day });
  // It is one in the morning in Tokyo, and still the day before in UTC.
  shop.advanceClock(DAY_MS - (shop.now() % DAY_MS) + 16 * 3_600_000);
  const { order } = await complete(await create());
  const [placed, occurred_at] = [today(), new Date(shop.now()).toISOString()];
  const entry = (id, type, status, amount) => ({
    id,
    type,
    status,
    occurred_at,
    atProcessor: "reported",
    totals: [{ type: "total", amount }],
  });
  const adjustments = [
    entry("no", "refund", "failed", -100),
    entry("slow", "refund", "pending", -425),
    entry("bank", "dispute", "pending", -850),
  ];
  await rewrite(shop, order.id, () => ({ adjustments }));
  const january = await readBook(shop, "refunds", only(placed));
  expect(pick(january, "refund_id", "status", "net", "tax", "total")).toEqual(["slow pending -3.90 -0.35 -4.25"]);

  shop.advanceClock(60 * DAY_MS);
  await shop.admin("/orders/1001/release", { outcome: "lost" });
  await refund(shop, 1001, { amount: 1700 });
  expect(await readBook(shop, "refunds", only(placed))).toEqual(january);
  const later = await readBook(shop, "refunds", only(today()));
  expect(pick(later, "type", "total")).toEqual(["dispute -8.50", "refund -17.00"]);
  expect(later[0].date).toContain(`${today()} 01:0`);
  expect(await readBook(shop, "orders", only(today()))).toEqual([]);
  const taxOn = async (day) =>
    pick(
      await readBook(shop, "tax", only(day)),
      "region",
      "taxable_net",
      "tax_collected",
      "tax_refunded",
      "tax_refunded_pending",
    );
  expect([await taxOn(placed), await taxOn(today())]).toEqual([
    ["CA 3.60 0.00 0.00 0.00", "CA 31.50 3.50 -0.35 -0.35"],
    ["CA -2.40 0.00 0.00 0.00", "CA -21.00 0.00 -2.10 0.00"],
  ]);

  const older = runtimeOn(shop, liftStore(olderStore(shop.parts.store), "USD"), "Asia/Tokyo");
  let text = "";
  for await (const piece of exportBook(older, { book: "refunds", delimiter: "comma", ...only(today()) })) text += piece;
  expect(rowsIn(text)).toEqual(later);
});

it("books what bore no tax under a rate of zero: goods, their part of the shipping, and a whole order", async () => {
  const tax = [EUROPE.shop.tax[0], { country: "DE", class: "reduced", percent: "0" }];
  const { shop, create, complete } = await setUpEurope("rest", { settings: { shop: { tax } } });
  const { line_items } = await complete(await create(buying(HAMBURG, line("sieb", 2), line("tee"))));
  await refund(shop, 1001, { line_items: [{ id: line_items[1].id, quantity: 1 }], shipping: true });
  expect(pick(await readBook(shop, "lines"), "tax_rates")).toEqual(["19%", "0%", "19%"]);

  // An outside shop may tell only that the tax is nothing.
  const { order } = await complete(await create(buying(VIENNA, line("tee"))));
  await rewrite(shop, order.id, ({ quote }) => ({
    quote: {
      ...JSON.parse(JSON.stringify(quote, (key, value) => (key === "taxShares" ? undefined : value))),
      taxes: [{ amount: 0, included: false }],
    },
  }));
  await refund(shop, 1002, { amount: 500 });
  const columns = ["country", "rate_percent", "taxable_sold", "taxable_refunded", "tax_collected"];
  expect(pick(await readBook(shop, "tax"), ...columns)).toEqual([
    "AT 0 36.30 -5.00 0.00",
    "DE 0 24.47 -24.47 0.00",
    "DE 19 19.21 -2.42 3.65",
  ]);

  // The goodwill has taken a part of the line that is then refunded in full.
  const last = await complete(await create(buying(HAMBURG, line("kanne"), line("tee"))));
  await refund(shop, 1003, { amount: 2000 });
  await refund(shop, 1003, { line_items: [{ id: last.line_items[1].id, quantity: 1 }] });
  expect(added(await readBook(shop, "tax"), "taxable_refunded")).toBe(added(await readBook(shop, "refunds"), "net"));
});

it("keeps a buyer's text from becoming a formula with either delimiter, and marks an order that was handed off", async () => {
  const { shop, create, complete } = await setUp();
  const { order } = await complete(await create({ ...fullRequest(), buyer: BUYER }));
  for (const [first_name, withCommas, withSemicolons = withCommas] of [
    ...["=1+1", "+1", "-1", "@SUM(A1)", "＝1", "＋1", "－1", "＠A"].map((text) => [text, `'${text}`]),
    ...["\t=1", "\r=1"].map((text) => [text, " '=1"]),
    ["a;=1,=2\n=3", "a;'=1,=2 =3", "a;=1,'=2 =3"],
    ['Zoë "山田"', 'Zoë "山田"'],
  ]) {
    await rewrite(shop, order.id, () => ({
      buyer: { first_name },
      payments: [],
      handoff: { hidesBuyer: true, itemIds: {} },
    }));
    expect(await readBook(shop, "orders")).toMatchObject([
      { buyer_name: withCommas, total: "42.50", paid_through: "handoff" },
    ]);
    const bytes = Buffer.from(
      await (await requestBook(shop, "orders", { ...ALL_DAYS, delimiter: "semicolon" })).arrayBuffer(),
    );
    expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
    expect(rowsIn(bytes, ";")).toMatchObject([{ buyer_name: withSemicolons, total: "42,50" }]);
  }
});

it("writes a whole file or none, and refuses a period that is none", async () => {
  const shop = await startShop();
  await seedOrders(shop.parts.store, 650, { now: shop.now() });
  const [folder, days] = [scratchFolder(), ["--from", ALL_DAYS.from, "--to", ALL_DAYS.to]];
  const out = join(folder, "orders.csv");
  expect(await command(shop, "orders", ...days, "--out", out)).toMatchObject({ status: 0 });
  const whole = readFileSync(out, "utf8");
  expect(new Set(pick(rowsIn(whole), "order")).size).toBe(650);
  expect(await command(shop, "tax", "--month", "2001-02")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^\uFEFFcurrency,.*\r\n$/),
  });
  for (const query of [{}, { from: "2026-03-02", to: "2026-03-01" }, { ...ALL_DAYS, delimiter: "|" }])
    expect((await requestBook(shop, "orders", query)).status).toBe(400);

  const { store } = shop.parts;
  const list = store.list;
  const failAfter = (count) => {
    let reads = 0;
    vi.spyOn(store, "list").mockImplementation((kind, listing) =>
      kind === "orders" && ++reads > count ? Promise.reject(new Error("The disk has gone.")) : list(kind, listing),
    );
  };
  failAfter(0);
  expect((await requestBook(shop, "orders")).status).toBe(500);
  failAfter(2);
  // Not with `Connection: close`, under which Node's fetch takes a broken connection for the end.
  const headers = { authorization: `Bearer ${ADMIN_TOKEN}` };
  const broken = await fetch(`${shop.url}/admin/export/orders?${new URLSearchParams(ALL_DAYS)}`, { headers });
  await expect(broken.text()).rejects.toThrow();
  failAfter(2);
  const pieces = [];
  async function readAll() {
    for await (const piece of exportBook(runtimeOn(shop, store), { book: "orders", delimiter: "comma", ...ALL_DAYS }))
      pieces.push(piece);
  }
  await expect(readAll()).rejects.toThrow("The disk has gone.");
  expect(pieces.at(-1)).toMatch(/^INCOMPLETE/);
  failAfter(2);
  expect(await command(shop, "orders", ...days, "--out", out)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("nothing was written"),
  });
  expect([readdirSync(folder), readFileSync(out, "utf8")]).toEqual([["orders.csv"], whole]);
});

it.each([
  [
    "stacked taxes",
    [
      [600, 60_000],
      [125, 12_500],
    ],
    [600, 125],
    [10_000, 10_000],
  ],
  [
    "a price that two rates share",
    [
      [1140, 190_000],
      [280, 70_000],
    ],
    [1140, 280],
    [6000, 4000],
  ],
  [
    "a price that is partly at a rate of zero",
    [
      [0, 0],
      [800, 200_000],
    ],
    [0, 800],
    [6000, 4000],
  ],
  ["a rate of zero", [[0, 0]], [0], [10_000]],
  ["a sum that fits its rate", [[1000, 100_000]], undefined, [10_000]],
  ["a sum that does not", [[700, 100_000]], undefined, undefined],
  ["a sum without a rate", [[1000, undefined]], undefined, undefined],
])("works out what was taxed from %s", (_, rates, taxShares, taxable) => {
  const taxes = rates.map(([amount, partsPerMillion]) => ({ amount, partsPerMillion, included: false }));
  const total = taxes.reduce((sum, { amount }) => sum + amount, 10_000);
  expect(taxableOf({ lines: [{ id: "a", subtotal: 10_000, taxShares }], groups: [], fees: [], taxes, total })).toEqual(
    taxable,
  );
});
