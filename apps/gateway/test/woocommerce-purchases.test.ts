// Whole purchases through a gateway in front of a WooCommerce store.
import { expect, it, vi } from "vitest";
import { connect } from "./support/clients.ts";
import { HAMBURG } from "./support/europe.ts";
import { startPlatform } from "./support/platform.ts";
import { BUYER, line, payment, problems, shipTo, totals } from "./support/purchase.ts";
import { SETTINGS, startShop } from "./support/shop.ts";
import { counted, storeAtWork, WITHOUT_VAT } from "./support/woocommerce-staff.ts";

const eventually = (check) => vi.waitFor(check, { timeout: 90_000, interval: 50 });
const NOTHING = { status: 200, json: [] };

async function inFront(transport = "rest", options = {}) {
  const staff = await storeAtWork("woocommerce-purchases", options);
  // How often the gateway polls is a matter of time, so it reaches the store only when a test is waiting for news.
  const between = { reads: 0, hook: (_request, pass) => pass() };
  staff.store.hook = async (request, pass) => {
    if (/orderby=modified|status=trash/.test(request.ask)) return NOTHING;
    if (!request.ask.includes("include_meta")) return between.hook(request, pass);
    if (between.reads === 0) return NOTHING;
    between.reads--;
    return pass();
  };
  const shop = await startShop({
    business: { ...SETTINGS.business, currency: "EUR" },
    shop: { ...staff.settings, poll: "1s", timeout: "1m" },
  });
  const [platform, heard] = [await startPlatform(), []];
  const webhook_url = platform.host((response, { body }) => heard.push(JSON.parse(body)) && response.end());
  const client = await connect(shop, transport, await platform.agent({ webhook_url }));
  return {
    ...{ staff, between, shop, client },
    create: (line_items, more = {}) =>
      client.ask("create_checkout", { body: { line_items, buyer: BUYER, fulfillment: shipTo(HAMBURG), ...more } }),
    complete: ({ id }, token = undefined) => client.ask("complete_checkout", { id, body: payment(token) }),
    hears(expected) {
      between.reads = 1;
      return eventually(() => expect([between.reads, heard.at(-1)]).toMatchObject([0, expected]));
    },
  };
}

const paid = (total) => ({ status: "processing", total: (total / 100).toFixed(2) });

it.each([
  ["with VAT", "rest", {}, 5938],
  ["without VAT", "mcp", { tax: WITHOUT_VAT }, 6975],
])(
  "simple, variable and virtual products priced %s are bought with a coupon over %s",
  async (_, transport, options, total) => {
    const { staff, shop, create, complete, hears } = await inFront(transport, options);
    const jug = await staff.product(counted(50));
    const [cap, ebook] = [await staff.idOf("CAP-RED"), await staff.idOf("EBOOK")];
    const checkout = await create([line(jug, 3), line(`${cap}~xl`), line(ebook)], { discounts: { codes: ["TEN"] } });
    expect([checkout.status, problems(checkout)]).toEqual(["ready_for_complete", []]);
    const { label } = (await complete(checkout)).order;
    expect([await staff.ordersWith(jug), shop.charges(), await staff.stockOf(jug)]).toEqual([
      [paid(total)],
      [total],
      47,
    ]);
    const { line_items } = await staff.read(`/orders/${label}`, "line_items");
    expect(line_items[1].meta_data.map(({ display_value }) => display_value)).toEqual(["Red", "Extra large"]);

    await staff.change(`/orders/${label}`, { status: "completed" });
    const shipped = {
      type: "shipped",
      line_items: [
        { id: "li_1", quantity: 3 },
        { id: "li_2", quantity: 1 },
      ],
    };
    await hears({ fulfillment: { events: [shipped, { type: "delivered", line_items: [{ id: "li_3" }] }] } });
  },
);

