// A bank's challenge as an action, through the calls that its page makes.
import { PAYMENT_AUTHENTICATION, THREE_DS_CHALLENGE } from "@tillgate/protocol";
import { expect, it, vi } from "vitest";
import { bootOf, followLink } from "./support/buyer.ts";
import { a2aClient, a2aRequest, connect, fetchAs, TRANSPORTS } from "./support/clients.ts";
import { eventually } from "./support/eventually.ts";
import { ALL_CAPABILITIES } from "./support/platform.ts";
import { BUYER, fullRequest, gate, payment, problems, setUp } from "./support/purchase.ts";
import { OPEN_ACCESS, startShop } from "./support/shop.ts";
import { googlePayToken, stripeShop } from "./support/stripe.ts";

const ON = { payment_authentication: true };
const CLOSE = { connection: "close" };

const actionOf = ({ actions }) => actions[THREE_DS_CHALLENGE][0];
const urlOf = (checkout) => actionOf(checkout).config.url;
const below = (url, endpoint) => url.replace(/\?.*/, `/${endpoint}`);
const states = (shop) => shop.ledger().map(({ state }) => state);

async function challengeAt(url) {
  const response = await fetch(below(url, "challenge"), { headers: CLOSE });
  return response.ok ? (await response.json()).challenge : response.status;
}

async function answerAt(url, body = { payment: {} }) {
  return (await fetch(below(url, "answer"), { method: "POST", headers: CLOSE, body: JSON.stringify(body) })).status;
}

async function sandboxShop(settings = {}, options = {}) {
  const t = await setUp("rest", { settings: { ...ON, ...settings }, ...options });
  return { ...t, challenged: async () => t.complete(await t.create(), "escalate_token") };
}

it("pauses as an action on every transport, and only for a platform that has negotiated it", async () => {
  const { shop, platform, agent } = await sandboxShop(OPEN_ACCESS);
  async function escalate(client) {
    const { id } = await client.ask("create_checkout", { body: fullRequest() });
    return client.ask("complete_checkout", { id, body: payment("escalate_token") });
  }
  for (const transport of TRANSPORTS) {
    const client = await connect(shop, transport, agent);
    const paused = await escalate(client);
    const { id } = paused;
    expect(paused).toMatchObject({ status: "complete_in_progress", messages: [{ type: "info" }] });
    expect(actionOf(paused).config.payment_instrument_id).toBe("card");
    for (const [operation, body] of [
      ["get_checkout"],
      ["update_checkout", fullRequest()],
      ["complete_checkout", payment()],
    ])
      expect((await client.ask(operation, { id, body })).actions, operation).toEqual(paused.actions);

    expect(await answerAt(urlOf(paused), payment())).toBe(200);
    const paid = await client.ask("get_checkout", { id });
    expect([paid.status, paid.actions, paid.messages]).toEqual(["completed", undefined, undefined]);
  }
  expect(shop.charges()).toEqual([4250, 4250, 4250]);

  const capabilities = ALL_CAPABILITIES.filter((name) => name !== PAYMENT_AUTHENTICATION);
  for (const other of [
    await platform.agent({ capabilities }),
    await platform.agent({ version: "2026-04-08" }),
    undefined,
  ]) {
    const escalated = await escalate(await connect(shop, "rest", other));
    expect([escalated.status, escalated.actions]).toEqual(["requires_escalation", undefined]);
  }
  const { ucp } = await (await fetch(`${shop.url}/.well-known/ucp`)).json();
  expect(ucp.capabilities[PAYMENT_AUTHENTICATION][0].config).toEqual({ allowed_origins: [shop.url] });
});

