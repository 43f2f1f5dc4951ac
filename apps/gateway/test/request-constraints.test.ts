// What answers say of the next request, and of the order of their maps.
import { existsSync, readFileSync } from "node:fs";
import { connect as connectClient, constraintsIn, preflight, toUpdate } from "@tillgate/client";
import { AP2_MANDATE, CHECKOUT } from "@tillgate/protocol";
import { expect, it } from "vitest";
import { connect, TRANSPORTS } from "./support/clients.ts";
import { newAjv } from "./support/published-schemas.ts";
import { ADDRESS, BUYER, fullRequest, line, payment, setUp, shipTo } from "./support/purchase.ts";
import { fakeStripe } from "./support/stripe.ts";

const missingIn = ({ messages = [] }) => messages.filter(({ code }) => code === "missing").map(({ path }) => path);
const rough = { line_items: [line("lamp")], fulfillment: shipTo({ id: `it's "home"`, address_country: "US" }) };

function expectPublishedGrammar(value) {
  const folder = `${process.env.UCP_SCHEMAS}/2026-08-25/schemas/common/types`;
  if (!existsSync(folder)) return;
  const schema = (name) => JSON.parse(readFileSync(`${folder}/${name}.json`, "utf8"));
  expect(newAjv().addSchema(schema("constraint_expression")).validate(schema("request_constraints"), value)).toBe(true);
}

it("a request breaks the constraints just where the gateway finds something missing", async () => {
  const { shop, agent, platform, client, create } = await setUp("rest", { settings: { ap2: true } });
  for (const transport of TRANSPORTS) {
    const checkout = await (await connect(shop, transport, agent)).ask("create_checkout", { body: rough });
    expect(constraintsIn(checkout).map(({ value }) => value.required)).toEqual([
      ["buyer"],
      ["street_address", "address_locality", "address_region", "postal_code", "address_country"],
    ]);
  }

  const first = await create(rough);
  for (const { value } of constraintsIn(first)) expectPublishedGrammar(value);
  const { id } = rough.fulfillment.methods[0].destinations[0];
  const hongKong = { street_address: "1 Queen's Road", address_locality: "Central", address_country: "HK" };
  const two = [
    { id, address_country: "US" },
    { ...ADDRESS, id: "work" },
  ];
  for (const [change, count] of [
    [{ fulfillment: shipTo({ ...ADDRESS, id }) }, 0],
    [{ fulfillment: shipTo({ ...ADDRESS, id }), buyer: { first_name: "Test" } }, 1],
    [{ fulfillment: shipTo({ ...ADDRESS, id, postal_code: undefined, address_region: undefined }) }, 2],
    [{ fulfillment: shipTo({ ...hongKong, id }) }, 0],
    [{ fulfillment: shipTo({}, { destinations: two, selected_destination_id: "work" }) }, 0],
    [{ fulfillment: shipTo({}, { destinations: two, selected_destination_id: id }) }, 4],
  ]) {
    const body = { ...toUpdate(first), buyer: BUYER, ...change };
    const { violations, skipped } = preflight(first, body);
    const answer = await client.ask("update_checkout", { id: first.id, body });
    expect([violations.map(({ path }) => path), violations.length, skipped]).toEqual([missingIn(answer), count, 0]);
    expect(answer.status).toBe(count > 0 ? "incomplete" : "ready_for_complete");
  }

  // A completion has no buyer, so it must break the constraints only while it would be refused.
  const lacking = await create({ ...fullRequest(), buyer: undefined });
  expect(preflight(lacking, payment()).violations).toHaveLength(1);
  expect((await client.ask("complete_checkout", { id: lacking.id, body: payment() })).status).toBe("incomplete");
  expect(constraintsIn(await create())).toEqual([]);
  expect(constraintsIn(await client.ask("cancel_checkout", { id: first.id }))).toEqual([]);

  const signing = await connect(shop, "rest", await platform.agent({ capabilities: [CHECKOUT, AP2_MANDATE] }));
  const call = () =>
    signing.ask("create_checkout", { body: { line_items: [line("font")] }, key: "a-key-for-both-calls" });
  const signed = await call();
  expect([constraintsIn(signed).length, typeof signed.ap2.merchant_authorization]).toEqual([1, "string"]);
  expect(await call()).toEqual(signed);

  for (const version of ["2026-04-08", "2026-01-23"]) {
    const older = await connect(shop, "rest", await platform.agent({ version }));
    expect(constraintsIn(await older.ask("create_checkout", { body: rough }))).toEqual([]);
  }
});

it("orders the payment handlers as the settings do, where the release can say so", async () => {
  const payments = [(await fakeStripe()).entry, { type: "sandbox", id: "sandbox" }];
  const { shop, platform, create } = await setUp("rest", { settings: { payments } });
  const profile = async (path) => (await (await fetch(`${shop.url}/.well-known/ucp${path}`)).json()).ucp;
  const idsIn = ({ map_order, payment_handlers }) =>
    map_order.payment_handlers.map((name) => payment_handlers[name][0].id);
  for (const ucp of [await profile(""), (await create()).ucp]) expect(idsIn(ucp)).toEqual(["stripe", "sandbox"]);
  const business = await connectClient(shop.url);
  expect(Object.values(business.agreement.paymentHandlers).map(([{ id }]) => id)).toEqual(["stripe", "sandbox"]);
  await business.close();

  const older = await connect(shop, "rest", await platform.agent({ version: "2026-04-08" }));
  const { ucp } = await older.ask("create_checkout", { body: fullRequest() });
  expect([ucp.map_order, (await profile("/2026-04-08")).map_order]).toEqual([undefined, undefined]);
});
