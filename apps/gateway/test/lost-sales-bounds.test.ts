// What strangers who invent platforms, items and searches can make the reports keep.
import { expect, it } from "vitest";
import { recorder } from "../../../packages/operations/src/backoffice/reports/insight.ts";
import { startShop } from "./support/shop.ts";

const STRANGERS = 3000;
const letters = (n) => n.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit]);

function refusal(name, proof) {
  return {
    requestId: name,
    operation: "create_checkout",
    transport: "rest",
    sender: { platform: `https://${name}.example/${"long".repeat(400)}`, proof },
    created: [],
    priced: { contents: { lines: [{ id: "li_1", itemId: name }] }, quote: { lines: [] } },
    outcome: { status: "error", body: { messages: [{ type: "error", code: "item_unavailable" }] } },
    ms: 1,
  };
}

const emptySearch = (query, proof) => ({
  ...refusal(query, proof),
  operation: "search_catalog",
  input: { query },
  outcome: { status: "success", body: { products: [] } },
});

it("stays small and loses no count, keeps a place for the proven, and outlasts a store that is down", async () => {
  const { store } = (await startShop()).parts;
  const clock = { now: Date.now() - 3_600_000 };
  let isDown = true;
  const flaky = {
    get: (...what) => store.get(...what),
    list: (...what) => store.list(...what),
    commit: (writes) => (isDown ? Promise.reject(new Error("down")) : store.commit(writes)),
  };
  const { record, write, insight } = recorder(flaky, () => clock.now);
  for (let n = 0; n < STRANGERS; n++) {
    record(refusal(letters(n), "none"));
    record(emptySearch(letters(n), "none"));
    if (n % 500 === 0) await write().catch(() => {});
    isDown = n < 1200;
  }
  clock.now++;
  record(refusal("partner", "registered"));
  record(emptySearch("kettle", "registered"));
  await write();

  const [{ count, cases }] = await insight.lostSalesSince("2020-01-01");
  expect(count).toBe(STRANGERS + 1);
  expect(cases).toHaveLength(51);
  expect(cases[0]).toMatchObject({ proven: true, item: { id: "partner" } });
  expect(cases[50]).toMatchObject({ platform: "other", count: STRANGERS + 1 - 50 });
  const searches = await insight.emptySearchesSince("2020-01-01");
  expect([searches[0].query, searches.length, searches.at(-1).count]).toEqual(["kettle", 52, STRANGERS - 50]);
  expect(JSON.stringify(await store.mentioning("notes", "insight:")).length).toBeLessThan(150_000);
});
