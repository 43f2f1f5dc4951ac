import { expect, it } from "vitest";
import { Admission } from "./admission.ts";

async function flood(admission, ...groups) {
  const [served, refused] = [[], []];
  const calls = groups.flatMap(([urgency, count]) => Array(count).fill(urgency));
  await Promise.all(
    calls.map(async (urgency) => {
      try {
        await admission.enter(urgency);
        served.push(urgency);
      } catch ({ status, retryAfter }) {
        refused.push(`${urgency} ${status} ${retryAfter}`);
      }
    }),
  );
  return { served, refused };
}

it("past its room, refuses searches, and serves the completions that came after them first", async () => {
  const admission = new Admission();
  const { served, refused } = await flood(admission, ["browsing", 500], ["other", 5], ["completion", 10]);
  expect(served.slice(8, 24)).toEqual([...Array(10).fill("completion"), ...Array(5).fill("other"), "browsing"]);
  expect([served.length, new Set(refused)]).toEqual([8 + 256, new Set(["browsing 503 1"])]);

  await new Promise(setImmediate);
  expect(admission.enter("browsing")).toBeUndefined();
});

it("bounds the queue for completions too", async () => {
  expect((await flood(new Admission(), ["completion", 300])).refused).toHaveLength(300 - 32 - 256);
});
