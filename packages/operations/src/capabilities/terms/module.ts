// The payment terms extension: pay now, or on invoice for a customer whom the merchant has approved.
import {
  AcceptedTermMembers,
  CHECKOUT,
  errorMessage,
  ORDER,
  PAYMENT_TERMS,
  TermsMembers,
  TermsRequest,
} from "@tillgate/protocol";
import { z } from "zod";
import { collection } from "../../kernel/collection.ts";
import { type CapabilityModule, Failure } from "../../kernel/module.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import { saleExtension } from "../../sale/extension.ts";
import { invoiceOf } from "../../sale/order/invoice.ts";
import { asking, type Choice, INVOICE, resolved, standing, withOffer } from "./choice.ts";
import { claimCredit } from "./credit.ts";
import { openInvoices } from "./open-invoices.ts";
import { presentAccepted, presentTerms, SELECTED_TERM } from "./present.ts";

const INSTRUMENT = { id: INVOICE, handler_id: INVOICE, type: INVOICE };

const terms = saleExtension({
  request: TermsRequest,
  response: TermsMembers,
  accept: ({ payment }, previous: Choice | undefined) => asking(payment?.selected_term_id, previous),
  lookUp: withOffer,
  afterQuote: resolved,
  present: presentTerms,

  // No handler can charge later, so none may be offered or taken for an invoice.
  envelopeFor: ({ payment }: TermsMembers) =>
    payment?.selected_term_id === INVOICE ? { payment_handlers: {} } : undefined,
  paysLater: (choice, quote) => standing(choice, quote)?.selected?.id === INVOICE,
  async planPayments(stored, { request, checkout, view }) {
    const choice = standing(stored, checkout.quote);
    if (choice?.selected?.id !== INVOICE) return undefined;
    if (request.payment.instruments?.length)
      return new Failure(
        errorMessage("payment_failed", view.wording.say("terms.no_instrument"), "$.payment.instruments"),
      );
    return { payments: [{ instrument: INSTRUMENT, amount: checkout.quote.total, dueAt: choice.selected.dueAt }] };
  },

  async reserve(choice, { id, contents: { customer }, completion }, { runtime, wording }) {
    const invoice = invoiceOf(completion);
    if (invoice?.handlerId !== INVOICE) return undefined;
    const isAsAgreed = choice?.selected?.dueAt === invoice.dueAt;
    if (isAsAgreed && customer && (await claimCredit(runtime, customer, id, invoice))) return undefined;
    return errorMessage("payment_term_unavailable", wording.say("terms.unavailable"), SELECTED_TERM);
  },
});

const acceptedTerm = saleExtension({
  request: z.object({}),
  response: AcceptedTermMembers,
  accept: (_, previous: Choice | undefined) => previous,
  present: presentAccepted,
});

const paymentTerms: CapabilityModule = {
  name: PAYMENT_TERMS,
  extensions: { [CHECKOUT]: terms, [ORDER]: acceptedTerm },
};

/** Once the setting is removed no invoice is offered, and orders show their term for as long as one is open. */
export async function termsModules({
  invoices,
  store,
  now,
}: Pick<Runtime, "invoices" | "store" | "now">): Promise<CapabilityModule[]> {
  const records: Pick<Runtime, "collection"> = { collection: (name) => collection(store, now, name) };
  return invoices || (await openInvoices(records, 1)).length > 0 ? [paymentTerms] : [];
}
