// A stand-in for Google, written from its merchant guides. None of this has met the real one.
import { randomUUID } from "node:crypto";
import { findKey, verifyMessage } from "@tillgate/signing";
import { describe, expect, it, onTestFinished } from "vitest";
import { startFakeStripe } from "../../../packages/payments-stripe/test/fake-stripe.ts";
import { speaker } from "./support/assistant.ts";
import { followLink } from "./support/buyer.ts";
import { ALL_CLIENTS, connect } from "./support/clients.ts";
import { eventually } from "./support/eventually.ts";
import { startPlatform } from "./support/platform.ts";
import { expectConforming } from "./support/published-schemas.ts";
import { ADDRESS, BUYER, fullRequest, line, payment, problems, shipTo, TRACKING, totals } from "./support/purchase.ts";
import { SETTINGS, startShop } from "./support/shop.ts";

const OAUTH = { client_id: "google", client_secret: "the-secret-given-to-google" };
const METHOD = "$.fulfillment.methods[0]";

/** Google has a profile for each release. `agent` is that of `version`, and not the one that is its identity. */
async function withGoogle(version = "2026-04-08", settings = {}) {
  const platform = await startPlatform();
  const [first, agent] = [await platform.agent(), await platform.agent({ version })];
  const receiver = { status: 200, url: platform.host((response) => response.writeHead(receiver.status).end("{}")) };
  const entry = {
    profile: first.url,
    other_profiles: [{ profile: agent.url }],
    dialect: "google",
    oauth: OAUTH,
    webhook: { url: receiver.url, headers: { "X-Goog-Api-Key": "googles-key" }, timestamp: "rfc3339" },
  };
  const shop = await startShop({ ...settings, platforms: [entry] });
  return { shop, platform, first, agent, receiver, heard: () => platform.requestsTo(receiver.url) };
}

async function bearerHeaders(shop) {
  const body = new URLSearchParams({ grant_type: "client_credentials", ...OAUTH });
  const { access_token } = await (await fetch(`${shop.url}/oauth/token`, { method: "POST", body })).json();
  return { authorization: `Bearer ${access_token}` };
}

async function buy(client, body = payment()) {
  const { id } = await client.ask("create_checkout", { body: fullRequest() });
  return (await client.ask("complete_checkout", { id, body })).order;
}

async function withStripe() {
  const stripe = await startFakeStripe();
  onTestFinished(() => stripe.close());
  const {
    secretKey: secret_key,
    publishableKey: publishable_key,
    webhookSecret: webhook_secret,
    url: api_base,
  } = stripe;
  const google_pay = { merchant_id: "01234567890123456789" };
  return { stripe, payments: [{ type: "stripe", secret_key, publishable_key, webhook_secret, google_pay, api_base }] };
}

it.each(["2026-01-23", "2026-04-08"])("goes from create to the delivered webhook in %s", async (version) => {
  const { stripe, payments } = await withStripe();
  const { shop, agent, receiver, heard } = await withGoogle(version, { payments });
  const headers = { "user-agent": "Google-Shopping-Merchant-Integration", ...(await bearerHeaders(shop)) };
  const google = await connect(shop, "rest", agent, { unsigned: true, headers });

  // Create has neither a buyer nor a street, and its destination has no id.
  const { street_address: _, ...area } = ADDRESS;
  const created = await google.call("create_checkout", {
    body: { line_items: [line("lamp"), line("bulb")], context: { language: "en-US" }, fulfillment: shipTo(area) },
  });
  const { id, line_items, fulfillment, links, ucp } = created.body;
  expect([created.status, ucp.version, created.body.status, totals(created.body).tax]).toEqual([
    201,
    version,
    "incomplete",
    400,
  ]);
  expect(problems(created.body)).toEqual([
    "missing_buyer_info $.buyer.email",
    `missing_fulfillment_info ${METHOD}.destinations[0].street_address`,
  ]);
  expect(links.map(({ type }) => type)).toEqual(["privacy_policy", "terms_of_service"]);
  const [group] = fulfillment.methods[0].groups;
  expect(group.options.map((option) => option.id).sort()).toEqual(["air", "ground"]);

  const update = (address, more = {}) => {
    const chosen = { selected_destination_id: "addr_1", groups: [{ id: group.id, selected_option_id: "air" }] };
    const body = { id, line_items, fulfillment: shipTo({ id: "addr_1", ...address }, chosen), ...more };
    return google.ask("update_checkout", { id, body });
  };
  expect(problems(await update({ ...ADDRESS, address_country: "FR" }))).toContain(
    `address_undeliverable ${METHOD}.destinations[0]`,
  );
  expect(totals(await update(area)).fulfillment).toBe(1200);
  const ready = await update(ADDRESS, { buyer: BUYER });
  expect([ready.status, problems(ready)]).toEqual(["ready_for_complete", []]);

  function pay(tokenId, key = randomUUID()) {
    const credential = { type: "PAYMENT_GATEWAY", token: JSON.stringify({ id: tokenId, object: "token" }) };
    const handler_id = ucp.payment_handlers["com.google.pay"][0].id;
    const instrument = { id: "gpay", handler_id, type: "CARD", billing_address: ADDRESS, credential };
    return google.call("complete_checkout", { id, key, body: { payment: { instruments: [instrument] } } });
  }
  const declined = await pay("tok_chargeDeclined");
  expect([declined.status, declined.body.messages]).toMatchObject([
    200,
    [{ type: "error", code: "payment_declined", severity: "recoverable" }],
  ]);
  const attempt = [stripe.newToken(), randomUUID()];
  const { status, order } = (await pay(...attempt)).body;
  expect([status, (await pay(...attempt)).body.order]).toEqual(["completed", order]);
  expect(stripe.ledger().filter((intent) => intent.status === "succeeded")).toMatchObject([
    { amount_received: totals(ready).total },
  ]);

  await shop.admin(`/orders/${order.id}/ship`, TRACKING);
  await shop.admin(`/orders/${order.id}/deliver`, {});
  await eventually(() => expect(heard()).toHaveLength(3));
  const orders = heard().map(({ body }) => JSON.parse(body));
  const { events } = orders[2].fulfillment;
  expect(events).toMatchObject([{ type: "shipped", ...TRACKING }, { type: "delivered" }]);
  expect(heard().map((webhook) => webhook.headers["webhook-id"])).toEqual([order.id, events[0].id, events[1].id]);
  const times = heard().map((webhook) => webhook.headers["webhook-timestamp"]);
  expect(times).toEqual(times.map((time) => new Date(time).toISOString()).sort());

  const { keys } = await (await fetch(`${shop.url}/.well-known/ucp`)).json();
  for (const [index, { headers, body }] of heard().entries()) {
    expectConforming("order", orders[index]);
    expect(orders[index]).toMatchObject({ ucp: { version }, id: order.id, checkout_id: id });
    expect(headers).toMatchObject({
      "x-goog-api-key": "googles-key",
      "ucp-agent": `profile="${shop.url}/.well-known/ucp"`,
    });
    const request = { method: "POST", url: new URL(receiver.url), headers: new Headers(headers), body };
    await verifyMessage(request, { now: Date.now(), resolveKey: async (kid) => findKey(keys, kid) });
  }
});

