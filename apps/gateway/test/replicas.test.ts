// Several gateways on one PostgreSQL database, started at the same moment.
import { randomUUID } from "node:crypto";
import { ResourceUpdatedNotificationSchema } from "@modelcontextprotocol/sdk/types.js";
import { describe, expect, it } from "vitest";
import { connect, fetchAs, mcpClient } from "./support/clients.ts";
import { TEST_DATABASE_URL } from "./support/database.ts";
import { eventually } from "./support/eventually.ts";
import { listeningMerchant } from "./support/notices.ts";
import { startPlatform } from "./support/platform.ts";
import { BUYER, fullRequest, gate, line, payment, TRACKING } from "./support/purchase.ts";
import { startShop } from "./support/shop.ts";

async function threeReplicas(settings = {}) {
  // The address of a load balancer. Each client sends its calls to one replica, so it is never dialled.
  const publicUrl = "http://localhost:8787";
  const [shop, platform] = await Promise.all([startShop(settings, { publicUrl, replicas: 2 }), startPlatform()]);
  const webhookUrl = platform.host((response) => response.end());
  const agent = await platform.agent({ webhook_url: webhookUrl });
  const gateways = [shop, ...shop.replicas];
  const clients = await Promise.all(gateways.map((gateway) => connect(gateway, "rest", agent)));
  return { shop, agent, gateways, clients, webhooks: () => platform.requestsTo(webhookUrl) };
}

const create = (client, ...lines) => client.ask("create_checkout", { body: fullRequest(...lines) });
const complete = (client, { id }) => client.ask("complete_checkout", { id, body: payment() });

describe.runIf(TEST_DATABASE_URL)("replicas", () => {
  it("load the catalog once, and publish one signing key, as does one that joins later", async () => {
    const { shop, gateways } = await threeReplicas();
    const keysOf = async ({ url }) => (await (await fetch(`${url}/.well-known/ucp`)).json()).keys;
    const [keys, ...others] = await Promise.all([...gateways, await shop.replica()].map(keysOf));
    expect([keys.length, others]).toEqual([1, [keys, keys, keys]]);
    expect(shop.query("select latest from shop_catalog")).toEqual([{ latest: 1 }]);
  });

  it("charge once for a completion that is sent to all of them", async () => {
    const { shop, clients } = await threeReplicas();
    const request = { id: (await create(clients[0])).id, body: payment(), key: randomUUID() };
    await Promise.all(clients.map((client) => client.call("complete_checkout", request)));
    const [first, ...others] = await Promise.all(clients.map((client) => client.ask("complete_checkout", request)));
    expect([first.status, others]).toEqual(["completed", [first, first]]);
    expect([shop.charges(), shop.count("shop_orders")]).toEqual([[4250], 1]);
  });

  it("count a caller's calls together", async () => {
    const { clients } = await threeReplicas({ rate_limit: { requests_per_minute: 2 } });
    const calls = await Promise.all(clients.map((client) => client.call("create_checkout", { body: fullRequest() })));
    expect(calls.map(({ status }) => status).sort()).toEqual([201, 201, 429]);
  });

  it("send each webhook, notice and email once, and an order's webhooks in order", async () => {
    const merchant = await listeningMerchant();
    const { shop, gateways, clients, webhooks } = await threeReplicas(merchant.settings);
    const buy = async (client) => {
      const { order } = await complete(client, await create(client));
      const steps = Object.entries({ ship: TRACKING, deliver: {}, refund: { amount: 100 } });
      for (const [index, [action, body]] of steps.entries()) {
        const answer = await gateways[index].admin(`/orders/${order.id}/${action}`, body, {
          "idempotency-key": randomUUID(),
        });
        expect(answer.status, answer.json.content).toBe(200);
      }
      return order.id;
    };
    const orderIds = await Promise.all(clients.map(buy));
    await eventually(() => expect(webhooks().length).toBeGreaterThanOrEqual(12));
    await eventually(() => expect(shop.query("select id from outbox where due_at is not null")).toEqual([]));
    expect(
      [merchant.webhooks(), merchant.mailsTo(), merchant.mailsTo(BUYER.email)].map(({ length }) => length),
    ).toEqual([3, 3, 9]);
    const sent = webhooks().map(({ body }) => JSON.parse(body));
    for (const orderId of orderIds) {
      const history = sent.filter(({ id }) => id === orderId);
      expect(history.map((order) => order.fulfillment.events.length + order.adjustments.length)).toEqual([0, 1, 2, 3]);
    }
  });

  it("tell an MCP subscriber of a change that another made", async () => {
    const { shop, agent, clients } = await threeReplicas();
    const checkout = await create(clients[1]);
    const streaming = gate();
    const subscriber = await mcpClient(shop, async (url, init) => {
      const response = await fetchAs(shop, agent, url, init);
      if (response.headers.get("content-type") === "text/event-stream") streaming.open();
      return response;
    });
    const updates = [];
    subscriber.setNotificationHandler(ResourceUpdatedNotificationSchema, ({ params }) => void updates.push(params.uri));
    const uri = `ucp://checkout/${checkout.id}`;
    await subscriber.subscribeResource({ uri });
    await streaming.opened;
    await complete(clients[2], checkout);
    await eventually(() => expect(updates).toContain(uri));
  });

  it("sell three prints to twelve buyers", async () => {
    const { shop, agent, gateways } = await threeReplicas();
    const buyers = await Promise.all(Array.from({ length: 12 }, (_, n) => connect(gateways[n % 3], "rest", agent)));
    const checkouts = await Promise.all(buyers.map((buyer) => create(buyer, line("print"))));
    const outcomes = await Promise.all(buyers.map((buyer, n) => complete(buyer, checkouts[n])));
    expect([outcomes.filter(({ status }) => status === "completed").length, shop.charges().length]).toEqual([3, 3]);
    const stock = shop.query("select on_hand, held from shop_stock where item_id = 'print'");
    expect(stock).toEqual([{ on_hand: 0, held: 0 }]);
  });
});
