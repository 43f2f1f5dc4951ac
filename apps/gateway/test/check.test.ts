// `tillgate check` against a real gateway: clean, with each defect, and unlike ours in ways that UCP allows.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { CHECK_IDS as ALL_IDS, examine } from "@tillgate/check";
import { expect, onTestFinished, test } from "vitest";
import { Wire } from "../../../packages/check/src/wire.ts";
import { reportLines } from "../src/cli/check-report.ts";
import { VERSION } from "../src/version.ts";
import { brokenDown, CLIENT, CODE, EXTENSIONS, having, setUp, setUpRegistered } from "./support/check.ts";
import { tillgate, tillgateServe } from "./support/command.ts";
import { APRIL, AUGUST, CARD, CREATE, DEFECTS, JANUARY, REGISTERED_DEFECTS, ROOT } from "./support/defects.ts";
import { editing, json, replying, unsigned, when } from "./support/proxy.ts";
import { scratchFolder } from "./support/shop.ts";

/** linking/platform.test.ts has the defects of the others. */
const CHECK_IDS = ALL_IDS.filter((id) => !id.startsWith("linking."));
const idsIn = (findings) => new Set(findings.map(({ check }) => check));
const inAreas = (...areas) => CHECK_IDS.filter((id) => areas.includes(id.split(".")[0]));

test("a clean gateway passes every check but OAuth's, with one order and no checkout left open", async () => {
  const { proxy, check } = await setUp(EXTENSIONS);
  const report = await check({ token: "success_token", challengeToken: "escalate_token", discountCode: CODE });

  expect(having(report, "fail", "warn")).toEqual([]);
  expect(idsIn(having(report, "skip"))).toEqual(new Set(inAreas("oauth")));
  expect(new Set(report.findings.map(({ check }) => check))).toEqual(new Set(ALL_IDS));
  expect(report.findings.filter(({ check }) => check === "checkout.create")).toHaveLength(9);
  const { orders } = (await proxy.shop.admin("/orders")).json;
  expect(orders).toHaveLength(1);
  expect(report).toMatchObject({ ok: true, orders: [orders[0].id], left_open: [] });
  const phases = proxy.shop.query("select body from checkouts").map(({ body }) => JSON.parse(body).phase);
  expect(new Set(phases)).toEqual(new Set(["canceled", "completed"]));
  expect(proxy.shop.charges()).toHaveLength(1);
});

test.each([AUGUST, APRIL, JANUARY])(
  "a registered platform of %s passes OAuth's checks and the webhook's",
  async (release) => {
    const { relay, check } = await setUpRegistered(release);
    const only = inAreas("oauth", "webhook");
    const report = await check({ only, item: "lamp", token: "success_token" });

    expect(having(report, "fail", "warn", "skip").filter(({ check }) => check !== "calls")).toEqual([]);
    const absent = release === JANUARY ? ["oauth.binding", "webhook.headers"] : [];
    expect(only.filter((id) => !idsIn(report.findings).has(id))).toEqual(absent);
    expect([report.orders.length, report.left_open, relay.requests.length]).toEqual([1, [], 2]);
  },
);

test.each([AUGUST, APRIL, JANUARY])(
  "each bad mandate of %s has only the fault that it is meant to have",
  async (release) => {
    const { proxy, check } = await setUp(EXTENSIONS);
    const codes = [];
    const noting = replying((reply) => {
      codes.push(...JSON.parse(reply.text).messages.map(({ code }) => code));
      return reply;
    });
    const options = { only: inAreas("ap2"), release, item: "lamp", token: "success_token" };
    const report = await check(options, when(/\/complete /, noting));
    const [forged, scope] = ["mandate_invalid_signature", "mandate_scope_mismatch"];
    expect(codes).toEqual(["mandate_required", forged, scope, forged, scope, scope, scope]);
    expect([...idsIn(having(report, "pass"))]).toEqual(expect.arrayContaining(options.only));
    expect(proxy.shop.charges()).toEqual([]);
  },
);

test("every check has a defect, and a row in the manual", () => {
  expect(new Set([...DEFECTS, ...REGISTERED_DEFECTS].map(([id]) => id))).toEqual(new Set(CHECK_IDS));
  const manual = readFileSync(new URL("../../../docs/check.md", import.meta.url), "utf8");
  expect(ALL_IDS.filter((id) => !manual.includes(`| \`${id}\` |`))).toEqual([]);
});

