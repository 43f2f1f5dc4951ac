import { describe, expect, it, onTestFinished, vi } from "vitest";
import { connect } from "./support/clients.ts";
import { fullRequest, gate, line, payment, problems, setUp, totals } from "./support/purchase.ts";
import { PRODUCTS } from "./support/shop.ts";

const allPrints = fullRequest(line("print", 3));
const ledgerStates = (shop) => shop.ledger().map(({ state }) => state);

/** Does the work, and then loses the answer. */
function loseAnswer(port, method) {
  const real = port[method].bind(port);
  return vi.spyOn(port, method).mockImplementationOnce(async (...args) => {
    await real(...args);
    throw new Error("the answer was lost");
  });
}

const settled = (read, checkout) =>
  vi.waitFor(
    async () => {
      const current = await read(checkout);
      expect(current.status).not.toBe("complete_in_progress");
      return current;
    },
    { timeout: 15_000, interval: 100 },
  );

describe("a payment that does not go through", () => {
  it.each([
    ["fail_token", "ready_for_complete", "payment_failed"],
    ["any_other_token", "ready_for_complete", "payment_failed"],
    ["escalate_token", "requires_escalation", "requires_3ds"],
  ])("with %s gives the stock back, and another instrument needs no update", async (token, status, code) => {
    const { shop, client, create } = await setUp();
    const { id } = await create(allPrints);
    const refused = await client.ask("complete_checkout", { id, body: payment(token), key: "released" });
    expect([refused.status, problems(refused)]).toEqual([status, [`${code} $.payment.instruments[0]`]]);
    expect(refused.continue_url).toBeDefined();

    const paid = await client.ask("complete_checkout", { id, body: payment(), key: "released" });
    expect([paid.status, problems(paid), shop.charges()]).toEqual(["completed", [], [26800]]);
  });

  it("at capture cancels the order, voids the authorization and gives the stock back", async () => {
    const { shop, create, complete } = await setUp();
    vi.spyOn(shop.parts.processors[0], "capture").mockResolvedValueOnce({ outcome: "declined", reason: "Too late." });
    const checkout = await create(allPrints);
    expect((await complete(checkout)).messages).toMatchObject([{ code: "payment_failed", content: "Too late." }]);
    expect([ledgerStates(shop), shop.count("orders")]).toEqual([["voided"], 0]);
    expect((await complete(checkout)).status).toBe("completed");
  });
});

it("voids the authorization when the shop refuses the order", async () => {
  const { shop, create, complete } = await setUp();
  vi.spyOn(shop.parts.shop, "placeOrder").mockResolvedValueOnce({
    refused: { code: "item_unavailable", content: "Withdrawn." },
  });
  const answer = await complete(await create(allPrints));
  expect([answer.status, problems(answer), ledgerStates(shop)]).toEqual([
    "incomplete",
    ["item_unavailable"],
    ["voided"],
  ]);
  expect((await create(allPrints)).status).toBe("ready_for_complete");
});

it("looks up a payment whose answer was lost, and charges once", async () => {
  const { shop, create, complete } = await setUp();
  expect((await complete(await create(), "timeout_token")).status).toBe("completed");
  expect(shop.charges()).toEqual([4250]);
});

it("sends a changed total back uncharged, however often the call is repeated, until an update accepts it", async () => {
  const { shop, client, create, complete } = await setUp();
  const checkout = await create();
  await shop.restart({ "products.csv": PRODUCTS.replace("35.00", "45.00") });
  for (const answer of [await complete(checkout), await complete(checkout)]) {
    expect([answer.status, problems(answer), totals(answer).total]).toEqual([
      "requires_escalation",
      ["total_changed $.totals"],
      5350,
    ]);
  }
  expect(shop.ledger()).toEqual([]);
  await client.ask("update_checkout", { id: checkout.id, body: fullRequest() });
  expect([(await complete(checkout)).status, shop.charges()]).toEqual(["completed", [5350]]);
});