it("tells a platform that streams over A2A of each action, and then of the order", async () => {
  const { shop, agent, create } = await sandboxShop();
  for (const isLegacy of [false, true]) {
    const a2a = await a2aClient(shop, (url, init) => fetchAs(shop, agent, url, init), isLegacy);
    const data = { action: "complete_checkout", id: (await create()).id, checkout: payment("escalate_token") };
    const [answers, heard] = [[payment("escalate_token"), payment()], []];
    for await (const { payload } of a2a.sendMessageStream(a2aRequest([{ data }]))) {
      if (payload.$case !== "statusUpdate") continue;
      const checkout = payload.value.status.message.parts[0].content.value["a2a.ucp.checkout"];
      heard.push(checkout.status);
      if (checkout.actions) expect(await answerAt(urlOf(checkout), answers.shift())).toBe(200);
    }
    expect(heard).toEqual(["complete_in_progress", "complete_in_progress", "completed"]);
  }
});

it("is not offered unless it is set, nor with hand-off", async () => {
  const handedOff = await startShop({ ...ON, payments: [], handoff: { url: "https://shop.example/{items}" } });
  expect(handedOff.warnings.join()).toContain("payment_authentication is not offered");
  for (const { url } of [await startShop(), handedOff]) {
    expect(await (await fetch(`${url}/.well-known/ucp`)).text()).not.toContain(PAYMENT_AUTHENTICATION);
    expect((await fetch(`${url}/ucp/actions/a/b/c`)).status).toBe(404);
  }
});

it("has a URL that opens one challenge once, and nothing else, also after a restart", async () => {
  const { shop, create, complete, challenged, read } = await sandboxShop();
  const paused = await complete(await create({ ...fullRequest(), context: { language: "de" } }), "escalate_token");
  const url = urlOf(paused);
  const [secret, buyersSecret] = [new URL(url).pathname, paused.continue_url].map((link) => link.split("/").at(-1));
  const page = await fetch(url, { headers: CLOSE });
  expect(Object.fromEntries(page.headers)).toMatchObject({
    "cache-control": "no-store",
    "referrer-policy": "no-referrer",
    "content-security-policy": expect.stringContaining("frame-ancestors *;"),
  });
  const text = await page.text();
  for (const hidden of [BUYER.email, "Harbor", "Desk lamp", buyersSecret]) expect(text).not.toContain(hidden);
  expect(await bootOf(url)).toMatchObject({ id: actionOf(paused).id, language: "de" });
  expect((await fetch(`${paused.continue_url.replace(buyersSecret, secret)}/state`)).status).toBe(404);
  const another = await challenged();
  for (const wrong of [url.replace(secret, buyersSecret), url.replace(paused.id, another.id)])
    expect([await challengeAt(wrong), await answerAt(wrong, payment())]).toEqual([404, 404]);
  expect(await answerAt(url, { payment: { instruments: 1 } })).toBe(400);

  await shop.restart();
  for (const _ of ["load", "reload"]) expect(await challengeAt(url)).toEqual({ handler_id: "sandbox" });
  expect((await read(paused)).actions).toEqual(paused.actions);
  expect((await Promise.all([answerAt(url, payment()), answerAt(url, payment())])).sort()).toEqual([200, 404]);
  expect([await challengeAt(url), (await read(paused)).status, shop.charges()]).toEqual([404, "completed", [4250]]);
});

it("gives each further challenge a new id, up to a limit, and lets another card follow a failure", async () => {
  const { shop, challenged, complete, read } = await sandboxShop();
  let checkout = await challenged();
  const urls = new Map();
  while (checkout.actions) {
    urls.set(actionOf(checkout).id, urlOf(checkout));
    await answerAt(urlOf(checkout));
    expect(await challengeAt(urlOf(checkout))).toBe(404);
    checkout = await read(checkout);
  }
  expect([urls.size, checkout.status]).toEqual([3, "requires_escalation"]);

  const second = await complete(checkout, "escalate_token");
  expect(urls.has(actionOf(second).id)).toBe(false);
  await answerAt(urlOf(second), payment("fail_token"));
  const failed = await read(checkout);
  expect([failed.status, problems(failed)]).toEqual([
    "ready_for_complete",
    ["payment_failed $.payment.instruments[0]"],
  ]);
  expect([(await complete(checkout)).status, shop.charges()]).toEqual(["completed", [4250]]);
});

