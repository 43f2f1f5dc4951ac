// The HTTP routes that modules add, beside the gateway's own.

import { once } from "node:events";
import { serve } from "@hono/node-server";
import { restAdapter } from "@tillgate/adapter-rest";
import { liftShop } from "@tillgate/compat";
import { startService } from "@tillgate/operations";
import { Fault, LIMITS } from "@tillgate/protocol";
import { openTexts } from "@tillgate/texts";
import { Hono } from "hono";
import { pino } from "pino";
import { expect, onTestFinished, test, vi } from "vitest";
import { TeaShop } from "../../../examples/library/shop.ts";
import { consoleRoutes } from "../src/admin/console.ts";
import { policyOf } from "../src/config/policy.ts";
import { createApp } from "../src/http/app.ts";
import { healthRoutes } from "../src/http/health.ts";
import { moduleRoutes } from "../src/http/module-routes.ts";
import { oauthEndpoints } from "../src/http/oauth.ts";
import { openSqliteStore } from "../src/library/index.ts";
import { configOf } from "../src/library/settings.ts";
import { SetupError } from "../src/setup-error.ts";
import { gate } from "./support/purchase.ts";

/** A real service, with the routes beside some of the gateway's own. */
async function start(routes, { log = pino({ level: "silent" }), ...given } = {}) {
  const store = await openSqliteStore(":memory:");
  onTestFinished(store.close);
  const settings = {
    business: { name: "Tea Shop", currency: "USD" },
    publicUrl: "http://127.0.0.1:8787",
    shop: liftShop(new TeaShop()),
    store,
    ...given,
  };
  const service = await startService({
    ...settings,
    policy: policyOf(configOf({ ...settings, payments: [{ type: "sandbox" }] })),
    texts: openTexts(),
    version: "test",
    local: true,
    processors: [],
    extensions: [],
    now: Date.now,
    log,
  });
  onTestFinished(() => service.close());
  const own = [restAdapter(service), ...consoleRoutes(service), oauthEndpoints(service), healthRoutes(store)];
  return createApp(service, [...own, moduleRoutes(service, routes, own)], []);
}

const echo = (method, path) => ({
  method,
  path,
  handle: ({ url, body }, params) => Response.json({ path, params, url, body: Buffer.from(body).toString() }),
});

const faultOf = async (response) => [response.status, (await response.json()).code];

test("a route gets its decoded parameters, the public URL and the body, and answers with a request id", async () => {
  const gateway = await start([echo("PATCH", "/lists/{list}/items/{item}")]);
  const path = "/lists/a%2Fb/items/50%2525?x=1";
  const response = await gateway.request(path, { method: "PATCH", body: "tea", headers: { "request-id": "r.1" } });
  expect(await response.json()).toMatchObject({
    params: { list: "a/b", item: "50%25" },
    url: `http://127.0.0.1:8787${path}`,
    body: "tea",
  });
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "request-id": "r.1",
    "content-type": "application/json",
  });
  const broken = await gateway.request("/lists/%E0/items/1", { method: "PATCH" });
  expect(await faultOf(broken)).toEqual([400, "invalid_request"]);
});

test("HEAD follows GET, another method is a 405, and a plain segment goes before a parameter", async () => {
  const gateway = await start([echo("GET", "/lists/{id}"), echo("DELETE", "/lists/{key}"), echo("GET", "/lists/new")]);
  const answer = async (path, method = "GET") => (await gateway.request(path, { method })).json();
  expect(await answer("/lists/new")).toMatchObject({ path: "/lists/new" });
  expect((await answer("/lists/new", "DELETE")).params).toEqual({ key: "new" });
  const head = await gateway.request("/lists/7", { method: "HEAD" });
  expect([head.status, head.headers.get("content-type"), await head.text()]).toEqual([200, "application/json", ""]);
  const post = await gateway.request("/lists/new", { method: "POST" });
  expect([post.headers.get("allow"), ...(await faultOf(post))]).toEqual([
    "GET, HEAD, DELETE",
    405,
    "method_not_allowed",
  ]);
  expect(await faultOf(await gateway.request("/lists/7/"))).toEqual([404, "route_not_found"]);
});

test("local mode, the body limit and the rate limit each refuse before the route runs", async () => {
  const handle = vi.fn(() => new Response(null, { status: 204 }));
  const gateway = await start([{ method: "POST", path: "/notes", handle }], { rate_limit: { requests_per_minute: 1 } });
  const post = (init = {}) => gateway.request("/notes", { method: "POST", ...init });
  expect(await faultOf(await post({ headers: { via: "1.1 proxy" } }))).toEqual([403, "forbidden"]);
  expect(await faultOf(await post({ body: "x".repeat(LIMITS.requestBytes + 1) }))).toEqual([413, "payload_too_large"]);
  expect((await post()).status).toBe(204);
  expect(await faultOf(await post())).toEqual([429, "rate_limited"]);
  expect(handle).toHaveBeenCalledOnce();
});

