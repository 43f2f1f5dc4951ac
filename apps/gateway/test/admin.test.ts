// The console's way into the admin API, and the audit log.
import { expect, it } from "vitest";
import { setUp, TRACKING } from "./support/purchase.ts";
import { ADMIN_TOKEN, startShop } from "./support/shop.ts";

function browserAt({ url }) {
  let cookie = "";
  return async function send(method, path, body = undefined, headers = { "tillgate-console": "1" }) {
    const init = { method, headers: { "content-type": "application/json", connection: "close", cookie, ...headers } };
    const response = await fetch(`${url}/admin${path}`, { ...init, body: JSON.stringify(body) });
    // It goes on sending a cookie that it was told to drop, as a thief would.
    if (method === "POST") cookie = response.headers.get("set-cookie")?.split(";")[0] ?? cookie;
    return response;
  };
}

it("a session begins with the token, outlasts a restart, and ends on signing out or after twelve hours", async () => {
  const shop = await startShop();
  const [leaving, staying] = [browserAt(shop), browserAt(shop)];
  const statuses = () => Promise.all([leaving, staying].map(async (send) => (await send("GET", "/shop")).status));
  expect(await statuses()).toEqual([401, 401]);
  for (const send of [leaving, staying]) {
    const cookie = (await send("POST", "/session", { token: ADMIN_TOKEN })).headers.get("set-cookie");
    expect(cookie).toMatch(/Path=\/admin; HttpOnly; SameSite=Strict/);
    expect(shop.dump()).not.toContain(/=([\w-]+)/.exec(cookie)[1]);
  }
  await shop.restart();
  await leaving("DELETE", "/session");
  expect(await statuses()).toEqual([401, 200]);
  shop.advanceClock(12 * 3_600_000);
  expect(await statuses()).toEqual([401, 401]);
});

it("another site can neither use a session nor start one", async () => {
  const shop = await startShop();
  const send = browserAt(shop);
  await send("POST", "/session", { token: ADMIN_TOKEN });
  for (const headers of [{}, { "tillgate-console": "1", "sec-fetch-site": "same-site" }]) {
    for (const [path, body] of [
      ["/keys/rotate", {}],
      ["/session", { token: ADMIN_TOKEN }],
      ["/mcp", {}],
    ]) {
      expect((await send("POST", path, body, headers)).status, path).toBe(403);
    }
  }
  const preflight = await send("OPTIONS", "/keys/rotate", undefined, { origin: "https://other.example" });
  expect(preflight.headers.has("access-control-allow-origin")).toBe(false);
});

it("ten wrong tokens, at either door, bar an address for a while, and end no session", async () => {
  const shop = await startShop();
  const [signedIn, guesser] = [browserAt(shop), browserAt(shop)];
  await signedIn("POST", "/session", { token: ADMIN_TOKEN });
  const bothDoors = async (token) => [
    (await guesser("POST", "/session", { token })).status,
    (await shop.admin("/shop", undefined, { authorization: `Bearer ${token}` })).status,
  ];
  for (let tries = 0; tries < 5; tries++) expect(await bothDoors("wrong")).toEqual([401, 401]);
  expect([...(await bothDoors(ADMIN_TOKEN)), (await signedIn("GET", "/shop")).status]).toEqual([429, 429, 200]);
  shop.advanceClock(60_000);
  expect(await bothDoors(ADMIN_TOKEN)).toEqual([200, 200]);
});

it("every change is in the audit log, refused ones too, with nothing about the buyer", async () => {
  const { shop, create, complete } = await setUp();
  const { order } = await complete(await create());
  const send = browserAt(shop);
  await send("POST", "/session", { token: ADMIN_TOKEN });
  await send("POST", `/orders/${order.id}/ship`, TRACKING);
  for (const _ of [1, 2])
    await shop.admin(
      `/orders/${order.id}/refund`,
      { amount: 500, reason: "Private words" },
      { "idempotency-key": "k" },
    );
  await shop.admin(`/orders/${order.id}/cancel`, {});
  await shop.admin("/mcp", {
    jsonrpc: "2.0",
    id: 1,
    method: "tools/call",
    params: { name: "orders__deliver_order", arguments: { order: order.id } },
  });
  await shop.admin("/deliveries/none/replay", {});
  await shop.admin("/attention/none/dismiss", {});
  await shop.admin("/keys/rotate", {});
  await shop.admin("/keys/none/revoke", {});
  await shop.admin("/buyers/erase", { email: "someone@example.com" });

  const { entries } = (await shop.admin("/audit")).json;
  expect(entries.map(({ action, via, outcome }) => `${action} ${via} ${outcome}`).sort()).toEqual([
    "buyer.erase api done",
    "delivery.replay api not_found",
    "flag.dismiss api not_found",
    "key.revoke api not_found",
    "key.rotate api done",
    "order.cancel api not_allowed",
    "order.deliver mcp done",
    "order.refund api done",
    "order.refund api repeated",
    "order.ship console done",
    "session.start console done",
  ]);
  expect(entries.find(({ action }) => action === "order.refund")).toMatchObject({
    target: order.id,
    details: { amount: 500 },
    address: "127.0.0.1",
  });
  expect(JSON.stringify(entries)).not.toMatch(/Private words|someone@|1Z999/);
});

it("gives the console its figures, deliveries and products", async () => {
  const { shop, agent, create, complete } = await setUp("mcp");
  await complete(await create(), "fail_token");
  await complete(await create());
  const row = { platform: agent.url, transport: "mcp" };
  expect((await shop.admin("/overview?days=7")).json).toMatchObject({
    activity: [{ ...row, checkouts: 2 }],
    sales: [{ ...row, orders: 1, revenue: 4250 }],
    failures: [{ code: "payment_failed", count: 1 }],
  });
  await expect
    .poll(async () => (await shop.admin("/deliveries?state=delivered")).json.deliveries, { timeout: 20_000 })
    .toMatchObject([{ type: "email" }]);
  const first = (await shop.admin("/products?limit=5")).json;
  const rest = (await shop.admin(`/products?limit=5&cursor=${first.cursor}`)).json;
  expect([first.products.length, rest.products.length, rest.cursor]).toEqual([5, 1, undefined]);
  expect((await shop.admin("/products?q=clock")).json.products).toMatchObject([
    { variants: [{ price: 2000, available: false }] },
  ]);
});
