// Two customers of one platform, which has one API key: the ways by which one might come to the other's things.
import { expect, it } from "vitest";
import { browserAt } from "./linking/flow.ts";
import { call, speaker, startModel } from "./support/assistant.ts";
import { followLink } from "./support/buyer.ts";
import { a2aClient, a2aRequest, connect, fetchAs, mcpClient } from "./support/clients.ts";
import { linkCustomer, linkingWith } from "./support/customer.ts";
import { startPlatform } from "./support/platform.ts";
import { ADDRESS, fullRequest, line, payment, problems, shipTo } from "./support/purchase.ts";
import { startShop } from "./support/shop.ts";

const [ADA, BEN] = ["ada@example.com", "ben@example.com"];
const API_KEY = "the-one-key-of-the-whole-platform";
const HOME = { ...ADDRESS, street_address: "400 Cannery Row" };
const LAMP = { line_items: [line("lamp")] };

/** Ada has ordered before, and so has a saved address. */
async function twoCustomers(settings = {}, options = {}) {
  const agent = await (await startPlatform()).agent();
  const { customers, platforms } = linkingWith(agent);
  const shop = await startShop({ customers, platforms: [{ ...platforms[0], api_key: API_KEY }], ...settings }, options);
  async function callingFor(email) {
    const { headers } = email ? await linkCustomer(shop, agent, email) : {};
    const sending = { unsigned: true, headers: { ...headers, "x-api-key": API_KEY } };
    const fetch = (url, init) => fetchAs(shop, agent, url, init, sending);
    return { ...(await connect(shop, "rest", agent, sending)), sending, fetch, token: { unsigned: true, headers } };
  }
  const [ada, ben, nobody] = [await callingFor(ADA), await callingFor(BEN), await callingFor()];
  const { id } = await ada.ask("create_checkout", { body: { ...LAMP, fulfillment: shipTo(HOME) } });
  const bought = await ada.ask("complete_checkout", { id, body: payment() });
  return { shop, agent, ada, ben, nobody, bought };
}

const statusOf = async ({ continue_url }) => (await fetch(continue_url)).status;

it("ends the link that a guest had once a cart or a checkout becomes a customer's", async () => {
  const { ada, ben, nobody } = await twoCustomers();
  for (const [resource, operation, body] of [
    ["cart", "update_cart", LAMP],
    ["checkout", "update_checkout", LAMP],
    ["checkout", "complete_checkout", payment("fail_token")],
  ]) {
    const guests = await nobody.ask(`create_${resource}`, { body: fullRequest() });
    const { id } = guests;
    const hers = await ada.ask(operation, { id, body });
    expect([operation, await statusOf(guests), await statusOf(hers)]).toEqual([operation, 404, 200]);
    expect((await ada.ask(`update_${resource}`, { id, body: LAMP })).continue_url).toBe(hers.continue_url);
    for (const other of [ben, nobody]) {
      for (const verb of ["get", "update", "cancel"]) {
        const answer = await other.ask(`${verb}_${resource}`, { id, body: verb === "update" ? LAMP : undefined });
        expect(problems(answer)).toEqual(["not_found"]);
      }
    }
  }
});

it("leads from a cart to no checkout or order of a customer whose cart it is not", async () => {
  const { ada, ben, nobody } = await twoCustomers();
  async function checkedOutByAda(owner = nobody) {
    const cart = await owner.ask("create_cart", { body: LAMP });
    const checkout = await ada.ask("create_checkout", { body: { cart_id: cart.id } });
    expect(JSON.stringify(checkout)).toContain(HOME.street_address);
    return { cart, checkout };
  }
  const fromPage = async ({ continue_url }) => (await (await followLink(continue_url)).checkOut()).resource;
  for (const checkOut of [
    fromPage,
    async ({ id }) => fromPage(await ben.ask("update_cart", { id, body: LAMP })),
    ({ id }) => ben.ask("create_checkout", { body: { cart_id: id } }),
  ]) {
    const { cart, checkout } = await checkedOutByAda();
    const others = await checkOut(cart);
    expect([others.id === checkout.id, others.status]).toEqual([false, "incomplete"]);
    expect(JSON.stringify(others)).not.toMatch(/ada@|Cannery/);
  }

  for (const [owner, isHers] of [
    [nobody, false],
    [ada, true],
  ]) {
    const { cart, checkout } = await checkedOutByAda(owner);
    if (isHers) expect((await fromPage(cart)).id).toBe(checkout.id);
    const { order } = await ada.ask("complete_checkout", { id: checkout.id, body: payment() });
    const page = await fetch(cart.continue_url, { redirect: "manual" });
    expect(`${page.headers.get("location")} ${await page.text()}`.includes(order.id)).toBe(isHers);
  }
});

