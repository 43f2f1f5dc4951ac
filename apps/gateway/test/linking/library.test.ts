// Linking in the library form: below a prefix of another app, with that program's own shop and mailer.
import { once } from "node:events";
import { serve } from "@hono/node-server";
import { openLinking } from "@tillgate/client";
import { ORDER_READ } from "@tillgate/protocol";
import { Hono } from "hono";
import { pino } from "pino";
import { expect, it, onTestFinished } from "vitest";
import { TeaShop } from "../../../../examples/library/shop.ts";
import { createGateway, openSqliteStore } from "../../src/library/index.ts";
import { connect } from "../support/clients.ts";
import { CLAIM, PROGRAM } from "../support/loyalty.ts";
import { startPlatform } from "../support/platform.ts";
import { ADDRESS, line, payment, shipTo } from "../support/purchase.ts";
import { ADA, browserAt, CALLBACK, SECRET } from "./flow.ts";

it("links a customer through createGateway, who then buys, earns points and reads the order", async () => {
  const host = new Hono();
  const server = serve({ fetch: host.fetch, hostname: "127.0.0.1", port: 0, overrideGlobalObjects: false });
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}/agents`;
  const [agent, store, mails] = [await (await startPlatform()).agent(), await openSqliteStore(":memory:"), []];
  onTestFinished(store.close);
  const gateway = await createGateway({
    business: { name: "Tea Shop", currency: "USD" },
    publicUrl: url,
    shop: new TeaShop(),
    store,
    payments: [{ type: "sandbox" }],
    mailer: { send: async (_id, { text }) => void mails.push(text) },
    customers: {},
    loyalty: { ...PROGRAM, tiers: undefined },
    platforms: [
      { profile: agent.url, oauth: { client_id: "agent", client_secret: SECRET, redirect_uris: [CALLBACK] } },
    ],
    log: pino({ level: "silent" }),
  });
  onTestFinished(gateway.close);
  host.route("/agents", gateway);
  host.get("/.well-known/*", (c) => gateway.fetch(c.req.raw, c.env));
  expect(gateway.warnings).toEqual([]);

  const linking = await openLinking(url, { clientId: "agent", clientSecret: SECRET, redirectUri: CALLBACK });
  onTestFinished(() => linking.close());
  const begun = await linking.begin([ORDER_READ]);
  const place = { url, publicUrl: url, now: Date.now };
  const browser = browserAt(place);
  const asked = await (await browser.go(begun.url)).submit({ email: ADA });
  const consent = await asked.submit({ code: /^\d{8}/m.exec(mails[0])[0] });
  const { accessToken } = await linking.finish((await consent.submit({ decision: "allow" })).left, begun.pending);

  const client = await connect(place, "rest", agent, { headers: { authorization: `Bearer ${accessToken}` } });
  const body = { line_items: [line("pot")], fulfillment: shipTo(ADDRESS) };
  const { id } = await client.ask("create_checkout", { body });
  const { buyer, loyalty, order } = await client.ask("complete_checkout", { id, body: payment() });
  expect([buyer.email, loyalty[CLAIM].provisional]).toEqual([ADA, false]);
  expect((await client.ask("get_order", { id: order.id })).id).toBe(order.id);
  expect((await browser.go(`${url}/account`)).text).toContain(order.permalink_url);
});
