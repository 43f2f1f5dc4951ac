// The other tests validate answers in passing. This one shows in a run's report whether they did.
import { RELEASES } from "@tillgate/protocol";
import { expect, it } from "vitest";
import { expectConforming } from "./support/published-schemas.ts";

it.for(RELEASES)("answers are held against the published schemas of $version", ({ version }, { skip }) => {
  skip(!process.env.UCP_SCHEMAS, "UCP_SCHEMAS is not set, so no test validates answers against them.");
  expect(() => expectConforming("checkout", { ucp: { version }, id: "chk_1" })).toThrow(`checkout against ${version}`);
});
