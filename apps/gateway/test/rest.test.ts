import { expect, it } from "vitest";
import { connect } from "./support/clients.ts";
import { newAjv } from "./support/published-schemas.ts";
import { fullRequest, line } from "./support/purchase.ts";
import { OPEN_ACCESS, startShop } from "./support/shop.ts";

it("says where a checkout is, and answers 304 until it changes", async () => {
  const client = await connect(await startShop(OPEN_ACCESS), "rest");
  const { headers, body } = await client.call("create_checkout", {
    body: fullRequest(),
    headers: { "request-id": "trace-1" },
  });
  expect(headers.get("request-id")).toBe("trace-1");
  const location = headers.get("location");
  const first = await fetch(location);
  expect([await first.json(), first.headers.get("cache-control")]).toEqual([body, "private, no-cache"]);

  const again = () => fetch(location, { headers: { "if-none-match": first.headers.get("etag") } });
  expect((await again()).status).toBe(304);
  expect((await fetch(location, { method: "HEAD" })).headers.get("etag")).toBe(first.headers.get("etag"));
  await client.ask("update_checkout", { id: body.id, body: fullRequest(line("bulb")) });
  expect((await again()).status).toBe(200);
});

it.each([
  ["DELETE", "/checkout-sessions/x", {}, 405, "GET, HEAD, PUT"],
  ["GET", "/checkout-sessions", {}, 405, "POST"],
  ["GET", "/checkout-sessions/x/refund", {}, 404],
  ["GET", "/checkout-sessions/%E0", {}, 400],
  ["GET", "/checkout-sessions/x", { accept: "text/html" }, 406],
  ["GET", "/checkout-sessions/x", { accept: "*/*, application/json;q=0" }, 406],
  ["GET", "/checkout-sessions/x", { accept: "text/html, Application/*;q=0.5" }, 200],
  ["POST", "/checkout-sessions", { "content-type": "text/plain" }, 415],
  ["POST", "/checkout-sessions", { "content-type": "application/json", "content-encoding": "gzip" }, 415],
  ["POST", "/checkout-sessions", { "content-type": "Application/JSON; charset=utf-8" }, 201],
])("answers %s %s with %j by %i", async (method, path, headers, status, allow = null) => {
  const { url } = await startShop(OPEN_ACCESS);
  const body = method === "POST" ? JSON.stringify(fullRequest()) : undefined;
  const response = await fetch(`${url}/ucp/v1${path}`, { method, headers, body });
  expect([response.status, response.headers.get("allow")]).toEqual([status, allow]);
  expect(await response.json()).toHaveProperty(status < 400 ? "ucp" : "code");
});

it("describes itself in an OpenAPI document that fits real requests and answers", async () => {
  const shop = await startShop(OPEN_ACCESS);
  const document = await (await fetch(`${shop.url}/ucp/v1/openapi.json`)).json();
  expect(document.servers).toEqual([{ url: `${shop.url}/ucp/v1` }]);
  expect(Object.keys(document.paths["/checkout-sessions/{id}"])).toEqual(["get", "put"]);

  const { requestBody, responses } = document.paths["/checkout-sessions"].post;
  const fits = ({ content }, value) =>
    newAjv().validate({ ...content["application/json"].schema, components: document.components }, value);
  const client = await connect(shop, "rest");
  expect([fits(requestBody, fullRequest()), fits(requestBody, { line_items: [{}] })]).toEqual([true, false]);
  const created = await client.ask("create_checkout", { body: fullRequest() });
  expect([fits(responses[201], created), fits(responses[201], { ...created, totals: 1 })]).toEqual([true, false]);
  expect(fits(responses.default, (await client.call("create_checkout", { body: {} })).fault)).toBe(true);
});
