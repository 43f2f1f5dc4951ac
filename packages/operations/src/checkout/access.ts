// How handlers reach a checkout: only its owner's, and only for the changes that its phase allows.
import type { Checkout, Message } from "@tillgate/protocol";
import { owns } from "../identity/caller.ts";
import { type Call, type Failure, notFound } from "../module.ts";
import { revise } from "../ports/store.ts";
import { type Change, LIFECYCLE, stageOf } from "./lifecycle.ts";
import { presentCheckout } from "./present.ts";
import { guarded } from "./pricing.ts";
import type { CheckoutRecord } from "./record.ts";

export async function findCheckout({ id, caller, runtime }: Call): Promise<CheckoutRecord | undefined> {
  const record = id === undefined ? undefined : await runtime.store.get("checkouts", id);
  return record && owns(caller, record.owner) ? record : undefined;
}

/** A guard holds once it has been negotiated, so a call that changes nothing else still records that. */
export function show(call: Call, record: CheckoutRecord, ...remarks: Message[]): Checkout {
  const { runtime, caller } = call;
  const contents = guarded(call, record.contents);
  if (contents !== record.contents && stageOf(record, runtime.now()) === "open") {
    call.stage({ kind: "checkouts", record: revise(record, { contents }) });
  }
  return presentCheckout(runtime, record, caller.capabilities, ...remarks);
}

/** Shows the record, and stores it with the answer. */
export function save(call: Call, record: CheckoutRecord): Checkout {
  call.stage({ kind: "checkouts", record });
  return show(call, record);
}

export async function changeCheckout(
  call: Call,
  change: Change,
  proceed: (record: CheckoutRecord) => Promise<Checkout>,
): Promise<Checkout | Failure> {
  const record = await findCheckout(call);
  if (!record) return notFound("checkout");
  const rule = LIFECYCLE[stageOf(record, call.runtime.now())][change];
  if (rule === "proceed") return proceed(record);
  // The completion may yet be undone, so a retry should look again.
  if (record.phase === "completing") call.releaseKey();
  return rule === "show" ? show(call, record) : show(call, record, rule);
}
