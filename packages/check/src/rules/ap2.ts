// AP2 mandates: the business signs every checkout, and completes one only against a mandate for it.
import { createHash, randomUUID } from "node:crypto";
import {
  AP2_MANDATE,
  CheckoutReceipt,
  CLOSED_MANDATE,
  cancelCheckout,
  getCheckout,
  type JsonObject,
  LINE_ITEMS,
  nameIn,
  OPEN_MANDATE,
} from "@tillgate/protocol";
import {
  generateKey,
  isSignedBy,
  lastLinkHash,
  readJwt,
  SdJwtDraft,
  type SigningKey,
  signingKey,
  signJwt,
  verifyDetached,
} from "@tillgate/signing";
import canonicalize from "canonicalize";
import { type Answer, type AnyCheckout, bodyOf, resourceId } from "../answer.ts";
import { objectOr } from "../bindings.ts";
import { type Channel, sells, sellsByOperation } from "../channel.ts";
import { keyIn } from "../discovery.ts";
import { completion, type Purchase } from "../purchase.ts";
import { after, type Check, must, needs, should } from "../verdict.ts";

const MANDATE_SECONDS = 300;
const REFUSALS = /^(mandate_|merchant_authorization_|agent_missing_key$)/;

const offersAp2 = (channel: Channel): boolean => channel.offers(nameIn(channel.business.release, AP2_MANDATE));

/** The same channel, for a platform that has negotiated AP2. */
function underAp2(channel: Channel): Channel {
  if (channel.shares(AP2_MANDATE)) return channel;
  const name = nameIn(channel.business.release, AP2_MANDATE);
  needs(channel.runState.host, `Give a --profile that lists ${name}.`);
  return channel.alsoListing({ [name]: channel.business.profile.ucp.capabilities[name] });
}

/** The business's signature, and the bytes that it must be over. */
function authorizationIn(answer: Answer): { jws: string; signed: Buffer } {
  const { ap2, ...checkout } = bodyOf(answer);
  const jws = objectOr(ap2).merchant_authorization;
  must(typeof jws === "string", `The answer to ${answer.operation} has no ap2.merchant_authorization.`);
  return { jws, signed: Buffer.from(canonicalize(checkout) ?? "") };
}

export const ap2Authorization: Check<Channel> = {
  id: "ap2.authorization",
  fix: "Put a detached JWS in ap2.merchant_authorization of every checkout, over the JCS form of all but ap2.",
  applies: (channel) => sells(channel) && offersAp2(channel),
  async run(plain) {
    await plain.working();
    const channel = underAp2(plain);
    const created = await channel.create();
    const id = resourceId(created);
    must(id, `To a platform that lists AP2, the answer is ${created.summary}.`);
    const answers = [created];
    for (const contract of sellsByOperation(channel) ? [getCheckout, cancelCheckout] : []) {
      answers.push(await channel.call(contract, { id }));
    }
    for (const answer of answers.filter(resourceId)) {
      const { jws, signed } = authorizationIn(answer);
      const verifies = await verifyDetached(jws, signed, keyIn(channel.business));
      must(verifies, `The merchant_authorization in the answer to ${answer.operation} does not verify.`);
    }
  },
};

function lifetime(): { iat: number; exp: number } {
  const iat = Math.floor(Date.now() / 1000);
  return { iat, exp: iat + MANDATE_SECONDS };
}

/** A closed mandate's content. It embeds the checkout both as AP2 does and as UCP does. */
async function contentFor(channel: Channel, id: string): Promise<JsonObject> {
  const answer = await channel.call(getCheckout, { id });
  const { jws, signed } = await after(ap2Authorization.id, Promise.resolve(answer).then(authorizationIn));
  const checkout_jwt = jws.replace("..", `.${signed.toString("base64url")}.`);
  const checkout_hash = createHash("sha256").update(checkout_jwt).digest("base64url");
  return { vct: CLOSED_MANDATE, checkout: answer.body, checkout_jwt, checkout_hash, ...lifetime() };
}

/** A closed mandate without disclosures. */
async function mandateFor(channel: Channel, id: string, key: SigningKey): Promise<string> {
  return `${await signJwt(await contentFor(channel, id), key)}~`;
}

function link(content: JsonObject, around: JsonObject, key: SigningKey, typ: string): Promise<string> {
  const draft = new SdJwtDraft();
  return draft.sign({ delegate_payload: [draft.element(content)], ...around }, key, typ);
}

interface Flaw {
  /** The one item that the open mandate accepts, in place of the checkout's. */
  item?: string;
  constraint?: JsonObject;
  /** What closes it, in place of the key that it names. */
  closer?: SigningKey;
}