it("outlasts the checkout's expiry, goes on at continue_url, and is undone if nobody answers", async () => {
  const { shop, create, challenged, read, client } = await sandboxShop({ expiry: { checkout: "2m" } });
  const handedOver = await challenged();
  const buyer = await followLink(handedOver.continue_url);
  expect(buyer.view.awaits_buyer).toBe(true);
  expect(await buyer.complete()).toHaveProperty("challenge");
  // The platform would take a new id for new work, while the buyer is answering on their page.
  expect((await read(handedOver)).actions).toEqual(handedOver.actions);
  expect((await buyer.complete(payment())).resource.status).toBe("completed");

  const onThePage = await create();
  await (await followLink(onThePage.continue_url)).complete(payment("escalate_token"));
  const refused = await client.ask("cancel_checkout", { id: onThePage.id });
  expect([refused.status, refused.actions]).toEqual(["complete_in_progress", undefined]);

  const abandoned = await challenged();
  shop.advanceClock(601_000);
  await eventually(async () => expect((await read(abandoned)).status).toBe("requires_escalation"));
  expect(await answerAt(urlOf(abandoned), payment())).toBe(404);
  await eventually(async () => expect(states(shop).sort()).toEqual(["captured", "voided", "voided"]));
});

it("is canceled while it waits, also if the void must be repeated, but not once the answer is in", async () => {
  const { shop, challenged, read, client } = await sandboxShop();
  const cancel = ({ id }) => client.ask("cancel_checkout", { id });
  const held = () => shop.query("select held from shop_stock where item_id = 'lamp'")[0].held;
  const paused = await challenged();
  expect(held()).toBe(1);
  vi.spyOn(shop.parts.processors[0], "void").mockRejectedValueOnce(new Error("Lost"));
  const canceled = await cancel(paused);
  expect([canceled.status, canceled.actions, canceled.messages]).toEqual(["canceled", undefined, undefined]);
  expect(await answerAt(urlOf(paused), payment())).toBe(404);
  await eventually(async () => expect((await shop.parts.store.get("checkouts", paused.id)).completion).toBeUndefined());
  expect([(await read(paused)).status, states(shop), held()]).toEqual(["canceled", ["voided"], 0]);

  const [racing, reached, released] = [await challenged(), gate(), gate()];
  const { placeOrder } = shop.parts.shop;
  vi.spyOn(shop.parts.shop, "placeOrder").mockImplementationOnce(async (sale) => {
    reached.open();
    await released.opened;
    return placeOrder(sale);
  });
  const answered = answerAt(urlOf(racing), payment());
  await reached.opened;
  expect((await cancel(racing)).status).toBe("complete_in_progress");
  released.open();
  await answered;
  expect([(await read(racing)).status, shop.charges()]).toEqual(["completed", [4250]]);
});

const THREE_CARDS = `export default ({ z, saleExtension }) => ({
  name: "com.example.cards", version: "2026-12-01", schema: "https://example.com/cards.json",
  extensions: { "dev.ucp.shopping.checkout": saleExtension({
    request: z.object({}), response: z.object({}), accept: () => undefined, present: () => ({}),
    planPayments: async (_, { request }) => ({
      payments: request.payment.instruments.map(({ credential, ...instrument }, at) => ({ instrument, credential, amount: [1000, 1250, 2000][at] })),
    }),
  }) },
});`;

