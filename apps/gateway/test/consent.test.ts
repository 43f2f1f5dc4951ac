import { BUYER_CONSENT } from "@tillgate/protocol";
import { expect, it } from "vitest";
import { BUYER, fullRequest, line, payment, setUp } from "./support/purchase.ts";

const [MARKETING, ANALYTICS, SALE] = ["marketing", "analytics", "sale_or_sharing"].map(
  (name) => `dev.ucp.consent.${name}`,
);
const withConsent = (consent) => ({ ...fullRequest(), buyer: { ...BUYER, consent } });
const stated = (granted) => ({ granted, source: "platform" });
const consentOn = async (shop, { order }) => (await shop.admin(`/orders/${order.id}`)).json.extensions[BUYER_CONSENT];

it("grants nothing by default, keeps what the buyer has stated, and passes it on with the order", async () => {
  const { shop, client, create } = await setUp();
  const forged = { granted: true, source: "business" };
  const { id, buyer } = await create(
    withConsent({ [MARKETING]: stated(true), [SALE]: forged, "com.example.other": stated(true) }),
  );
  expect(Object.entries(buyer.consent).filter(([, { granted }]) => granted)).toEqual([
    [MARKETING, { ...stated(true), description: expect.any(String) }],
  ]);
  expect(buyer.consent[SALE]).toMatchObject({ granted: false, source: "business" });

  expect((await client.ask("update_checkout", { id, body: fullRequest() })).buyer).toEqual(buyer);
  const done = await client.ask("complete_checkout", {
    id,
    body: { ...payment(), buyer: { consent: { [ANALYTICS]: stated(false) } } },
  });
  expect(await consentOn(shop, done)).toEqual({ [MARKETING]: true, [ANALYTICS]: false });
});

it("goes from a cart to its checkout", async () => {
  const { client, create } = await setUp();
  const cart = await client.ask("create_cart", {
    body: { line_items: [line("lamp")], buyer: { consent: { [MARKETING]: stated(true) } } },
  });
  const { buyer } = await create({ cart_id: cart.id, buyer: BUYER });
  expect(buyer).toMatchObject({ ...BUYER, consent: { [MARKETING]: stated(true) } });
});

it.each(["2026-04-08", "2026-01-23"])("is four booleans in release %s", async (version) => {
  const { shop, client, create, complete } = await setUp("mcp", { agent: { version } });
  expect(await create({ line_items: [line("lamp")] })).not.toHaveProperty("buyer");
  const checkout = await create(withConsent({ marketing: true, sale_of_data: false }));
  expect(checkout.buyer).toEqual({ ...BUYER, consent: { marketing: true, sale_of_data: false } });
  expect(await consentOn(shop, await complete(checkout))).toEqual({ [MARKETING]: true, [SALE]: false });
  expect((await client.call("create_checkout", { body: withConsent({ marketing: "yes" }) })).fault.path).toBe(
    "$.buyer.consent.marketing",
  );
});