it("keeps each customer's own checkout in an A2A context that both are given, and a guest's who then links", async () => {
  const { shop, ada, ben, nobody } = await twoCustomers();
  async function add(who, contextId, product_id) {
    const request = a2aRequest([{ data: { action: "add_to_checkout", product_id } }], { contextId });
    return (await (await a2aClient(shop, who.fetch)).sendMessage(request)).parts[0].content.value["a2a.ucp.checkout"];
  }
  const itemsIn = ({ line_items }) => line_items.map(({ item }) => item.id);
  await add(nobody, "1", "sampler");
  const hers = await add(ada, "1", "lamp");
  expect(itemsIn(await add(ben, "1", "bulb"))).toEqual(["bulb"]);
  expect(itemsIn(await add(ada, "1", "font"))).toEqual(["lamp", "font"]);
  expect(problems(await ben.ask("get_checkout", { id: hers.id }))).toEqual(["not_found"]);

  const context = crypto.randomUUID();
  const guests = await add(nobody, context, "lamp");
  expect([(await add(ada, context, "bulb")).id, await statusOf(guests)]).toEqual([guests.id, 404]);
  expect(itemsIn(await add(ben, context, "font"))).toEqual(["font"]);
  expect(itemsIn(await add(ada, context, "font"))).toEqual(["lamp", "bulb", "font"]);
});

it("gives no other customer a task, a resource, a subscription or an answer, and nobody once the link has ended", async () => {
  const { shop, agent, ada, ben, bought } = await twoCustomers();
  const { id } = await ada.ask("create_checkout", { body: LAMP });
  const completing = a2aRequest([{ data: { action: "complete_checkout", id, checkout: payment() } }], {
    contextId: "1",
  });
  const events = [];
  for await (const event of (await a2aClient(shop, ada.fetch)).sendMessageStream(completing)) events.push(event);
  const task = { id: events[0].payload.value.id };

  const words = { contextId: "2", messageId: "one message" };
  const answered = await (await speaker(shop, agent, ada.sending)).say("Add a lamp", words);

  async function reachedBy({ fetch, sending }) {
    const [a2a, mcp] = [await a2aClient(shop, fetch), await mcpClient(shop, fetch)];
    const { say } = await speaker(shop, agent, sending);
    const uris = [`ucp://order/${bought.order.id}`, `ucp://checkout/${bought.id}`];
    const ways = [
      () => a2a.getTask(task),
      async () => (await a2a.listTasks({ contextId: "1", status: 0, pageToken: "", tenant: "" })).tasks[0].id,
      ...uris.flatMap((uri) => [() => mcp.readResource({ uri }), () => mcp.subscribeResource({ uri })]),
      async () => expect((await say("Add a lamp", words)).checkout.id).toBe(answered.checkout.id),
    ];
    return (await Promise.allSettled(ways.map((way) => way()))).map(({ status }) => status === "fulfilled");
  }
  expect(await reachedBy(ada)).toEqual(Array(7).fill(true));
  expect(await reachedBy(ben)).toEqual(Array(7).fill(false));

  const again = { body: LAMP, key: "one-key" };
  await ada.ask("create_checkout", again);
  const browser = browserAt(shop);
  await (await browser.signIn(await browser.go("/account"), ADA)).submit({ unlink: agent.url });
  expect(await reachedBy(ada)).toEqual(Array(7).fill(false));
  expect((await ada.call("create_checkout", again)).status).toBe(401);
});

const CLAIMS = `export default ({ z, defineContract, implement }) => {
  const name = "com.example.claims";
  const contract = defineContract({
    name: "get_claim", title: "Get a claim", description: "Any warranty claim.", capability: name, resource: "claim",
    route: { method: "GET", path: "/claims/{id}" }, access: "order", effect: "read", output: z.object({}),
  });
  const operations = [implement(contract, async () => ({}))];
  return { name, version: "2026-12-01", schema: "https://example.com/claims.json", operations };
};`;

it("takes a public client's token as proof for its customer's orders, also in the assistant, and for no more", async () => {
  const model = await startModel();
  const { shop, agent, ada, bought } = await twoCustomers(
    {
      access: { order: "registered" },
      assistant: { model: { ...model.settings, access: "none" } },
      extensions: ["./claims.js"],
    },
    { files: { "claims.js": CLAIMS } },
  );
  const claim = await fetchAs(shop, agent, `${shop.publicUrl}/ucp/v1/claims/1`, {}, ada.token);
  expect.soft((await claim.json()).code).toBe("signature_missing");
  model.script.push(call("shopping__get_order", { id: bought.order.id }));
  const { data } = await (await speaker(shop, agent, ada.token)).say(`Where is ${bought.order.id}?`);
  expect(data?.["a2a.ucp.order"].id).toBe(bought.order.id);
});
