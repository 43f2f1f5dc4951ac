import { RELEASES } from "@tillgate/protocol";
import { findKey, verifyMessage } from "@tillgate/signing";
import { flattenedVerify } from "jose";
import { describe, expect, it } from "vitest";
import { connect } from "./support/clients.ts";
import { eventually } from "./support/eventually.ts";
import { startPlatform } from "./support/platform.ts";
import { expectConforming } from "./support/published-schemas.ts";
import { fullRequest, gate, line, payment, TRACKING } from "./support/purchase.ts";
import { OPEN_ACCESS, startShop } from "./support/shop.ts";

/** A webhook URL that answers with `status`, or never when that is null. */
function receiverOn(platform) {
  const receiver = {
    status: 200,
    url: platform.host((response) => receiver.status && response.writeHead(receiver.status).end()),
  };
  receiver.all = () =>
    platform.requestsTo(receiver.url).map((request) => ({ ...request, order: JSON.parse(request.body) }));
  receiver.received = async (count) => {
    await eventually(() => expect(receiver.all().length).toBeGreaterThanOrEqual(count));
    return receiver.all();
  };
  return receiver;
}

async function buy(shop, agent, options = {}) {
  const client = await connect(shop, "rest", agent, options);
  const { id } = await client.ask("create_checkout", { body: fullRequest() });
  return (await client.ask("complete_checkout", { id, body: payment() })).order;
}

async function listening(version = undefined) {
  const [shop, platform] = await Promise.all([startShop(), startPlatform()]);
  const receiver = receiverOn(platform);
  const agent = await platform.agent({ version, webhook_url: receiver.url });
  const webhooksOf = async ({ id }) =>
    (await shop.admin(`/orders/${id}`)).json.deliveries.filter(({ type }) => type === "webhook");
  return { shop, platform, receiver, agent, webhooksOf };
}

describe.each(RELEASES.map(({ version }) => version))("in release %s", (version) => {
  const isJanuary = version === "2026-01-23";

  it("pushes the whole order, signed, when it is placed, shipped, delivered and refunded", async () => {
    const { shop, receiver, agent } = await listening(version);
    const { id } = await buy(shop, agent);
    for (const [action, body] of [
      ["ship", TRACKING],
      ["deliver", {}],
      ["refund", { amount: 100 }],
    ])
      await shop.admin(`/orders/${id}/${action}`, body, { "idempotency-key": action });
    const webhooks = await receiver.received(4);
    expect(webhooks.map(({ order }) => [order.fulfillment.events.length, order.adjustments.length])).toEqual([
      [0, 0],
      [1, 0],
      [2, 0],
      [2, 1],
    ]);
    const { fulfillment, adjustments } = webhooks[3].order;
    expect(webhooks.map(({ headers }) => headers["webhook-id"])).toEqual(
      [{ id }, ...fulfillment.events, ...adjustments].map((event) => event.id),
    );

    const { keys } = await (await fetch(`${shop.url}/.well-known/ucp`)).json();
    for (const { headers, body, order } of webhooks) {
      expectConforming("order", order);
      expect([order.id, order.ucp.version, headers["ucp-agent"]]).toEqual([
        id,
        version,
        `profile="${shop.url}/.well-known/ucp"`,
      ]);
      expect(Math.abs(Number(headers["webhook-timestamp"]) - Date.now() / 1000)).toBeLessThan(600);
      expect(headers["signature-input"]).toContain('"webhook-id" "webhook-timestamp"');
      const request = { method: "POST", url: new URL(receiver.url), headers: new Headers(headers), body };
      await verifyMessage(request, { now: Date.now(), resolveKey: async (kid) => findKey(keys, kid) });

      expect([order.event_id, "created_time" in order, "request-signature" in headers]).toEqual([
        isJanuary ? headers["webhook-id"] : undefined,
        isJanuary,
        isJanuary,
      ]);
      const [header, , signature] = headers["request-signature"]?.split(".") ?? [];
      if (isJanuary) await flattenedVerify({ protected: header, payload: body, signature }, keys[0]);
    }
  });

  it("pushes the merchant's cancellation as an adjustment in a whole order", async () => {
    const { shop, receiver, agent } = await listening(version);
    await shop.admin(`/orders/${(await buy(shop, agent)).id}/cancel`, {});
    const [, { order }] = await receiver.received(2);
    expectConforming("order", order);
    const money = isJanuary
      ? { amount: 4250, line_items: [{ quantity: 1 }] }
      : { totals: [{ amount: -4250 }], line_items: [{ quantity: -1 }] };
    expect(order).toMatchObject({
      adjustments: [{ type: "cancellation", status: "completed", ...money }],
      line_items: [{ status: isJanuary ? "processing" : "removed" }],
    });
  });
});

