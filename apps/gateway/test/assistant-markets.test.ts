// The assistant without a model, in a shop with tax in its prices, pickup and goods by measure.
import { expect, it } from "vitest";
import { speaker } from "./support/assistant.ts";
import { buying, EUROPE, pickUpAt, setUpEurope } from "./support/europe.ts";
import { fullRequest, setUp } from "./support/purchase.ts";

const PRODUCTS = `id,title,price,tax_class,quantity_unit,quantity_increment
tea,Assam,42.80,reduced,kg,0.25
pot,Kettle,59.50,,,
`;

async function teaShop(version = undefined) {
  const t = await setUpEurope("rest", {
    settings: {
      markets: [],
      business: { ...EUROPE.business, language: "en" },
      shop: { shipping: EUROPE.shop.shipping.slice(0, 1) },
    },
    files: { "products.csv": PRODUCTS },
    agent: { version },
  });
  return { ...t, ...(await speaker(t.shop, t.agent)) };
}

it("counts by measure, and tells the tax at each rate of an order to collect", async () => {
  const { client, say } = await teaShop();
  expect((await say("find assam")).text).toContain("Assam, €42.80 per kg");
  expect((await say("add 750 g of assam and a kettle")).text).toContain("has 0.75 kg of Assam, 1 × Kettle.");
  expect((await say("add 2 kg of kettle")).text).toContain("is not sold in that amount");
  expect((await say("add 2 assam")).text).toContain("has 2.75 kg of Assam");
  const { checkout } = await say("remove 1.75 kg of assam");
  await client.ask("update_checkout", { id: checkout.id, body: buying(pickUpAt("emden"), ...checkout.line_items) });
  expect((await say("show my checkout")).text).toContain(
    "Your checkout has 1 kg of Assam, 1 × Kettle. The total is €102.30 (including VAT 7%: €2.80, VAT 19%: €9.50).",
  );
});

it.each(["2026-04-08", "2026-01-23"])("counts whole units for a platform of %s", async (version) => {
  const { say } = await teaShop(version);
  expect((await say("add two assam")).text).toContain("has 2 × Assam (1 kg). The total so far is €85.60");
});

it("tells a tax that is on top", async () => {
  const { shop, agent, client } = await setUp();
  const { say } = await speaker(shop, agent);
  await client.ask("update_checkout", { id: (await say("add a desk lamp")).checkout.id, body: fullRequest() });
  expect((await say("show my checkout")).text).toContain("$42.50 (including Tax 10%: $3.50).");
});
