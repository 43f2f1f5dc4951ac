// Which emails a revision of an order owes its buyer.
import type { FulfillmentEvent } from "@tillgate/protocol";
import type { Wording } from "@tillgate/texts";
import type { Spenders } from "../../../kernel/budgets/spenders.ts";
import { digestOf } from "../../../kernel/ids.ts";
import { MAIL_SERVER, newDelivery, notYetQueued } from "../../../kernel/outbox/delivery.ts";
import type { Runtime } from "../../../kernel/runtime.ts";
import type { Delivery } from "../../../ports/records/delivery.ts";
import type { OrderRecord } from "../../../ports/records/order.ts";
import { invoiceOf } from "../invoice.ts";
import { READY } from "../progress.ts";
import { withinMailBudgets } from "./budgets.ts";
import { confirmationBody } from "./confirmation.ts";
import { type EmailBody, orderEmail } from "./email.ts";
import { invoiceCreditBody } from "./invoice.ts";
import { pickupBody } from "./pickup.ts";
import { hasEnded, repaymentBody, repaymentsOf } from "./refund.ts";
import { newReturns, returnBody, returnsIn } from "./return.ts";
import { parcelBody } from "./shipping.ts";

type Writer = (wording: Wording) => EmailBody;
type Owed = { id: string; write: Writer };

const confirmationId = (order: OrderRecord): string => `mail_${order.id}`;

/** A shop or a processor may have chosen the entry's id, and an email's id names a file and goes into a header. */
const entryMailId = (order: OrderRecord, entryId: string): string => `mail_${digestOf(order.id, entryId)}`;

const eventMailId = (order: OrderRecord, { id, type }: FulfillmentEvent): string =>
  type === READY ? `mail_${id}` : entryMailId(order, id);

/** All that the buyer may have been sent. */
export function buyerMailIds(order: OrderRecord): string[] {
  return [
    confirmationId(order),
    ...order.events.map((event) => eventMailId(order, event)),
    ...[...repaymentsOf(order).keys()].map((id) => entryMailId(order, id)),
    ...returnsIn(order.adjustments).map(({ id }) => entryMailId(order, id)),
  ];
}

const shopSendsUpdates = ({ shop }: Runtime): boolean => shop.sendsUpdates ?? shop.sendsConfirmations ?? false;

function eventWriter(runtime: Runtime, order: OrderRecord, event: FulfillmentEvent): Writer | undefined {
  // No shop hears of this one, so none can tell of it.
  if (event.type === READY) return (wording) => pickupBody(runtime, order, event, wording);
  if (shopSendsUpdates(runtime)) return undefined;
  if (event.type === "shipped") return (wording) => parcelBody(runtime, order, event, "shipped", wording);
  if (event.type === "in_transit" && event.tracking_number)
    return (wording) => parcelBody(runtime, order, event, "tracking", wording);
  return undefined;
}

function owedForEvents(runtime: Runtime, before: OrderRecord, order: OrderRecord): Owed[] {
  return order.events.slice(before.events.length).flatMap((event) => {
    const write = eventWriter(runtime, order, event);
    return write ? { id: eventMailId(order, event), write } : [];
  });
}

function owedForRepayments(runtime: Runtime, before: OrderRecord, order: OrderRecord): Owed[] {
  if (shopSendsUpdates(runtime)) return [];
  const earlier = repaymentsOf(before);
  return [...repaymentsOf(order)].flatMap(([id, parts]) => {
    const completed = parts.filter(({ status }) => status === "completed");
    if (!hasEnded(parts) || hasEnded(earlier.get(id)) || completed.length === 0) return [];
    const body = invoiceOf(order) ? invoiceCreditBody : repaymentBody;
    return { id: entryMailId(order, id), write: (wording) => body(runtime, order, completed, wording) };
  });
}

function owedForReturns(runtime: Runtime, before: OrderRecord, order: OrderRecord): Owed[] {
  if (shopSendsUpdates(runtime)) return [];
  return newReturns(before, order).map((each) => ({
    id: entryMailId(order, each.id),
    write: (wording) => returnBody(runtime, order, each, wording),
  }));
}

async function mailsFor(
  runtime: Runtime,
  order: OrderRecord,
  owed: Owed[],
  spenders: Spenders | undefined,
): Promise<Delivery[]> {
  const to = order.buyer?.email;
  // Who has paid in the shop's own checkout hears from the shop.
  if (!to || !runtime.mailer || order.handoff) return [];
  const mails = owed.map(({ id, write }) => {
    const payload = { type: "email" as const, ...orderEmail(runtime, order, to, write) };
    const mail = newDelivery(runtime.now(), { id, orderId: order.id, payload, receiver: MAIL_SERVER });
    return withinMailBudgets(runtime, order, mail, to, spenders);
  });
  return Promise.all(mails);
}

export async function confirmation(runtime: Runtime, order: OrderRecord, spenders?: Spenders): Promise<Delivery[]> {
  // The shop's own would not say how to pay.
  if (runtime.shop.sendsConfirmations && !invoiceOf(order)) return [];
  const write: Writer = (wording) => confirmationBody(runtime, order, wording);
  return mailsFor(runtime, order, [{ id: confirmationId(order), write }], spenders);
}

export async function buyerUpdates(runtime: Runtime, before: OrderRecord, order: OrderRecord): Promise<Delivery[]> {
  const owed = [owedForEvents, owedForReturns, owedForRepayments].flatMap((each) => each(runtime, before, order));
  // The merchant causes these and not the order's caller, so only the mailbox is counted.
  const spenders = order.owner.proof === "registered" ? undefined : [];
  return notYetQueued(runtime.store, await mailsFor(runtime, order, owed, spenders));
}