it("sends the same id and body again after a 500, within ten seconds, and the next event only then", async () => {
  const { shop, receiver, agent, webhooksOf } = await listening();
  receiver.status = 500;
  const order = await buy(shop, agent);
  await shop.admin(`/orders/${order.id}/ship`, TRACKING);
  await eventually(async () => expect((await webhooksOf(order))[0].last_error).toContain("HTTP 500"));
  receiver.status = 200;
  expect(Date.parse((await webhooksOf(order))[0].next_attempt_at) - shop.now()).toBeLessThan(9000);

  const webhooks = await receiver.received(3);
  const [first, again] = webhooks;
  expect([again.body, again.headers["webhook-id"], again.headers["webhook-timestamp"]]).toEqual([
    first.body,
    first.headers["webhook-id"],
    first.headers["webhook-timestamp"],
  ]);
  await eventually(async () =>
    expect((await webhooksOf(order)).map(({ state }) => state)).toEqual(["delivered", "delivered"]),
  );
  expect(
    receiver
      .all()
      .map(({ order }) => order.fulfillment.events.length)
      .join(""),
  ).toMatch(/^00+1$/);
});

it("tries a refused webhook again while it is its order's last, and then lets the next take its place", async () => {
  const { shop, receiver, agent, webhooksOf } = await listening();
  receiver.status = 400;
  const order = await buy(shop, agent);
  await receiver.received(2);
  const states = async () => (await webhooksOf(order)).map(({ state }) => state);
  await shop.admin(`/orders/${order.id}/ship`, TRACKING);
  await eventually(async () => expect((await webhooksOf(order))[1].last_error).toContain("HTTP 400"));
  expect(await states()).toEqual(["replaced", "pending"]);

  await shop.restart();
  await shop.admin(`/orders/${order.id}/deliver`, {});
  await eventually(async () => expect(await states()).toEqual(["replaced", "replaced", "pending"]));
  receiver.status = 200;
  await eventually(async () => expect(await states()).toEqual(["replaced", "replaced", "delivered"]));
  expect(
    receiver
      .all()
      .map(({ order }) => order.fulfillment.events.length)
      .join(""),
  ).toMatch(/^00+1+2+$/);
  expect((await shop.admin("/deliveries/failed")).json.deliveries).toEqual([]);
  expect((await shop.admin("/attention")).json.flags).toEqual([]);
});

it("lets an event that is already waiting take the place of one that is then refused", async () => {
  const { shop, platform, webhooksOf } = await listening();
  const shipped = gate();
  const webhook_url = platform.host(async (response, { body }) => {
    await shipped.opened;
    response.writeHead(JSON.parse(body).fulfillment.events.length > 0 ? 200 : 422).end();
  });
  const { id } = await buy(shop, await platform.agent({ webhook_url }));
  await shop.admin(`/orders/${id}/ship`, TRACKING);
  shipped.open();
  await eventually(async () =>
    expect(await webhooksOf({ id })).toMatchObject([
      { state: "replaced", attempts: 1 },
      { state: "delivered", attempts: 1 },
    ]),
  );
});

it("keeps trying across a restart for three days, then keeps it for replay, but never behind a newer one", async () => {
  const { shop, receiver, agent, webhooksOf } = await listening();
  receiver.status = 503;
  const order = await buy(shop, agent);
  const hasFailed = (attempts, state) =>
    eventually(async () => {
      const [webhook] = await webhooksOf(order);
      expect([webhook.attempts >= attempts, webhook.state, webhook.last_error]).toEqual([
        true,
        state,
        expect.any(String),
      ]);
      // While an attempt is under way, its next time is its lease.
      expect(Date.parse(webhook.next_attempt_at) - shop.now() > 20_000).toBe(false);
    });
  await hasFailed(1, "pending");
  await shop.restart();
  shop.advanceClock(71 * 3_600_000);
  await hasFailed(2, "pending");
  shop.advanceClock(3_600_000);
  await hasFailed(3, "failed");

  const [{ id }] = (await shop.admin("/deliveries/failed")).json.deliveries;
  receiver.status = 204;
  expect((await shop.admin(`/deliveries/${id}/replay`, {})).status).toBe(200);
  await eventually(async () => expect((await webhooksOf(order))[0].state).toBe("delivered"));
  expect(new Set(receiver.all().map(({ body, headers }) => headers["webhook-id"] + body)).size).toBe(1);
  expect((await shop.admin("/deliveries/failed")).json.deliveries).toEqual([]);

  await shop.admin(`/orders/${order.id}/ship`, TRACKING);
  expect((await shop.admin(`/deliveries/${id}/replay`, {})).json.content).toContain("back in time");
});

