import { setTimeout as sleep } from "node:timers/promises";
import { TaskState } from "@a2a-js/sdk";
import { ResourceUpdatedNotificationSchema } from "@modelcontextprotocol/sdk/types.js";
import { describe, expect, it, vi } from "vitest";
import { a2aClient, a2aRequest, fetchAs, mcpClient } from "./support/clients.ts";
import { eventually } from "./support/eventually.ts";
import { fullRequest, gate, line, payment, setUp, TRACKING } from "./support/purchase.ts";

const fetchFor =
  (shop, agent, options = {}) =>
  (url, init) =>
    fetchAs(shop, agent, url, init, options);

describe.each([
  ["2026-07-28", true],
  ["the earlier MCP", false],
])("resources in %s", (_, modern) => {
  async function listener(shop, agent) {
    const streaming = gate();
    const client = await mcpClient(
      shop,
      async (url, init) => {
        const response = await fetchAs(shop, agent, url, init);
        if (response.headers.get("content-type") === "text/event-stream") streaming.open();
        return response;
      },
      modern,
    );
    const updates = [];
    client.setNotificationHandler(
      modern ? "notifications/resources/updated" : ResourceUpdatedNotificationSchema,
      ({ params }) => void updates.push(params.uri),
    );
    async function subscribe(uri) {
      const subscription = await (modern
        ? client.listen({ resourceSubscriptions: [uri] })
        : client.subscribeResource({ uri }));
      await streaming.opened;
      return () => (modern ? subscription.close() : client.unsubscribeResource({ uri }));
    }
    const read = async (uri) => JSON.parse((await client.readResource({ uri })).contents[0].text);
    return { client, updates, subscribe, read };
  }

  it("tell their owner of changes made over any transport, until it unsubscribes", async () => {
    const { shop, agent, client, create, complete } = await setUp();
    const [checkout, unwatched] = [await create(), await create()];
    const { order } = await complete(await create());
    const [checkoutUri, orderUri] = [`ucp://checkout/${checkout.id}`, `ucp://order/${order.id}`];
    // Changes are gathered for 25 ms and told to whoever listens by then. Timers fire in order, so these are out.
    await sleep(50);
    const owner = await listener(shop, agent);
    expect(
      (await owner.client.listResourceTemplates()).resourceTemplates.map(({ uriTemplate }) => uriTemplate),
    ).toEqual(["ucp://checkout/{id}", "ucp://order/{id}"]);
    expect(await owner.read(checkoutUri)).toEqual(checkout);
    const unsubscribe = await owner.subscribe(checkoutUri);
    await owner.subscribe(orderUri);

    await complete(unwatched);
    await client.ask("update_checkout", { id: checkout.id, body: fullRequest(line("bulb")) });
    await eventually(() => expect(owner.updates).toEqual([checkoutUri]));
    await unsubscribe();
    await complete(checkout);
    await shop.admin(`/orders/${order.id}/ship`, TRACKING);
    await eventually(() => expect(owner.updates).toEqual([checkoutUri, orderUri]));
    expect((await owner.read(orderUri)).fulfillment.events).toHaveLength(1);
  });

  it("can be neither read nor subscribed to by anyone else", async () => {
    const { shop, platform, create } = await setUp();
    const stranger = await listener(shop, await platform.agent());
    for (const uri of [`ucp://checkout/${(await create()).id}`, "ucp://cart/x", "file:///x"]) {
      await expect(stranger.read(uri)).rejects.toThrow("No such resource");
      await expect(stranger.subscribe(uri)).rejects.toThrow("No such resource");
    }
  });
});

