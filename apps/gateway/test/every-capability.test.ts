// All of the newest release at once: what is listed, and one purchase that uses what can be used together.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { platformProfiles } from "@tillgate/client";
import * as ucp from "@tillgate/protocol";
import { expect, it } from "vitest";
import { connect, TRANSPORTS } from "./support/clients.ts";
import { tillgateServe } from "./support/command.ts";
import { linkCustomer, linkingWith } from "./support/customer.ts";
import { auditGiftCards, card, gift, issue, paying } from "./support/gift-cards.ts";
import { CLAIMING, forecastIn, PROGRAM } from "./support/loyalty.ts";
import { startPlatform } from "./support/platform.ts";
import { expectConforming } from "./support/published-schemas.ts";
import { fullRequest, line, payment, totals } from "./support/purchase.ts";
import { scratchFolder, startShop } from "./support/shop.ts";

const EXAMPLE = fileURLToPath(new URL("../../../examples/shop/tillgate.yaml", import.meta.url));
const ALL = Object.keys(ucp.NEWEST.pages).sort();

const profileAt = async (url) => (await fetch(`${url}/.well-known/ucp`, { headers: { connection: "close" } })).json();

async function listedAt(url) {
  const profile = await profileAt(url);
  expectConforming("profile", profile);
  return Object.keys(profile.ucp.capabilities)
    .filter((name) => name.startsWith("dev.ucp."))
    .sort();
}

it.skipIf(!process.env.UCP_SCHEMAS)("knows each capability that the release publishes", () => {
  const folder = join(process.env.UCP_SCHEMAS, ucp.NEWEST.version, "schemas");
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".json"));
  expect(files.flatMap((file) => JSON.parse(readFileSync(join(folder, file), "utf8")).name ?? []).sort()).toEqual(ALL);
});

it("lists all 18 in the example shop, and the client gives each extension the same parents", async () => {
  const { output, stop } = await tillgateServe(["--config", EXAMPLE, "--data", join(scratchFolder(), "data")]);
  const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(output.stdout);
  const listed = await listedAt(url);
  expect([listed, listed.length]).toEqual([ALL, 18]);

  const parents = (profile) => ALL.map((name) => [name, ucp.parentsOf(profile.ucp.capabilities[name][0]).sort()]);
  const [{ document }] = platformProfiles({ url: "https://platform.example/ucp.json", capabilities: ALL });
  expect(parents(document)).toEqual(parents(await profileAt(url)));
  await stop();
});

it("lists and serves none of what a shop has not set", async () => {
  const shop = await startShop();
  const always = [
    ucp.ASK,
    ucp.BUYER_CONSENT,
    ucp.CART,
    ucp.CATALOG_LOOKUP,
    ucp.CATALOG_SEARCH,
    ucp.CHECKOUT,
    ucp.FULFILLMENT,
    ucp.ORDER,
    ucp.PERMALINK,
  ];
  expect(await listedAt(shop.url)).toEqual(always.sort());

  const client = await connect(shop, "rest", await (await startPlatform()).agent());
  const open = await client.ask("create_checkout", { body: { ...fullRequest(), ...CLAIMING } });
  const bought = await client.ask("complete_checkout", { id: open.id, body: payment() });
  for (const answer of [open, bought, await client.ask("get_order", { id: bought.order.id })])
    expect(JSON.stringify(answer)).not.toMatch(/"(loyalty|actions|terms|accepted_term|policies|gift_card)"/);
});

it("sells to a member with a gift card and a challenged card, and then on invoice, alike on each transport", async () => {
  const agent = await (await startPlatform()).agent();
  const shop = await startShop({
    ...linkingWith(agent),
    loyalty: PROGRAM,
    gift_cards: {},
    payment_authentication: true,
    invoices: { how_to_pay: "By transfer." },
    policies: [{ type: "return", items: ["lamp"], description: "Final sale.", disclosure: true }],
  });
  for (const transport of TRANSPORTS) {
    const email = `${transport}@example.com`;
    const client = await connect(shop, transport, agent, await linkCustomer(shop, agent, email));
    const act = (path, body) => shop.admin(path, body, { "idempotency-key": `${transport} ${path}` });
    const points = async () => (await shop.admin(`/members/${email}`)).json.balance;
    await act("/approvals/grant", { email });

    const found = await client.ask("lookup_catalog", { body: { ids: ["lamp"] } });
    expect([found.products[0].variants[0].price.amount, forecastIn(found), found.policies.length]).toEqual([
      3150, 31, 1,
    ]);
    const cart = await client.ask("create_cart", { body: { line_items: [line("lamp")] } });
    const open = await client.ask("create_checkout", {
      body: { cart_id: cart.id, fulfillment: fullRequest().fulfillment },
    });
    expect([totals(open).total, forecastIn(open), open.payment.selected_term_id]).toEqual([3865, 31, "pay_now"]);

    const body = paying(card("escalate_token", 2865), gift(await issue(shop, 1000)));
    const paused = await client.ask("complete_checkout", { id: open.id, body });
    const [{ config }] = paused.actions[ucp.THREE_DS_CHALLENGE];
    expect(config.payment_instrument_id).toBe(body.payment.instruments[0].id);
    await fetch(config.url.replace(/\?.*/, "/answer"), { method: "POST", body: JSON.stringify(payment()) });
    const bought = await client.ask("get_checkout", { id: open.id });
    expect([bought.status, ...bought.payment.instruments.map(({ amount }) => amount), await points()]).toEqual([
      "completed",
      2865,
      1000,
      31,
    ]);

    await act(`/orders/${bought.order.id}/credit`, { amount: 1500 });
    const { adjustments, policies } = await client.ask("get_order", { id: bought.order.id });
    expect(adjustments.map(({ type, status, totals }) => [type, status, totals[0].amount])).toEqual([
      ["credit", "completed", -1000],
      ["credit", "completed", -500],
    ]);
    expect([await points(), policies.length]).toEqual([19, 1]);

    const lamp = { line_items: [line("lamp")] };
    const { id } = await client.ask("create_checkout", { body: lamp });
    const { fulfillment } = fullRequest();
    await client.ask("update_checkout", {
      id,
      body: { ...lamp, fulfillment, payment: { selected_term_id: "invoice" } },
    });
    const { order } = await client.ask("complete_checkout", { id, body: { payment: {} } });
    const [schedule] = (await client.ask("get_order", { id: order.id })).payment.accepted_term.schedules;
    expect([schedule.amount, await points()]).toEqual([3865, 50]);
    await act(`/orders/${order.id}/credit`, { amount: 865 });
    expect((await shop.admin(`/orders/${order.id}`)).json.invoice).toMatchObject({ due: 3000 });
  }
  await auditGiftCards(shop);
});