it.each(["authorize", "capture"])("sells nothing when %s answers with an outcome that is not known", async (method) => {
  const { shop, create, complete } = await setUp();
  vi.spyOn(shop.parts.processors[0], method).mockResolvedValue({ outcome: "failed", reason: "No." });
  const { order } = await complete(await create());
  expect([order, shop.ledger().map(({ state }) => state)]).toEqual([undefined, ["voided"]]);
});

it("charges nothing for a quote that does not add up", async () => {
  const { shop, client, create, complete } = await setUp();
  const checkout = await create();
  const quote = shop.parts.shop.quote.bind(shop.parts.shop);
  vi.spyOn(shop.parts.shop, "quote").mockImplementation(async (basket) => ({
    ...(await quote(basket)),
    taxes: [{ amount: 1, included: false }],
  }));
  expect([problems(await complete(checkout)), shop.ledger()]).toEqual([["unavailable"], []]);
  const { status, fault } = await client.call("create_checkout", { body: fullRequest() });
  expect([status, fault.content]).toEqual([500, "The gateway failed to process this request."]);
});

it("refuses changes while it is under way, and does not expire", async () => {
  const { shop, agent, client, create, complete, read } = await setUp();
  const checkout = await create();
  const [arrived, bank] = [gate(), gate()];
  const [processor] = shop.parts.processors;
  const capture = processor.capture;
  vi.spyOn(processor, "capture").mockImplementationOnce(async (request) => {
    arrived.open();
    await bank.opened;
    return capture(request);
  });
  const paying = (await connect(shop, "rest", agent)).ask("complete_checkout", { id: checkout.id, body: payment() });
  await arrived.opened;

  const update = await client.ask("update_checkout", { id: checkout.id, body: fullRequest(line("bulb")) });
  const cancel = await client.ask("cancel_checkout", { id: checkout.id });
  for (const answer of [update, cancel]) {
    expect(answer).toMatchObject({
      status: "complete_in_progress",
      line_items: checkout.line_items,
      messages: [{ severity: "recoverable" }],
    });
  }
  expect(await complete(checkout)).toEqual(await read(checkout));
  bank.open();
  expect([(await paying).status, shop.charges()]).toEqual(["completed", [4250]]);
});

describe.each([
  ["reserve", "ready_for_complete"],
  ["authorize", "completed"],
  ["placeOrder", "completed"],
  ["capture", "completed"],
  ["markPaid", "completed"],
])("when the answer to %s is lost", (method, status) => {
  it(`ends ${status} without the caller's help, with money, order and stock in step`, async () => {
    const { shop, create, complete, read } = await setUp();
    const checkout = await create(allPrints);
    loseAnswer(method in shop.parts.shop ? shop.parts.shop : shop.parts.processors[0], method);
    await complete(checkout);
    expect((await settled(read, checkout)).status).toBe(status);
    const sold = status === "completed" ? 1 : 0;
    expect([shop.charges().length, shop.count("orders"), shop.count("shop_orders")]).toEqual([sold, sold, sold]);
    expect((await create(allPrints)).status).toBe(sold ? undefined : "ready_for_complete");
  });
});

/** Once `method` has had its effect, nothing more reaches the disk, the shop or the processor, as if the process had died. */
function dieAfter({ parts: { shop, store, processors } }, method) {
  let isDead = false;
  const ports = [
    [store, ["commit"]],
    [shop, ["quote", "reserve", "release", "placeOrder", "markPaid", "cancelOrder"]],
    [processors[0], ["authorize", "lookup", "capture", "void"]],
  ];
  for (const [port, names] of ports) {
    for (const name of names) {
      const real = port[name];
      vi.spyOn(port, name).mockImplementation(async (...args) => {
        const result = isDead ? undefined : await real(...args);
        isDead ||= name === method;
        if (isDead) throw new Error("the process died");
        return result;
      });
    }
  }
}