async function expectFound(check, [id, status, defect, detail, release = AUGUST], options = {}) {
  if (id.startsWith("authentication.")) options.challengeToken = "escalate_token";
  const token = /^(payment|ap2|split|webhook|loyalty)\./.test(id) ? "success_token" : undefined;
  const report = await check({ only: [id], release, token, item: "lamp", discountCode: CODE, ...options }, defect);

  const found = having(report, "fail", "warn").filter(({ check }) => check === id);
  const expected = { status, detail: expect.stringMatching(detail), fix: expect.any(String) };
  expect.soft(found, `${id} ${detail}`).toContainEqual(expect.objectContaining(expected));
  expect.soft(report.ok, id).toBe(status !== "fail");
  expect.soft(brokenDown(report), id).toEqual([]);
}

test("each defect is found by its check", { timeout: 240_000 }, async () => {
  const { check } = await setUp(EXTENSIONS);
  for (const row of DEFECTS) await expectFound(check, row);
});

test.each([AUGUST, JANUARY])(
  "each defect that a registered platform of %s meets is found by its check",
  async (release) => {
    const { check } = await setUpRegistered(release);
    for (const row of REGISTERED_DEFECTS.filter(([, , , , own = AUGUST]) => own === release)) {
      // These wait in vain, for as long as they may.
      await expectFound(check, row, row[3].source.includes("--timeout") ? { timeoutMs: 3000 } : {});
    }
  },
);

/** A stock MCP server wants its session back, and answers in an event stream. */
const statefulMcp = when(/\/ucp\/mcp/, async (request, forward) => {
  if (!request.text.includes('"initialize"') && !request.headers["mcp-session-id"]) return json(400, {});
  const { headers, text, status } = unsigned(await forward(request));
  const events = `data: {"jsonrpc":"2.0","method":"notifications/progress"}\n\nevent: message\ndata: ${text}\n\n`;
  return { status, headers: { ...headers, "content-type": "text/event-stream" }, text: events };
});

test("what a release allows is no failure", async () => {
  const { check } = await setUp();
  const january = new RegExp(`^GET /.well-known/ucp/${JANUARY} $`);
  const uncached = replying((reply) => ({ ...reply, headers: { ...reply.headers, "cache-control": "no-store" } }));
  const rsa = { kid: "old", kty: "RSA", n: "AQAB", e: "AQAB" };
  const only = CHECK_IDS.filter((id) => /^(profile|caching|keys|mcp|a2a|shopify)\.|\.(create|answers)$/.test(id));
  const variations = [
    [statefulMcp, ["shopify.call"]],
    [
      when(
        CARD,
        editing((card) => delete card.url),
      ),
      [],
    ],
    [replying(unsigned), []],
    [when(january, uncached), []],
    [when(january, () => ({ status: 302, headers: { location: `${JANUARY}?www` } })), ["profile.served"]],
    [
      when(
        ROOT,
        editing(({ keys }) => keys.push(rsa)),
      ),
      [],
    ],
    [
      when(
        ROOT,
        editing(({ ucp }) => (ucp.capabilities["dev.ucp.shopping.cart"][0].spec = "https://docs.example")),
      ),
      [],
    ],
    [when(/\/ucp\/a2a/, () => json(200, { result: { parts: [{ text: "Which one?" }] } })), ["checkout.create"]],
  ];
  for (const [variation, warned] of variations) {
    const report = await check({ release: AUGUST, only, item: "lamp" }, variation);
    expect(having(report, "fail", "warn").map(({ check, status }) => [check, status])).toEqual(
      warned.map((id) => [id, "warn"]),
    );
  }
});