it.each(ALL_CLIENTS)("gets Google's codes over %s, and another platform ours", async (transport) => {
  const { shop, platform, agent } = await withGoogle();
  const google = await connect(shop, transport, agent);
  const create = (changes) => google.ask("create_checkout", { body: { ...fullRequest(), ...changes } });
  for (const [changes, problem] of [
    [{ buyer: { email: "nobody" } }, "missing_buyer_info $.buyer.email"],
    [{ fulfillment: undefined }, `missing_fulfillment_info ${METHOD}.destinations`],
    [{ fulfillment: shipTo(ADDRESS, { type: "pickup" }) }, `missing_fulfillment_info ${METHOD}.type`],
    [
      { fulfillment: shipTo(ADDRESS, { groups: [{ selected_option_id: "sea" }] }) },
      `missing_fulfillment_info ${METHOD}.groups[0].selected_option_id`,
    ],
    [
      { fulfillment: shipTo({ ...ADDRESS, address_country: "Atlantis" }) },
      `address_unverifiable ${METHOD}.destinations[0].address_country`,
    ],
    [{ line_items: [line("print", 4)] }, "quantity_invalid_limit_exceeded $.line_items[0].quantity"],
    [{ line_items: [line("clock")] }, "out_of_stock $.line_items[0]"],
    [{ line_items: [line("nothing")] }, "item_unavailable $.line_items[0]"],
  ])
    expect(problems(await create(changes))).toEqual([problem]);

  const { id, continue_url } = await create({});
  async function refusalOf(body) {
    const { status, messages } = await google.ask("complete_checkout", { id, body });
    return [status, messages[0].code, messages[0].severity];
  }
  expect(await refusalOf(payment("success_token", "other"))).toEqual([
    "ready_for_complete",
    "payment_ineligible",
    "recoverable",
  ]);
  expect(await refusalOf(payment("fail_token"))).toEqual(["ready_for_complete", "payment_declined", "recoverable"]);
  expect(await refusalOf(payment("escalate_token"))).toEqual(["incomplete", "payment_declined", "recoverable"]);
  const buyer = await followLink(continue_url);
  await buyer.update(fullRequest(line("lamp", 2)));
  expect(await refusalOf(payment())).toEqual(["incomplete", "totals_changed", "recoverable"]);
  expect(problems((await buyer.read()).resource)).toEqual(["total_changed $.totals"]);

  const other = await connect(shop, transport, await platform.agent());
  const body = { ...fullRequest(), buyer: undefined };
  expect(problems(await other.ask("create_checkout", { body }))).toEqual(["missing $.buyer.email"]);
});

