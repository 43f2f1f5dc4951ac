// The payment terms extension.
import { findTotal, getOrder, ORDER, PAYMENT_TERMS, sum, TERM_CHANGED } from "@tillgate/protocol";
import { z } from "zod";
import { AnyCheckout, bodyOf, checkoutIn } from "../answer.ts";
import { type Channel, sellsByOperation } from "../channel.ts";
import type { Purchase } from "../purchase.ts";
import { fillIn, makeReady } from "../shopper.ts";
import { after, type Check, must, needs, shaped, should } from "../verdict.ts";

const MADE_UP_TERM = "tillgate-check-no-such-term";
const MOST_TERMS_TRIED = 3;

const Schedule = z.object({
  id: z.string(),
  type: z.string(),
  description: z.looseObject({}),
  due_at: z.iso.datetime({ offset: true }).optional(),
  amount: z.int().min(0),
});
const Term = z.object({ id: z.string(), title: z.string(), schedules: z.array(Schedule).min(1) });
const Payment = z.object({ terms: z.array(Term).min(1).optional(), selected_term_id: z.string().optional() });

const paymentOf = ({ payment = {} }: AnyCheckout): z.infer<typeof Payment> => shaped(Payment, payment, "The payment");

const select = (channel: Channel, checkout: AnyCheckout, selected_term_id: string): Promise<AnyCheckout> =>
  after("checkout.update", fillIn(channel, checkout, { payment: { selected_term_id } }));

function checkSum({ title, schedules }: z.infer<typeof Term>, totals: AnyCheckout["totals"]): void {
  const [due, total] = [sum(schedules.map(({ amount }) => amount)), findTotal(totals)];
  must(due === total, `The schedules of "${title}" make ${due}, and the total is ${total}.`);
}

function checkSelected(checkout: AnyCheckout): void {
  const { terms = [], selected_term_id } = paymentOf(checkout);
  must(new Set(terms.map(({ id }) => id)).size === terms.length, "Two terms have the same id.");
  const selected = terms.find(({ id }) => id === selected_term_id);
  must(selected, "selected_term_id names none of the terms.");
  checkSum(selected, checkout.totals);
}

const isWarned = ({ messages = [] }: AnyCheckout): boolean =>
  messages.some(({ type, code }) => type === "warning" && code === TERM_CHANGED);

/** A business that lists no terms unasked has to list them in order to say which stands in for this one. */
async function askForMadeUpTerm(channel: Channel): Promise<AnyCheckout> {
  needs(channel.shares(PAYMENT_TERMS), `Give a --profile that lists ${PAYMENT_TERMS}.`);
  await channel.working();
  const ready = await after(
    "checkout.update",
    channel.create().then((answer) => makeReady(channel, checkoutIn(answer))),
  );
  const checkout = await select(channel, ready, MADE_UP_TERM);
  needs(paymentOf(checkout).terms, "The test buyer is offered no terms.");
  return checkout;
}

/** One checkout of each channel serves both rules, which spares the business's budgets. */
const checkouts = new WeakMap<Channel, Promise<AnyCheckout>>();

function withTerms(channel: Channel): Promise<AnyCheckout> {
  const checkout = checkouts.get(channel) ?? askForMadeUpTerm(channel);
  checkouts.set(channel, checkout);
  return checkout;
}

const offersTerms = (channel: Channel): boolean => sellsByOperation(channel) && channel.offers(PAYMENT_TERMS);

export const TERMS_CHECKS: Check<Channel>[] = [
  {
    id: "terms.selected",
    fix: "Give each term its own id, select the one that is asked for, and make its schedules add up to the total.",
    applies: offersTerms,
    async run(channel) {
      let checkout = await withTerms(channel);
      checkSelected(checkout);
      for (const { id, title } of paymentOf(checkout).terms?.slice(0, MOST_TERMS_TRIED) ?? []) {
        checkout = await select(channel, checkout, id);
        checkSelected(checkout);
        const isSelected = paymentOf(checkout).selected_term_id === id;
        must(isSelected || isWarned(checkout), `"${title}" is asked for, and another is selected without a warning.`);
        should(isSelected, `"${title}" is offered, and cannot be selected.`);
      }
    },
  },
  {
    id: "terms.changed",
    fix: `Answer a term that is not on offer with the warning ${TERM_CHANGED}.`,
    applies: offersTerms,
    async run(channel) {
      must(
        isWarned(await withTerms(channel)),
        "A made-up term is replaced without a warning, so the buyer is not told.",
      );
    },
  },
];

const TermedOrder = z.object({
  totals: AnyCheckout.shape.totals,
  payment: z.object({ accepted_term: Term.optional() }).optional(),
});

export const acceptedTerm: Check<Purchase> = {
  id: "payment.term",
  fix: "Carry the checkout's selected term onto the order as payment.accepted_term, with schedules that make its total.",
  applies: ({ channel }) => channel.shares(PAYMENT_TERMS) && channel.shares(ORDER),
  async run(purchase) {
    const { checkout } = await purchase.paid();
    const order = bodyOf(await purchase.channel.call(getOrder, { id: checkout.order?.id }));
    needs(order.id, "It needs payment.order to pass.");
    const { totals, payment } = shaped(TermedOrder, order, "The order");
    const accepted = payment?.accepted_term;
    const { selected_term_id = accepted?.id } = paymentOf(checkout);
    must(accepted?.id === selected_term_id, "The order does not carry the term that its checkout selected.");
    if (accepted) checkSum(accepted, totals);
  },
};
