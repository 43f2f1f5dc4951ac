// The assistant without a model.
import { randomUUID } from "node:crypto";
import { askBusiness } from "@tillgate/protocol";
import { describe, expect, it } from "vitest";
import { KNOWLEDGE, linesOf, MUGS, readReply, speaker } from "./support/assistant.ts";
import { a2aRequest, connect, TRANSPORTS } from "./support/clients.ts";
import { BUYER, fullRequest, line, payment, setUp } from "./support/purchase.ts";

const assistant = { knowledge: "kb", bases: { trade: { access: "signed" } } };

async function plainShop({ transport = "a2a", settings = {}, ...options } = {}) {
  const t = await setUp(transport, {
    settings: { assistant, guests: true, ...settings },
    files: { "products.csv": MUGS, ...KNOWLEDGE },
    ...options,
  });
  return { ...t, ...(await speaker(t.shop, t.agent)) };
}

it.each(["2026-08-25", "2026-01-23"])("adds, shows and removes for a platform of %s", async (version) => {
  const { say } = await plainShop({ agent: { version } });
  expect((await say("show my checkout")).text).toContain("no checkout yet");
  const added = await say("add two stoneware mugs to my checkout");
  expect([linesOf(added), added.checkout.ucp.version, Object.keys(added.data)]).toEqual([
    ["2 mug"],
    version,
    ["a2a.ucp.checkout"],
  ]);
  expect(added.text).toContain("$28.00");
  expect(linesOf(await say("Add a desk lamp and 3 filament bulbs, please"))).toEqual(["2 mug", "1 lamp", "3 bulb"]);
  expect((await say("add a wall clock")).text).toContain("was not added");
  expect(linesOf(await say("remove one bulb"))).toEqual(["2 mug", "1 lamp", "2 bulb"]);
  expect(linesOf(await say("remove the mugs"))).toEqual(["1 lamp", "2 bulb"]);
  expect((await say("remove the giraffe")).text).toContain("Nothing was removed");
  expect((await say("show my checkout")).checkout.id).toBe(added.checkout.id);
});

it("shares its conversation with actions, and leaves the rest of a checkout as it is", async () => {
  const { shop, a2a, say } = await plainShop();
  const act = async (data, contextId) => readReply(await a2a.sendMessage(a2aRequest([{ data }], { contextId })));
  const checkout = { ...fullRequest(line("lamp"), line("mug")), attribution: { utm_source: "agent" } };
  const { contextId } = await act({ action: "create_checkout", checkout });
  await say("remove the mug", { contextId });
  const { order } = (await act({ action: "complete_checkout", checkout: payment() }, contextId)).checkout;
  expect((await shop.admin(`/orders/${order.id}`)).json).toMatchObject({
    attribution: checkout.attribution,
    line_items: [{}],
  });
});

it("finds, answers from what the caller may see, and says what it understands", async () => {
  const { shop, say } = await plainShop();
  const found = await say("do you have mugs?");
  expect([found.text, found.data["a2a.ucp.catalog"].products.length]).toEqual([
    expect.stringContaining("Enamel mug, $9.00"),
    2,
  ]);
  expect((await say("Can I return an item?")).text).toMatch(/within 30 days.*https:\/\/shop.example\/returns/s);
  expect((await say("Is there a wholesale discount?")).text).toContain("40 percent");
  const guest = await speaker(shop);
  for (const text of ["Is there a wholesale discount?", "pay with success_token"]) {
    expect((await guest.say(text)).text).toContain("I understand requests such as");
  }
});

