// The assistant without a model takes a buyer from a search to a checkout that is ready to pay.
import { expect, it } from "vitest";
import { linesOf, MUGS, readReply, speaker } from "./support/assistant.ts";
import { a2aRequest } from "./support/clients.ts";
import {
  BICYCLES,
  CONVERSATIONS,
  GERMAN,
  KITCHEN,
  OTHER_LANGUAGES,
  OUTFITTER,
  outcomeOf,
  SENTENCES,
  WITH_OPTIONS,
} from "./support/dialogues.ts";
import { EUROPE } from "./support/europe.ts";
import { BUYER, line, payment, setUp } from "./support/purchase.ts";
import { startShop } from "./support/shop.ts";

const KITCHEN_SHOP = {
  shop: {
    shipping: [
      { id: "standard", title: "Standard", price: "5.00", countries: ["US", "CA"] },
      { id: "express", title: "Express", price: "15.00", countries: ["US"] },
    ],
    discounts: [{ code: "TENOFF", title: "10% off", percent: "10" }],
  },
};
const HOME = "12 Main St, Springfield, IL 62701";

const open = (settings, products) => startShop({ ...settings, guests: true }, { files: { "products.csv": products } });

it.each([
  ["single sentences", KITCHEN_SHOP, KITCHEN, SENTENCES],
  ["whole conversations", KITCHEN_SHOP, KITCHEN, CONVERSATIONS],
  ["options, and titles that read like requests", {}, OUTFITTER, WITH_OPTIONS],
  ["other languages and markets", EUROPE, BICYCLES, [...GERMAN, ...OTHER_LANGUAGES]],
])("understands %s", async (_, settings, products, rows) => {
  const shop = await open(settings, products);
  const outcomes = [];
  for (const [script] of rows) {
    const { say } = await speaker(shop);
    let checkout: unknown;
    for (const text of script.split(" // ")) checkout = (await say(text)).checkout ?? checkout;
    outcomes.push([script, outcomeOf(checkout)]);
  }
  expect(outcomes).toEqual(rows);
});

it.each(["2026-08-25", "2026-04-08", "2026-01-23"])(
  "leads a platform of %s to an order, with its attribution",
  async (version) => {
    const { shop, agent } = await setUp("rest", { agent: { version } });
    const { a2a, say } = await speaker(shop, agent);
    const act = async (data, contextId) => readReply(await a2a.sendMessage(a2aRequest([{ data }], { contextId })));
    const attribution = { utm_source: "agent" };
    const { contextId } = await act({
      action: "create_checkout",
      checkout: { line_items: [line("lamp")], attribution },
    });
    expect((await say("ship to 12 Main St, Springfield, IL", { contextId })).text).toMatch(
      /your email address\? .* needs a ZIP code\.$/,
    );
    const { text, checkout } = await say(`62701, ${BUYER.email}, air shipping`);
    expect(text).toContain(`Ship to: ${HOME}, United States.\nShipping: Air ($12.00).`);
    expect(text.split("\n").slice(-3)).toEqual([
      "Your checkout has 1 × Desk lamp. The total is $47.00.",
      expect.stringContaining("complete_checkout"),
      checkout.continue_url,
    ]);
    const { order } = (await act({ action: "complete_checkout", checkout: payment() }, contextId)).checkout;
    expect((await shop.admin(`/orders/${order.id}`)).json).toMatchObject({ attribution });
  },
);

it("searches in the buyer's market, and replies in their language", async () => {
  const { say } = await speaker(await open(EUROPE, BICYCLES));
  expect((await say("Fahrradhelm")).text).toMatch(/^Ich habe gefunden:\n1\. Fahrradhelm, 59,50\s€/);
  expect((await say("I'm in Switzerland. Do you have a Fahrradhelm?")).text).toMatch(
    /I found:\n1\. Fahrradhelm, CHF\s58\.00/,
  );
  expect((await say("yes")).checkout).toMatchObject({ currency: "CHF", context: { language: "en" } });
});

it("says what it could not use and which limit it kept to, and does the rest", async () => {
  const { say } = await speaker(await open(KITCHEN_SHOP, KITCHEN));
  expect((await say("mugs under $5")).text).toMatch(/price at most \$5\.00\.\nI found nothing like that\.$/);
  const { text, checkout } = await say(`add 5000000 mugs and a spoon, my name is ${"x".repeat(101)}, a@example.com`);
  expect(text).toMatch(/not sold in that amount\.\n.*\nI cannot use that name\./);
  expect(outcomeOf(checkout)).toBe("1 spoon; a@example.com");
  expect((await say("no")).text).toBe("I have changed nothing for that.");
});

it("keeps nothing of an erased buyer, whenever they said it, and no card number at all", async () => {
  const shop = await open(KITCHEN_SHOP, KITCHEN);
  const { say } = await speaker(shop);
  const script = [
    "my name is Jane Quill",
    "I live at 12 Larch St",
    "add a mug",
    "Springfield",
    "call me on 217 555 0134",
  ];
  for (const text of [...script, "my name is 4242 4242 4242 4242", BUYER.email]) await say(text);
  await shop.restart();
  const notes = () => JSON.stringify(shop.query("select body from notes"));
  expect([/Quill/.test(notes()), /4242 4242/.test(notes())]).toEqual([true, false]);
  await shop.admin("/buyers/erase", { email: BUYER.email });
  expect(notes()).not.toMatch(/quill|larch|springfield|555 0134/i);
});

it("takes up a question as the release has stored it", async () => {
  const shop = await open({}, MUGS);
  const { say } = await speaker(shop);
  await say("add two mugs and a lamp");
  const [{ id, body }] = shop.query(`select id, body from notes where body like '%"askingTurn"%'`);
  const note = JSON.parse(body);
  const choices = [
    { id: "mug", label: "Stoneware mug ($14.00)" },
    { id: "enamel", label: "Enamel mug ($9.00)" },
  ];
  Object.assign(note.value, { dialogue: undefined, pending: { quantity: 2, choices, rest: [{ thing: "lamp" }] } });
  shop.query(`update notes set body = '${JSON.stringify(note)}' where id = '${id}'`);
  expect(linesOf(await say("the first one"))).toEqual(["2 mug", "1 lamp"]);
});
