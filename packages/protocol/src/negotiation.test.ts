import { expect, it } from "vitest";
import { negotiate, relevantTo } from "./negotiation.ts";

const at = (...versions) => versions.map((version) => ({ version }));
const extending = (parents) => [{ version: "1", extends: parents }];
// Children come first, so that one pass of pruning cannot be enough.
const business = {
  grandchild: extending("child"),
  child: extending("root"),
  either: extending(["root", "other"]),
  root: at("1"),
  other: at("1"),
};
const platformWith = (...names) => Object.fromEntries(names.map((name) => [name, at("1")]));

it("picks the newest version that both sides have, and drops a capability with none", () => {
  const active = negotiate(
    { a: at("2026-01-01", "2026-03-01", "2026-02-01"), b: at("2026-01-01") },
    { a: at("2026-02-01", "2026-01-01"), b: at("2026-02-01") },
  );
  expect([...active]).toEqual([["a", { version: "2026-02-01" }]]);
});

it("prunes orphans until none is left, and keeps an extension that has any parent", () => {
  expect([...negotiate(business, platformWith("grandchild", "child", "either", "other", "unknown")).keys()]).toEqual([
    "either",
    "other",
  ]);
});

it("finds what descends from an operation's capability", () => {
  const active = negotiate(business, platformWith(...Object.keys(business)));
  expect([...relevantTo("root", active).keys()]).toEqual(["root", "child", "either", "grandchild"]);
  expect([...relevantTo("other", active).keys()]).toEqual(["other", "either"]);
});
