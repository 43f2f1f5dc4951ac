import { randomUUID } from "node:crypto";
import { describe, expect, it, vi } from "vitest";
import { ALL_CLIENTS, a2aClient, a2aRequest, connect, mcpClient } from "./support/clients.ts";
import {
  AP2,
  AP2_NAMES,
  changeProfile,
  checkoutIn,
  checkoutJwt,
  disclosure,
  fetchFor,
  hashOf,
  profileOf,
  REQUIRED,
  setUpAp2,
  verifyAuthorization,
} from "./support/mandates.ts";
import { ALL_CAPABILITIES } from "./support/platform.ts";
import { expectConforming } from "./support/published-schemas.ts";
import { BUYER, fullRequest, gate, line, payment, problems, setUp } from "./support/purchase.ts";
import { OPEN_ACCESS } from "./support/shop.ts";

describe("the offer", () => {
  it.each([
    ["2026-08-25", "payment/extensions/ap2-mandates", "common/payment_ap2_mandate.json"],
    ["2026-04-08", "ap2-mandates", "shopping/ap2_mandate.json"],
    ["2026-01-23", "ap2-mandates", "shopping/ap2_mandate.json"],
  ])("is under the name and documents of %s", async (version, page, schema) => {
    const { shop } = await setUpAp2();
    const leaf = (await profileOf(shop)).ucp.supported_versions[version];
    const profile = await profileOf(shop, leaf && new URL(leaf).pathname);
    expectConforming("profile", profile);
    const entry = {
      version,
      spec: `https://ucp.dev/${version}/specification/${page}`,
      schema: `https://ucp.dev/${version}/schemas/${schema}`,
      extends: "dev.ucp.shopping.checkout",
      config: { vp_formats_supported: { "dc+sd-jwt": {} } },
    };
    const listed = Object.entries(profile.ucp.capabilities).filter(([name]) => name.includes("ap2"));
    expect(listed).toEqual([[AP2_NAMES[version], [entry]]]);
  });

  it("is not made unless it is configured", async () => {
    const { create, complete } = await setUp("rest", { agent: { capabilities: [...ALL_CAPABILITIES, AP2] } });
    const completed = await complete(await create());
    expect([completed.status, completed.ap2]).toEqual(["completed", undefined]);
  });

  it("binds neither guests nor platforms that do not list it", async () => {
    const { shop, platform } = await setUpAp2("rest", { settings: OPEN_ACCESS });
    for (const agent of [undefined, await platform.agent()]) {
      const { ask } = await connect(shop, "rest", agent);
      const { id } = await ask("create_checkout", { body: fullRequest() });
      const completed = await ask("complete_checkout", { id, body: payment() });
      expect([completed.status, completed.ap2]).toEqual(["completed", undefined]);
    }
  });
});

describe.each(Object.keys(AP2_NAMES))("a purchase in %s", (version) => {
  it.each(ALL_CLIENTS)("over %s is signed at each step, replays, and needs its mandate", async (transport) => {
    const t = await setUpAp2(transport, { version });
    const created = await t.create({ line_items: [line("lamp")] });
    expect(created.ucp.capabilities[AP2_NAMES[version]]).toEqual([{ version }]);
    const body = { ...fullRequest(), buyer: { ...BUYER, first_name: "Zoë 李 🌿" } };
    const updated = await t.client.ask("update_checkout", { id: created.id, body });
    const refused = await t.complete(created);
    expect(problems(refused)).toEqual(REQUIRED);

    const completion = { id: created.id, key: randomUUID(), body: t.paying(await t.mandate(updated)) };
    const completed = await t.client.ask("complete_checkout", completion);
    expect(completed.status).toBe("completed");
    expect(await t.client.ask("complete_checkout", completion)).toEqual(completed);
    expect(t.shop.charges()).toEqual([4250]);

    const canceled = await t.client.ask("cancel_checkout", { id: (await t.create()).id });
    for (const answer of [created, updated, refused, completed, canceled, await t.read(created)]) {
      expect(await verifyAuthorization(t.shop, answer)).toEqual({ alg: "ES256", kid: expect.any(String) });
    }
  });
});

