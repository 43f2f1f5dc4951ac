// `complete_checkout`: checks the payment that was offered, claims the checkout, and starts the completion.
import {
  CHECKOUT,
  type CompletionRequest,
  completeCheckout,
  errorMessage,
  Instrument,
  type Message,
} from "@tillgate/protocol";
import { asOwner } from "../identity/caller.ts";
import { newId } from "../ids.ts";
import { Failure, implement } from "../module.ts";
import type { Runtime } from "../runtime.ts";
import { extensionsIn } from "../sessions/present.ts";
import { changeCheckout, show } from "./access.ts";
import { claim, runCompletion } from "./completion.ts";
import { obstacleTo } from "./present.ts";
import { processorFor, type Tender } from "./steps.ts";

const INSTRUMENTS = "$.payment.instruments";

function tenderIn(runtime: Runtime, { payment, signals }: CompletionRequest): Tender | Message {
  const [offered, another] = payment.instruments ?? [];
  if (!offered || another) return errorMessage("payment_failed", "Send exactly one payment instrument.", INSTRUMENTS);
  if (!processorFor(runtime, offered.handler_id)) {
    const content = `There is no payment handler "${offered.handler_id}". Use an id from ucp.payment_handlers.`;
    return errorMessage("payment_failed", content, `${INSTRUMENTS}[0].handler_id`);
  }
  if (!offered.credential) {
    return errorMessage("payment_failed", "The instrument has no credential.", `${INSTRUMENTS}[0].credential`);
  }
  return { instrument: Instrument.parse(offered), credential: offered.credential, signals };
}

export const complete = implement(completeCheckout, (call) =>
  changeCheckout(call, "complete", async (record) => {
    const { runtime, caller, input } = call;
    if (obstacleTo(runtime, record, caller.capabilities)) return show(call, record);
    const tender = record.quote.total > 0 ? tenderIn(runtime, input) : undefined;
    if (tender && "content" in tender) return show(call, record, tender);

    const extensions = { ...record.contents.extensions };
    for (const [name, { readsCompletion, accept }] of extensionsIn(call, CHECKOUT)) {
      const state = readsCompletion ? accept(input, extensions[name]) : extensions[name];
      if (state instanceof Failure) return show(call, record, ...state.messages);
      extensions[name] = state;
    }
    const attribution = input.attribution ?? record.contents.attribution;
    const contents = { ...record.contents, extensions, attribution, instruments: tender && [tender.instrument] };
    const attempt = { key: newId("pay"), owner: asOwner(caller), handlerId: tender?.instrument.handler_id };
    const claimed = await claim(runtime, { ...record, contents }, attempt);
    call.report(() => show(call, claimed));
    const settled = await runCompletion(runtime, claimed, tender);
    if (settled.phase !== "completed") call.releaseKey();
    return show(call, settled);
  }),
);
