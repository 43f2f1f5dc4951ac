// `tillgate check` against a business that limits its callers.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CHECK_IDS } from "@tillgate/check";
import { expect, onTestFinished, test, vi } from "vitest";
import { parse } from "yaml";
import { CODE, EXTENSIONS, examineAt, having, hostedIdentity, setUp } from "./support/check.ts";
import { tillgate } from "./support/command.ts";
import { APRIL, AUGUST, CREATE } from "./support/defects.ts";
import { json, when } from "./support/proxy.ts";
import { scratchFolder, startShop } from "./support/shop.ts";

const limited = (retryAfter) => ({ status: 429, headers: retryAfter && { "retry-after": retryAfter }, text: "" });

/** Gives the first request this reply, and passes on the others. */
function onceWith(reply) {
  const replies = [reply];
  return (request, forward) => replies.pop() ?? forward(request);
}

test("three runs in a row on the configuration that init writes give the same report", {
  timeout: 300_000,
}, async () => {
  const folder = scratchFolder();
  await tillgate(["init", folder]);
  const read = (name) => readFileSync(join(folder, name), "utf8");
  const written = parse(read("tillgate.yaml"));
  const settings = { ...written, ...EXTENSIONS, shop: { ...written.shop, ...EXTENSIONS.shop }, rate_limit: undefined };
  const shop = await startShop(settings, { files: { "products.csv": read("products.csv") } });

  // Time passes only in a pause, for the gateway and the check alike.
  let now = Date.now();
  const clock = vi.spyOn(Date, "now").mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const pauses = [];
  async function pause(seconds) {
    pauses.push(seconds);
    now += seconds * 1000;
    if (shop.databaseUrl) shop.query(`update tallies set ends_at = ends_at - ${seconds * 1000}`);
  }
  // No retry falls due while the clock stands.
  const only = CHECK_IDS.filter((id) => id !== "webhook.retry");
  const run = async () => {
    const options = {
      token: "success_token",
      challengeToken: "escalate_token",
      discountCode: CODE,
      waiting: { maxSeconds: 180, pause },
    };
    const { findings, left_open } = await examineAt(shop.url, { ...options, only, identity: await hostedIdentity() });
    return { findings, left_open };
  };

  const first = await run();
  expect(having(first, "fail", "warn").filter(({ check }) => check !== "google.links")).toEqual([]);
  expect(having(first, "skip").filter(({ check }) => !check.startsWith("oauth."))).toEqual([]);
  expect([await run(), await run()]).toEqual([first, first]);
  expect(pauses).not.toEqual([]);
});

test.each([
  ["seconds", () => limited("7"), 7],
  ["HTTP 503, for a moment", () => ({ ...limited("2"), status: 503 }), 2],
  ["no time at all", () => limited("0"), 1],
  ["a date that has passed", () => limited(new Date(0).toUTCString()), 1],
  ["a JSON-RPC error under HTTP 200", () => json(200, { error: { code: -32000, data: { retry_after: 9 } } }), 9],
])("a limit that is told as %s is waited out", async (_, reply, seconds) => {
  const { check } = await setUp();
  const pause = vi.fn(async () => {});
  const options = { release: AUGUST, only: ["checkout.create"], item: "lamp", waiting: { maxSeconds: 10, pause } };
  const report = await check(options, when(/create_checkout/, onceWith(reply())));
  expect(having(report, "pass").filter(({ check }) => check === "checkout.create")).toHaveLength(3);
  expect(pause.mock.calls).toEqual([[seconds]]);
});

test("the waits of a run stay within their bound", async () => {
  const { check } = await setUp();
  const pause = vi.fn(async () => {});
  const options = { only: ["checkout.create"], item: "lamp", waiting: { maxSeconds: 10, pause } };
  const report = await check(
    options,
    when(CREATE, () => limited("4")),
  );
  expect(pause.mock.calls).toEqual([[4], [4]]);
  expect(having(report, "skip")).toMatchObject(Array(3).fill({ detail: expect.stringContaining("--max-wait") }));
});

test("a business that stays unavailable fails, after one more try", async () => {
  const { check } = await setUp();
  const pause = vi.fn(async () => {});
  const options = { release: AUGUST, only: ["checkout.create"], item: "lamp", waiting: { maxSeconds: 10, pause } };
  const report = await check(
    options,
    when(CREATE, () => ({ ...limited("1"), status: 503 })),
  );
  expect([report.counts.fail, pause.mock.calls]).toEqual([1, [[1]]]);
});

test("a limit that cannot be waited out is held against no rule, whichever call meets it", async () => {
  const { check } = await setUp(EXTENSIONS);
  const options = { release: APRIL, token: "success_token", discountCode: CODE, item: "lamp" };
  const EVERY = 5;
  for (let offset = 0; offset < EVERY; offset++) {
    let count = 0;
    const sometimes = (request, forward) => (++count > 1 && count % EVERY === offset ? limited() : forward(request));
    const report = await check(options, sometimes);
    expect(having(report, "fail", "warn")).toEqual([]);
    expect(having(report, "skip")).toContainEqual(expect.objectContaining({ detail: expect.stringContaining("rate") }));
  }
  const leaves = await check(
    { only: ["google.release"] },
    when(/^GET \/.well-known\/ucp\//, () => limited()),
  );
  expect(leaves.findings.find(({ check }) => check === "google.release").status).toBe("skip");
});

test("used-up budgets for wrong codes and declines are skips", async () => {
  const { check } = await setUp({ ...EXTENSIONS, budgets: { wrong_codes_per_hour: 1, declines_per_hour: 1 } });
  const only = ["discount.rejected", "discount.applied", "payment.declined", "payment.complete"];
  const report = await check({ only, release: AUGUST, item: "lamp", token: "success_token", discountCode: CODE });
  expect(having(report, "fail", "warn")).toEqual([]);
  const limits = having(report, "skip").filter(({ detail }) => detail.includes("--max-wait"));
  expect(new Set(limits.map(({ check }) => check))).toEqual(new Set(only.filter((id) => id !== "payment.declined")));
});

test("the command says on stderr that it waits, and not past --max-wait", async () => {
  const { proxy } = await setUp();
  const run = (...flags) => {
    proxy.defect = onceWith(limited("1"));
    return tillgate(["check", proxy.url, "--only", "keys", "--json", ...flags]);
  };
  const patient = await run();
  expect(patient.stderr).toContain("Waiting 1 s");
  expect(JSON.parse(patient.stdout).counts.skip).toBe(0);
  const hasty = await run("--max-wait", "0");
  expect([hasty.stderr, JSON.parse(hasty.stdout).counts.skip]).toEqual(["", 1]);
});
