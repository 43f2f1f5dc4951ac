// Open mandates: the chains that pay, those that are refused, and that one pays once.
import { randomUUID } from "node:crypto";
import { generateKey } from "@tillgate/signing";
import { describe, expect, it, vi } from "vitest";
import { connect } from "./support/clients.ts";
import { AP2, disclosure, hashOf, lineItems, newSigner, receiptIn, setUpAp2 } from "./support/mandates.ts";
import { BUYER, fullRequest, gate, line, problems } from "./support/purchase.ts";
import { startShop } from "./support/shop.ts";

const [bank, user, stranger] = await Promise.all([newSigner("ES384"), newSigner(), newSigner()]);
const BANK = "https://bank.example";
const settings = {
  ap2: {
    issuers: [{ iss: BANK, keys: [bank.jwk], credentials: ["com.emvco.dpc"] }],
    known_as: ["https://www.shop.example", "merchant-7"],
  },
};
const BY_BANK = { signer: bank, header: { kid: bank.jwk.kid } };
const LAMP = lineItems([1, "lamp"]);

const hidden = (element) => ({ "...": hashOf(element) });
const allowing = (...allowed) => [LAMP, { type: "checkout.allowed_merchants", allowed }];
const under = (constraints) => (t, c) => t.close(t.open({ constraints }), c);
const opened = (content, options) => (t, c) => t.close(t.open(content(t), options), c);
const closedWith = (options) => (t, c) => t.close(t.open(), c, {}, options(t));
const credential = (t, claims = {}, options = BY_BANK) =>
  t.issue({ iss: BANK, vct: "com.emvco.dpc", cnf: { jwk: user.jwk }, ...claims }, [], options);
const delegated = async (t, previous, content = {}, signer = t.holder) =>
  t.extend(await previous, t.intent(content), { signer, wrapper: { aud: "the next agent" } });

const ACCEPTED = {
  "an open mandate and its closing": under([LAMP]),
  "one that a trusted issuer has signed": opened(() => ({}), BY_BANK),
  "a user's credential that closes directly": (t, c) => t.close(credential(t), c, {}, { signer: user }),
  "a credential without a kid": (t, c) =>
    t.close(credential(t, {}, { signer: bank, header: { kid: undefined } }), c, {}, { signer: user }),
  "four links": (t, c) => t.close(delegated(t, delegated(t, credential(t), {}, user)), c),
  "a binding to the issuer's JWT alone": async (t, c) => {
    const open = await t.open();
    return t.close(open, c, {}, { wrapper: { sd_hash: undefined, issuer_jwt_hash: hashOf(open.split("~")[0]) } });
  },
  "a closed mandate that is handed on, with a key-binding JWT": async (t, c) => {
    const options = { signer: user, wrapper: { aud: "the agent" } };
    const [first, last] = (await t.close(credential(t), c, { cnf: { jwk: t.holder.jwk } }, options)).split("~~");
    return `${first}~~${await t.bind(last)}`;
  },
  "a fixed claim that is repeated": (t, c) => t.close(t.open({ trip: { id: 7 } }), c, { trip: { id: 7 } }),
  "a choice that is withheld": under([lineItems([1, hidden("another"), "lamp"])]),
  "the merchant by its URL": (t, c) => under(allowing({ id: "m", name: "M", website: `${t.shop.publicUrl}/` }))(t, c),
  "the merchant by its storefront": under(allowing({ id: "x" }, { id: "m", website: "https://WWW.shop.example" })),
  "the merchant by its id": under(allowing({ id: "merchant-7", name: "M" })),
};

