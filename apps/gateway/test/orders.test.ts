import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { tillgate } from "./support/command.ts";
import { eventually } from "./support/eventually.ts";
import { ADDRESS, BUYER, fullRequest, line, setUp, shipTo, TRACKING } from "./support/purchase.ts";
import { ADMIN_TOKEN } from "./support/shop.ts";

/** Three prints and a download: 24000 + 1500 + 400 shipping + 2550 tax. */
async function withOrder(request = fullRequest(line("print", 3), line("font"))) {
  const context = await setUp();
  const { order } = await context.complete(await context.create(request));
  const act = (action, body = {}, headers = { "idempotency-key": randomUUID() }) =>
    context.shop.admin(`/orders/${order.id}/${action}`, body, headers);
  const seen = () => context.client.ask("get_order", { id: order.id });
  const refunds = () => Object.values(context.shop.ledger()[0].refunds ?? {});
  return { ...context, order, act, seen, refunds };
}

const progress = ({ line_items }) =>
  line_items.map(({ quantity, status }) => `${quantity.fulfilled}/${quantity.total} ${status}`);
const refusal = ({ status, json }) => `${status} ${json.content}`;

it("needs the admin token", async () => {
  const { shop } = await setUp();
  for (const authorization of ["", "Bearer wrong", `Basic ${ADMIN_TOKEN}`]) {
    for (const path of ["/orders", "/anything"])
      expect((await shop.admin(path, undefined, { authorization })).status).toBe(401);
  }
  expect([
    (await shop.admin("/orders")).json,
    (await shop.admin("/anything")).status,
    (await shop.admin("/orders", {})).status,
  ]).toEqual([{ orders: [] }, 404, 405]);
});

it("lists orders from the newest, a page at a time, and finds one by its number", async () => {
  const { shop, agent, create, complete } = await setUp();
  for (let count = 0; count < 3; count++) await complete(await create());
  const first = (await shop.admin("/orders?limit=2")).json;
  const second = (await shop.admin(`/orders?limit=2&cursor=${first.cursor}`)).json;
  expect([first, second].map(({ orders }) => orders.map(({ label }) => label))).toEqual([
    ["#1003", "#1002"],
    ["#1001"],
  ]);
  expect(second).not.toHaveProperty("cursor");
  for (const name of ["1002", "%231002"]) {
    expect((await shop.admin(`/orders/${name}`)).json).toMatchObject({
      label: "#1002",
      status: "unfulfilled",
      buyer: BUYER,
      platform: agent.url,
    });
  }
  const statuses = await Promise.all(
    ["/orders/9", "/orders?limit=0", "/orders?cursor=x", "/orders/%00"].map(
      async (path) => (await shop.admin(path)).status,
    ),
  );
  expect(statuses).toEqual([404, 400, 400, 400]);
});

it("ships in parts and delivers, each as an event that the platform sees", async () => {
  const { order, act, seen } = await withOrder();
  expect((await act("ship", { ...TRACKING, line_items: [{ id: "li_1", quantity: 1 }] })).json.status).toBe("partial");
  expect(progress(await seen())).toEqual(["1/3 partial", "0/1 processing"]);
  expect(refusal(await act("ship", { ...TRACKING, line_items: [{ id: "li_1", quantity: 3 }] }))).toMatch(
    /^409 .* 2 left to ship/,
  );
  expect(
    (
      await act("ship", {
        ...TRACKING,
        line_items: [
          { id: "li_1", quantity: 2 },
          { id: "li_1", quantity: 2 },
        ],
      })
    ).status,
  ).toBe(409);
  expect(refusal(await act("ship"))).toMatch(/^400 .*tracking_number/);
  expect((await act("ship", { ...TRACKING, tracking_url: "javascript:alert(1)" })).status).toBe(400);

  expect((await act("ship", { untracked: true })).json.status).toBe("shipped");
  expect(refusal(await act("ship", TRACKING))).toMatch(/^409 .*nothing left/);
  expect((await act("deliver", { shipment: TRACKING.tracking_number })).json.status).toBe("shipped");
  expect((await act("deliver")).json.status).toBe("delivered");
  expect([(await act("deliver")).status, (await act("cancel")).status]).toEqual([409, 409]);

  const { fulfillment, ...final } = await seen();
  expect(progress(final)).toEqual(["3/3 fulfilled", "1/1 fulfilled"]);
  expect(
    fulfillment.events.map(({ type, line_items: [{ id, quantity }], tracking_number }) => [
      type,
      id,
      quantity,
      tracking_number,
    ]),
  ).toEqual([
    ["shipped", "li_1", 1, "1Z999"],
    ["shipped", "li_1", 2, undefined],
    ["delivered", "li_1", 1, "1Z999"],
    ["delivered", "li_1", 2, undefined],
    ["delivered", "li_2", 1, undefined],
  ]);
  expect(await (await fetch(order.permalink_url)).text()).toContain(TRACKING.tracking_url);
});

