// `createGateway` with the given processors, on loopback and under a prefix, and a checkout that is ready to pay.
import { once } from "node:events";
import { serve } from "@hono/node-server";
import { Hono } from "hono";
import { pino } from "pino";
import { onTestFinished } from "vitest";
import { TeaShop } from "../../../../examples/library/shop.ts";
import { createGateway, openSqliteStore } from "../../src/library/index.ts";
import { fullRequest, line } from "./purchase.ts";

/** Returns the app's origin. */
export async function listen(app) {
  const server = serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0, overrideGlobalObjects: false });
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** `paymentsFor` is given the store. The checkout's total is 3700. */
export async function checkoutPaidWith(paymentsFor) {
  const host = new Hono();
  const publicUrl = `${await listen(host)}/tea`;
  const store = await openSqliteStore(":memory:");
  onTestFinished(store.close);
  const gateway = await createGateway({
    business: { name: "Tea Shop", currency: "USD" },
    publicUrl,
    shop: new TeaShop(),
    store,
    payments: await paymentsFor(store),
    guests: true,
    log: pino({ level: "silent" }),
  });
  onTestFinished(gateway.close);
  host.route("/tea", gateway);
  const response = await fetch(`${publicUrl}/ucp/v1/checkout-sessions`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(fullRequest(line("pot"))),
  });
  return response.json();
}

/** A wrapper that passes on the port's required members, and so no form. */
export function releasedWrapperOf({ handlers, authorize, lookup, capture, void: release, refund }) {
  return { handlers, authorize, lookup, capture, void: release, refund };
}
