// How handlers reach a checkout: only its owner's, and only for the changes that its phase allows.
import { AP2_MANDATE, type BuyerView, type Checkout, type Message } from "@tillgate/protocol";
import { actsFor, owns } from "../../kernel/identity/caller.ts";
import { type Call, type Failure, notFound } from "../../kernel/module.ts";
import { revise } from "../../kernel/revisions.ts";
import type { CheckoutRecord, Completing, CompletionFailure } from "../../ports/records/checkout.ts";
import { buyerView, unseenChange } from "../../sale/buyer/edits.ts";
import { buyerLink } from "../../sale/buyer/links.ts";
import { type Change, LIFECYCLE, stageOf } from "../../sale/checkout/lifecycle.ts";
import { presentCheckout } from "../../sale/checkout/present.ts";
import { viewOf } from "../../sale/view.ts";
import { guarded } from "./pricing.ts";
import { keepingShownTotal, savedBy, totalOf, unshownTotal } from "./shown-total.ts";

/** One that was created unsigned needs a proof from the moment that a proven call completes it, as its order does. */
export async function ownsCheckout({ caller, runtime }: Call, record: CheckoutRecord): Promise<boolean> {
  if (!owns(caller, record.owner) || !actsFor(caller, record.contents.customer)) return false;
  if (caller.proof !== "none") return true;
  const sale = record.order ? await runtime.store.get("orders", record.order.id) : record.completion;
  return !sale || owns(caller, sale.owner);
}

export async function findCheckout(call: Call): Promise<CheckoutRecord | undefined> {
  const record = call.id === undefined ? undefined : await call.runtime.store.get("checkouts", call.id);
  return record && (await ownsCheckout(call, record)) ? record : undefined;
}

/** A guard holds once it has been negotiated, so a call that changes nothing else still records that. */
function present(call: Call, record: CheckoutRecord, remarks: Message[], challenge?: BuyerView["challenge"]): Checkout {
  const { runtime, caller } = call;
  call.concerns(record);
  const contents = guarded(call, record.contents);
  const isOpen = stageOf(record, runtime.now()) === "open";
  if (contents !== record.contents && isOpen) {
    call.stage({ kind: "checkouts", record: revise(record, { contents }) });
  }
  return Object.assign(
    presentCheckout(runtime, record, caller, ...remarks),
    buyerView(call, record, {
      cart_id: record.cartId,
      needs_mandate: contents.extensions[AP2_MANDATE] !== undefined || undefined,
      handoff_page:
        runtime.handoff && isOpen ? buyerLink({ publicUrl: runtime.publicUrl }, "checkout", record) : undefined,
      awaits_buyer: record.completion?.paused,
      challenge,
    }),
  );
}

export function show(call: Call, record: CheckoutRecord, ...remarks: Message[]): Checkout {
  return present(call, record, remarks);
}

/** Shows what a completion has come to. */
export function showSettled(call: Call, record: CheckoutRecord, challenge: BuyerView["challenge"]): Checkout {
  return present(call, record, [], challenge);
}

/** Shows the record, and stores it with the answer. */
export function save(call: Call, record: CheckoutRecord, ...remarks: Message[]): Checkout {
  call.stage({ kind: "checkouts", record: savedBy(call.caller, record) });
  return show(call, record, ...remarks);
}

function showAmended(call: Call, record: CheckoutRecord, changes: Partial<CheckoutRecord>): Checkout {
  const amended = revise(record, { contents: guarded(call, record.contents), ...changes });
  call.stage({ kind: "checkouts", record: amended });
  return show(call, amended);
}

/** Shows the record to a caller who may then pay for it. Only the first read of a total that is new to them writes. */
export function showAsRead(call: Call, record: CheckoutRecord): Checkout {
  const isNew = unshownTotal(call.caller, record) && stageOf(record, call.runtime.now()) === "open";
  return isNew && !call.origin.unseen ? showAmended(call, record, { shownTotal: totalOf(record) }) : show(call, record);
}

/** The refusal stands until an update, and does not count as showing the total: a blind retry would pay it. */
function refuseTotal(call: Call, record: CheckoutRecord, failure: CompletionFailure): Checkout {
  call.releaseKey();
  return record.failure?.needsUpdate ? show(call, record) : showAmended(call, record, { failure });
}

/** `whilePaused` may answer while a completion waits for the buyer. */
export async function changeCheckout(
  call: Call,
  change: Change,
  proceed: (record: CheckoutRecord) => Promise<Checkout>,
  whilePaused?: (record: Completing) => Promise<Checkout> | Checkout | undefined,
): Promise<Checkout | Failure> {
  const record = await findCheckout(call);
  if (!record) return notFound("checkout");
  const { completion } = record;
  const answer = completion?.paused && whilePaused?.({ ...record, completion });
  if (answer) return answer;
  const rule = LIFECYCLE[stageOf(record, call.runtime.now())][change];
  if (rule === "proceed") {
    const unshown = change === "complete" && unshownTotal(call.caller, record);
    if (unshown) return refuseTotal(call, record, unshown);
    const unseen = unseenChange(call, record);
    if (!unseen) return proceed(keepingShownTotal(record));
    call.releaseKey();
    return show(call, record, unseen);
  }
  // The completion may yet be undone, so a retry should look again.
  if (record.phase === "completing") call.releaseKey();
  if (rule === "show") return show(call, record);
  return show(call, record, rule(viewOf(call.runtime, call.caller, record.contents).wording));
}
