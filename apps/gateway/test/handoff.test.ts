// A shop whose buyers pay in the merchant's own checkout, at a URL from the configuration.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { AP2_MANDATE, ORDER, RELEASES } from "@tillgate/protocol";
import { describe, expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { purchase } from "../src/cli/purchase.ts";
import { checkPublicSettings } from "../src/config/exposure.ts";
import { loadConfig } from "../src/config/load.ts";
import { speaker } from "./support/assistant.ts";
import { followLink } from "./support/buyer.ts";
import { having, setUp as setUpCheck } from "./support/check.ts";
import { connect, TRANSPORTS } from "./support/clients.ts";
import { startClientPlatform } from "./support/front.ts";
import { expectConforming } from "./support/published-schemas.ts";
import { ADDRESS, fullRequest, line, payment, problems, setUp, shipTo, totals } from "./support/purchase.ts";
import { SETTINGS, scratchFolder, startShop } from "./support/shop.ts";

const CART = "https://store.example/cart";
const discounts = ["TEN", "A&B 5%"].map((code) => ({ code, title: code, percent: "10" }));
const handingOff = (url = `${CART}/{items}?discount={code}`) => ({
  payments: undefined,
  handoff: { url },
  shop: { discounts },
});
const open = (options = {}, transport = "rest") => setUp(transport, { settings: handingOff(), ...options });
const basket = (...line_items) => ({ line_items });
const visit = (url, headers = {}) => fetch(url, { redirect: "manual", headers });
const profileOf = async (shop) => (await fetch(`${shop.url}/.well-known/ucp`)).json();

describe.each(TRANSPORTS)("over %s", (transport) => {
  it("every release gets the link for its items alone, and completing orders nothing", async () => {
    const { shop, platform } = await open();
    for (const { version } of RELEASES) {
      const client = await connect(shop, transport, await platform.agent({ version }));
      const checkout = await client.ask("create_checkout", { body: basket(line("print", 3), line("bulb")) });
      const handedOff = {
        status: "requires_escalation",
        continue_url: `${CART}/print:3,bulb:1?discount=`,
        messages: [{ type: "error", code: "handoff", severity: "requires_buyer_input" }],
      };
      expect(checkout).toMatchObject(handedOff);
      expect(checkout.ucp.payment_handlers).toEqual({});
      expect(await client.ask("complete_checkout", { id: checkout.id, body: payment() })).toMatchObject(handedOff);
    }
    expect((await shop.admin("/orders")).json.orders).toEqual([]);
  });
});

it("prices an address, keeps real obstacles, and words the hand-off for the buyer", async () => {
  const { create, complete } = await open();
  const full = await create({ ...fullRequest(), context: { language: "de" } });
  expect([totals(full).total, full.messages[0].content]).toEqual([4250, expect.stringContaining("Kasse des Shops")]);
  const partial = await create({ ...basket(line("lamp")), fulfillment: shipTo({ address_country: "US" }) });
  expect([totals(partial).fulfillment, problems(partial)]).toEqual([400, ["handoff"]]);

  const flawed = await create({
    ...basket(line("print", 4)),
    fulfillment: shipTo({ ...ADDRESS, address_country: "FR", postal_code: "75001" }),
  });
  expect(flawed.messages.map(({ code, severity }) => [code, severity])).toEqual([
    ["out_of_stock", "recoverable"],
    ["address_undeliverable", "recoverable"],
    ["handoff", "requires_buyer_input"],
  ]);
  expect((await complete(await create(basket(line("sampler"))))).status).toBe("requires_escalation");
});

it("keeps ids and codes text, counts measures in whole units, and names each item once", async () => {
  const products = `id,title,price,quantity_unit\n"a:1,b&c=d #é/?",Odd,1.00,\n{code}$&,Odder,1.00,\ngouda,Gouda,12.00,kg\n`;
  const { create } = await open({ files: { "products.csv": products } });
  const checkout = await create({
    ...basket(line("a:1,b&c=d #é/?"), line("{code}$&"), line("gouda", 1000), line("gouda", 250)),
    discounts: { codes: ["WRONG", "A&B 5%"] },
  });
  expect(checkout.continue_url).toBe(
    `${CART}/a%3A1%2Cb%26c%3Dd%20%23%C3%A9%2F%3F:1,%7Bcode%7D%24%26:1,gouda:1.25?discount=A%26B%205%25`,
  );
});

it("says what the link cannot carry", async () => {
  const { create } = await open({ settings: handingOff(`${CART}/{items}`) });
  const { messages } = await create({ ...basket(line("lamp")), discounts: { codes: ["TEN"] } });
  expect(messages[1]).toMatchObject({ type: "warning", content: expect.stringContaining("enter the code TEN again") });
});

it("asks for fewer items where the link would be too long, and then follows each update", async () => {
  const ids = Array.from({ length: 40 }, (_, index) => `${index}`.padStart(220, "x"));
  const products = `id,title,price\n${ids.map((id) => `${id},Bead,1.00`).join("\n")}`;
  const { client, create, complete } = await open({ files: { "products.csv": products } });
  const long = await create(basket(...ids.map((id) => line(id))));
  expect([long.status, long.continue_url, problems(long)]).toEqual([
    "incomplete",
    undefined,
    ["too_many_items $.line_items"],
  ]);
  expect((await complete(long)).status).toBe("incomplete");
  const update = (body) => client.ask("update_checkout", { id: long.id, body });
  expect((await update(basket(line(ids[0], 2)))).continue_url).toBe(`${CART}/${ids[0]}:2?discount=`);
  const unknown = await update(basket(line("gone")));
  expect([unknown.status, unknown.continue_url]).toEqual(["incomplete", undefined]);
});

it("advertises no handler, mandate, order or embedded checkout", async () => {
  const { shop, client, create } = await open({ settings: { ...handingOff(), ap2: true, embedded: {} } });
  const profile = await profileOf(shop);
  expectConforming("profile", profile);
  const { payment_handlers, capabilities } = profile.ucp;
  expect([payment_handlers, capabilities[AP2_MANDATE], capabilities[ORDER]]).toEqual([{}, undefined, undefined]);
  expect(shop.warnings).toContainEqual(expect.stringContaining("ap2 is not offered with handoff"));
  expect((await create()).ucp.services).toBeUndefined();
  expect((await client.ask("create_cart", { body: basket(line("lamp")) })).ucp.services).toBeDefined();
});

it("a permalink and a cart lead on to the merchant, past a notice if there is something to tell", async () => {
  const { shop, client } = await open({ settings: handingOff(`${CART}?items={items}`) });
  const locationOf = async (...request) => (await visit(...request)).headers.get("location");
  expect(await locationOf(`${shop.url}/buy/lamp:1,bulb:2?utm_source=a+b&items=x`)).toBe(
    `${CART}?items=lamp:1,bulb:2&utm_source=a+b`,
  );
  const notice = await (await fetch(await locationOf(`${shop.url}/buy/lamp:1,clock:1`))).text();
  expect(notice).toMatch(
    /Wall clock&quot; is out of stock.*href="https:\/\/store.example\/cart\?items=lamp:1,clock:1"/s,
  );
  expect(notice).not.toContain("<script");

  const detour = await visit(`${shop.url}/buy/lamp:1?continue_to=/sale`);
  const cookie = detour.headers.get("set-cookie").split(";")[0];
  expect(await locationOf(await locationOf(`${shop.url}/checkout/`, { cookie }))).toBe(`${CART}?items=lamp:1`);

  const cart = await client.ask("create_cart", { body: basket(line("bulb", 3)) });
  const { handoff_page } = await (await followLink(cart.continue_url)).checkOut();
  expect(await locationOf(handoff_page)).toBe(`${CART}?items=bulb:3`);
  expect((await (await followLink(handoff_page)).complete(payment())).resource.status).toBe("requires_escalation");
});

it("a shop that changes to hand-off keeps its orders, and takes no payment for an older checkout", async () => {
  const { shop, client, create, complete } = await setUp();
  const [{ order }, older] = [await complete(await create()), await create()];
  const settings = parse(readFileSync(join(shop.folder, "tillgate.yaml"), "utf8"));
  await shop.restart({ "tillgate.yaml": stringify({ ...settings, ...handingOff(), shop: settings.shop }) });
  expect((await visit(order.permalink_url)).status).toBe(200);
  expect(problems(await complete(older))).toEqual(["outdated"]);
  expect(await (await visit(older.continue_url)).text()).not.toContain("<script");
  const updated = await client.ask("update_checkout", { id: older.id, body: fullRequest() });
  expect(updated.continue_url).toBe(`${CART}/lamp:1?discount=`);
});

it("the assistant asks for no email, and gives the link", async () => {
  const { shop, agent } = await open({}, "a2a");
  const { text, checkout } = await (await speaker(shop, agent)).say("add two desk lamps");
  expect([text, checkout.continue_url]).toEqual([
    expect.stringMatching(
      /\$70\.00\. Please finish your order in the shop’s own checkout[^.]*\.\n.*\n\S+lamp:2\?discount=$/,
    ),
    `${CART}/lamp:2?discount=`,
  ]);
});

it("tillgate buy ends with the link, and fails for what cannot be had", async () => {
  const shop = await startShop(handingOff());
  const business = await (await startClientPlatform()).clientOf(shop);
  const said = [];
  const buy = (quantity) => purchase(business, { item: "print", quantity, say: (text) => said.push(text) });
  expect([(await buy(3)).problem, said.at(-1)]).toEqual([
    undefined,
    `No order is placed yet. The buyer pays at ${CART}/print:3?discount=`,
  ]);
  expect((await buy(4)).problem).toContain("There is no order");
});

it("tillgate check finds no fault, and says why it paid nothing", async () => {
  const { check } = await setUpCheck(handingOff());
  const report = await check({ release: "2026-08-25", token: "success_token", discountCode: "TEN" });
  expect(having(report, "fail", "warn")).toEqual([]);
  expect(having(report, "skip").map(({ detail }) => detail)).toContainEqual(
    expect.stringContaining("buyers pay in the shop's own checkout"),
  );
});

describe("at start-up", () => {
  it.each([
    [{ payments: [] }, /payments: needs at least one entry/],
    [{ payments: undefined }, /payments: needs at least one entry.*set handoff\.url/],
    [{ handoff: { url: CART } }, /:\d+: handoff: stands in place of payments\. Remove one/],
    [handingOff(`${CART}/{Items}`), /handoff\.url: has "\{Items\}", and the only placeholders are/],
    [handingOff(`${CART}/{items`), /handoff\.url: has "\{"/],
    [handingOff("https://{code}.example/{items}"), /handoff\.url: must be a URL such as/],
    [handingOff("store.example/{items}"), /handoff\.url: must be a URL such as/],
    [{ payments: undefined, handoff: CART }, /handoff: must have a url below it/],
    [{ payments: undefined, handoff: {} }, /handoff\.url: is required with this kind of shop/],
  ])("%j is refused", (settings, problem) => expect(startShop(settings)).rejects.toThrow(problem));

  it("public mode needs https, and warns of neither payments nor email", () => {
    function warningsFor(url) {
      const yaml = stringify({ ...SETTINGS, payments: [], handoff: { url }, access: { complete: "none" } });
      return checkPublicSettings(loadConfig(join(scratchFolder({ "a.yaml": yaml }), "a.yaml"), {}));
    }
    expect(warningsFor(`${CART}/{items}`)).toEqual([]);
    expect(() => warningsFor("http://store.example/{items}")).toThrow("handoff.url: must use https");
  });
});