test("a fault is answered as over REST, and any other failure is logged and not told", async () => {
  const lines = [];
  const used = new Response("read already");
  await used.text();
  const gateway = await start(
    [
      {
        method: "GET",
        path: "/busy",
        handle: () => Promise.reject(new Fault("unavailable", "Later.", { retryAfter: 7 })),
      },
      { method: "GET", path: "/broken", handle: () => Promise.reject(new Error("a secret")) },
      { method: "GET", path: "/silent", handle: () => undefined },
      { method: "GET", path: "/used", handle: () => used },
    ],
    { log: pino({ level: "error" }, { write: (line) => lines.push(line) }) },
  );
  const busy = await gateway.request("/busy");
  expect([busy.headers.get("retry-after"), ...(await faultOf(busy))]).toEqual(["7", 503, "unavailable"]);
  for (const path of ["/broken", "/silent", "/used"]) {
    const response = await gateway.request(path);
    expect([response.status, response.headers.has("request-id")]).toEqual([500, true]);
    expect(await response.text()).not.toContain("a secret");
  }
  expect(lines).toEqual([expect.stringContaining("a secret"), expect.any(String), expect.any(String)]);
});

test("over a socket, each cookie keeps its own header, and a body arrives as it is written", async () => {
  const cookies = ["a=1; Expires=Wed, 21 Oct 2099 07:28:00 GMT", "b=2"];
  const heard = gate();
  async function* pieces() {
    yield Buffer.from("first");
    await heard.opened;
    yield Buffer.from("second");
  }
  const headers = cookies.map((cookie) => ["set-cookie", cookie]);
  const gateway = await start([
    { method: "GET", path: "/feed", handle: () => new Response(ReadableStream.from(pieces()), { headers }) },
  ]);
  const server = serve({ fetch: gateway.fetch, hostname: "127.0.0.1", port: 0, overrideGlobalObjects: false });
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());

  const response = await fetch(`http://127.0.0.1:${server.address().port}/feed`);
  const received = [];
  for await (const chunk of response.body) {
    received.push(Buffer.from(chunk).toString());
    heard.open();
  }
  expect([response.headers.getSetCookie(), received]).toEqual([cookies, ["first", "second"]]);
});

test("under a prefix, a route sees its own path and none of the host's parameters", async () => {
  const publicUrl = "http://127.0.0.1:8787/shops/tea";
  const gateway = await start([echo("GET", "/"), echo("GET", "/lists/{name}")], { publicUrl });
  const host = new Hono().route("/shops/:name", gateway).notFound((context) => context.text("the host's", 404));
  const list = await (await host.request("/shops/tea/lists/green")).json();
  expect([list.params, list.url]).toEqual([{ name: "green" }, `${publicUrl}/lists/green`]);
  expect(await (await host.request("/shops/tea")).json()).toMatchObject({ path: "/", url: `${publicUrl}/` });
  expect(await (await host.request("/shops/tea/lists")).text()).toBe("the host's");
});

test("a route may stand beside the gateway's own", async () => {
  const paths = ["/oauth/authorize", "/.well-known/security.txt", "/carts/{id}", "/console/{page}"];
  const gateway = await start(paths.map((path) => echo("GET", path)));
  for (const path of paths) {
    expect(await (await gateway.request(path.replace(/\{\w+\}/, "x"))).json()).toMatchObject({ path });
  }
  expect((await gateway.request("/console/")).status).toBe(308);
});

test.each([
  [[echo("get", "/a")], '"get /a" needs one of the methods'],
  [[null], "needs one of the methods"],
  [[{ method: "GET", path: "/a" }], '"GET /a" needs a handle function'],
  ...["a", "/a/", "/a//b", "/a/:id", "/a/*", "/a/{id}.xml", "/a/{}", "/a/../b", "/a b", "/a?b", undefined].map(
    (path) => [[echo("GET", path)], `"GET ${path}" needs a path`],
  ),
  [[echo("GET", "/a/{id}/{id}")], "names a parameter twice"],
  [[echo("GET", "/a/{id}"), echo("GET", "/a/{key}")], '"GET /a/{key}" is defined twice'],
  [[echo("POST", "/healthz")], `"POST /healthz" overlaps the gateway's own /healthz`],
  [[echo("GET", "/ucp/v1")], "overlaps the gateway's own /ucp/v1/*"],
  [[echo("GET", "/ucp/v1/lists/{id}")], "overlaps the gateway's own /ucp/v1/*"],
  [[echo("GET", "/oauth/{step}")], "overlaps the gateway's own /oauth/token"],
  [[echo("GET", "/{language}/{topic}/about")], "overlaps the gateway's own /ucp/v1/*"],
])("a wrong route stops the start: %#", async (routes, message) => {
  const error = await start(routes).catch((error) => error);
  expect(error).toBeInstanceOf(SetupError);
  expect(error.message).toContain(message);
});