it("a download is bought without an address, and taxed where the buyer is", async () => {
  const { staff, create, complete } = await inFront("a2a");
  const font = await staff.product({ virtual: true, downloadable: true });
  const checkout = await complete(
    await create([line(font)], { fulfillment: undefined, context: { address_country: "FR" } }),
  );
  expect([totals(checkout).total, await staff.ordersWith(font)]).toEqual([
    1200,
    [{ status: "completed", total: "12.00" }],
  ]);
});

it("the last item is bought twice, and sold and charged once", async () => {
  const { staff, between, shop, create, complete } = await inFront();
  const vase = await staff.product(counted(1));
  const [first, second] = [await create([line(vase)]), await create([line(vase)])];
  // The rival buys it after this one's draft has been made, and before its payment.
  between.hook = async ({ ask }, pass) => {
    const answer = await pass();
    if (!ask.includes("total,line_items")) return answer;
    between.hook = (_request, pass) => pass();
    await complete(second);
    return answer;
  };
  expect(problems(await complete(first))).toEqual(["out_of_stock"]);
  expect([await staff.ordersWith(vase), await staff.stockOf(vase)]).toEqual([[paid(1666)], 0]);
  expect(shop.ledger().map(({ state }) => state)).toEqual(["captured", "voided"]);
});

it.each([
  ["drafted", ({ ask }) => /^POST .*v1\/checkout/.test(ask)],
  ["placed", ({ body }) => body?.status === "on-hold"],
  ["marked paid", ({ body }) => body?.set_paid],
])(
  "an answer that is lost while the order is %s leaves one order, one count and one email",
  async (step, isThatStep) => {
    const { staff, between, shop, client, create, complete } = await inFront();
    const jug = await staff.product(counted(3));
    const checkout = await create([line(jug, 2)]);
    let lost = 0;
    between.hook = (request, pass) =>
      pass().then((answer) => (isThatStep(request) && lost++ === 0 ? undefined : answer));
    const { status } = await client.call("complete_checkout", { id: checkout.id, body: payment() });
    // Before the payment, it is for the platform to try again.
    expect(status === 503).toBe(step === "drafted");
    if (status === 503) await complete(checkout);
    await eventually(async () =>
      expect((await client.ask("get_checkout", { id: checkout.id })).status).toBe("completed"),
    );

    const orders = (await staff.ordersWith(jug, "id,status,total")).filter(
      (order) => order.status !== "checkout-draft",
    );
    expect([lost > 0, orders, shop.charges(), await staff.stockOf(jug)]).toMatchObject([true, [paid(2856)], [2856], 1]);
    expect((await staff.notesOn(orders[0].id)).filter((note) => /email.*processing/i.test(note))).toHaveLength(1);
  },
);

it("a refund made in the store is paid back, and a cancellation after it pays back only the rest", async () => {
  const { staff, shop, create, complete, hears } = await inFront();
  const { order } = await complete(await create([line(await staff.product())]));
  await staff.create(`/orders/${order.label}/refunds`, { amount: "1.50", api_refund: false });
  await hears({ adjustments: [{ type: "refund", status: "completed", totals: [{ amount: -150 }] }] });
  await staff.change(`/orders/${order.label}`, { status: "cancelled" });
  await hears({ adjustments: [{ type: "refund" }, { type: "cancellation", status: "completed" }] });
  expect(Object.values(shop.ledger()[0].refunds).toSorted((a, b) => a - b)).toEqual([150, 1516]);
});

it("a price raised in the store goes back to the buyer, and a declined card leaves nothing there", async () => {
  const { staff, shop, create, complete } = await inFront();
  const jug = await staff.product();
  const [dearer, declined] = [await create([line(jug)]), await create([line(jug)])];
  expect(problems(await complete(declined, "fail_token"))).toEqual([expect.stringContaining("payment_failed")]);
  await staff.change(`/products/${jug}`, { regular_price: "12.90" });
  expect(problems(await complete(dearer))).toEqual(["total_changed $.totals"]);
  expect([await staff.ordersWith(jug), shop.charges()]).toEqual([[], []]);
});