it("corrects a parcel's tracking with a further event, and links a known carrier's number", async () => {
  const { shop, order, act, seen } = await withOrder();
  const one = [{ id: "li_1", quantity: 1 }];
  expect(refusal(await act("track", { tracking_number: "1" }))).toMatch(/^409 .*no shipment under way/);
  expect(refusal(await act("ship", { tracking_number: "1", tracking_url: "ups.com/1" }))).toMatch(/whole link/);
  await act("ship", { line_items: one, carrier: "FedEx", tracking_number: "WRONG 1" });
  await act("track", { tracking_number: "WRONG 2" });
  await act("ship", { line_items: one, carrier: "Town Couriers", tracking_number: "T1" });
  expect(refusal(await act("track", { tracking_number: "3" }))).toMatch(/^409 .*several shipments/);
  expect(refusal(await act("track", { shipment: "T1", tracking_number: "T1" }))).toMatch(/^409 .*already/);
  await act("track", { shipment: "WRONG 2", tracking_number: "1Z5R89390357567127" });
  await act("deliver", { shipment: "1Z5R89390357567127" });

  const { fulfillment, ...final } = await seen();
  const ups = "UPS https://www.ups.com/track?tracknum=1Z5R89390357567127";
  expect(fulfillment.events.map(({ type, carrier, tracking_url }) => `${type} ${carrier} ${tracking_url}`)).toEqual([
    "shipped FedEx https://www.fedex.com/fedextrack/?trknbr=WRONG1",
    "in_transit FedEx https://www.fedex.com/fedextrack/?trknbr=WRONG2",
    `shipped Town Couriers ${order.permalink_url}`,
    `in_transit ${ups}`,
    `delivered ${ups}`,
  ]);
  expect([progress(final)[0], JSON.stringify(fulfillment).includes("corrects")]).toEqual(["2/3 partial", false]);
  expect(await (await fetch(order.permalink_url)).text()).not.toContain("WRONG");

  await act("ship", { untracked: true });
  await eventually(async () => expect((await shop.admin("/buyers/erase", { email: BUYER.email })).status).toBe(200));
  expect(refusal(await act("track", { shipment: "T1", tracking_number: "T2" }))).toMatch(/^409 .*erased/);
});

it("records a return, of no more than has gone out, and moves no money for it", async () => {
  const { shop, act, seen, refunds } = await withOrder();
  const prints = (quantity) => ({ line_items: [{ id: "li_1", quantity }] });
  expect(refusal(await act("return"))).toMatch(/^409 .*no goods out/);
  await act("ship", { untracked: true, ...prints(2) });
  expect(refusal(await act("return", prints(3)))).toMatch(/^409 .*has 2 left to return/);
  const { json } = await act("return", { ...prints(1), reason: "Too large", restock: true });
  expect([json.refundable[0], json.refundable_shipping, refunds()]).toEqual([
    { id: "li_1", quantity: 3, returned: 1, amount: 26400, tax: 2400 },
    { amount: 400, tax: 0 },
    [],
  ]);
  await act("refund", { ...prints(1), shipping: true });
  const common = { id: expect.any(String), occurred_at: expect.any(String), status: "completed", ...prints(-1) };
  expect((await seen()).adjustments).toEqual([
    { ...common, type: "return", description: "Too large" },
    { ...common, type: "refund", totals: [{ type: "total", amount: -9200 }] },
  ]);
  const done = (await shop.admin("/audit")).json.entries.filter(({ outcome }) => outcome === "done");
  expect(Object.fromEntries(done.map(({ action, details }) => [action, details]))).toEqual({
    "order.return": { ...prints(1), restock: true },
    "order.refund": { amount: 9200, currency: "USD", ...prints(1), shipping: true },
  });
});

