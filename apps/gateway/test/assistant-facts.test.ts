// Answers from the configuration.
import { askBusiness } from "@tillgate/protocol";
import { expect, it } from "vitest";
import { call, speaker, startModel } from "./support/assistant.ts";
import { connect, TRANSPORTS } from "./support/clients.ts";
import { ADDRESS, setUp } from "./support/purchase.ts";
import { SETTINGS } from "./support/shop.ts";

const settings = {
  business: {
    ...SETTINGS.business,
    legal: { email: "help@shop.example" },
    links: { refund_policy: "https://shop.example/returns", size_guide: "https://shop.example/sizes" },
  },
  markets: [{ countries: ["CH"], currency: "CHF" }],
  locations: [
    {
      id: "dock",
      name: "The Dock",
      address: ADDRESS,
      pickup: true,
      timezone: "America/Los_Angeles",
      hours: { monday: "09:00-17:00" },
    },
  ],
  shop: {
    shipping: [
      { id: "air", title: "Air", price: "12.00", countries: ["US"], except: ["US-AK"], max_weight: "70 lb" },
      { id: "ground", title: "Ground", price: "4.00", countries: ["US", "CA", "CH"], delivery_days: "2-4" },
      { id: "swiss", title: "Post", price: "9.00", countries: ["CH"], currency: "CHF", free_over: "80.00" },
    ],
    discounts: [
      { code: "SECRET", title: "Hidden", free_shipping: true },
      {
        automatic: true,
        title: "Big orders",
        free_shipping: true,
        shipping_options: ["ground"],
        minimum_spend: "50.00",
      },
    ],
  },
};
const GROUND = "- Ground: $4.00, free for orders of $50.00 or more, 2–4 working days";
const CANADA = `The shop ships to Canada:\n${GROUND}`;

async function shopWith(more = {}, files = {}) {
  const t = await setUp("rest", { settings: { ...settings, ...more }, files });
  const ask = async (query, context = undefined) =>
    (await t.client.ask(askBusiness, { body: { query, context } })).answer.plain.replace(/[^\S\n]/g, " ");
  return { ...t, ask };
}

it("answers without pages or a model, on every transport and in a conversation", async () => {
  const { shop, agent, ask } = await shopWith();
  for (const transport of TRANSPORTS) {
    const client = await connect(shop, transport, agent);
    expect(await client.ask(askBusiness, { body: { query: "Refund policy?" } })).toMatchObject({
      answer: { plain: "Refund policy: https://shop.example/returns" },
      links: [{ type: "refund_policy", url: "https://shop.example/returns" }],
    });
  }
  expect((await (await speaker(shop, agent)).say("Do you ship to Canada?")).text).toBe(CANADA);
  expect(await ask("How much is shipping?", { address_country: "CA" })).toBe(CANADA);
  expect(await ask("Do you ship abroad?", { address_country: "CA" })).toContain("Switzerland");
  expect(await ask("Do you ship to Alaska?")).toBe(`The shop ships to Alaska (United States):\n${GROUND}`);
  expect(await ask("Do you ship to the US?")).toContain("- Air: $12.00, up to 70 lb, not to every address");
  expect(await ask("Liefert ihr in die Schweiz?")).toBe(
    "Lieferung möglich – Schweiz:\n- Post: 9,00 CHF, kostenlos ab 80,00 CHF",
  );
  expect(await ask("Do you ship to Peru?")).toMatch(
    /not ship to Peru.\n.*Canada, Switzerland, United States.\n.*collected.*\n- The Dock/,
  );
  expect(await ask("How can I pay?", { language: "fr" })).toMatch(/^Moyens de paiement : /);
  expect(await ask("Pay by credit card?")).toMatch(/^Payment methods: /);
  expect(await ask("When are you open?")).toContain("Monday: 9:00 AM – 5:00 PM");
  expect(await ask("How do I contact you?")).toBe("Email: help@shop.example");
  expect(await ask("Is there a size guide?")).toBe("Size guide: https://shop.example/sizes");
  expect(await ask("Is there a code for free shipping?")).not.toMatch(/secret|hidden/i);
  expect(await ask("What is your privacy policy?")).toContain("no answer");
  expect(await ask("Wie schwer ist die Lampe?")).toBe("Zu dieser Frage hat der Shop keine Antwort veröffentlicht.");
  expect(await ask("Is it heavy?", { language: "es" })).toMatch(/^La tienda no ha publicado/);
  expect(await ask("Do you ship to Zurich?", { address_country: "CA" })).toContain("Switzerland");

  // An outside shop publishes no rates.
  shop.parts.shop.shippingOffers = undefined;
  expect(await ask("Do you ship to Peru?")).toMatch(
    /^The shop does not ship to Peru.\nThe shop takes orders for: Canada/,
  );
  expect(await ask("Do you ship to Canada?")).toMatch(/^The shop takes orders for: .*\nThe checkout shows whether/);
  shop.parts.shop.shipsTo = () => Promise.reject(new Error("The shop is down."));
  expect(await ask("Do you ship to Canada?")).toContain("no answer");
});

it("prefers the merchant's page, and adds to it for a country that it does not name", async () => {
  const page = "We pack every parcel by hand, also for Switzerland.";
  const { ask } = await shopWith(
    { assistant: { knowledge: "kb" } },
    { "kb/help/shipping.md": `# Shipping\n\n${page}\n` },
  );
  expect([await ask("Shipping?"), await ask("Do you ship to Switzerland?")]).toEqual([page, page]);
  expect(await ask("Do you ship to Canada?")).toBe(`${page}\n\n${CANADA}`);
});

it("gives a model the same facts", async () => {
  const facts = (country) => call("knowledge__get_shop_facts", { topic: "shipping", country });
  const model = await startModel([facts("CA"), facts("Narnia")], "Yes.");
  const { ask } = await shopWith({ assistant: { model: { ...model.settings, access: "none" } } });
  expect(await ask("Would a lamp reach my aunt in Toronto?")).toBe("Yes.");
  expect(model.results()).toEqual([expect.stringContaining(GROUND), expect.stringContaining("no country")]);
});
