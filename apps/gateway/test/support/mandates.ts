// The platform's side of AP2, written from the specifications with jose and none of the gateway's signing code.
import { createHash, randomUUID } from "node:crypto";
import { CompactSign, createLocalJWKSet, exportJWK, flattenedVerify, generateKeyPair, jwtVerify } from "jose";
import { fetchAs } from "./clients.ts";
import { ALL_CAPABILITIES } from "./platform.ts";
import { payment, setUp } from "./purchase.ts";

export const AP2_NAMES = {
  "2026-08-25": "dev.ucp.common.payment.ap2_mandate",
  "2026-04-08": "dev.ucp.shopping.ap2_mandate",
  "2026-01-23": "dev.ucp.shopping.ap2_mandate",
};

export const base64url = (text) => Buffer.from(text).toString("base64url");
export const hashOf = (text, algorithm = "sha256") => createHash(algorithm).update(text).digest("base64url");
export const disclosure = (...parts) => base64url(JSON.stringify([randomUUID(), ...parts]));

/** RFC 8785, for what has been through JSON. */
function jcs(value) {
  if (Array.isArray(value)) return `[${value.map(jcs)}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const names = Object.keys(value).sort();
  return `{${names.map((name) => `${JSON.stringify(name)}:${jcs(value[name])}`)}}`;
}

export function checkoutJwt({ ap2, ...checkout }) {
  return ap2.merchant_authorization.replace("..", `.${base64url(jcs(checkout))}.`);
}

export const profileOf = async (shop, path = "/.well-known/ucp") =>
  (await fetch(shop.url + path, { headers: { connection: "close" } })).json();

/** Rejects unless the checkout is signed by a key in the shop's profile. Gives the signature's header. */
export async function verifyAuthorization(shop, checkout) {
  const [header, payload, signature] = checkoutJwt(checkout).split(".");
  const keys = createLocalJWKSet({ keys: (await profileOf(shop)).keys });
  return (await flattenedVerify({ protected: header, payload, signature }, keys)).protectedHeader;
}

/** Rejects unless the receipt is signed by a key in the shop's profile. */
export async function receiptIn(shop, { ap2 }) {
  const keys = createLocalJWKSet({ keys: (await profileOf(shop)).keys });
  return (await jwtVerify(ap2.checkout_receipt, keys, { issuer: shop.publicUrl })).payload;
}

/** Each requirement is a quantity and the ids of its acceptable items. */
export const lineItems = (...requirements) => ({
  type: "checkout.line_items",
  items: requirements.map(([quantity, ...ids], index) => ({
    id: `need_${index}`,
    quantity,
    acceptable_items: ids.map((id) => (typeof id === "string" ? { id, title: id } : id)),
  })),
});

export async function newSigner(alg = "ES256", kid = randomUUID()) {
  const { privateKey, publicKey } = await generateKeyPair(alg);
  const sign = (claims, header) =>
    new CompactSign(Buffer.from(JSON.stringify(claims))).setProtectedHeader({ alg, ...header }).sign(privateKey);
  return { jwk: { ...(await exportJWK(publicKey)), kid }, sign };
}

/** A shop with AP2, and a platform that negotiates it and keeps a key apart for mandates. */
export async function setUpAp2(transport = "rest", { version = "2026-08-25", alg = "ES256", settings = {} } = {}) {
  const context = await setUp(transport, {
    settings: { ap2: true, ...settings },
    agent: { version, capabilities: [...ALL_CAPABILITIES, AP2_NAMES[version]] },
  });
  const { shop, agent, client } = context;
  const [issuer, holder] = await Promise.all([newSigner(alg), newSigner()]);
  (agent.profile.keys ?? agent.profile.signing_keys).push(issuer.jwk);
  const seconds = (offset = 0) => Math.floor(shop.now() / 1000) + offset;

  /** An SD-JWT without key binding. */
  async function issue(claims, disclosures = [], { signer = issuer, header = {} } = {}) {
    const jwt = await signer.sign(claims, { typ: "dc+sd-jwt", kid: issuer.jwk.kid, ...header });
    return [jwt, ...disclosures, ""].join("~");
  }

  async function bind(sdJwt, claims = {}, { signer = holder, typ = "kb+jwt" } = {}) {
    const proof = { iat: seconds(), aud: shop.publicUrl, nonce: randomUUID(), sd_hash: hashOf(sdJwt), ...claims };
    return sdJwt + (await signer.sign(proof, { typ }));
  }

  /** AP2's form: the content is one disclosure in `delegate_payload`, and the Checkout JWT another inside it. */
  function closed(checkout, content = {}, { wrapper = {}, ...options } = {}) {
    const jwt = checkoutJwt(checkout);
    const inner = disclosure("checkout_jwt", jwt);
    const times = { iat: seconds(), exp: seconds(900) };
    const outer = disclosure({
      vct: "mandate.checkout.1",
      _sd: [hashOf(inner)],
      checkout_hash: hashOf(jwt),
      ...times,
      ...content,
    });
    return issue(
      { _sd_alg: "sha-256", delegate_payload: [{ "...": hashOf(outer) }], ...wrapper },
      [inner, outer],
      options,
    );
  }

  /** UCP's form: the whole checkout, with its `ap2` member. */
  const embedding = (checkout, claims = {}) => issue({ vct: "mandate.checkout.1", checkout, ...claims });
  const held = (checkout) => closed(checkout, { cnf: { jwk: holder.jwk } });
  const mandate = async (checkout) => bind(await held(checkout));
  /** A later link of a chain, after `previous`. With `cnf` in its content, it delegates further. */
  async function extend(previous, content, { disclosures = [], wrapper = {}, signer = holder, header = {} } = {}) {
    const element = disclosure(content);
    const binding = {
      iat: seconds(),
      aud: shop.publicUrl,
      nonce: randomUUID(),
      sd_hash: hashOf(previous.split("~~").at(-1)),
    };
    const claims = { delegate_payload: [{ "...": hashOf(element) }], ...binding, ...wrapper };
    const jwt = await signer.sign(claims, { typ: content.cnf ? "kb+sd-jwt+kb" : "kb+sd-jwt", ...header });
    return `${previous}~${[jwt, element, ...disclosures, ""].join("~")}`;
  }

  /** An open mandate's content, by default for one lamp. */
  const intent = (content = {}) => ({
    vct: "mandate.checkout.open.1",
    constraints: [lineItems([1, "lamp"])],
    cnf: { jwk: holder.jwk },
    exp: seconds(900),
    ...content,
  });

  function open(content = {}, { disclosures = [], wrapper = {}, ...options } = {}) {
    const element = disclosure(intent(content));
    return issue({ delegate_payload: [{ "...": hashOf(element) }], ...wrapper }, [element, ...disclosures], options);
  }

  async function close(previous, checkout, content = {}, options = {}) {
    const checkout_jwt = checkoutJwt(checkout);
    const own = { vct: "mandate.checkout.1", checkout_jwt, checkout_hash: hashOf(checkout_jwt) };
    return extend(await previous, { ...own, ...content }, options);
  }

  const paying = (checkout_mandate, token = undefined) => ({ ...payment(token), ap2: { checkout_mandate } });
  const pay = async ({ id }, offered, token = undefined) =>
    client.ask("complete_checkout", { id, body: paying(await offered, token) });

  return {
    ...context,
    issuer,
    holder,
    seconds,
    issue,
    bind,
    closed,
    embedding,
    held,
    mandate,
    extend,
    intent,
    open,
    close,
    paying,
    pay,
  };
}

export const AP2 = AP2_NAMES["2026-08-25"];
export const REQUIRED = ["mandate_required $.ap2.checkout_mandate"];
export const fetchFor =
  ({ shop, agent }) =>
  (url, init) =>
    fetchAs(shop, agent, url, init);
export const checkoutIn = ({ parts }) => parts[0].content.value["a2a.ucp.checkout"];

/** A restart empties the gateway's cache of profiles. */
export async function changeProfile({ shop, agent }, version, names) {
  agent.profile.ucp = { version, capabilities: Object.fromEntries(names.map((name) => [name, [{ version }]])) };
  await shop.restart();
}
