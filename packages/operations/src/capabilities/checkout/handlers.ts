// Creating, reading, changing and canceling a checkout.
import {
  addToCheckout,
  CHECKOUT,
  type Checkout,
  cancelCheckout,
  createCheckout,
  errorMessage,
  formatQuantity,
  getCheckout,
  type LineItemRequest,
  removeFromCheckout,
  updateCheckout,
} from "@tillgate/protocol";
import { editableBy } from "../../kernel/identity/caller.ts";
import { type Call, Failure, implement, notFound } from "../../kernel/module.ts";
import { revise } from "../../kernel/revisions.ts";
import type { CheckoutRecord } from "../../ports/records/checkout.ts";
import type { Contents } from "../../ports/records/session.ts";
import { acceptUpdate, beforeEdit } from "../../sale/buyer/edits.ts";
import { stageOf } from "../../sale/checkout/lifecycle.ts";
import { acceptContents } from "../../sale/contents.ts";
import { extensionsIn } from "../../sale/extension.ts";
import { whyUnsold } from "../../sale/unsold.ts";
import { viewOf } from "../../sale/view.ts";
import { changeCheckout, findCheckout, save, show, showAsRead } from "./access.ts";
import { cancelChallenge } from "./challenge.ts";
import { checkOutCart, mirrorToCart } from "./from-cart.ts";
import { isInWholeUnits, withAdded, withRemoved } from "./item-changes.ts";
import { newCheckout, repriced } from "./pricing.ts";

async function open(call: Call, contents: Contents): Promise<Checkout | Failure> {
  const record = await newCheckout(call, contents);
  return record instanceof Failure ? record : save(call, record);
}

async function saveUpdate(call: Call, record: CheckoutRecord): Promise<Checkout> {
  await mirrorToCart(call, record);
  return save(call, record);
}

export const create = implement(createCheckout, async (call) => {
  const { cart_id, line_items = [] } = call.input;
  const extensions = editableBy(call.caller, extensionsIn(call, CHECKOUT));
  const accept = (lines: LineItemRequest[], previous?: Contents): Contents | Failure =>
    acceptContents(call, { ...call.input, line_items: lines }, extensions, previous);
  if (cart_id) return checkOutCart(call, cart_id, accept);
  const contents = accept(line_items);
  return contents instanceof Failure ? contents : open(call, contents);
});

export const get = implement(getCheckout, async (call) => {
  const record = await findCheckout(call);
  return record ? showAsRead(call, record) : notFound("checkout");
});

export const update = implement(updateCheckout, (call) =>
  changeCheckout(call, "update", async (record) => {
    const contents = acceptUpdate(call, CHECKOUT, record.contents);
    if (contents instanceof Failure) return show(call, record, ...contents.messages);
    const { current, refusal } = await beforeEdit(call, CHECKOUT, record);
    if (refusal) return save(call, revise(current, {}), refusal);
    return saveUpdate(call, await repriced(call, current, contents));
  }),
);

export const cancel = implement(cancelCheckout, (call) =>
  changeCheckout(
    call,
    "cancel",
    async (record) => save(call, revise(record, { phase: "canceled" })),
    (record) => cancelChallenge(call, record),
  ),
);

export const remove = implement(removeFromCheckout, (call) =>
  changeCheckout(call, "update", async (record) => {
    const { runtime, caller, input } = call;
    const { contents } = record;
    if (contents.lines.some(({ itemId }) => itemId === input.product_id)) {
      const lines = withRemoved(contents.lines, input, caller.release);
      return saveUpdate(call, await repriced(call, record, { ...contents, lines }));
    }
    const content = viewOf(runtime, caller, contents).wording.say("units.not_in_checkout", { item: input.product_id });
    return show(call, record, errorMessage("not_found", content, "$.line_items"));
  }),
);

export const add = implement(addToCheckout, async (call) => {
  const { runtime, caller, input } = call;
  const current = await findCheckout(call);
  const stage = current && stageOf(current, runtime.now());
  if (stage !== "open" && stage !== "completing") {
    const empty = { lines: [], linesIssued: 0, language: runtime.texts.match(caller.acceptLanguage), extensions: {} };
    return open(call, withAdded(empty, input, caller.release));
  }

  return changeCheckout(call, "update", async (record) => {
    const revised = await repriced(call, record, withAdded(record.contents, input, caller.release));
    // A line that cannot be bought would block the whole checkout, so it is not put in.
    const sellable = revised.quote.lines.filter(({ itemId }) => itemId === input.product_id);
    if (sellable.length > 0 && sellable.every(({ available }) => available === undefined))
      return saveUpdate(call, revised);
    const view = viewOf(runtime, caller, record.contents);
    const { wording } = view;
    const unit = sellable[0]?.unit;
    const counted = unit && isInWholeUnits(input, caller.release) ? { ...unit, scale: 0 } : unit;
    const quantity = formatQuantity(input.quantity ?? 1, counted, wording.language);
    const [code, content] =
      sellable.length > 0
        ? ["out_of_stock", wording.say("units.cannot_add", { quantity, item: input.product_id })]
        : ["item_unavailable", whyUnsold({ itemId: input.product_id }, revised, view)];
    const shown = show(call, record, errorMessage(code, content, "$.line_items"));
    call.concerns(revised);
    return shown;
  });
});