describe("a webhook", () => {
  async function ordered(status) {
    const { shop, agent, receiver, heard } = await withGoogle();
    receiver.status = status;
    const { id } = await buy(await connect(shop, "rest", agent));
    const deliveries = async () =>
      (await shop.admin(`/orders/${id}`)).json.deliveries.filter(({ type }) => type === "webhook");
    const flags = async () => (await shop.admin("/attention")).json.flags;
    const stands = (...expected) => eventually(async () => expect(await deliveries()).toMatchObject(expected));
    return { shop, id, receiver, heard, deliveries, flags, stands };
  }

  it("that is refused is given up at once, and flagged each time, until a replay gets through", async () => {
    const { shop, id, receiver, heard, deliveries, flags, stands } = await ordered(401);
    const replay = async () => shop.admin(`/deliveries/${(await deliveries())[0].id}/replay`, {});
    const flag = { type: "webhook_refused", order_id: id, content: expect.stringContaining("HTTP 401") };
    await stands({ state: "failed", attempts: 1 });
    expect(await flags()).toMatchObject([flag]);
    await replay();
    await stands({ state: "failed", attempts: 1 });
    expect(await flags()).toMatchObject([flag]);
    receiver.status = 200;
    await replay();
    await stands({ state: "delivered" });
    expect([await flags(), heard().length]).toEqual([[], 3]);
  });

  it("that was given up is replaced by the next, which clears its flag", async () => {
    const { shop, id, receiver, flags, stands } = await ordered(400);
    await stands({ state: "failed" });
    receiver.status = 200;
    await shop.admin(`/orders/${id}/ship`, TRACKING);
    await stands({ state: "replaced" }, { state: "delivered" });
    expect(await flags()).toEqual([]);
  });

  it("has a refund's id only once, so that news of its failure is not dropped as a repeat", async () => {
    const { stripe, payments } = await withStripe();
    const { shop, agent, heard } = await withGoogle("2026-04-08", { payments });
    const { id } = await buy(await connect(shop, "rest", agent), payment("pm_card_visa", "stripe"));
    await shop.admin(`/orders/${id}/refund`, { amount: 250 }, { "idempotency-key": "refund" });
    stripe.failRefund(stripe.ledger()[0].refunds[0].id);
    for (const event of stripe.events.splice(0)) await stripe.deliver(`${shop.url}/webhooks/stripe`, event);
    await eventually(() => expect(heard()).toHaveLength(3));
    const [refund] = JSON.parse(heard()[2].body).adjustments;
    expect(refund.status).toBe("failed");
    expect(heard().map(({ headers }) => headers["webhook-id"])).toEqual([id, refund.id, `evt_${id}_3`]);
  });

  it.each([408, 429, 503])("that meets %d is tried again", async (status) => {
    const { receiver, flags, stands } = await ordered(status);
    await stands({ state: "pending", last_error: expect.stringContaining(`${status}`) });
    receiver.status = 200;
    await stands({ state: "delivered" });
    expect(await flags()).toEqual([]);
  });
});

describe("a platform with several profiles", () => {
  it("is one platform, in each profile's own release and with its own keys", async () => {
    const { shop, platform, first, agent } = await withGoogle("2026-04-08", { access: { complete: "registered" } });
    const { id } = await buy(await connect(shop, "rest", agent));
    expect((await shop.admin(`/orders/${id}`)).json.platform).toBe(first.url);
    const read = async (as, options = {}) => (await connect(shop, "rest", as, options)).call("get_order", { id });
    expect((await read(first)).body).toMatchObject({ id, ucp: { version: first.version } });
    expect((await read(agent)).body).toMatchObject({ id, ucp: { version: agent.version } });
    expect((await read({ ...agent, key: first.key })).fault.code).toBe("key_not_found");

    const stranger = await platform.agent();
    expect(problems((await read(stranger)).body)).toEqual(["not_found"]);
    expect((await read(stranger, { unsigned: true, headers: await bearerHeaders(shop) })).status).toBe(403);
  });

  it("is served by the assistant under any of them", async () => {
    const { shop, agent } = await withGoogle();
    const { checkout } = await (await speaker(shop, agent)).say("add a desk lamp");
    expect([checkout.ucp.version, problems(checkout)[0]]).toEqual([agent.version, "missing_buyer_info $.buyer.email"]);
  });

  it("keeps the orders of a profile that had an entry of its own, and reads its copy", async () => {
    const platform = await startPlatform();
    const [first, second] = [await platform.agent(), await platform.agent()];
    const webhook = { url: platform.host((response) => response.end()) };
    const shop = await startShop({ platforms: [{ profile: second.url }] });
    const { id } = await buy(await connect(shop, "rest", second));

    const other_profiles = [{ profile: second.url, profile_file: "second.json" }];
    await shop.restart({
      "tillgate.yaml": JSON.stringify({ ...SETTINGS, platforms: [{ profile: first.url, other_profiles, webhook }] }),
      "second.json": JSON.stringify(second.profile),
    });
    expect((await (await connect(shop, "rest", second)).ask("get_order", { id })).id).toBe(id);
    await shop.admin(`/orders/${id}/ship`, TRACKING);
    await eventually(() => expect(platform.requestsTo(webhook.url)).toHaveLength(1));
    expect(platform.requestsTo(second.url)).toHaveLength(1);
  });
});