/** An open mandate and the link that closes it, which would pay for the checkout but for the flaw. */
async function chainFor(channel: Channel, { id, line_items }: AnyCheckout, flaw: Flaw): Promise<string> {
  const agent = await newKey();
  const items = line_items.map(({ id, item, quantity }) => ({
    id,
    acceptable_items: [{ id: flaw.item ?? item.id, title: item.title }],
    quantity,
  }));
  const constraints = [{ type: LINE_ITEMS, items }, ...(flaw.constraint ? [flaw.constraint] : [])];
  const content = { vct: OPEN_MANDATE, constraints, cnf: { jwk: agent.publicJwk }, ...lifetime() };
  const open = await link(content, {}, ownKey(channel), "dc+sd-jwt");
  const binding = {
    iat: content.iat,
    aud: new URL(channel.business.url).origin,
    nonce: randomUUID(),
    sd_hash: lastLinkHash(open),
  };
  return `${open}~${await link(await contentFor(channel, id), binding, flaw.closer ?? agent, "kb+sd-jwt")}`;
}

const newKey = async (kid?: string): Promise<SigningKey> =>
  signingKey({ ...(await generateKey()), ...(kid && { kid }) });

function ownKey({ platform }: Channel): SigningKey {
  needs(platform.sender.key, "Give --key, with the private key of the profile, to sign a mandate.");
  return platform.sender.key;
}

type Offer = (channel: Channel, checkout: AnyCheckout) => Promise<string | undefined>;

/** The payment is a good one, so that only the mandate stands in the way of an order. */
async function refused(purchase: Purchase, what: string, offer: Offer): Promise<{ answer: Answer; mandate?: string }> {
  const { token } = purchase;
  const ready = await purchase.ready(underAp2(purchase.channel));
  const mandate = await offer(ready.channel, ready.checkout);
  const members = mandate ? { ap2: { checkout_mandate: mandate } } : {};
  const answer = await purchase.tryRefused(
    ready,
    completion(ready, purchase.handlerIn(ready.checkout), token, members),
  );
  must(!purchase.spent, `A completion ${what} placed an order.`);
  return { answer, mandate };
}

function refusal(id: string, what: string, code: string, offer: Offer): Check<Purchase> {
  return {
    id,
    fix: `Refuse a completion ${what} with ${code}, before anything is charged.`,
    applies: ({ channel }) => offersAp2(channel),
    async run(purchase) {
      const { answer, mandate } = await refused(purchase, what, offer);
      const { codes, http, summary } = answer;
      const problem = `To a completion ${what}, the answer is ${summary}.`;
      must(http.status < 500, problem);
      // UCP leaves a mandate's form to AP2, so a business may find another fault in ours first.
      if (mandate)
        should(
          codes.some((each) => REFUSALS.test(each)),
          problem,
        );
      else must(codes.includes(code), problem);
    },
  };
}

const forAnotherCheckout: Offer = async (channel) =>
  mandateFor(channel, (await channel.working()).checkout.id, ownKey(channel));

const receipt: Check<Purchase> = {
  id: "ap2.receipt",
  fix: "Answer each mandate, also a refused one, with AP2's signed Checkout Receipt in ap2.checkout_receipt.",
  applies: ({ channel }) => offersAp2(channel),
  async run(purchase) {
    const { answer, mandate = "" } = await refused(purchase, "with another checkout's mandate", forAnotherCheckout);
    const token = objectOr(answer.body?.ap2).checkout_receipt;
    // AP2 requires a receipt, but UCP names no member for it.
    should(typeof token === "string", "The refusal of a mandate has no ap2.checkout_receipt.");
    const jwt = readJwt(token);
    const key = jwt && (await keyIn(purchase.channel.business)(String(jwt.header.kid)));
    must(jwt && key && (await isSignedBy(jwt, key)), "The receipt does not verify under a key in the profile.");
    const { data } = CheckoutReceipt.safeParse(jwt.claims);
    must(data?.status === "Error", "The receipt of a refusal is not an error receipt in AP2's form.");
    // AP2's own samples hash the bare JWT, so that is no failure.
    should(data.reference === lastLinkHash(mandate), "The receipt's reference is not the mandate's sd_hash.");
  },
};

export const MANDATE_CHECKS: Check<Purchase>[] = [
  refusal("ap2.required", "without a mandate", "mandate_required", async () => undefined),
  refusal("ap2.forged", "with a forged mandate", "mandate_invalid_signature", async (channel, { id }) =>
    mandateFor(channel, id, await newKey(ownKey(channel).kid)),
  ),
  refusal("ap2.scope", "with another checkout's mandate", "mandate_scope_mismatch", forAnotherCheckout),
  refusal(
    "ap2.delegate",
    "with an open mandate that another key has closed",
    "mandate_invalid_signature",
    async (channel, checkout) => chainFor(channel, checkout, { closer: await newKey() }),
  ),
  refusal("ap2.items", "with an open mandate for another item", "mandate_scope_mismatch", (channel, checkout) =>
    chainFor(channel, checkout, { item: randomUUID() }),
  ),
  refusal("ap2.constraint", "with an unknown constraint", "mandate_scope_mismatch", (channel, checkout) =>
    chainFor(channel, checkout, { constraint: { type: "com.example.unknown" } }),
  ),
  receipt,
];
