// The writes that store an order together with the messages that tell of it.
import { addressLines, formatAmount, type JsonObject, ORDER, releaseOf } from "@tillgate/protocol";
import { digestOf } from "../../kernel/ids.ts";
import { type Delivery, newDelivery, type Webhook, webhookId } from "../../kernel/outbox/delivery.ts";
import { webhookSettings } from "../../kernel/outbox/webhook.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import type { Email } from "../../ports/mailer.ts";
import type { OrderRecord } from "../../ports/records/order.ts";
import type { Write } from "../../ports/store.ts";
import { presentOrder } from "./present.ts";

function snapshot(runtime: Runtime, order: OrderRecord, eventId: string): JsonObject {
  const release = releaseOf(order.owner.release);
  const { version } = release;
  const ucp = { version, status: "success", capabilities: { [ORDER]: [{ version }] } };
  const event = release.legacyWebhooks && { event_id: eventId, created_time: new Date(runtime.now()).toISOString() };
  return { ...release.lower("order", { ucp, ...presentOrder(runtime, order) }), ...event };
}

/** Stores this revision of the order and, if its platform listens, a webhook with the whole of it. */
export function announce(runtime: Runtime, order: OrderRecord): Write[] {
  const { platform, proof, release, webhookUrl: url } = order.owner;
  const registeredPlatform = proof === "registered" ? platform : undefined;
  const target = webhookSettings(runtime, registeredPlatform).url ?? url;
  if (target === undefined) return [{ kind: "orders", record: order }];

  const sequence = order.webhooksSent + 1;
  const id = webhookId(order.id, sequence);
  const parcel: Webhook = {
    type: "webhook",
    url,
    registeredPlatform,
    release,
    body: JSON.stringify(snapshot(runtime, order, id)),
  };
  return [
    { kind: "orders", record: { ...order, webhooksSent: sequence } },
    {
      kind: "outbox",
      record: newDelivery(runtime.now(), { id, orderId: order.id, sequence, parcel, receiver: digestOf(target) }),
    },
  ];
}

export function confirmationId(orderId: string): string {
  return `mail_${orderId}`;
}

/** The order's email and webhooks, as far as they are still kept. */
export async function deliveriesOf({ store }: Runtime, { id, webhooksSent }: OrderRecord): Promise<Delivery[]> {
  const ids = [confirmationId(id), ...Array.from({ length: webhooksSent }, (_, index) => webhookId(id, index + 1))];
  const deliveries = await Promise.all(ids.map((each) => store.get("outbox", each)));
  return deliveries.filter((delivery) => delivery !== undefined);
}

function confirmation(runtime: Runtime, record: OrderRecord, to: string): Email {
  const { business } = runtime;
  const order = presentOrder(runtime, record);
  const money = (amount: number): string => formatAmount(amount, order.currency);
  const shipsTo = record.quote.shipping && record.destination;
  const paragraphs = [
    [`Thank you for your order ${order.label} from ${business.name}.`],
    record.quote.lines.map(({ quantity, title, subtotal }) => `${quantity} × ${title}: ${money(subtotal)}`),
    order.totals.map(({ display_text, amount }) => `${display_text}: ${money(amount)}`),
    ...(shipsTo ? [["Shipping to:", ...addressLines(shipsTo)]] : []),
    ["Follow your order here:", order.permalink_url],
  ];
  return {
    to,
    subject: `Your order ${order.label} from ${business.name}`,
    text: `${paragraphs.map((lines) => lines.join("\n")).join("\n\n")}\n`,
  };
}

/** As `announce`, and with the buyer's confirmation unless the shop sends its own. */
export function announceNew(runtime: Runtime, order: OrderRecord): Write[] {
  const writes = announce(runtime, order);
  const to = order.buyer?.email;
  if (!to || !runtime.mailer || runtime.shop.sendsConfirmations) return writes;
  const parcel = { type: "email" as const, ...confirmation(runtime, order, to) };
  const record = newDelivery(runtime.now(), {
    id: confirmationId(order.id),
    orderId: order.id,
    parcel,
    receiver: "email",
  });
  return [...writes, { kind: "outbox", record }];
}