describe.each([true, false])("with a shop whose sharesDatabase is %s", (sharesDatabase) => {
  it.each([
    ["quote", "ready_for_complete"],
    ["reserve", "ready_for_complete"],
    ["authorize", "completed"],
    ["placeOrder", "completed"],
    ["capture", "completed"],
    ["markPaid", "completed"],
  ])("resumes after a crash that follows %s, and ends %s", async (method, status) => {
    const { shop, client, create, read } = await setUp();
    const checkout = await create(allPrints);
    Object.assign(shop.parts.shop, { sharesDatabase });
    dieAfter(shop, method);
    const request = { id: checkout.id, body: payment(), key: "survives" };
    expect((await client.call("complete_checkout", request)).status).toBe(500);

    await shop.restart();
    shop.advanceClock(30_000);
    expect((await settled(read, checkout)).status).toBe(status);
    expect((await client.ask("complete_checkout", request)).status).toBe("completed");
    expect([shop.charges(), shop.count("orders"), shop.count("shop_orders")]).toEqual([[26800], 1, 1]);
  });

  it.each([
    [undefined, sharesDatabase ? "claimed quoted authorized" : "claimed quoted reserved authorized placed"],
    ["reserve", sharesDatabase ? "claimed quoted reserved authorized" : "claimed quoted reserved authorized placed"],
    [
      "capture",
      sharesDatabase ? "claimed quoted authorized captured" : "claimed quoted reserved authorized placed captured",
    ],
  ])("commits the points that it cannot do without, and the one after a slow step (%s)", async (slow, points) => {
    const { shop, create, complete } = await setUp();
    const checkout = await create();
    Object.assign(shop.parts.shop, { sharesDatabase });
    const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now());
    onTestFinished(() => clock.mockRestore());
    if (slow) {
      const port = slow === "reserve" ? shop.parts.shop : shop.parts.processors[0];
      const real = port[slow];
      vi.spyOn(port, slow).mockImplementation((request) => real(request).finally(() => shop.advanceClock(1001)));
    }
    const { mock } = vi.spyOn(shop.parts.store, "commit");
    expect((await complete(checkout)).status).toBe("completed");
    expect(mock.calls.flatMap(([[{ record }]]) => record.completion?.reached ?? []).join(" ")).toBe(points);
  });
});

it("voids an authorization that its record does not show, if the shop fails when the attempt is resumed", async () => {
  const { shop, client, create, read } = await setUp();
  const checkout = await create(allPrints);
  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now());
  onTestFinished(() => clock.mockRestore());
  dieAfter(shop, "authorize");
  await client.call("complete_checkout", { id: checkout.id, body: payment() });
  clock.mockRestore();

  await shop.restart();
  expect([ledgerStates(shop), (await shop.parts.store.get("checkouts", checkout.id)).completion.reached]).toEqual([
    ["open"],
    "quoted",
  ]);
  vi.spyOn(shop.parts.shop, "reserve").mockRejectedValue(new Error("the shop is away"));
  shop.advanceClock(30_000);
  expect([(await settled(read, checkout)).status, ledgerStates(shop)]).toEqual(["ready_for_complete", ["voided"]]);
  expect((await create(allPrints)).status).toBe("ready_for_complete");
});

it("never stores, logs or echoes a credential", async () => {
  const { shop, client, create } = await setUp();
  const credential = { type: "pan", token: "success_token", number: "4242424242424242" };
  const instrument = { id: "card", handler_id: "sandbox", type: "card", credential, cvc: "4242424242424242" };
  const checkout = await create({ ...fullRequest(), payment: { instruments: [instrument] } });
  const done = await client.ask("complete_checkout", {
    id: checkout.id,
    body: { payment: { instruments: [instrument] } },
  });
  expect(done).toMatchObject({ status: "completed", payment: { instruments: [{ id: "card" }] } });

  const stored = shop.dump();
  expect(stored).toContain(checkout.id);
  for (const text of [JSON.stringify([checkout, done]), shop.logLines.join(), stored]) {
    expect(text).not.toMatch(/success_token|4242424242424242/);
  }
});