describe("the merchant's signature", () => {
  it("is replayed byte for byte after a restart, and made anew only for an answer that differs", async () => {
    const t = await setUpAp2();
    const request = { body: fullRequest(), key: randomUUID() };
    const first = await t.client.call("create_checkout", request);
    await t.shop.restart();
    expect((await t.client.call("create_checkout", request)).raw).toEqual(first.raw);
    expect(await (await connect(t.shop, "mcp", t.agent)).ask("create_checkout", request)).toEqual(first.body);

    await changeProfile(t, "2026-04-08", [...ALL_CAPABILITIES, AP2_NAMES["2026-04-08"]]);
    const lowered = await t.client.ask("create_checkout", request);
    expect([lowered.id, lowered.ucp.version]).toEqual([first.body.id, "2026-04-08"]);
    await verifyAuthorization(t.shop, lowered);
  });

  it("counts in a mandate after a rotation, and no longer once its key is revoked", async () => {
    const t = await setUpAp2();
    const [first, second] = [await t.create(), await t.create()];
    const { kid } = await verifyAuthorization(t.shop, first);
    const { json } = await t.shop.admin("/keys/rotate", { grace_seconds: 3600 });
    t.shop.advanceClock(Date.parse(json.keys.at(-1).signs_from) - t.shop.now() + 1000);

    const completed = await t.pay(first, t.mandate(first));
    expect(completed.status).toBe("completed");
    expect((await verifyAuthorization(t.shop, completed)).kid).not.toBe(kid);
    await t.shop.admin(`/keys/${kid}/revoke`, {});
    expect(problems(await t.pay(second, t.mandate(second)))).toEqual([
      "merchant_authorization_invalid $.ap2.checkout_mandate",
    ]);
  });

  it("is on an MCP resource, and on nothing but checkouts", async () => {
    const t = await setUpAp2();
    const checkout = await t.create();
    const { contents } = await (await mcpClient(t.shop, fetchFor(t))).readResource({
      uri: `ucp://checkout/${checkout.id}`,
    });
    await verifyAuthorization(t.shop, JSON.parse(contents[0].text));
    const { order } = await t.pay(checkout, t.mandate(checkout));
    expect(await t.client.ask("get_order", { id: order.id })).not.toHaveProperty("ap2");
    expect(await t.client.ask("create_cart", { body: { line_items: [line("lamp")] } })).not.toHaveProperty("ap2");
    expect(await t.read({ id: "chk_none" })).not.toHaveProperty("ap2");
  });

  it("is on each checkout in an A2A stream, here of the specification's own message", async () => {
    const t = await setUpAp2();
    const a2a = await a2aClient(t.shop, fetchFor(t));
    const reply = await a2a.sendMessage(a2aRequest([{ data: { action: "create_checkout", checkout: fullRequest() } }]));
    const bank = gate();
    const [processor] = t.shop.parts.processors;
    const authorize = processor.authorize;
    vi.spyOn(processor, "authorize").mockImplementationOnce((request) => bank.opened.then(() => authorize(request)));

    const { payment, ap2 } = t.paying(await t.mandate(checkoutIn(reply)));
    const parts = [{ data: { action: "complete_checkout" } }, { data: { "a2a.ucp.checkout.payment": payment, ap2 } }];
    const shown = [];
    for await (const { payload } of a2a.sendMessageStream(a2aRequest(parts, { contextId: reply.contextId }))) {
      const carrier = payload.value.artifact ?? payload.value.status?.message;
      if (carrier) shown.push(checkoutIn(carrier));
      bank.open();
    }
    expect([shown[0].status, shown.at(-1).status]).toEqual(["complete_in_progress", "completed"]);
    for (const checkout of shown) await verifyAuthorization(t.shop, checkout);
  });
});

describe("a mandate", () => {
  it.each(
    Object.entries({
      "in AP2's form without key binding": (t, c) => t.closed(c),
      "without its final tilde, as UCP's schema writes it": async (t, c) => (await t.closed(c)).slice(0, -1),
      "with the checkout as an object": (t, c) => t.embedding(c),
      "with the checkout as an object and key binding": async (t, c) =>
        t.bind(await t.embedding(c, { cnf: { jwk: t.holder.jwk } })),
      "with the checkout in both forms": (t, c) => t.closed(c, { checkout: c }),
      "addressed to the profile's URL": async (t, c) =>
        t.bind(await t.held(c), { aud: `${t.shop.publicUrl}/.well-known/ucp` }),
      "that withholds the payment mandate beside it": (t, checkout) => {
        const [shown, withheld] = [
          disclosure({ vct: "mandate.checkout.1", checkout }),
          disclosure({ vct: "mandate.payment.1" }),
        ];
        return t.issue({ delegate_payload: [{ "...": hashOf(shown) }, { "...": hashOf(withheld) }] }, [shown]);
      },
      "hashed with SHA-512": (t, c) => {
        const jwt = disclosure("checkout_jwt", checkoutJwt(c));
        const hashes = { _sd: [hashOf(jwt, "sha512")], checkout_hash: hashOf(checkoutJwt(c), "sha512") };
        return t.issue({ vct: "mandate.checkout.1", _sd_alg: "sha-512", ...hashes }, [jwt]);
      },
    }),
  )("%s is accepted", async (_, mandateFor) => {
    const t = await setUpAp2();
    const checkout = await t.create({ ...fullRequest(), buyer: { ...BUYER, last_name: "Müller 李" } });
    expect((await t.pay(checkout, mandateFor(t, checkout))).status).toBe("completed");
  });

  it.each(["ES384", "ES512", "EdDSA"])("signed with %s is accepted", async (alg) => {
    const t = await setUpAp2("rest", { alg });
    const checkout = await t.create();
    expect((await t.pay(checkout, t.mandate(checkout))).status).toBe("completed");
  });

  it("is needed even when there is nothing to pay", async () => {
    const t = await setUpAp2();
    expect(problems(await t.complete(await t.create(fullRequest(line("sampler")))))).toEqual(REQUIRED);
  });

  it("outlives a decline, and is kept with the order without the payment mandate", async () => {
    const t = await setUpAp2();
    const checkout = await t.create();
    const mandate = await t.mandate(checkout);
    const paymentMandate = await t.issue({ vct: "mandate.payment.1", transaction_id: randomUUID() });
    expect((await t.pay(checkout, mandate, paymentMandate)).order).toBeUndefined();
    expect(problems(await t.complete(checkout))).toContain(REQUIRED[0]);

    const { order } = await t.pay(checkout, mandate);
    const { alg: _alg, use: _use, ...merchantKey } = (await profileOf(t.shop)).keys[0];
    expect((await t.shop.admin(`/orders/${order.id}`)).json.extensions[AP2]).toEqual({
      checkout_mandate: mandate,
      verified_at: expect.any(String),
      platform_key: t.issuer.jwk,
      merchant_key: merchantKey,
    });
    const kept = t.shop.logLines.join() + t.shop.dump();
    for (const secret of [paymentMandate, "success_token"]) expect(kept).not.toContain(secret);
    expect(t.shop.logLines.join()).not.toContain(mandate);
  });
});