it.each([
  ["refund", { amount: 2000 }],
  ["ship", { untracked: true, line_items: [{ id: "li_1", quantity: 1 }] }],
])("makes a %s only to the order as it was seen, whatever its key", async (action, request) => {
  const { shop, order, act } = await withOrder();
  const body = { ...request, revision: (await shop.admin(`/orders/${order.id}`)).json.revision };
  const keys = ["a", "b", "c"].map((key) => ({ "idempotency-key": key }));
  const answers = await Promise.all(keys.map((key) => act(action, body, key)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
  expect(answers.map(refusal).join()).toMatch(/has changed since you saw it/);
  // Its own retry still gets the order.
  const { json } = await act(action, body, keys[answers.findIndex(({ status }) => status === 200)]);
  expect(json.adjustments.length + json.fulfillment.events.length).toBe(1);
  expect((await act(action, { ...body, revision: json.revision })).status).toBe(200);
});

it("has a packing slip for what is still to go, and for each parcel, in the buyer's language", async () => {
  const request = { ...fullRequest(line("print", 3), line("font")), context: { language: "de" } };
  const { shop, order, act } = await withOrder(request);
  const slips = async (query = "") => (await shop.admin(`/orders/${order.id}/packing-slips${query}`)).json;
  await act("ship", { ...TRACKING, line_items: [{ id: "li_1", quantity: 1 }] });
  expect((await slips()).slips).toMatchObject([
    {
      title: "Lieferschein",
      sender: ["Test Shop"],
      destination: expect.arrayContaining(["Lieferung an:", "Test Buyer", ADDRESS.street_address]),
      lines: [{ quantity: "2", item: "Signed print", sku: "print" }],
    },
  ]);
  expect((await slips("?shipment=1Z999")).slips[0].lines).toMatchObject([{ quantity: "1" }]);
  expect(await slips("?shipment=other")).toMatchObject({ code: "not_found" });
  await act("ship", { untracked: true });
  expect((await slips()).slips[0].lines).toMatchObject([{ quantity: "3" }]);
});

describe("a refund", () => {
  it("gives back a part, then the rest, and never more", async () => {
    const { act, seen, refunds } = await withOrder();
    await act("refund", { amount: 450, reason: "Scratched" });
    expect(refusal(await act("refund", { amount: 28001 }))).toMatch(/^409 .*\$280\.00 left/);
    for (const body of [{}, { amount: 1, all: true }, { ammount: 1 }, { amount: 0 }, { amount: 1.5 }, { amount: null }])
      expect((await act("refund", body)).status).toBe(400);
    expect((await act("refund?amount=1", { all: true })).status).toBe(400);
    expect(refusal(await act("refund", { all: true }, {}))).toMatch(/^400 .*Idempotency-Key/);
    expect((await act("refund", { all: true })).json).toMatchObject({ status: "refunded", refunded: 28450 });
    expect([(await act("refund", { all: true })).status, refunds().sort()]).toEqual([409, [28000, 450]]);
    expect((await act("ship", TRACKING)).status).toBe(409);
    expect((await seen()).adjustments[0]).toMatchObject({
      type: "refund",
      status: "completed",
      totals: [{ amount: -450 }],
      description: "Scratched",
    });
  });

  it("is made once however often it is sent with one key, and never exceeds the payment when many come at once", async () => {
    const { act, refunds } = await withOrder();
    const key = { "idempotency-key": "k" };
    await Promise.all([1, 2, 3].map(() => act("refund", { amount: 100 }, key)));
    expect([(await act("refund", { amount: 200 }, key)).status, refunds()]).toEqual([409, [100]]);
    const statuses = (await Promise.all([1, 2, 3].map(() => act("refund", { amount: 20000 })))).map(
      ({ status }) => status,
    );
    expect([statuses.sort(), refunds().sort()]).toEqual([
      [200, 409, 409],
      [100, 20000],
    ]);
  });

  it("stays pending when its answer is lost, and is finished without being paid twice", async () => {
    const { shop, act, seen, refunds } = await withOrder();
    const [processor] = shop.parts.processors;
    const refund = processor.refund;
    vi.spyOn(processor, "refund").mockImplementationOnce((request) =>
      refund(request).then(() => Promise.reject(new Error("lost"))),
    );
    expect((await act("refund", { all: true })).json.adjustments).toMatchObject([{ status: "pending" }]);
    expect((await act("refund", { all: true })).status).toBe(409);
    await shop.restart();
    shop.advanceClock(21_000);
    await vi.waitFor(async () => expect((await seen()).adjustments).toMatchObject([{ status: "completed" }]), {
      timeout: 10_000,
      interval: 100,
    });
    expect(refunds()).toEqual([28450]);
  });
});

describe("a cancellation", () => {
  it("refunds what is left, removes the lines and returns the goods to stock", async () => {
    const { act, seen, refunds, create } = await withOrder();
    await act("refund", { amount: 450 });
    expect((await act("cancel", { reason: "Damaged" })).json.status).toBe("canceled");
    const order = await seen();
    expect(progress(order)).toEqual(["0/0 removed", "0/0 removed"]);
    expect(order.adjustments[1]).toMatchObject({
      type: "cancellation",
      status: "completed",
      line_items: [{ quantity: -3 }, { quantity: -1 }],
      totals: [{ amount: -28000 }],
    });
    expect([(await act("cancel")).status, (await act("ship", TRACKING)).status, refunds().sort()]).toEqual([
      409,
      409,
      [28000, 450],
    ]);
    expect((await create(fullRequest(line("print", 3)))).status).toBe("ready_for_complete");
  });

  it("leaves the order standing if the processor refuses the refund", async () => {
    const { shop, act, create } = await withOrder();
    vi.spyOn(shop.parts.processors[0], "refund").mockResolvedValueOnce({ outcome: "declined", reason: "Disputed." });
    expect((await act("cancel")).json).toMatchObject({
      status: "unfulfilled",
      refunded: 0,
      adjustments: [{ status: "failed", description: "Disputed." }],
    });
    expect((await create(fullRequest(line("print")))).messages[0].code).toBe("out_of_stock");
  });
});

it.each([
  ["refund", { all: true }, "A refund of $284.50 on order #1001 failed: Disputed."],
  ["cancel", {}, "A refund of $284.50 to cancel order #1001 failed: Disputed."],
])("flags a %s that the processor refuses, and the audit log does not call it done", async (action, body, content) => {
  const { shop, act } = await withOrder();
  vi.spyOn(shop.parts.processors[0], "refund")
    .mockResolvedValueOnce({ outcome: "declined", reason: "Disputed." })
    .mockRejectedValueOnce(new Error("lost"));
  await act(action, body);
  await act(action, body);
  expect((await shop.admin("/attention")).json.flags).toMatchObject([{ type: "refund_failed", content }]);
  expect((await shop.admin("/audit")).json.entries.map(({ outcome }) => outcome).sort()).toEqual([
    "pending",
    "refused",
  ]);
});

it("does all of it from the command line, where a buyer's text cannot drive the terminal", async () => {
  const fulfillment = shipTo({ ...ADDRESS, street_address: "1 \u001b[2JRoad" });
  const { shop, create, complete, refunds } = await withOrder({ ...fullRequest(line("lamp", 2)), fulfillment });
  await complete(await create());
  const orders = (...args) =>
    tillgate(["orders", ...args, "--config", join(shop.folder, "tillgate.yaml")], {
      TILLGATE_ADMIN_TOKEN: ADMIN_TOKEN,
    });

  const shipped = await orders(
    "ship",
    "1001",
    "--line",
    "li_1=1",
    "--tracking-number",
    "N1",
    "--tracking-url",
    "https://carrier.example/N1",
  );
  expect(shipped.stdout).toMatch(/^#1001 .* partial .*1 {2}\[2JRoad.*shipped +li_1=1 +N1/s);
  expect(JSON.parse((await orders("deliver", "1001", "--json")).stdout).fulfillment.events).toHaveLength(2);
  for (const args of [[], ["--amount", "1.005"], ["--amount", "1", "--all"]])
    expect((await orders("refund", "1001", ...args)).status).toBe(1);
  await orders("refund", "#1001", "--amount", "$12,50");
  expect(refunds()).toEqual([1250]);
  expect(await orders("cancel", "1001")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Refund it instead"),
  });
  await orders("cancel", "1002");
  expect((await orders("list")).stdout).toMatch(
    /^#1002 .* canceled .*\n#1001 .*\$81\.00 \(\$12\.50 refunded\) +buyer@example\.com\n$/,
  );
  const returned = (await orders("return", "1001", "--restock")).stdout;
  expect(returned).toMatch(/2 × \$35\.00 +\$70\.00 .*1 fulfilled, 1 returned, 1 restocked/);
  const again = ["refund", "1001", "--line", "li_1=1", "--revision", /revision (\w+)/.exec(returned)[1]];
  expect((await orders(...again)).stdout).toMatch(/refund +-\$38\.50 +completed +li_1=1/);
  expect(await orders(...again)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("has had $51.00 refunded"),
  });
  await orders("refund", "1001", "--amount", "1.500");
  expect(refunds()).toContain(150);
  expect((await orders("show", "1001")).stdout).toMatch(/\nStock\n.*For sale.*\n +lamp +1000 +1 +0 +999 /);
  expect((await orders("slip", "1001")).stdout).toMatch(/^Packing slip\n.*1 {2}\[2JRoad.*\n1 +lamp +Desk lamp\n/s);
});