it("lets a host that never answers hold up nobody else, however long its queue and however many its URLs", async () => {
  const [shop, platform, elsewhere] = await Promise.all([startShop(), startPlatform(), startPlatform()]);
  const silent = Array.from({ length: 80 }, () => Object.assign(receiverOn(platform), { status: null }));
  const other = receiverOn(elsewhere);
  await Promise.all(silent.map(async ({ url }) => buy(shop, await platform.agent({ webhook_url: url }))));
  await buy(shop, await elsewhere.agent({ webhook_url: other.url }));
  await other.received(1);
  expect(silent.flatMap((receiver) => receiver.all()).length).toBeLessThan(80);
});

it("works off a host's queue eight at a time, and sends each webhook once", async () => {
  const [shop, platform] = await Promise.all([startShop(), startPlatform()]);
  const [awake, receiver] = [gate(), { underWay: 0, most: 0 }];
  const url = platform.host(async (response) => {
    receiver.most = Math.max(receiver.most, ++receiver.underWay);
    await awake.opened;
    receiver.underWay--;
    response.end();
  });
  const client = await connect(shop, "rest", await platform.agent({ webhook_url: url }));
  for (let count = 0; count < 30; count++) {
    const { id } = await client.ask("create_checkout", { body: fullRequest(line("font")) });
    await client.ask("complete_checkout", { id, body: payment() });
  }
  await eventually(() => expect(receiver.underWay).toBeGreaterThanOrEqual(8));
  awake.open();
  await eventually(() => expect(shop.query("select id from outbox where due_at is not null")).toEqual([]));
  expect([receiver.most, platform.requestsTo(url).length]).toEqual([8, 30]);
});

it("uses a registered platform's own URL, headers and timestamps, for proven calls only, and stores no header", async () => {
  const platform = await startPlatform();
  const [agreed, published] = [receiverOn(platform), receiverOn(platform)];
  const agent = await platform.agent({ webhook_url: published.url });
  const webhook = { url: agreed.url, headers: { "X-Goog-Api-Key": "their-secret" }, timestamp: "rfc3339" };
  const shop = await startShop({ ...OPEN_ACCESS, platforms: [{ profile: agent.url, webhook }] });
  const [proven, unproven] = [await buy(shop, agent), await buy(shop, agent, { unsigned: true })];

  expect(await agreed.received(1)).toMatchObject([
    {
      order: { id: proven.id },
      headers: { "x-goog-api-key": "their-secret", "webhook-timestamp": expect.stringMatching(/T.*Z$/) },
    },
  ]);
  const [{ order, headers }] = await published.received(1);
  expect([order.id, headers["x-goog-api-key"]]).toEqual([unproven.id, undefined]);
  expect(JSON.stringify(shop.query("select * from outbox")) + shop.logLines.join()).not.toContain("their-secret");
});

it("sends nothing to loopback outside local mode", async () => {
  const platform = await startPlatform();
  const receiver = receiverOn(platform);
  const agent = { ...(await platform.agent({ webhook_url: receiver.url })), url: "https://platform.example/profile" };
  const settings = {
    payments: [{ type: "sandbox", allow_outside_local: true }],
    platforms: [{ profile: agent.url, profile_file: "p.json" }],
  };
  const shop = await startShop(settings, {
    publicUrl: "https://shop.example",
    files: { "p.json": JSON.stringify(agent.profile) },
  });
  const { id } = await buy(shop, agent);
  await eventually(async () =>
    expect((await shop.admin(`/orders/${id}`)).json.deliveries).toMatchObject([
      { last_error: "The webhook URL must use https." },
    ]),
  );
  expect(receiver.all()).toEqual([]);
});