it("names the instrument whose bank asks, among several, and keeps none waiting for its credential", async () => {
  const { shop, create, client, read } = await sandboxShop(
    { extensions: ["cards.mjs"] },
    {
      files: { "cards.mjs": THREE_CARDS },
      agent: { capabilities: [...ALL_CAPABILITIES, ["com.example.cards", [{ version: "2026-12-01" }]]] },
    },
  );
  async function pay(...tokens) {
    const instruments = tokens.map((token, at) => ({
      ...payment(`${token}_token`).payment.instruments[0],
      id: `card_${at}`,
    }));
    let checkout = await client.ask("complete_checkout", {
      id: (await create()).id,
      body: { payment: { instruments } },
    });
    const asked = [];
    while (checkout.actions) {
      asked.push(actionOf(checkout).config.payment_instrument_id);
      await answerAt(urlOf(checkout), payment());
      checkout = await read(checkout);
    }
    return [checkout.status, ...asked];
  }
  expect(await pay("escalate", "success", "fail")).toEqual(["ready_for_complete"]);
  expect(states(shop)).toEqual(["voided", "voided", "voided"]);
  expect(await pay("success", "escalate", "success")).toEqual(["completed", "card_1"]);
  expect(await pay("escalate", "success", "escalate")).toEqual(["completed", "card_0", "card_2"]);
  expect(shop.charges().sort()).toEqual([1000, 1000, 1250, 1250, 2000, 2000]);
});

it("spends a stranger's budgets for holds and declines, unless the challenge is passed", async () => {
  const budgets = { holds_per_hour: 1, declines_per_hour: 2 };
  const { shop, client, create, challenged } = await sandboxShop({ budgets });
  for (const _ of [1, 2, 3]) await answerAt(urlOf(await challenged()), payment());
  expect((await shop.admin("/attention")).json.flags).toEqual([]);

  const [first] = [await challenged(), await challenged()];
  expect((await shop.admin("/holds")).json.holds).toMatchObject([{ checkout_id: first.id }]);
  await client.ask("cancel_checkout", { id: first.id });
  const { fault } = await client.call("complete_checkout", {
    id: (await create()).id,
    body: payment("escalate_token"),
  });
  expect(fault.code).toBe("rate_limited");
});

it("works for each of Stripe's handlers, stores no challenge, and takes the webhook first", async () => {
  const { shop, stripe, create, pay, read, client, statuses, deliverEvents } = await stripeShop("rest", {
    settings: ON,
  });
  const card = "threeDSecure2Required";
  async function challenged(token = stripe.newPaymentMethod(card), handler = "stripe") {
    const paused = await pay(await create(), token, handler);
    const { client_secret, handler_id } = await challengeAt(urlOf(paused));
    expect(handler_id).toBe(handler);
    const kept = shop.query("select body from checkouts");
    expect(JSON.stringify([paused, kept, shop.logLines])).not.toContain(client_secret);
    return { paused, url: urlOf(paused), bank: (passes) => stripe.authenticate(client_secret, passes) };
  }

  for (const offer of [
    [],
    [googlePayToken(stripe.newToken(card)), "google_pay"],
    [stripe.newSharedToken(4250, card), "stripe_payments"],
  ]) {
    const { paused, url, bank } = await challenged(...offer);
    bank(true);
    // As after a reload between the bank's answer and the page's.
    expect(await challengeAt(url)).toBeUndefined();
    await answerAt(url);
    expect((await read(paused)).status).toBe("completed");
  }

  const refused = await challenged();
  refused.bank(false);
  await answerAt(refused.url);
  expect((await read(refused.paused)).messages[0].content).toContain("The bank did not confirm");

  const reported = await challenged();
  reported.bank(true);
  await deliverEvents();
  await eventually(async () => expect((await read(reported.paused)).status).toBe("completed"));
  expect(await answerAt(reported.url)).toBe(404);

  const canceled = await challenged();
  canceled.bank(true);
  expect((await client.ask("cancel_checkout", { id: canceled.paused.id })).status).toBe("canceled");
  await deliverEvents();
  await eventually(() => expect(statuses().slice(3)).toEqual(["canceled", "succeeded", "canceled"]));
  expect(shop.count("orders")).toBe(4);
});
