import { describe, expect, it } from "vitest";
import { base64url, checkoutJwt, disclosure, hashOf, newSigner, setUpAp2 } from "./support/mandates.ts";
import { ADDRESS, fullRequest, line, problems, shipTo } from "./support/purchase.ts";

/** A mandate for the checkout as it was before an update. */
const outdatedBy = (changes) => async (t, checkout) => {
  await t.client.ask("update_checkout", { id: checkout.id, body: { ...fullRequest(), ...changes } });
  return t.mandate(checkout);
};
const boundWith =
  (claims, options = undefined) =>
  async (t, checkout) =>
    t.bind(await t.held(checkout), claims(t), options);
const authorizedBy = (checkout, merchant_authorization) => ({ ...checkout, ap2: { merchant_authorization } });

const REFUSALS = {
  mandate_required: {
    "no mandate": () => undefined,
    "an empty one": () => "",
  },
  agent_missing_key: {
    "an issuer that is not in the profile": async (t, c) =>
      t.closed(c, {}, { signer: await newSigner(), header: { kid: "a-bank" } }),
    "no kid, where the profile has several keys": (t, c) => t.closed(c, {}, { header: { kid: undefined } }),
  },
  mandate_invalid_signature: {
    "text that is no SD-JWT": () => "yes, please",
    "another key under the platform's kid": async (t, c) => t.closed(c, {}, { signer: await newSigner() }),
    "an algorithm that is not the key's": async (t, c) => t.closed(c, {}, { signer: await newSigner("ES384") }),
    "alg none": async (t, c) => {
      const header = base64url(JSON.stringify({ alg: "none", kid: t.issuer.jwk.kid }));
      return `${header}.${(await t.embedding(c)).split(".")[1]}.~`;
    },
    "a disclosure that was not signed": async (t, c) => `${await t.closed(c)}${disclosure("exp", 9e9)}~`,
    "a repeated disclosure": async (t, c) => {
      const token = await t.closed(c);
      return `${token}${token.split("~")[1]}~`;
    },
    "a weak hash": (t, c) => t.embedding(c, { _sd_alg: "sha-1" }),
    "nesting beyond the limit": (t, c) => {
      const deep = disclosure("note", JSON.parse("[".repeat(40) + "]".repeat(40)));
      return t.issue({ vct: "mandate.checkout.1", checkout: c, _sd: [hashOf(deep)] }, [deep]);
    },
    "an exp that is no number": (t, c) => t.closed(c, { exp: "tomorrow" }),
    "cnf without key binding": (t, c) => t.held(c),
    "cnf without key binding or final tilde": async (t, c) => (await t.held(c)).slice(0, -1),
    "cnf in the wrapper without key binding": (t, c) => t.closed(c, {}, { wrapper: { cnf: { jwk: t.holder.jwk } } }),
    "cnf without a key": async (t, c) => t.bind(await t.closed(c, { cnf: { kid: "holder" } })),
    "key binding without cnf": async (t, c) => t.bind(await t.closed(c)),
    "a corrupt key binding": async (t, c) => `${await t.held(c)}a.b.c`,
    "key binding by another key": async (t, c) => t.bind(await t.held(c), {}, { signer: t.issuer }),
    "key binding of another type": boundWith(() => ({}), { typ: "JWT" }),
    "key binding for another token": boundWith(() => ({ sd_hash: hashOf("another") })),
    "key binding without a nonce": boundWith(() => ({ nonce: undefined })),
    "key binding without iat": boundWith(() => ({ iat: undefined })),
    "key binding that delegates": boundWith(() => ({ delegate_payload: [{ vct: "mandate.payment.1" }] })),
    "a later link that is not bound to the first": async (t, c) => {
      const open = await t.issue({
        delegate_payload: [{ vct: "mandate.checkout.open.1", cnf: { jwk: t.holder.jwk } }],
      });
      return `${open}~${await t.closed(c, {}, { signer: t.holder, header: { typ: "kb+sd-jwt" } })}`;
    },
    "the last link of a chain alone": (t, c) => t.closed(c, {}, { header: { typ: "kb+sd-jwt" } }),
  },
  mandate_expired: {
    "an exp that has passed": (t, c) => t.closed(c, { exp: t.seconds(-1) }),
    "an exp in the wrapper that has passed": (t, c) => t.closed(c, {}, { wrapper: { exp: t.seconds(-1) } }),
    "an nbf yet to come": (t, c) => t.closed(c, { nbf: t.seconds(600) }),
    "stale key binding": boundWith((t) => ({ iat: t.seconds(-301) })),
    "key binding from the future": boundWith((t) => ({ iat: t.seconds(600) })),
  },
  mandate_scope_mismatch: {
    "an open mandate": (t, c) => t.closed(c, { vct: "mandate.checkout.open.1" }),
    "another version of the mandate": (t, c) => t.closed(c, { vct: "mandate.checkout.2" }),
    constraints: (t, c) => t.closed(c, { constraints: [{ type: "com.example.weekdays" }] }),
    "a payment mandate beside it": (t, c) =>
      t.issue({ delegate_payload: [{ vct: "mandate.checkout.1", checkout: c }, { vct: "mandate.payment.1" }] }),
    "another audience": (t, c) => t.closed(c, { aud: "https://other.example" }),
    "key binding for another audience": boundWith(() => ({ aud: "https://other.example" })),
    "key binding for no audience": boundWith(() => ({ aud: undefined })),
    "a wrong checkout_hash": (t, c) => t.closed(c, { checkout_hash: hashOf("another") }),
    "no checkout_hash": (t, c) => t.closed(c, { checkout_hash: undefined }),
    "two checkouts that differ": async (t, c) => t.closed(c, { checkout: await t.create() }),
    "another checkout with the same contents": async (t) => t.mandate(await t.create()),
    "a changed quantity": outdatedBy({ line_items: [line("lamp", 2)] }),
    "a changed street, at the same total": async (t, c) => {
      const body = {
        ...fullRequest({ id: "li_1", ...line("lamp") }),
        fulfillment: shipTo({ ...ADDRESS, street_address: "1 Other Way" }),
      };
      const { line_items, totals } = await t.client.ask("update_checkout", { id: c.id, body });
      expect([line_items, totals]).toEqual([c.line_items, c.totals]);
      return t.mandate(c);
    },
    "a changed shipping option": outdatedBy({
      line_items: [{ id: "li_1", ...line("lamp") }],
      fulfillment: shipTo(ADDRESS, { groups: [{ selected_option_id: "air" }] }),
    }),
  },
  merchant_authorization_missing: {
    "a checkout without ap2": (t, { ap2: _, ...bare }) => t.embedding(bare),
    "a Checkout JWT that is withheld": async (t, c) => (await t.closed(c)).split("~").toSpliced(1, 1).join("~"),
  },
  merchant_authorization_invalid: {
    "a lowered total": (t, c) => t.mandate({ ...c, totals: [{ type: "total", amount: 1 }] }),
    "a checkout without its ucp member": (t, { ucp: _, ...rest }) => t.embedding(rest),
    "an authorization that is not detached": (t, c) => t.embedding(authorizedBy(c, checkoutJwt(c))),
    "a Checkout JWT that the platform signed": async (t, { ap2, ...bare }) => {
      const { kid } = JSON.parse(Buffer.from(ap2.merchant_authorization.split(".")[0], "base64url"));
      const checkout_jwt = await t.issuer.sign(bare, { kid });
      return t.issue({ vct: "mandate.checkout.1", checkout_jwt, checkout_hash: hashOf(checkout_jwt) });
    },
  },
};

describe.each(Object.entries(REFUSALS))("%s charges nothing, and a good mandate still pays", (code, cases) => {
  it.each(Object.entries(cases))("%s", async (_, mandateFor) => {
    const t = await setUpAp2();
    const checkout = await t.create();
    const refused = await t.pay(checkout, mandateFor(t, checkout));
    expect([refused.status, ...problems(refused)]).toEqual(["ready_for_complete", `${code} $.ap2.checkout_mandate`]);
    expect([t.shop.ledger(), t.shop.count("orders")]).toEqual([[], 0]);

    // The refusal is itself a signed checkout.
    expect((await t.pay(checkout, t.mandate(refused))).status).toBe("completed");
    expect(t.shop.charges()).toHaveLength(1);
  });
});
