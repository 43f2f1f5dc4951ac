// A gateway that has no room for another call.
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Admission } from "../../../packages/operations/src/kernel/pipeline/admission.ts";
import { postJson } from "./support/clients.ts";
import { setUp } from "./support/purchase.ts";
import { ADMIN_TOKEN } from "./support/shop.ts";

const SEARCH = "/ucp/v1/catalog/search";

describe("with its queue full of searches", () => {
  /** Before each request the queue is filled anew, as by a flood. */
  async function saturated() {
    const context = await setUp();
    const { enter } = Admission.prototype;
    const { get } = Object.getOwnPropertyDescriptor(Admission.prototype, "refusalOfBrowsing");
    const filled = (admission) => {
      for (let call = 0; call < 300; call++) enter.call(admission, "browsing")?.catch(() => {});
      return admission;
    };
    const entering = vi.spyOn(Admission.prototype, "enter").mockImplementation(function (urgency) {
      return enter.call(filled(this), urgency);
    });
    const asking = vi.spyOn(Admission.prototype, "refusalOfBrowsing", "get").mockImplementation(function () {
      return get.call(filled(this));
    });
    onTestFinished(() => [entering, asking].forEach((spy) => void spy.mockRestore()));
    return { ...context, entering };
  }

  it("refuses a search unread, with the answer, the log line and the metric of any refusal", async () => {
    const { shop, agent, entering } = await saturated();
    async function refusal(body) {
      const { status, headers, json } = await postJson(shop, SEARCH, body, { agent, headers: { "request-id": "r-1" } });
      return { status, json, headers: { ...Object.fromEntries(headers), date: undefined } };
    }
    const unread = await refusal({ query: "lamp" });
    expect([unread.status, unread.headers["retry-after"], entering.mock.calls]).toEqual([503, "1", []]);
    expect(await refusal(JSON.stringify({ query: "lamp" }).padEnd(5000))).toEqual(unread);
    expect(entering).toHaveBeenCalledOnce();

    const logged = shop.logLines.map((line) => JSON.parse(line)).filter(({ request_id }) => request_id === "r-1");
    expect(logged).toMatchObject(Array(2).fill({ operation: "search_catalog", outcome: "unavailable" }));
    const metrics = await fetch(`${shop.url}/admin/metrics`, { headers: { authorization: `Bearer ${ADMIN_TOKEN}` } });
    expect(await metrics.text()).toMatch(/^tillgate_calls_total{.*search_catalog.*unavailable.*} 2$/m);
  });

  it("still sells", async () => {
    const { create, complete } = await saturated();
    expect((await complete(await create())).status).toBe("completed");
  });
});
