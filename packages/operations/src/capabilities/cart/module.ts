// The cart capability: a session that is priced like a checkout, and has no lifecycle.
import { CART, type Cart, cancelCart, createCart, getCart, type Message, updateCart } from "@tillgate/protocol";
import { asOwner, newOwned, secretFor } from "../../kernel/identity/caller.ts";
import { type Call, type CapabilityModule, Failure, implement, notFound, stagingOnly } from "../../kernel/module.ts";
import { revise } from "../../kernel/revisions.ts";
import type { CartRecord } from "../../ports/records/session.ts";
import { priceFor } from "../../sale/alternatives.ts";
import { acceptUpdate, beforeEdit, buyerView, unseenChange } from "../../sale/buyer/edits.ts";
import { buyerLink } from "../../sale/buyer/links.ts";
import { findCart, partsAhead } from "../../sale/cart.ts";
import { acceptContents } from "../../sale/contents.ts";
import { extensionsIn } from "../../sale/extension.ts";
import { hasAnythingForSale, whyRefused } from "../../sale/lines.ts";
import { presentSession } from "../../sale/present.ts";
import { viewOf } from "../../sale/view.ts";
import { countWrongCodes } from "../../sale/wrong-codes.ts";

function show(call: Call, record: CartRecord, ...remarks: Message[]): Cart {
  const { runtime, caller } = call;
  const session = presentSession(record, extensionsIn(call, CART), viewOf(runtime, caller, record.contents));
  const messages = [...remarks, ...session.messages];
  return {
    id: record.id,
    ...session.members,
    messages: messages.length > 0 ? messages : undefined,
    links: runtime.business.links,
    expires_at: new Date(record.expiresAt).toISOString(),
    continue_url: buyerLink(runtime, "cart", record),
    ...buyerView(call, record),
  };
}

function save(call: Call, record: CartRecord, ...remarks: Message[]): Cart {
  call.stage({ kind: "carts", record: { ...record, purgeAt: record.expiresAt } });
  return show(call, record, ...remarks);
}

async function withCart(call: Call, proceed: (record: CartRecord) => Promise<Cart> | Cart): Promise<Cart | Failure> {
  const record = await findCart(call.runtime, call.caller, call.id);
  return record ? proceed(record) : notFound("cart");
}

const create = implement(createCart, async (call) => {
  const { runtime, caller, input } = call;
  const extensions = extensionsIn(call, CART);
  const contents = acceptContents(call, input, extensions);
  if (contents instanceof Failure) return contents;
  const priced = await priceFor(call, contents, extensions);
  call.concerns(priced);
  await countWrongCodes(call, priced);
  if (contents.lines.length > 0 && !hasAnythingForSale(priced))
    return new Failure(...whyRefused(priced, viewOf(runtime, caller, contents)));
  const now = runtime.now();
  return save(call, { ...newOwned("cart", asOwner(caller), now), ...priced, expiresAt: now + runtime.cartTtlMs });
});

const get = implement(getCart, (call) => withCart(call, (record) => show(call, record)));

const update = implement(updateCart, (call) =>
  withCart(call, async (record) => {
    const { runtime } = call;
    const unseen = unseenChange(call, record);
    if (unseen) return show(call, record, unseen);
    const contents = acceptUpdate(call, CART, record.contents);
    if (contents instanceof Failure) return show(call, record, ...contents.messages);
    const { current, refusal } = await beforeEdit(call, CART, record);
    if (refusal) return save(call, revise(current, {}), refusal);
    const priced = await priceFor(call, contents, extensionsIn(call, CART), current);
    await countWrongCodes(call, priced, record);
    const expiresAt = runtime.now() + runtime.cartTtlMs;
    const secret = secretFor(record, contents);
    return save(
      call,
      revise(record, { ...priced, secret, expiresAt, aheadOfCheckout: true, partsAhead: partsAhead(record, contents) }),
    );
  }),
);

const cancel = implement(cancelCart, (call) =>
  withCart(call, (record) => {
    call.stage({ kind: "carts", record: revise(record, { expiresAt: 0, purgeAt: 0 }) });
    return { ...show(call, record), expires_at: undefined, continue_url: undefined };
  }),
);

export const cart: CapabilityModule = { name: CART, operations: [create, get, update, cancel].map(stagingOnly) };