/** By UCP's code and the receipt's. */
const REFUSED = {
  "agent_missing_key invalid_credential": {
    "an unknown issuer": opened(() => ({}), { signer: stranger, header: { kid: "unknown" } }),
  },
  "mandate_invalid_signature invalid_credential": {
    "a stranger in the bank's name": (t, c) =>
      t.close(credential(t, {}, { signer: stranger, header: { kid: "unknown" } }), c, {}, { signer: user }),
    "another key than cnf": closedWith(() => ({ signer: stranger })),
    "an open mandate without cnf": opened(() => ({ cnf: undefined })),
    "an open mandate alone": (t) => t.open(),
    "the closing of another open mandate": async (t, c) =>
      `${await t.open()}~${(await t.close(t.open(), c)).split("~~")[1]}`,
    "no hash of the link before": closedWith(() => ({ wrapper: { sd_hash: undefined } })),
    "both hashes": closedWith(() => ({ wrapper: { issuer_jwt_hash: "x" } })),
    "no nonce": closedWith(() => ({ wrapper: { nonce: undefined } })),
    "a wrong type": closedWith(() => ({ header: { typ: "kb+sd-jwt+kb" } })),
    "a last link with cnf and no key binding": (t, c) => t.close(t.open(), c, { cnf: { jwk: user.jwk } }),
    "a key-binding JWT in the middle": async (t, c) => {
      const open = await t.open();
      return `${await t.bind(open)}~~${(await t.close(open, c)).split("~~")[1]}`;
    },
    "an empty link": async (t, c) => `${await t.close(t.open(), c)}~`,
    "five links": (t, c) => t.close(delegated(t, delegated(t, delegated(t, t.open()))), c),
  },
  "mandate_expired invalid_credential": {
    "an expired open mandate": opened((t) => ({ exp: t.seconds(-1) })),
    "an expired credential": (t, c) => t.close(credential(t, { exp: t.seconds(-1) }), c, {}, { signer: user }),
    "a stale closing": closedWith((t) => ({ wrapper: { iat: t.seconds(-301) } })),
  },
  "mandate_scope_mismatch invalid_mandate": {
    "a closing for another business": closedWith(() => ({ wrapper: { aud: "https://other.example" } })),
    "a credential of another type": (t, c) =>
      t.close(credential(t, { vct: "org.example.age" }), c, {}, { signer: user }),
    "a credential from the platform": (t, c) => t.close(credential(t, {}, {}), c, {}, { signer: user }),
    "an open payment mandate": opened(() => ({ vct: "mandate.payment.open.1" })),
    "a fixed claim that is changed": (t, c) => t.close(t.open({ trip: 7 }), c, { trip: 8 }),
    "a fixed claim that is dropped": opened(() => ({ trip: 7 })),
    "no constraint on the items": under([]),
    "another item": under([lineItems([1, "desk"])]),
    "more than the checkout has": under([lineItems([2, "lamp"])]),
    "one unit for two requirements": under([lineItems([1, "lamp"], [1, "lamp"])]),
    "every choice withheld": under([lineItems([1, hidden("lamp")])]),
    "a delegation that widens": (t, c) => t.close(delegated(t, t.open({ constraints: [lineItems([1, "desk"])] })), c),
    "a delegation that narrows": (t, c) => t.close(delegated(t, t.open(), { constraints: allowing({ id: "x" }) }), c),
    "every merchant withheld": under(allowing(hidden("merchant"))),
    "our id at another website": under(allowing({ id: "merchant-7", website: "https://other.example" })),
  },
  "mandate_scope_mismatch unresolved_constraint": {
    "an unknown constraint": under([LAMP, { type: "com.example.weekdays" }]),
    "an unknown member of a constraint": under([{ ...LAMP, max_price: 1 }]),
    "a constraint that is withheld": under([LAMP, hidden("constraint")]),
    "a requirement that is withheld": under([{ ...LAMP, items: [...LAMP.items, hidden("requirement")] }]),
    "a constraint around the content": opened(() => ({}), { wrapper: { constraints: [LAMP] } }),
    "a constraint in a credential": (t, c) => t.close(credential(t, { constraints: [LAMP] }), c, {}, { signer: user }),
    "too many constraints": under(Array(11).fill(LAMP)),
  },
};

describe("a chain", () => {
  it("pays in each form that AP2 has", async () => {
    const t = await setUpAp2("rest", { settings });
    for (const [name, chainFor] of Object.entries(ACCEPTED)) {
      const checkout = await t.create();
      const { status, messages } = await t.pay(checkout, chainFor(t, checkout));
      expect.soft([status, messages], name).toEqual(["completed", undefined]);
    }
  });

  it("with any flaw is refused with a receipt, and charges nothing", async () => {
    const t = await setUpAp2("rest", { settings });
    const checkout = await t.create();
    for (const [codes, cases] of Object.entries(REFUSED)) {
      for (const [name, chainFor] of Object.entries(cases)) {
        const refused = await t.pay(checkout, chainFor(t, checkout));
        expect(`${refused.messages?.[0].code} ${(await receiptIn(t.shop, refused)).error}`, name).toBe(codes);
      }
    }
    expect(t.shop.ledger()).toEqual([]);

    const { order } = await t.pay(checkout, ACCEPTED["four links"](t, checkout));
    const evidence = (await t.shop.admin(`/orders/${order.id}`)).json.extensions[AP2];
    expect(evidence).toMatchObject({ issuer: BANK, issuer_key: bank.jwk, open_mandate_id: expect.any(String) });
  });
});

/** ECDSA's other valid signature, which anyone can work out from the first. */
function withOtherSignature(sdJwt) {
  const ORDER = 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551n;
  const signature = sdJwt.split("~")[0].split(".")[2];
  const hex = Buffer.from(signature, "base64url").toString("hex");
  const s = (ORDER - BigInt(`0x${hex.slice(64)}`)).toString(16).padStart(64, "0");
  return sdJwt.replace(signature, Buffer.from(hex.slice(0, 64) + s, "hex").toString("base64url"));
}

