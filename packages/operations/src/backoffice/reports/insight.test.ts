import { NEWEST } from "@tillgate/protocol";
import { expect, it } from "vitest";
import { redacted } from "../../kernel/insight/report.ts";
import { Day } from "./day.ts";

it("keeps a day small under 10,000 strangers, with every count and a place for the proven", () => {
  const day = new Day();
  for (let n = 0; n < 10_000; n++) day.countsOf(`https://${n}.example/`, "none", "rest").searches++;
  day.countsOf("https://proven.example/", "signed", "rest").searches++;
  const { platforms } = new Day().add(day.stored()).stored();
  expect(platforms).toHaveLength(22);
  expect(platforms.slice(-2)).toMatchObject([
    { platform: "other", transports: { rest: { searches: 9980 } } },
    { platform: "https://proven.example/" },
  ]);
});

it.each([
  ["$.line_items[0].quantity", "$.line_items[0].quantity"],
  ["$.attribution.jane", "$.attribution"],
  ['$.buyer["jane@example.com"]', "$.buyer"],
])("shows the path %s as %s", (path, shown) => {
  const call = redacted({ caller: { release: NEWEST }, fault: { code: "invalid_request", path }, ms: 1 }, 0);
  expect(call.problems).toEqual([{ code: "invalid_request", path: shown }]);
});