describe.each([
  ["1.0", false],
  ["0.3", true],
])("streams in A2A %s", (_, legacy) => {
  const completing = (id, token = undefined) =>
    a2aRequest([{ data: { action: "complete_checkout", id, checkout: payment(token) } }]);
  const checkoutIn = ({ parts }) => parts[0].content.value["a2a.ucp.checkout"];
  async function rest(stream) {
    const payloads = [];
    for await (const { payload } of stream) payloads.push(payload);
    return payloads;
  }
  async function connected() {
    const context = await setUp();
    return {
      ...context,
      a2a: await a2aClient(context.shop, fetchFor(context.shop, context.agent), legacy),
      checkout: await context.create(),
    };
  }

  it("a slow completion as a task, which only its owner can read, join and not cancel", async () => {
    const { shop, platform, a2a, checkout } = await connected();
    const bank = gate();
    const [processor] = shop.parts.processors;
    const authorize = processor.authorize;
    vi.spyOn(processor, "authorize").mockImplementationOnce((request) => bank.opened.then(() => authorize(request)));

    const stream = a2a.sendMessageStream(completing(checkout.id));
    const { $case, value: task } = (await stream.next()).value.payload;
    expect([$case, task.status.state, checkoutIn(task.status.message).status]).toEqual([
      "task",
      TaskState.TASK_STATE_WORKING,
      "complete_in_progress",
    ]);
    const joined = a2a.resubscribeTask({ id: task.id });
    expect((await joined.next()).value.payload.value.id).toBe(task.id);
    await expect(a2a.cancelTask({ id: task.id })).rejects.toThrow("seen through");
    const stranger = await a2aClient(shop, fetchFor(shop, await platform.agent()), legacy);
    await expect(stranger.getTask({ id: task.id })).rejects.toThrow(/not found/i);

    bank.open();
    for (const [artifact, end, ...more] of [await rest(stream), await rest(joined)]) {
      expect([checkoutIn(artifact.value.artifact).status, end.value.status.state, more]).toEqual([
        "completed",
        TaskState.TASK_STATE_COMPLETED,
        [],
      ]);
    }
    await shop.restart();
    expect(checkoutIn((await a2a.getTask({ id: task.id })).artifacts[0]).order).toBeDefined();
  });

  it("a completion to its end when the background has to finish it", async () => {
    const { shop, a2a, checkout } = await connected();
    vi.spyOn(shop.parts.processors[0], "capture").mockRejectedValueOnce(new Error("down"));
    expect((await rest(a2a.sendMessageStream(completing(checkout.id)))).at(-1).value.status.state).toBe(
      TaskState.TASK_STATE_COMPLETED,
    );
    expect(shop.charges()).toEqual([4250]);
  });

  it("a decline as a task that stays failed", async () => {
    const { a2a, checkout, complete } = await connected();
    const [{ value: task }, { value: ended }] = await rest(
      a2a.sendMessageStream(completing(checkout.id, "fail_token")),
    );
    expect(checkoutIn(ended.artifact).messages[0].code).toBe("payment_failed");
    await complete(checkout);
    expect((await a2a.getTask({ id: task.id })).status.state).toBe(TaskState.TASK_STATE_FAILED);
    if (!legacy)
      expect((await a2a.listTasks({ contextId: task.contextId })).tasks.map(({ id }) => id)).toEqual([task.id]);
  });

  it("anything else as one message, and refuses before it begins", async () => {
    const { shop, agent, a2a, checkout } = await connected();
    const events = await rest(
      a2a.sendMessageStream(a2aRequest([{ data: { action: "get_checkout", id: checkout.id } }])),
    );
    expect(events.map(({ value }) => checkoutIn(value))).toEqual([checkout]);
    const unsigned = await a2aClient(shop, fetchFor(shop, agent, { unsigned: true }), legacy);
    await expect(rest(unsigned.sendMessageStream(completing(checkout.id)))).rejects.toThrow("signed with a key");
  });
});

it("lets one address hold only its share of the streams, and frees a place when one closes", async () => {
  const { shop } = await setUp();
  const open = () => fetch(`${shop.url}/ucp/mcp`, { headers: { "mcp-session-id": "a".repeat(22) } });
  const streams = await Promise.all(Array.from({ length: 128 }, open));
  expect([new Set(streams.map(({ status }) => status)), (await open()).status]).toEqual([new Set([200]), 429]);
  await streams[0].body.cancel();
  await eventually(async () => expect((await open()).status).toBe(200));
});
