import { asSent } from "@tillgate/client";
import { ASK, COMMON, LIMITS, SHOPPING } from "@tillgate/protocol";
import { expect, test } from "vitest";
import { TRANSPORTS } from "./support/clients.ts";
import { rewritten, startClientPlatform, startFrontedShop } from "./support/front.ts";
import { expectConforming } from "./support/published-schemas.ts";
import { startShop } from "./support/shop.ts";

const SITE = "https://ucp.dev/2026-08-25";
const question = { query: "Can I return a lamp?" };

test("both sides list ask and the common service, in 2026-08-25 only", async () => {
  const [shop, platform] = await Promise.all([startShop(), startClientPlatform()]);
  const business = await (await fetch(`${shop.url}/.well-known/ucp`)).json();
  expectConforming("profile", business);
  expectConforming("platform", platform.profiles[0].document);
  for (const { ucp } of [business, platform.profiles[0].document]) {
    expect(ucp.capabilities[ASK]).toEqual([
      { version: "2026-08-25", spec: `${SITE}/specification/common/ask`, schema: `${SITE}/schemas/common/ask.json` },
    ]);
    expect(ucp.services[COMMON].map(({ schema }) => schema)).toEqual([
      `${SITE}/services/common/rest.openapi.json`,
      `${SITE}/services/common/mcp.openrpc.json`,
      undefined,
    ]);
    for (const url of Object.values(ucp.supported_versions))
      expect(await (await fetch(url)).text()).not.toContain(COMMON);
  }
  const older = await platform.clientOf(shop, { release: "2026-04-08" });
  await expect(older.askBusiness(question)).rejects.toMatchObject({ code: "capabilities_incompatible" });
});

test("a business without ask lists no common service", async () => {
  const { url } = await startShop({ assistant: { ask: false } });
  const { ucp } = await (await fetch(`${url}/.well-known/ucp`)).json();
  expect(Object.keys(ucp.services)).toEqual([SHOPPING]);
});

test("a question is answered over each transport, and a faulty one refused", async () => {
  const [shop, platform] = await Promise.all([startShop(), startClientPlatform()]);
  for (const transport of TRANSPORTS) {
    const client = await platform.clientOf(shop, { transports: [transport] });
    const reply = await client.askBusiness({ ...question, ids: ["lamp"] });
    expect(reply.answer.plain).toMatch(/\w/);
    expect(Object.keys(reply.ucp.capabilities)).toEqual([ASK]);
    expectConforming("ask", asSent(reply));
    const tooMany = { ...question, ids: Array(LIMITS.lookupIds + 1).fill("lamp") };
    for (const faulty of [{ query: " \n" }, { query: "x".repeat(LIMITS.textLength + 1) }, tooMany])
      await expect(client.askBusiness(faulty)).rejects.toMatchObject({ kind: "refused", transport });
  }
});

test("the client asks at the common service's endpoint, keys a follow-up, and needs plain text", async () => {
  const [{ shop, front }, platform] = await Promise.all([startFrontedShop(), startClientPlatform()]);
  let answer = { plain: "Yes." };
  front.rule = async ({ path }, forward) => {
    if (path === "/common/ask")
      return { status: 200, headers: {}, body: JSON.stringify({ ucp: { version: "2026-08-25" }, answer }) };
    return rewritten(await forward(), ({ ucp: { services } }) => {
      expect(services[COMMON][0].endpoint).toBe(services[SHOPPING][0].endpoint);
      services[COMMON] = [{ ...services[COMMON][0], endpoint: `${shop.publicUrl}/common` }];
    });
  };
  const client = await platform.clientOf(shop);
  expect((await client.askBusiness(question)).answer).toEqual(answer);
  expect(front.requests.at(-1).headers).not.toHaveProperty("idempotency-key");
  await client.askBusiness({ ...question, conversation: { id: "earlier" } }, { idempotencyKey: "turn-2" });
  expect(front.requests.at(-1).headers["idempotency-key"]).toBe("turn-2");

  answer = { html: "<p>Yes.</p>" };
  await expect(client.askBusiness(question)).rejects.toMatchObject({ kind: "untrusted" });
});