describe("a question in return", () => {
  it.each([false, true])("is a task that outlasts a restart (A2A 0.3: %s)", async (legacy) => {
    const { shop, agent } = await plainShop();
    const { a2a, say } = await speaker(shop, agent, { legacy });
    const { state, text, taskId } = await say("add two mugs and a lamp");
    expect([state, text]).toEqual(["INPUT_REQUIRED", expect.stringMatching(/Which one\?\n1\. .* mug .*\n2\. /)]);
    await shop.restart();
    expect(readReply(await a2a.getTask({ id: taskId })).text).toBe(text);

    const answer = { taskId, messageId: randomUUID() };
    const done = await say("the enamel one", answer);
    expect([done.state, done.taskId, linesOf(done)]).toEqual(["COMPLETED", taskId, ["2 enamel", "1 lamp"]]);
    expect(await say("the enamel one", answer)).toEqual(done);
    await expect(say("1", { taskId })).rejects.toThrow(/not waiting/);
  });

  it("is its caller's alone, and can be withdrawn", async () => {
    const { shop, platform, agent, a2a, say } = await plainShop();
    const { taskId, contextId } = await say("add a mug");
    for (const stranger of [
      await speaker(shop, await platform.agent()),
      await speaker(shop, agent, { unsigned: true }),
    ]) {
      await expect(stranger.a2a.getTask({ id: taskId })).rejects.toThrow(/not found/i);
      await expect(stranger.say("1", { taskId, contextId })).rejects.toThrow(/not found/i);
    }
    expect((await a2a.listTasks({ contextId, status: 0, pageToken: "", tenant: "" })).tasks).toMatchObject([
      { id: taskId },
    ]);
    expect(readReply(await a2a.cancelTask({ id: taskId })).state).toBe("CANCELED");
    expect((await say("1")).checkout).toBeUndefined();
  });
});

it("does once what is said twice under one messageId", async () => {
  const { shop, say } = await plainShop();
  const message = { messageId: randomUUID(), contextId: undefined };
  const first = await say("add a lamp", message);
  expect(await say("add a lamp", message)).toEqual(first);
  await expect(say("add a bulb", message)).rejects.toThrow(/other words/);
  expect([linesOf(await say("show my checkout")), shop.count("checkouts")]).toEqual([["1 lamp"], 1]);
});

it("refuses what the caller's actions would be refused, a guessable conversation, and too many words", async () => {
  const { shop } = await plainShop({ settings: { access: { checkout: "signed" } } });
  const { say } = await speaker(shop);
  await expect(say("add a lamp")).rejects.toThrow(/needs a request signed/);
  await expect(say("find a lamp", { contextId: "1" })).rejects.toThrow(/too short/);
  await expect(say("a".repeat(2001))).rejects.toThrow(/limit of 2000/);
});

it("forgets what an erased buyer has said", async () => {
  const { shop, say } = await plainShop();
  await say(`my email is ${BUYER.email}`);
  const notes = () => JSON.stringify(shop.query("select body from notes"));
  expect(notes()).toContain(BUYER.email);
  await shop.admin("/buyers/erase", { email: BUYER.email });
  expect(notes()).not.toContain(BUYER.email);
});

it.each(TRANSPORTS)(
  "ask_business gives the best passage and its link over %s, or says that there is none",
  async (transport) => {
    const { shop, client } = await plainShop({ transport });
    const ask = (body, asker = client) => asker.ask(askBusiness, { body });
    expect(await ask({ query: "How do I return an item?" })).toMatchObject({
      answer: { plain: "You can return any item within 30 days for a refund." },
      links: [{ type: "refund_policy", url: expect.stringContaining("https://shop.example/returns") }],
    });
    expect((await ask({ query: "Is it handmade?", ids: ["mug"] })).answer.plain).toContain("Glazed by hand");
    expect((await ask({ query: "add two mugs to my cart" })).messages).toMatchObject([
      { code: "operation_not_performed" },
    ]);
    const none = await ask(
      { query: "Is there a wholesale discount?", conversation: { id: "gone" } },
      await connect(shop, transport),
    );
    expect([none.answer.plain, none.messages.map(({ code }) => code), none.links]).toEqual([
      expect.stringContaining("no answer"),
      ["not_found", "no_answer"],
      undefined,
    ]);
  },
);
