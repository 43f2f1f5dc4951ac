// Policies and their disclosures, from the catalog to the order.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { disclosuresAt, policiesAt } from "@tillgate/client";
import { RETURN_POLICY, WARRANTY_POLICY } from "@tillgate/protocol";
import { expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { examineAt, hostedIdentity } from "./support/check.ts";
import { connect, TRANSPORTS } from "./support/clients.ts";
import { allSent, listeningMerchant } from "./support/notices.ts";
import { POLICIES, PRODUCTS } from "./support/policies.ts";
import { BUYER, fullRequest, line, payment, setUp } from "./support/purchase.ts";
import { startShop } from "./support/shop.ts";

const files = { "products.csv": PRODUCTS };
const termsAt = (answer, path) => policiesAt(answer, path).map(({ policy }) => policy.description.plain);
const shownAt = (answer, path) => disclosuresAt(answer, path).map(({ content }) => content);
const request = fullRequest(line("lamp"), line("print"), line("shirt-l"));

function expectTerms(answer) {
  expect([0, 1, 2].map((index) => termsAt(answer, `$.line_items[${index}]`))).toEqual([
    ["30 days.", "Two years."],
    ["Signed art is final sale."],
    ["Made to order."],
  ]);
  expect([0, 1, 2].map((index) => shownAt(answer, `$.line_items[${index}]`))).toEqual([
    [],
    ["No returns."],
    ["Made to order."],
  ]);
}

it("states the governing policy of each line and variant, over every transport and release", async () => {
  const { shop, agent, platform } = await setUp("rest", { settings: { policies: POLICIES }, files });
  expect(shop.warnings.join()).not.toContain("policies");
  for (const transport of TRANSPORTS) {
    const { ask } = await connect(shop, transport, agent);
    expectTerms(await ask("create_cart", { body: { line_items: request.line_items } }));
    const checkout = await ask("create_checkout", { body: request });
    const bought = await ask("complete_checkout", { id: checkout.id, body: payment() });
    for (const answer of [checkout, bought, await ask("get_order", { id: bought.order.id })]) expectTerms(answer);

    const found = await ask("search_catalog", { body: { query: "shirt" } });
    const { variants } = found.products[0];
    const terms = variants.map(({ id }, index) => [id, ...termsAt(found, `$.products[0].variants[${index}]`)]);
    expect(terms).toEqual([
      ["shirt-s", "Shirts: 60 days."],
      ["shirt-l", "Made to order."],
    ]);
    expect(found.messages.map(({ path }) => path)).toEqual(["$.products[0].variants[1]"]);
    const detail = await ask("get_product", { body: { id: "print", context: { language: "de-AT" } } });
    expect(detail.policies.map(({ description, applies_to }) => [description.plain, applies_to])).toEqual([
      ["30 Tage.", undefined],
      ["Signed art is final sale.", ["$.product"]],
    ]);
  }

  for (const [version, presentation] of [
    ["2026-04-08", "disclosure"],
    ["2026-01-23", undefined],
  ]) {
    const { ask } = await connect(shop, "rest", await platform.agent({ version }));
    const checkout = await ask("create_checkout", { body: request });
    expect(checkout.policies).toBeUndefined();
    expect(checkout.messages[0]).toMatchObject({
      code: RETURN_POLICY,
      path: "$.line_items[1]",
      content: "No returns.",
    });
    expect(checkout.messages[0].presentation).toBe(presentation);
  }

  const rules = ["policies.targets", "policies.disclosures", "constraints.grammar"];
  const only = ["checkout.create", ...rules];
  const { findings } = await examineAt(shop.url, { identity: await hostedIdentity(), item: "print", only });
  const outcomes = findings
    .filter(({ check }) => rules.includes(check))
    .map(({ check, status }) => `${check} ${status}`);
  expect([...new Set(outcomes)]).toEqual(rules.map((rule) => `${rule} pass`));
});

it("an order keeps the policies that its checkout showed, in its email too", async () => {
  const merchant = await listeningMerchant();
  const settings = { policies: POLICIES, email: merchant.settings.email };
  const { shop, client, create, complete } = await setUp("rest", { settings, files });
  const checkout = await create(request);
  const changed = parse(readFileSync(join(shop.folder, "tillgate.yaml"), "utf8"));
  changed.policies = [{ type: "return", description: "Never.", disclosure: true }];
  await shop.restart({ "tillgate.yaml": stringify(changed) });
  const { order } = await complete(checkout);
  expectTerms(await client.ask("get_order", { id: order.id }));
  expect((await create()).messages).toEqual([
    { type: "warning", code: RETURN_POLICY, content: "Never.", presentation: "disclosure" },
  ]);
  await allSent(shop);
  const [{ text }] = merchant.mailsTo(BUYER.email);
  expect(text).toContain("Returns\n30 days.\nhttps://shop.example/returns");
  expect(text).toContain("Returns (Signed print)\nNo returns.\nSigned art is final sale.");
});

const MODULE = `export default ({ z, answerExtension }) => ({
  name: "com.example.care", version: "2026-01-01", schema: "https://example.com/care.json",
  extensions: { "dev.ucp.shopping.cart": answerExtension({
    response: z.object({}),
    addTo: () => ({ members: { policies: [
      { type: "${WARRANTY_POLICY}", description: { plain: "Ours." }, applies_to: ["$.line_items[0]", "$.line_items[1]"] },
    ] } }),
  }) },
});`;

it("joins a module's policies, and keeps a general disclosure from a line that has other terms", async () => {
  const policies = [{ ...POLICIES[0], disclosure: true }, ...POLICIES.slice(1)];
  const shop = await startShop(
    { policies, guests: true, extensions: ["care.js"] },
    { files: { ...files, "care.js": MODULE } },
  );
  const { ask } = await connect(shop, "rest");
  const cart = await ask("create_cart", { body: { line_items: [line("lamp"), line("print")] } });
  expect(termsAt(cart, "$.line_items[0]")).toEqual(["30 days.", "Two years."]);
  expect(termsAt(cart, "$.line_items[1]")).toEqual(["Signed art is final sale.", "Ours."]);
  expect([shownAt(cart, "$.line_items[0]"), shownAt(cart, "$.line_items[1]")]).toEqual([["30 days."], ["No returns."]]);
});

it("reports wrong settings at start-up", async () => {
  const policy = { type: "return", description: "Text" };
  for (const [policies, problem] of [
    [[{ ...policy, type: "refunds" }], "must be return, warranty"],
    [[policy, policy], "is for everything too"],
    [[{ ...policy, description: { de: "Text" } }], "needs the shop's own language"],
    [[{ ...policy, description: { en: "Text", xx: "Text" } }], '"xx" is not a language'],
    [[{ ...policy, image: "https://shop.example/a.png" }], "needs a disclosure"],
  ])
    await expect(startShop({ policies })).rejects.toThrow(problem);
  const { warnings } = await startShop({
    policies: [{ ...policy, items: ["lamp", "lmap"], categories: ["Art", "Arts"] }],
  });
  expect(warnings).toContain("policies names what the catalog does not have: lmap, the category arts.");
});