describe("an open mandate", () => {
  it("outlives a decline, and then pays for one order however it is presented", async () => {
    const t = await setUpAp2();
    const desk = disclosure({ id: "desk", title: "Desk" });
    const open = await t.open({ constraints: [lineItems([1, "lamp", hidden(desk)])] });
    const [first, second] = [await t.create(), await t.create()];
    expect((await t.pay(first, t.close(open, first), "fail_token")).status).toBe("ready_for_complete");
    const { order } = await t.pay(second, t.close(open, second));

    const expectSpent = async (checkout, presented) =>
      expect((await t.pay(checkout, t.close(presented, checkout))).messages[0].content).toMatch(/paid for an order/);
    for (const presented of [open, `${open}${desk}~`, withOtherSignature(open), delegated(t, open)]) {
      await expectSpent(first, presented);
    }
    await t.shop.admin(`/orders/${order.id}/cancel`, {}, { "idempotency-key": randomUUID() });
    // An erasure waits for the order's webhooks.
    const erase = async () =>
      expect(await t.shop.admin("/buyers/erase", { email: BUYER.email })).toMatchObject({ status: 200 });
    await vi.waitFor(erase, { timeout: 10_000 });
    await expectSpent(await t.create(), open);
    expect(t.shop.count("orders")).toBe(1);
  });

  it("is one of several under a signature, each for an order of its own", async () => {
    const t = await setUpAp2();
    const elements = [disclosure(t.intent()), disclosure(t.intent())];
    const signed = await t.issue({ delegate_payload: elements.map(hidden) });
    const statuses = [];
    for (const element of [...elements, elements[0]]) {
      const checkout = await t.create();
      statuses.push((await t.pay(checkout, t.close(`${signed}${element}~`, checkout))).status);
    }
    expect(statuses).toEqual(["completed", "completed", "ready_for_complete"]);
  });

  it("is taken by one of two completions that both found it free, also on two replicas", async () => {
    const t = await setUpAp2();
    const other = t.shop.databaseUrl ? await t.shop.replica() : t.shop;
    const [bothLooked, refusedOne] = [gate(), gate()];
    let claims = 0;
    for (const { parts } of new Set([t.shop, other])) {
      const [{ store, processors }, commit] = [parts, parts.store.commit.bind(parts.store)];
      vi.spyOn(store, "commit").mockImplementation(async (writes) => {
        if (writes.some(({ record }) => record.completion?.reached === "claimed")) {
          if (++claims === 2) bothLooked.open();
          await bothLooked.opened;
        }
        return commit(writes);
      });
      const { authorize } = processors[0];
      vi.spyOn(processors[0], "authorize").mockImplementation((request) =>
        refusedOne.opened.then(() => authorize(request)),
      );
    }
    const open = await t.open();
    const answers = [t.shop, other].map(async (shop) => {
      const checkout = await t.create();
      const body = t.paying(await t.close(open, checkout));
      return (await connect(shop, "rest", t.agent)).ask("complete_checkout", { id: checkout.id, body });
    });
    expect((await Promise.race(answers)).messages[0].content).toMatch(/Another checkout is being completed/);
    refusedOne.open();
    expect((await Promise.all(answers)).map(({ status }) => status).sort()).toEqual([
      "completed",
      "ready_for_complete",
    ]);
    expect(t.shop.count("orders")).toBe(1);
  });

  it("admits nothing beside what it asks for", async () => {
    const t = await setUpAp2();
    const checkout = await t.create(fullRequest(line("lamp"), line("sampler")));
    expect(problems(await t.pay(checkout, under([LAMP])(t, checkout)))).toEqual([
      "mandate_scope_mismatch $.ap2.checkout_mandate",
    ]);
    const either = lineItems([1, "lamp", "sampler"], [1, "lamp"]);
    expect((await t.pay(checkout, under([either])(t, checkout))).status).toBe("completed");
  });
});

it("a wrong issuer is reported at start-up", async () => {
  const starting = (issuer) => startShop({ ap2: { issuers: [{ iss: BANK, keys: [bank.jwk], ...issuer }] } });
  await expect(starting({ keys: [await generateKey()] })).rejects.toThrow(/ap2.issuers.*must be a public key/);
  await expect(starting({ keys: [{ ...bank.jwk, x: "AA" }] })).rejects.toThrow(/ap2.issuers.*as a JWK/);
  await expect(starting({ credentials: ["mandate.checkout.open.1"] })).rejects.toThrow(/not a mandate's/);
  await expect(starting({ iss: undefined })).rejects.toThrow(/ap2: issuers.0.iss/);
});
