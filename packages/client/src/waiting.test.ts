import { expect, it } from "vitest";
import { waitForCheckout } from "./waiting.ts";

const waiting = (id, members = {}) => ({
  status: "complete_in_progress",
  actions: { challenge: [{ id }] },
  ...members,
});
const waitThrough = (answers, options) =>
  waitForCheckout(async () => answers.shift(), { maxWaitMs: 60_000, ...options });

it("waits past an action that has been handled, and stops for a new one, at the end, and at expiry", async () => {
  const handled = ["1"];
  expect(await waitThrough([waiting("1")], {})).toEqual(waiting("1"));
  expect(await waitThrough([waiting("1"), waiting("2")], { handled })).toEqual(waiting("2"));
  expect(await waitThrough([waiting("1"), { status: "completed" }], { handled })).toEqual({ status: "completed" });
  const expired = waiting("1", { expires_at: "2020-01-01T00:00:00Z" });
  expect(await waitThrough([expired], { handled })).toBe(expired);
});
