// A PUT that names the ETag of what it replaces.
import { AP2_MANDATE, CHECKOUT } from "@tillgate/protocol";
import { expect, it, vi } from "vitest";
import { fetchAs } from "./support/clients.ts";
import { fullRequest, line, setUp } from "./support/purchase.ts";

async function opened({ shop, agent, client }, resource = "checkout") {
  const url = (await client.call(`create_${resource}`, { body: fullRequest() })).headers.get("location");
  async function read() {
    const response = await fetchAs(shop, agent, url);
    const body = await response.json();
    return { etag: response.headers.get("etag"), quantity: body.line_items[0].quantity, body };
  }
  async function put(ifMatch, quantity, { key = undefined, suffix = "" } = {}) {
    const headers = { "content-type": "application/json", "if-match": ifMatch, ...(key && { "idempotency-key": key }) };
    const body = JSON.stringify(fullRequest(line("lamp", quantity)));
    const response = await fetchAs(shop, agent, url + suffix, { method: "PUT", headers, body });
    return (await response.json()).code ?? response.status;
  }
  return { read, put };
}

const STALE = "precondition_failed";

it("replaces a checkout or a cart only under its current ETag", async () => {
  const t = await setUp();
  for (const resource of ["checkout", "cart"]) {
    const { read, put } = await opened(t, resource);
    const [first, second] = [1, 2].map((number) => `${resource}-${number}`);
    const { etag } = await read();
    for (const wrong of ['"other"', `W/${etag}`, etag.slice(1, -1), ""]) expect(await put(wrong, 9)).toBe(STALE);
    expect(await put("*", 9, { suffix: "x" })).toBe(STALE);
    expect(await put(`"other", ${etag}`, 2, { key: first })).toBe(200);
    expect(await put(etag, 3, { key: second })).toBe(STALE);
    // The first is a replay, and the refusal has not used up the second key.
    expect([await put(etag, 2, { key: first }), (await read()).quantity]).toEqual([200, 2]);
    expect([await put("*", 3, { key: second }), (await read()).quantity]).toEqual([200, 3]);
  }
});

it("does not overwrite a change that lands during the update", async () => {
  const t = await setUp();
  for (const [when, method, key, outcome] of [
    ["after the first check", "get", undefined, STALE],
    ["just before the commit", "commit", undefined, STALE],
    ["under the same key", "get", "twin", 200],
  ]) {
    const { read, put } = await opened(t);
    const { etag } = await read();
    const { store } = t.shop.parts;
    const original = store[method].bind(store);
    const spy = vi.spyOn(store, method).mockImplementation(async (...args) => {
      if (![args[0], args[0][0]?.kind].includes("checkouts")) return original(...args);
      spy.mockRestore();
      const before = method === "get" && (await original(...args));
      await put(etag, 2, { key });
      return before || original(...args);
    });
    expect([await put(etag, key ? 2 : 3, { key }), (await read()).quantity], when).toEqual([outcome, 2]);
  }
});

it("gives a checkout one ETag, however often it is signed", async () => {
  const { read, put } = await opened(
    await setUp("rest", { settings: { ap2: true }, agent: { capabilities: [CHECKOUT, AP2_MANDATE] } }),
  );
  const { etag, body } = await read();
  expect(body.ap2).toHaveProperty("merchant_authorization");
  expect([await put(etag, 2), await put(etag, 3)]).toEqual([200, STALE]);
});

it("answers 404 ahead of 412 in the release that has it", async () => {
  const { put } = await opened(await setUp("rest", { agent: { version: "2026-01-23" } }));
  expect(await put("*", 2, { suffix: "x" })).toBe(404);
});
