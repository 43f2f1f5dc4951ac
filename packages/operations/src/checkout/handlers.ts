// Creating, reading, changing and canceling a checkout.
import {
  addToCheckout,
  CHECKOUT,
  type Checkout,
  type CheckoutRequest,
  cancelCheckout,
  createCheckout,
  errorMessage,
  Fault,
  getCheckout,
  LIMITS,
  updateCheckout,
} from "@tillgate/protocol";
import { asOwner, newOwned } from "../identity/caller.ts";
import { type Call, Failure, implement, notFound } from "../module.ts";
import { revise } from "../ports/store.ts";
import { acceptContents, type Contents, numberLines } from "../sessions/contents.ts";
import type { SessionExtension } from "../sessions/extension.ts";
import { activeExtensions, hasAnythingForSale, lineMessages } from "../sessions/present.ts";
import { price } from "../sessions/pricing.ts";
import { changeCheckout, findCheckout, save, show } from "./access.ts";
import { stageOf } from "./lifecycle.ts";
import type { CheckoutRecord } from "./record.ts";

function extensionsIn({ runtime, caller }: Call): Map<string, SessionExtension> {
  return activeExtensions(runtime, CHECKOUT, caller.capabilities);
}

async function open(call: Call, contents: Contents): Promise<Checkout | Failure> {
  const { runtime, caller } = call;
  const priced = await price(runtime, contents, extensionsIn(call));
  if (!hasAnythingForSale(priced)) return new Failure(...lineMessages(priced));
  const now = runtime.now();
  return save(call, {
    ...newOwned("chk", asOwner(caller), now),
    ...priced,
    phase: "open",
    expiresAt: now + runtime.checkoutTtlMs,
  });
}

async function repriced(call: Call, record: CheckoutRecord, contents: Contents): Promise<CheckoutRecord> {
  return revise(record, { ...(await price(call.runtime, contents, extensionsIn(call), record)), setback: undefined });
}

export const create = implement(createCheckout, async (call: Call<CheckoutRequest>) => {
  const contents = acceptContents(call.input, extensionsIn(call));
  return contents instanceof Failure ? contents : open(call, contents);
});

export const get = implement(getCheckout, async (call) => {
  const record = await findCheckout(call);
  return record ? show(call, record) : notFound("checkout");
});

export const update = implement(updateCheckout, (call) =>
  changeCheckout(call, "update", async (record) => {
    const contents = acceptContents(call.input, extensionsIn(call), record.contents);
    if (contents instanceof Failure) return show(call, record, ...contents.messages);
    return save(call, await repriced(call, record, contents));
  }),
);

export const cancel = implement(cancelCheckout, (call) =>
  changeCheckout(call, "cancel", async (record) => save(call, revise(record, { phase: "canceled" }))),
);

export const add = implement(addToCheckout, async (call) => {
  const added = { item: { id: call.input.product_id }, quantity: call.input.quantity };
  const current = await findCheckout(call);
  const stage = current && stageOf(current, call.runtime.now());
  if (stage !== "open" && stage !== "completing") return open(call, { ...numberLines([added]), extensions: {} });

  return changeCheckout(call, "update", async (record) => {
    const lines = record.contents.lines.map(({ id, itemId, quantity }) => ({ id, item: { id: itemId }, quantity }));
    const same = lines.find(({ item }) => item.id === added.item.id);
    if (same) same.quantity += added.quantity;
    else if (lines.length === LIMITS.lines) {
      throw new Fault("request_too_large", `The checkout has reached the limit of ${LIMITS.lines} lines.`);
    }
    const contents = { ...record.contents, ...numberLines(same ? lines : [...lines, added], record.contents) };
    const revised = await repriced(call, record, contents);
    // A conversation has no action for taking a line out again, so one that cannot be bought is not put in.
    const sellable = revised.quote.lines.filter(({ itemId }) => itemId === added.item.id);
    if (sellable.length > 0 && sellable.every(({ available }) => available === undefined)) return save(call, revised);
    const code = sellable.length > 0 ? "out_of_stock" : "item_unavailable";
    return show(
      call,
      record,
      errorMessage(code, `${added.quantity} more of "${added.item.id}" cannot be had.`, "$.line_items"),
    );
  });
});