test("what cannot be examined is skipped, and says what it needs", async () => {
  const { proxy, identity, check } = await setUp();
  const skipped = async (options, defect = undefined) => {
    const only = ["checkout.create", "errors.version", "signatures.forged", "payment.handler", "payment.complete"];
    const report = await check({ release: APRIL, only, ...options }, defect);
    expect(having(report, "fail", "warn")).toEqual([]);
    expect(report.orders).toEqual([]);
    return Object.fromEntries(having(report, "skip").map(({ check, detail }) => [check, detail]));
  };

  expect((await skipped({ identity: {}, release: undefined })).calls).toContain("--profile");
  expect(proxy.requests.filter(({ path }) => !path.startsWith("/.well-known/"))).toEqual([]);
  expect((await skipped({}))["payment.complete"]).toContain("--token");
  expect(proxy.requests.filter(({ path, text }) => /\/complete|"complete_checkout"/.test(path + text))).toEqual([]);
  expect((await skipped({ item: "clock" }))["checkout.create"]).toContain("--item");
  const noCatalog = when(
    /^GET \/.well-known\/ucp/,
    editing(({ ucp }) => delete ucp.capabilities["dev.ucp.shopping.catalog.search"]),
  );
  expect((await skipped({}, noCatalog))["checkout.create"]).toContain("--item");
  expect(await skipped({ identity: { profiles: identity.profiles } })).toMatchObject({
    "signatures.forged": expect.stringContaining("--key"),
    "errors.version": expect.stringContaining("loopback"),
  });
  expect(
    (
      await skipped(
        { item: "lamp" },
        when(/ \/ucp\//, () => json(403, {})),
      )
    )["checkout.create"],
  ).toContain("--api-key");
  expect(
    (
      await skipped(
        {},
        when(CREATE, () => json(429, {})),
      )
    )["checkout.create"],
  ).toContain("rate");
  const strict = when(/ \/ucp\//, () => json(400, { code: "invalid_profile_url" }));
  expect((await skipped({ item: "lamp" }, strict))["checkout.create"]).toContain("public https");
  const future = when(
    ROOT,
    editing(({ ucp }) => (ucp.version = "2999-01-01")),
  );
  const unknown = await skipped({}, future);
  expect(unknown["profile.served"]).toContain("2999-01-01");
  expect(unknown).not.toHaveProperty(["checkout.create"]);
});

test("the rules of extensions say which flag they lack", async () => {
  const { identity, check } = await setUp(EXTENSIONS);
  const only = ["discount.applied", "ap2.authorization", "ap2.required", "oauth.token", "oauth.call", "webhook.signed"];
  const lacking = async (examine, options) => {
    const report = await examine({ release: AUGUST, item: "lamp", only, ...options });
    expect(having(report, "fail", "warn")).toEqual([]);
    return Object.fromEntries(
      having(report, "skip").map(({ check, detail }) => [check, /--[a-z-]+/.exec(detail)?.[0]]),
    );
  };

  expect(await lacking(check, {})).toMatchObject({
    "discount.applied": "--discount-code",
    "ap2.required": "--token",
    "oauth.token": "--client-id",
    "oauth.call": "--client-id",
    "webhook.signed": "--token",
  });
  const published = { identity: { ...identity, host: undefined }, token: "success_token", discountCode: "EXPIRED" };
  expect(await lacking(check, { ...published, oauth: CLIENT })).toMatchObject({
    "discount.applied": "--discount-code",
    "ap2.authorization": "--profile",
    "ap2.required": "--profile",
    "oauth.token": "--client-id",
    "webhook.signed": "--profile",
  });
  const registered = await setUpRegistered(AUGUST);
  const oauth = { ...CLIENT, tokenUrl: `${registered.proxy.url}/elsewhere` };
  expect(await lacking(registered.check, { token: "success_token", webhookPort: undefined, oauth })).toMatchObject({
    "oauth.token": "--token-url",
    "webhook.signed": "--webhook-port",
  });
});

test("a token is renewed when it runs out", async () => {
  const { proxy, check } = await setUpRegistered(AUGUST);
  const brief = when(
    /oauth\/token/,
    editing((grant) => (grant.expires_in = 1e-9)),
  );
  const report = await check({ only: ["checkout.create"], item: "lamp" }, brief);
  const sent = proxy.requests
    .filter(({ path }) => path.startsWith("/ucp/v1"))
    .map(({ headers }) => headers.authorization);
  expect(having(report, "fail", "warn")).toEqual([]);
  expect([sent.length, new Set(sent).size]).toEqual([2, 2]);
});

test("the command takes a registered platform's flags, and keeps its secrets out of the report", async () => {
  const { proxy, profile, webhookPort } = await setUpRegistered(AUGUST);
  const flags = ["check", proxy.url, "--profile", profile, "--client-id", CLIENT.clientId, "--item", "lamp", "--json"];
  const env = { TILLGATE_CLIENT_SECRET: CLIENT.clientSecret };
  expect(await tillgate(flags)).toMatchObject({ status: 1, stderr: expect.stringContaining("--client-secret") });

  const more = [
    "--token",
    "success_token",
    "--webhook-port",
    `${webhookPort}`,
    "--token-url",
    `${proxy.url}/oauth/token`,
  ];
  const clean = await tillgate([...flags, ...more, "--only", "oauth.call,webhook.signed"], env);
  expect([...idsIn(having(JSON.parse(clean.stdout), "pass"))]).toEqual([
    "profile.served",
    "oauth.call",
    "webhook.signed",
  ]);

  proxy.defect = when(CREATE, ({ headers }) =>
    json(401, { code: "no", content: `${headers.authorization} ${CLIENT.clientSecret}` }),
  );
  const quoting = await tillgate([...flags, "--only", "oauth.call"], env);
  expect(having(JSON.parse(quoting.stdout), "fail")).toMatchObject([
    { detail: expect.stringContaining('"Bearer [secret] [secret]"') },
  ]);
});

test("an order whose answer was lost is still reported", async () => {
  const { proxy, check } = await setUp();
  const lost = when(
    /\/complete /,
    replying(() => undefined),
  );
  const report = await check({ only: ["payment.complete"], release: AUGUST, token: "success_token" }, lost);
  const { orders } = (await proxy.shop.admin("/orders")).json;
  expect(report).toMatchObject({ ok: false, orders: [orders[0].id], left_open: [] });
});

test("garbage, silence and hang-ups end in a report", async () => {
  const { check } = await setUp(EXTENSIONS);
  const wrong = { id: "x", status: 1, ucp: 1, totals: 1, order: null, messages: [null], products: [1], tools: [1] };
  const replies = [
    { status: 200, text: "\u001b[2J\u202e<html>" },
    json(200, null),
    json(200, {
      ...wrong,
      result: { ...wrong, structuredContent: wrong, parts: [{ data: { "a2a.ucp.checkout": wrong } }] },
    }),
    json(500, { error: { code: { toString: 1 }, message: [], data: [null, { metadata: 1 }] } }),
    undefined,
  ];
  for (const reply of replies) {
    for (const pattern of [ROOT, CARD, / \/(ucp|oauth)\//]) {
      const report = await check(
        { release: JANUARY, item: "lamp", token: "t0ken", discountCode: CODE, oauth: CLIENT },
        when(pattern, () => reply),
      );
      expect(report.ok).toBe(false);
      expect(brokenDown(report)).toEqual([]);
      expect(reportLines(report).join("")).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
    }
  }

  const endless = await check({}, () => ({ status: 200, text: "x".repeat(5 * 2 ** 20) }));
  expect(having(endless, "fail")).toMatchObject([{ detail: expect.stringContaining("limit of 4 MiB") }]);
  const silent = await check({ timeoutMs: 50 }, () => new Promise(() => {}));
  expect(having(silent, "fail")).toMatchObject([{ detail: expect.stringContaining("did not answer within") }]);
});

test("a business that is not on loopback cannot send the check there", async () => {
  const { proxy } = await setUp();
  const wire = new Wire(false, 1000, VERSION);
  onTestFinished(() => wire.close());
  const { port } = new URL(proxy.url);
  for (const origin of [proxy.url, `https://127.0.0.1:${port}`, `https://localhost:${port}`]) {
    const url = new URL("/.well-known/ucp", origin);
    expect(wire.objectionTo(url.href)).toContain("loopback");
    const request = { method: "GET", url, headers: new Headers(), body: new Uint8Array() };
    await expect(wire.send(request)).rejects.toThrow(/must (use https|lead to a public address)/);
  }
  expect(wire.objectionTo("http://shop.example/ucp")).toContain("https");
  expect(proxy.requests).toEqual([]);
});

test("the command prints a report, keeps the token out of it, and exits by its failures", async () => {
  const { proxy } = await setUp();
  const clean = await tillgate(["check", proxy.url, "--release", APRIL, "--only", "keys,checkout.create"]);
  expect(clean).toMatchObject({ status: 0, stderr: "" });
  expect(clean.stdout).toMatch(/0 failed, 0 warned, \d+ passed, \d+ skipped\.\nNo order was placed/);

  proxy.defect = when(/\/complete /, () => json(500, { code: "oops", content: "\u009b2J success_token" }));
  const broken = await tillgate(["check", proxy.url, "--only", "payment", "--token", "success_token", "--json"]);
  expect(broken.status).toBe(1);
  expect(broken.stdout).not.toMatch(/\u009b|success_token/);
  expect(having(JSON.parse(broken.stdout), "fail")).toMatchObject([
    { check: "payment.declined" },
    { check: "payment.complete", release: AUGUST, transport: "rest", detail: expect.stringContaining("[secret]") },
  ]);
});

test("the example shop's profiles pass, with its own extension", async () => {
  const config = fileURLToPath(new URL("../../../examples/shop/tillgate.yaml", import.meta.url));
  const { url } = await tillgateServe(["--config", config, "--data", scratchFolder()]);
  const report = await examine(new URL(url), { identity: {}, version: VERSION, timeoutMs: 10_000 });
  expect(having(report, "fail", "warn")).toEqual([]);
  expect(having(report, "pass").filter(({ check }) => check === "profile.authority")).toHaveLength(3);
});
